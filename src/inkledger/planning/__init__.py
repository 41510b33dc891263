"""What a model proposes for the bible and the outline, and what a coach says. Nothing here changes a book."""
