"""Tokens: giving them out, taking them back, and checking one at a door."""

import secrets

from pydantic import Field
from sqlalchemy.orm import Session

from inkledger.access import tokens
from inkledger.access.grants import OWNER, Grant, Level, current_grant, holding
from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.errors import BadInput, Forbidden, NotFound, Unauthorized
from inkledger.manuscript.books import find_book, list_books
from inkledger.manuscript.model import Value
from inkledger.store.tables.studio import TokenRow


class Access(Value):
    name: str = Field(description="Revisions carry it.")
    level: Level


class Token(Access):
    id: str
    books: list[str] | None = Field(description="Short names; null for every book.")
    created_at: float
    used_at: float | None = Field(description="To within ten minutes.")
    revoked_at: float | None


class Tokens(Value):
    tokens: list[Token]


class NewToken(Value):
    name: str
    level: Level = "read"
    books: list[str] = []
    all_books: bool = Field(default=False, description="Every book, present and future.")


class IssuedToken(Token):
    secret: str = Field(description="Shown this once.")


@action(writes=False)
def get_access(library: Library) -> Access:
    """Whose token this is, and what it may do."""
    return Access(name=current_grant().name, level=current_grant().level)


@action(writes=False, owner=True)
def list_tokens(library: Library) -> Tokens:
    """The tokens that have been given out, revoked ones too."""
    with library.database.read() as session:
        names = _book_names(session)
        return Tokens(tokens=[_token(row, names) for row in tokens.stored_tokens(session)])


@action(writes=True, owner=True)
def add_token(library: Library, new: NewToken) -> IssuedToken:
    """Make a token that reads, or reads and writes, the given books; or one with all the owner's rights."""
    everywhere = new.all_books or new.level == "owner"
    if everywhere == bool(new.books):
        raise BadInput(
            "bad_token_books",
            "Either name the token's books (--book) or give it all of them (--all-books). An owner's has all.",
            "请指定令牌可用的书（--book），或给它全部的书（--all-books），二者选一。主人令牌总是可用全部的书。",
        )
    with library.database.write() as session:
        book_ids = None if everywhere else [find_book(session, book).id for book in new.books]
        row, secret = tokens.add_token(session, new.name, new.level, book_ids)
        return IssuedToken(**dict(_token(row, _book_names(session))), secret=secret)


@action(writes=True, owner=True)
def revoke_token(library: Library, token: str) -> Tokens:
    """By name or id. It stops working at once in every process, and its open streams are cut.

    `author` is the token that `serve` prints: it is replaced by a new one.
    """
    if token == OWNER.name:
        library.home.renew_token()
    else:
        with library.database.write() as session:
            tokens.revoke_token(session, token)
    return list_tokens(library)


def is_home_token(library: Library, secret: str) -> bool:
    """Needs no database, so it answers at once, and even while the library cannot be read."""
    return secrets.compare_digest(secret.encode(errors="replace"), library.home.token().encode())


def authenticate(library: Library, secret: str) -> Grant:
    if grant := OWNER if is_home_token(library, secret) else tokens.grant_of(library.database, secret):
        return grant
    raise Unauthorized(
        "bad_token",
        "The token is missing, wrong or revoked. Open the address that `inkledger serve` printed, or ask the "
        "library's owner for a token.",
        "令牌缺失、有误或已撤销。请打开 `inkledger serve` 显示的地址，或向书库主人申请令牌。",
    )


def authorize(library: Library, grant: Grant, book: str | None, *, writes: bool) -> None:
    """Without a book, the whole library is meant. A book that is not the token's is refused as if there were none."""
    if grant.owner or book is None:
        return grant.need_owner()
    try:
        with holding(grant), library.database.read() as session:
            find_book(session, book)
    except NotFound:
        raise Forbidden(
            "not_your_book",
            f"The token “{grant.name}” has no book named “{book}”. Ask the library's owner.",
            f"令牌“{grant.name}”名下没有“{book}”这本书。请联系书库主人。",
        ) from None
    return grant.need_writing() if writes else None


def _book_names(session: Session) -> dict[str, str]:
    return {book.id: book.name for book in list_books(session)}


def _token(row: TokenRow, names: dict[str, str]) -> Token:
    books = None if row.book_ids is None else sorted(names[each] for each in row.book_ids if each in names)
    same = {name: getattr(row, name) for name in Token.model_fields if name != "books"}
    return Token(**same, books=books)
