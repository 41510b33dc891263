"""Answering a question about the story, and judging a chapter. A quote that is not in the text is dropped."""

from collections.abc import Sequence
from dataclasses import dataclass

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.intent import Said
from inkledger.assistant.seat import Material, Seat, Work
from inkledger.manuscript.model import Book
from inkledger.messages import say


class _Answer(Work):
    answer: str = ""
    quotes: list[str] = []


class _Finding(Said):
    quote: str = ""
    message: str = ""


class _Critique(Work):
    verdict: str = ""
    findings: list[_Finding] = []


@dataclass(frozen=True)
class Reading:
    book: Book
    request: str
    material: Material
    label: str = ""


async def answer(seat: Seat, given: Reading) -> Envelope:
    material = given.material
    work = await seat.ask(given.book, "answer", _Answer, material, request=given.request)
    if not work.answer:
        return seat.fail(work.problem or _nothing())
    traced = [material.trace(quote) for quote in work.quotes]
    found = list(dict.fromkeys(filter(None, traced)))
    unproven = say("No sentence of the text is cited for this.", "这个回答没有正文原句作依据。") * (not found)
    sources = [*found, *(entry for entry in material.entries if entry.label in work.answer)]
    return seat.answer(work.answer, _dropped(traced), unproven, *material.caveats, sources=sources)


async def critique(seat: Seat, given: Reading) -> Envelope:
    material = given.material
    work = await seat.ask(given.book, "critique", _Critique, material, label=given.label, request=given.request)
    if not (work.verdict or work.findings):
        return seat.fail(work.problem or _nothing())
    traced = [material.trace(finding.quote) for finding in work.findings]
    sound = [(finding, source) for finding, source in zip(work.findings, traced, strict=True) if source]
    return seat.answer(
        work.verdict,
        *(f"{turn}. {finding.message}" for turn, (finding, _) in enumerate(sound, 1)),
        _dropped(traced),
        *material.caveats,
        sources=[source for _, source in sound],
        next_steps=[say(f"Audit {given.label} for contradictions", f"给{given.label}审稿，查前后矛盾")],
    )


def _dropped(traced: Sequence[object]) -> str:
    count = traced.count(None)
    en = f"Left out, since their quotes are not in the text: {count}."
    return say(en, f"有 {count} 条的引文在正文里找不到，已略去。") * bool(count)


def _nothing() -> str:
    return say("The model gave no answer. Ask again, or use another model.", "模型没有给出回答。请重试，或换一个模型。")
