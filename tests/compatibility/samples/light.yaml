title: The Dark Light
genre: mystery
background: A river town that lives by its ferry.
characters:
  - {name: Mara Quill, aliases: [Mara], gender: female, profile: Runs the ferry., weapon: a boathook}
  - {name: Tobin Ash, aliases: [Tobin], gender: male, profile: A deckhand.}
items: [{name: brass key, note: It opens the lamp room.}]
outline:
  - {chapter: 4, title: The Keeper, goal: Mara finds the keeper, cast: [Mara Quill], beats: [A second key]}
  - {chapter: 5, title: Ebb, goal: The keeper explains, promise: Who put out the lamp}
