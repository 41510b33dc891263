"""A book's reference material."""

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.exchange.source import Source
from inkledger.manuscript.books import book_of, find_book_row
from inkledger.manuscript.model import Line, Value
from inkledger.search import references
from inkledger.search.references import Reference


class References(Value):
    references: list[Reference]


class ReferenceText(Value):
    name: Line
    text: str
    replace: bool = Field(default=False, description="Take the place of a reference with the same name.")


class AddedReference(Reference):
    warnings: list[str] = []


@action(writes=False)
def list_references(library: Library, book: str) -> References:
    """The files that are searched with this book, and drawn on by the full context."""
    with open_book(library, book) as (session, found, _):
        return References(references=references.list_references(session, found))


@action(writes=True)
def add_reference(library: Library, book: str, reference: ReferenceText) -> AddedReference:
    """Keep a copy of some research or notes with the book."""
    with library.database.write() as session:
        found = book_of(find_book_row(session, book, lock=True))
        added = references.add_reference(session, found, reference.name, reference.text, replace=reference.replace)
    return AddedReference(**added.model_dump())


def add_reference_file(
    library: Library, book: str, source: Source, name: str | None, encoding: str | None, *, replace: bool
) -> AddedReference:
    """From any format that a manuscript may have."""
    from inkledger.exchange.readers import read_document

    document = read_document(source, encoding)
    text = ReferenceText(name=name or source.stem, text="\n".join(document.lines), replace=replace)
    return add_reference(library, book, text).model_copy(update={"warnings": list(map(str, document.warnings))})


@action(writes=True)
def remove_reference(library: Library, book: str, reference: str) -> ReferenceText:
    """By id or name. The answer is what it takes to add it again."""
    with library.database.write() as session:
        name, text = references.remove_reference(session, book_of(find_book_row(session, book, lock=True)), reference)
    return ReferenceText(name=name, text=text)
