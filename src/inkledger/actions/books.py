"""The shelf, and a book as a whole."""

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.changes import books as changes
from inkledger.changes.change import open_change
from inkledger.errors import BadInput
from inkledger.jobs.status import AuditState, audit_states
from inkledger.manuscript.books import list_books
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.craft import craft_of, genres
from inkledger.manuscript.model import BookSettings, ChapterKind, ChapterStatus, Line, Value, Volume, WritingMode
from inkledger.messages import Language, interface_language
from inkledger.notes.model import Debt
from inkledger.notes.queries import Tally, tally
from inkledger.store.backups import back_up
from inkledger.text.length import count_han


class BookCard(Value):
    id: str
    name: str
    title: str
    language: Language
    genre: str
    genre_name: str = Field(description="In the interface's language; empty if no genre was chosen.")
    mode: WritingMode
    chapter_count: int = Field(description="Of chapters that have text.")
    finished: int = Field(description="Those of them that are final or published.")
    planned: int = Field(description="Chapters that have no text yet.")
    length: int
    changed_at: float
    archived: bool
    debt: Debt


class Shelf(Value):
    books: list[BookCard]


class ChapterLine(Value):
    id: str
    kind: ChapterKind
    number: int | None
    label: str
    title: str
    status: ChapterStatus
    length: int
    revision: int
    volume_id: str | None
    audit: AuditState
    notes: int = Field(description="Open notes that count as debt.")
    high: int


class BookView(BookCard):
    settings: BookSettings
    target_length: int
    tolerance: float = Field(description="The share by which a chapter may miss the target.")
    next_number: int = Field(description="The chapter that `write` goes on with.")
    volumes: list[Volume]
    chapters: list[ChapterLine]


class NewBook(Value):
    title: Line
    name: str | None = Field(default=None, description="By default, made from the title.")
    language: Language | None = Field(default=None, description="By default, the title's.")
    genre: Line = ""


class BookChanges(Value):
    title: Line | None = None
    settings: BookSettings | None = Field(default=None, description="Only the fields that are given change.")


class Archiving(Value):
    archived: bool = Field(default=True, description="False brings the book back.")


class GenreChoice(Value):
    id: str
    name: str


@action(writes=False)
def list_shelf(library: Library) -> Shelf:
    """The books, the most recently changed first."""
    with library.database.read() as session:
        opened = [Opened(session, book, read_contents(session, book)) for book in list_books(session)]
        return Shelf(books=[_card(one, tally(*one)) for one in opened])


@action(writes=False)
def list_genres(library: Library) -> list[GenreChoice]:
    """The genres that have a profile. Either the id or the name can be a book's genre."""
    return [GenreChoice(id=genre.id, name=genre.wording(interface_language()).name) for genre in genres()]


@action(writes=False)
def get_book(library: Library, book: str) -> BookView:
    """A book's settings, contents and debt."""
    with open_book(library, book) as opened:
        session, found, contents = opened
        notes, audits = tally(*opened), audit_states(session, found, contents.headings)
    own = [name for name in ChapterLine.model_fields if name not in ("audit", "notes", "high")]
    lines = [
        {name: getattr(one, name) for name in own}
        | {"audit": audits[one.id].state, "notes": notes.open[one.id], "high": notes.high[one.id]}
        for one in contents.headings
    ]
    craft = craft_of(found)
    return BookView(
        **dict(_card(opened, notes)),
        settings=found.settings,
        target_length=craft.target_length,
        tolerance=craft.tolerance,
        next_number=contents.next_number,
        volumes=list(contents.volumes),
        chapters=[ChapterLine.model_validate(line) for line in lines],
    )


@action(writes=True)
def create_book(library: Library, new: NewBook) -> BookView:
    """Start an empty book."""
    if not (title := " ".join(new.title.split())):
        raise BadInput("no_title", "Give the book a title.", "请给这本书起个书名。")
    language = new.language or ("zh" if count_han(title) else "en")
    with changes.open_new_book(library.database, new.name, title, language, BookSettings(genre=new.genre)) as change:
        book_id = change.book.id
    return get_book(library, book_id)


@action(writes=True)
def update_book(library: Library, book: str, update: BookChanges) -> BookView:
    """Change a book's title or settings."""
    with open_change(library.database, book, "settings") as change:
        given = update.settings or BookSettings()
        settings = change.book.settings.model_copy(
            update={name: getattr(given, name) for name in given.model_fields_set}
        )
        changes.update_book(change, title=(update.title or "").strip(), settings=settings)
    return get_book(library, change.book.id)


@action(writes=True)
def archive_book(library: Library, book: str, archiving: Archiving) -> BookCard:
    """Put a book away, or bring it back to the shelf. Nothing in it changes."""
    with open_change(library.database, book, "archive") as change:
        changes.set_archived(change, archiving.archived)
    with open_book(library, change.book.id) as opened:
        return _card(opened, tally(*opened))


@action(writes=True, owner=True)
def delete_book(library: Library, book: str) -> Shelf:
    """Remove a book. A backup is made first, which is the only way back."""
    with open_book(library, book) as opened:
        book_id = opened.book.id
    back_up(library.home, library.database, "manual")
    changes.delete_book(library.database, book_id)
    return list_shelf(library)


def _card(opened: Opened, notes: Tally) -> BookCard:
    _, book, contents = opened
    names = {genre.id: genre.wording(interface_language()).name for genre in genres()}
    return BookCard(
        id=book.id,
        name=book.name,
        title=book.title,
        language=book.language,
        genre=book.settings.genre,
        genre_name=names.get(book.settings.genre, book.settings.genre),
        mode=book.settings.mode,
        finished=sum(heading.status in ("final", "published") for heading in contents.written),
        planned=sum(not heading.story_hash and heading.kind != "front" for heading in contents.headings),
        changed_at=book.changed_at,
        archived=book.archived,
        chapter_count=len(contents.written),
        length=sum(heading.length for heading in contents.written),
        debt=notes.debt,
    )


def book_names(library: Library) -> dict[str | None, str]:
    """By id."""
    with library.database.read() as session:
        return {book.id: book.name for book in list_books(session)}
