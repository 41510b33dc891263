"""What a rewrite changes: by character in Chinese, by word elsewhere."""

import re
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import Indel

from inkledger.text.length import HAN

_TOKEN = re.compile(rf"[^\W{HAN}]+(?:['’][a-z]+)?|.", re.DOTALL)
_SCRAP = 3


@dataclass(frozen=True)
class DiffPiece:
    op: Literal["keep", "delete", "insert"]
    text: str


def diff(old: str, new: str) -> list[DiffPiece]:
    olds, news = _TOKEN.findall(old), _TOKEN.findall(new)
    pieces: list[DiffPiece] = []
    for step in Indel.opcodes(olds, news):
        if step.tag == "insert":
            pieces.append(DiffPiece("insert", "".join(news[step.dest_start : step.dest_end])))
        elif step.tag == "equal":
            pieces.append(DiffPiece("keep", "".join(olds[step.src_start : step.src_end])))
        else:  # what goes is shown before what comes in its place
            at = len(pieces) - (bool(pieces) and pieces[-1].op == "insert")
            pieces.insert(at, DiffPiece("delete", "".join(olds[step.src_start : step.src_end])))
    return pieces


def coarse_diff(old: str, new: str) -> list[DiffPiece]:
    """For a free rewrite: a scrap that two changes happen to share goes with them, so that each reads as a phrase."""
    fine, pieces = diff(old, new), list[DiffPiece]()
    gone = come = ""
    for at, piece in enumerate([*fine, DiffPiece("keep", "")]):
        is_scrap = 0 < at < len(fine) - 1 and len(_TOKEN.findall(piece.text)) <= _SCRAP and "\n" not in piece.text
        if piece.op == "keep" and not is_scrap:
            pieces += [DiffPiece("delete", gone), DiffPiece("insert", come), piece]
            gone = come = ""
        else:
            gone += piece.text * (piece.op != "insert")
            come += piece.text * (piece.op != "delete")
    return [piece for piece in pieces if piece.text]
