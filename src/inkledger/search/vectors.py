"""Search by meaning. Vectors are made in the background; reading them never calls a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVarTuple

from sqlalchemy import Select, delete, exists, func, select
from sqlalchemy.orm import Session

from inkledger.manuscript.books import find_book_row
from inkledger.manuscript.model import Book
from inkledger.search.passages import BookIndex, Passage
from inkledger.store.recent import Recent
from inkledger.store.tables.base import new_id
from inkledger.store.tables.search import PassageRow, VectorRow
from inkledger.text.paragraphs import fingerprint

if TYPE_CHECKING:
    from inkledger.llm.embeddings import Vectors

_Columns = TypeVarTuple("_Columns")
_STORED_AS = "<f2"
_NEAREST_READ = 400


@dataclass(frozen=True, slots=True)
class _Block:
    last_id: int
    digests: Sequence[str]
    matrix: "Vectors"


_loaded: Recent[list[_Block]] = Recent(2)


def stored_model(session: Session, book: Book) -> str | None:
    """The model that made the book's vectors."""
    space = session.scalar(_of_book(book, select(VectorRow.space)).limit(1))
    return space.split(" ", 2)[2] if space else None


def stored_vector(session: Session, book: Book, text: str) -> "Vectors | None":
    blob = session.scalar(_of_book(book, select(VectorRow.vector)).where(VectorRow.digest == fingerprint(text)))
    return _decode([blob])[0] if blob else None


def chapter_vectors(session: Session, book: Book, chapter_ids: Sequence[str]) -> dict[str, tuple[list[str], "Vectors"]]:
    """The words and vectors of those of each chapter's passages that have one."""
    query = select(PassageRow.source_id, PassageRow.text, VectorRow.vector).where(PassageRow.source_id.in_(chapter_ids))
    joined = _of_book(book, query.join(VectorRow, VectorRow.digest == PassageRow.digest))
    found: dict[str, dict[str, bytes]] = {}
    for chapter_id, text, blob in session.execute(joined):
        found.setdefault(chapter_id, {})[text] = blob
    return {chapter_id: (list(own), _decode(list(own.values()))) for chapter_id, own in found.items()}


def without_vectors(session: Session, book: Book, limit: int) -> list[str]:
    """The words of passages that have none yet, the newest first."""
    query = _lacking(book, select(PassageRow.text)).order_by(PassageRow.id.desc()).limit(limit)
    return list(dict.fromkeys(session.scalars(query)))


def count_without_vectors(session: Session, book: Book) -> int:
    return session.scalar(_lacking(book, select(func.count()).select_from(PassageRow))) or 0


def store_vectors(session: Session, book: Book, model: str, texts: Sequence[str], vectors: "Vectors") -> None:
    """Vectors of another model or size cannot be compared with these, so they go."""
    find_book_row(session, book.id, lock=True)
    kind = f"{vectors.shape[1]} {model}"
    space = session.scalar(_of_book(book, select(VectorRow.space)).limit(1))
    if not space or space.split(" ", 1)[1] != kind:
        session.execute(delete(VectorRow).where(VectorRow.book_id == book.id))
        space = f"{new_id('v')} {kind}"
    made = {fingerprint(text): vector for text, vector in zip(texts, vectors, strict=True)}
    known = set(session.scalars(_of_book(book, select(VectorRow.digest)).where(VectorRow.digest.in_(made))))
    session.add_all(
        VectorRow(book_id=book.id, digest=digest, space=space, vector=vector.astype(_STORED_AS).tobytes())
        for digest, vector in made.items()
        if digest not in known
    )


def rank_by_meaning(index: BookIndex, query: "Vectors", places: range, limit: int) -> list[Passage]:
    """The nearest first. Nothing, if the query is of another size than the book's vectors."""
    import numpy as np

    blocks = _blocks(index.session, index.book)
    if not blocks or blocks[0].matrix.shape[1] != len(query):
        return []
    digests = [digest for block in blocks for digest in block.digests]
    nearest = np.argsort(-np.concatenate([block.matrix @ query for block in blocks]))
    found: list[Passage] = []
    for start in range(0, min(len(nearest), _NEAREST_READ), 2 * limit):
        found += index.read_digests([digests[at] for at in nearest[start : start + 2 * limit]], places)
        if len(found) >= limit:
            break
    return found[:limit]


def _blocks(session: Session, book: Book) -> list[_Block]:
    """Held in memory; only those stored since the last call are read."""
    space = session.scalar(_of_book(book, select(VectorRow.space)).limit(1))
    held = _loaded.get((book.id, space), list)
    blocks = held[:]
    query = _of_book(book, select(VectorRow.id, VectorRow.digest, VectorRow.vector)).order_by(VectorRow.id).limit(4096)
    while rows := session.connection().execute(query.where(VectorRow.id > (blocks[-1].last_id if blocks else 0))).all():
        ids, digests, blobs = zip(*rows, strict=True)
        blocks.append(_Block(ids[-1], digests, _decode(blobs)))
    held[:] = blocks
    return blocks


def _decode(blobs: Sequence[bytes]) -> "Vectors":
    import numpy as np

    return np.frombuffer(b"".join(blobs), _STORED_AS).reshape(len(blobs), -1).astype(np.float32)


def _of_book(book: Book, query: Select[*_Columns]) -> Select[*_Columns]:
    return query.where(VectorRow.book_id == book.id)


def _lacking(book: Book, query: Select[*_Columns]) -> Select[*_Columns]:
    made = exists().where(VectorRow.book_id == book.id, VectorRow.digest == PassageRow.digest)
    return query.where(PassageRow.book_id == book.id, ~made)
