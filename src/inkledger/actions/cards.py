"""What is known of a name at one point in the book."""

from pydantic import Field

from inkledger.actions.facts import FactView, get_state, list_facts
from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.bible.model import NAMED_KINDS, Bible, Entry, EntryKind
from inkledger.bible.storage import read_bible
from inkledger.errors import NotFound
from inkledger.manuscript.model import Heading, Value
from inkledger.manuscript.scanning import chapters_with
from inkledger.text.sentences import Span, sentences_around

_LOOKED_BACK = 200


class KnownNames(Value):
    names: list[str] = Field(description="Names and aliases.")


class Tie(Value):
    name: str = Field(description="The other person.")
    stage: str


class Sighting(Value):
    chapter_id: str
    label: str
    quote: str


class NameCard(Value):
    id: str
    kind: EntryKind
    name: str
    aliases: list[str]
    profile: str
    voice: str
    motive: str
    details: dict[str, str]
    stage: str = Field(description="Of the arc: the one reached last.")
    relationships: list[Tie]
    state: list[FactView] = Field(description="As the chapter opens.")
    here: list[FactView] = Field(description="What the chapter itself tells.")
    last_seen: Sighting | None = Field(description=f"In the {_LOOKED_BACK} chapters before it.")
    unread: int = Field(description="How many earlier chapters the ledger has yet to read.")


@action(writes=False)
def list_names(library: Library, book: str, n: str) -> KnownNames:
    """The names that have a card by this chapter."""
    with open_book(library, book) as opened:
        named = _bible_at(opened, opened.contents.find(n)).of_kind(*NAMED_KINDS)
    return KnownNames(names=[spelling for entry in named for spelling in entry.spellings])


@action(writes=False)
def get_card(library: Library, book: str, n: str, name: str) -> NameCard:
    """A person, place or thing as of this chapter, with nothing from later ones."""
    with open_book(library, book) as opened:
        bible = _bible_at(opened, heading := opened.contents.find(n))
        if not (entry := bible.named(name)):
            raise NotFound(
                "no_such_entry",
                f"By “{heading.caption}” the bible has no “{name}”. Add an entry, or date it earlier.",
                f"到“{heading.caption}”为止，设定里还没有“{name}”。请添加条目，或把它的起始章提前。",
            )
        last_seen = _last_seen(opened, bible, entry, heading)
    state = get_state(library, book, entry.name, heading.id)
    told = list_facts(library, book, heading.id, heading.id).facts
    own = bible.filed_under(entry.name)
    return NameCard(
        **entry.model_dump(include={"id", "kind", "name", "voice", "motive", "details"}),
        aliases=[alias.text for alias in entry.aliases],
        profile=entry.profile,
        stage=entry.stage.text if entry.stage else "",
        relationships=_ties(bible, entry),
        state=[fact for fact in state.facts if fact.source != "bible"],
        here=[fact for fact in told if fact.status == "written" and (fact.subject in own or fact.other in own)],
        last_seen=last_seen,
        unread=len(state.unread),
    )


def _bible_at(opened: Opened, heading: Heading) -> Bible:
    return read_bible(opened.session, opened.book).as_of(opened.contents.rank_at(heading))


def _ties(bible: Bible, entry: Entry) -> list[Tie]:
    """A relationship whose stages are all still ahead has not begun."""
    pairs = ((one, bible.pair_of(one)) for one in bible.of_kind("relationship"))
    return [
        Tie(name=other, stage=one.stage.text)
        for one, pair in pairs
        if entry.name in pair and one.stage
        for other in pair - {entry.name}
    ]


def _last_seen(opened: Opened, bible: Bible, entry: Entry, heading: Heading) -> Sighting | None:
    earlier = [one for one in opened.contents.before(heading)[-_LOOKED_BACK:] if one.kind != "front"]
    for chapter in chapters_with(opened.session, reversed(earlier), entry.spellings):
        for text in reversed(chapter.texts):
            if found := [one for one in bible.names.mentions(text) if one.name == entry.name]:
                quote = sentences_around(text, Span(found[-1].start, found[-1].end)).of(text)
                return Sighting(chapter_id=chapter.id, label=chapter.heading.caption, quote=quote)
    return None
