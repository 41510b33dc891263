"""Distant chapters that are about the same matter, by the vectors that are stored."""

from collections.abc import Iterator, Sequence

import numpy as np
from sqlalchemy.orm import Session

from inkledger.manuscript.model import Book, Heading
from inkledger.search.vectors import chapter_vectors, stored_model
from inkledger.store.batches import batches

_ALIKE = 0.5
"""The least cosine, once what all the book's chapters have in common is taken away."""


def kindred_passages(
    session: Session, book: Book, headings: Sequence[Heading], far: int, most: int
) -> Iterator[list[tuple[str, str]]]:
    """Pairs at least `far` chapters apart, the most alike first: each one's id and its passage nearest the other."""
    if len(headings) <= far or stored_model(session, book) is None:
        return
    means = {
        chapter_id: vectors.mean(axis=0)
        for batch in batches((heading.id for heading in headings), 50)
        for chapter_id, (_, vectors) in chapter_vectors(session, book, batch).items()
    }
    places = [place for place, heading in enumerate(headings) if heading.id in means]
    if not places:
        return
    matrix = np.array([means[headings[place].id] for place in places])
    matrix -= matrix.mean(axis=0)
    matrix /= np.maximum(np.linalg.norm(matrix, axis=1, keepdims=True), 1e-6)
    likeness = np.where(abs(np.subtract.outer(places, places)) >= far, matrix @ matrix.T, -1)
    nearest = likeness.argmax(axis=1).tolist()
    mutual = [(one, other) for one, other in enumerate(nearest) if one < other and nearest[other] == one]
    for pair in sorted((pair for pair in mutual if likeness[pair] >= _ALIKE), key=lambda pair: -likeness[pair])[:most]:
        ids = [headings[places[index]].id for index in pair]
        found = chapter_vectors(session, book, ids)
        between = found[ids[0]][1] @ found[ids[1]][1].T
        best = np.unravel_index(between.argmax(), between.shape)
        yield [(chapter_id, found[chapter_id][0][at]) for chapter_id, at in zip(ids, best, strict=True)]
