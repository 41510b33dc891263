"""The prompt for a draft. It is made from stored data alone, and from nothing later in the book."""

import math
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from inkledger.context.accounts import manifest_of, too_large
from inkledger.context.brief import Brief, Request
from inkledger.context.documents import Document
from inkledger.context.fitting import Fitting, Piece
from inkledger.context.manifest import Excluded, Manifest
from inkledger.context.repeats import find_repeats
from inkledger.context.slots import TITLES, Profile, Slot, slots_of
from inkledger.context.sources import contract, history, people, pins, plans, recall, world
from inkledger.llm.calls import Limits
from inkledger.manuscript.model import Book, Chapter, ContextSettings
from inkledger.messages import say

__all__ = ["Context", "Request", "assemble", "budget_of"]

_LEAST_MARGIN = 512
_MARGIN = 0.03


@dataclass(frozen=True, slots=True)
class Context:
    system: str
    user: str
    preceding: str
    """The text that the new prose follows, as far as it was sent."""
    length: int
    """How much new prose the prompt asks for."""
    manifest: Manifest


def assemble(session: Session, book: Book, chapter: Chapter, request: Request, limits: Limits) -> Context:
    """A continuation, if `chapter` has text. Refuses when protected text cannot be sent whole."""
    brief = Brief(session, book, chapter, request)
    slots = slots_of(brief.profile, book.settings.context)
    _gather(brief, limits)
    documents = _without_dropped(brief, slots)
    headings = {name: brief.prompts.render(f"draft.{name}") if slot.headed else "" for name, slot in slots.items()}
    costs = {name: limits.tokens(f"{heading}\n\n") for name, heading in headings.items()}
    room = budget = budget_of(limits, brief.profile, book.settings.context)
    while True:
        fitting = Fitting([Piece(document, limits.tokens) for document in documents], slots, costs)
        if fitting.total > room:
            raise too_large(brief, fitting, limits, budget, fitting.total - room)
        (fitting.fit_full if brief.full else fitting.fit_lean)(room, book.settings.context.pinned)
        if repeats := find_repeats(fitting.pieces, slots):
            documents = _without_repeats(brief, documents, repeats)
            continue
        system, user = (_render(fitting, headings, system) for system in (True, False))
        prompt = f"{system}\n\n{user}"
        if (over := limits.tokens(prompt) - budget) <= 0:
            break
        room -= over  # an estimate for the whole can round higher than those for its parts
    preceding = next((piece.text or "" for piece in fitting.by_slot.get("preceding", ())), "")
    return Context(system, user, preceding, brief.length, manifest_of(brief, fitting, prompt, limits, budget))


def budget_of(limits: Limits, profile: Profile, settings: ContextSettings) -> int:
    margin = max(_LEAST_MARGIN, math.ceil(limits.window * _MARGIN))
    usable = limits.window - min(limits.output_reserve, limits.window // 2) - margin
    return max(0, min(usable, settings.full_ceiling if profile == "full" else settings.lean_ceiling))


def _gather(brief: Brief, limits: Limits) -> None:
    """History comes last, since it takes what the others leave of their common allowance."""
    contract.offer_red_lines(brief)
    contract.offer_instructions(brief)
    contract.offer_intent(brief)
    contract.offer_plan(brief)
    contract.offer_genre(brief)
    contract.offer_style(brief, limits)
    people.offer_profiles(brief)
    plans.offer_relationships(brief)
    plans.offer_volume(brief)
    plans.offer_touched(brief)
    people.offer_state(brief)
    world.offer_foreshadows(brief)
    world.offer_things(brief)
    if brief.full:
        contract.offer_scenes(brief)
        world.offer_world(brief)
    pins.offer_pinned_entries(brief)
    pins.offer_pinned_passages(brief)
    recall.offer_recall(brief)
    if brief.full:
        history.offer_memory(brief)
    history.offer_preceding(brief)


def _without_dropped(brief: Brief, slots: dict[str, Slot]) -> list[Document]:
    dropped = set(brief.book.settings.context.dropped)
    kept = []
    for document in brief.documents.values():
        if document.key in dropped and not slots[document.slot].protected:
            _exclude(brief, document, say("Dropped by the author.", "作者已排除。"), dropped=True)
        else:
            kept.append(document)
    return kept


def _without_repeats(brief: Brief, documents: list[Document], left: dict[str, str]) -> list[Document]:
    kept = []
    for document in documents:
        if document.key not in left:
            kept.append(document)
        elif left[document.key]:
            kept.append(replace(document, text=left[document.key], original=document.original or len(document.text)))
        else:
            _exclude(brief, document, say("Its text is already in the prompt.", "这段文字已在提示词中。"))
    return kept


def _exclude(brief: Brief, document: Document, reason: str, *, dropped: bool = False) -> None:
    title = document.title or str(TITLES[document.slot])
    brief.excluded.append(Excluded(key=document.key, slot=document.slot, title=title, reason=reason, dropped=dropped))


def _render(fitting: Fitting, headings: dict[str, str], system: bool) -> str:
    blocks = []
    for name, pieces in fitting.by_slot.items():
        sent = sorted((piece for piece in pieces if piece.text is not None), key=lambda piece: piece.document.order)
        if sent and fitting.slots[name].system == system:
            lines = [headings[name], *(f"{piece.document.label}{piece.text}" for piece in sent)]
            blocks.append("\n".join(filter(None, lines)))
    return "\n\n".join(blocks)
