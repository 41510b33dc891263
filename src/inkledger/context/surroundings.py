"""Context as plain text, for calls other than a draft: a revision, a completion, ways forward."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.orm import Session

from inkledger.context.brief import Brief, Request, story_text
from inkledger.context.slots import TITLES
from inkledger.context.sources import contract, history, people, world
from inkledger.errors import BadInput
from inkledger.llm.calls import Limits
from inkledger.manuscript.model import Book, Chapter, Paragraph, Plan, Value
from inkledger.messages import say
from inkledger.rules.cast import Cast
from inkledger.text.sentences import Span, head, tail

_BEFORE, _AFTER, _NEAR = 1200, 300, 400
_MOST_PRESENT = 8
_MARGIN = 512


class Section(Value):
    slot: str
    heading: str
    text: str

    def __str__(self) -> str:
        return f"{self.heading}\n{self.text}"


class Surroundings(Value):
    sections: list[Section]
    """The most needed first."""
    before: str
    after: str


def around_passage(
    session: Session, book: Book, chapter: Chapter, span: Span, instruction: str, limits: Limits
) -> Surroundings:
    """Those present and their voices, the facts as the chapter opens, and the text on either side."""
    passage, rest = span.of(chapter.body), chapter.body[span.end :]
    brief, before = _brief_at(session, book, chapter, chapter.body[: span.start], f"{instruction}\n{passage}")
    contract.offer_red_lines(brief)
    contract.offer_genre(brief)
    contract.offer_style(brief, limits)
    people.offer_profiles(brief)
    people.offer_state(brief)
    world.offer_things(brief)
    if len(before) < brief.size(_NEAR) and brief.past:
        ending = tail(brief.previous_text, brief.size(_NEAR))
        before = f"[{brief.past[-1].caption}]\n{ending}\n[{chapter.heading.caption}]\n{before}"
    sections = sections_of(brief, "redlines", "profiles", "canon", "state", "style", "world", "genre")
    after = head(rest, brief.size(_AFTER)) or rest[: brief.size(_AFTER)]
    return Surroundings(sections=sections, before=tail(before, brief.size(_BEFORE)), after=after)


def at_caret(session: Session, book: Book, chapter: Chapter, before: str) -> list[Section]:
    """Only what is free to look up: the red lines, and who is present."""
    brief, _ = _brief_at(session, book, chapter, before, "")
    contract.offer_red_lines(brief)
    people.offer_profiles(brief)
    return sections_of(brief, "redlines", "profiles")


def story_so_far(session: Session, book: Book, chapter: Chapter, question: str) -> list[Section]:
    """What a decision about the plot rests on. Its size does not grow with the book."""
    brief = Brief(session, book, chapter, Request(profile="full", guidance=question))
    contract.offer_red_lines(brief)
    contract.offer_intent(brief)
    contract.offer_plan(brief)
    contract.offer_genre(brief)
    people.offer_profiles(brief)
    people.offer_state(brief)
    world.offer_things(brief)
    world.offer_world(brief)
    history.offer_memory(brief)
    lean = Brief(session, book, chapter, Request(profile="lean"))
    history.offer_preceding(lean)
    brief.documents |= lean.documents
    needed = ("redlines", "preceding", "plan", "profiles", "canon", "sections", "intent", "focus", "plotlines")
    return sections_of(brief, *needed, "state", "volumes", "world", "background", "genre")


def sections_of(brief: Brief, *slots: str) -> list[Section]:
    dropped, sections = set(brief.book.settings.context.dropped), []
    for slot in slots:
        own = (one for one in brief.documents.values() if one.slot == slot)
        kept = sorted((one for one in own if slot == "redlines" or one.key not in dropped), key=lambda one: one.order)
        if text := "\n".join(one.label + one.text for one in kept):
            sections.append(Section(slot=slot, heading=brief.prompts.render(f"draft.{slot}"), text=text))
    return sections


def fitted(sections: Sequence[Section], task: str, limits: Limits) -> tuple[list[Section], list[str]]:
    """Those that fit beside `task`, and a warning if any does not. The task and red lines go whole, or not at all."""
    room = limits.window - min(limits.output_reserve, limits.window // 2) - _MARGIN - limits.tokens(task)
    kept, left_out = [], []
    for section in sections:
        if (cost := limits.tokens(str(section))) <= room or section.slot == "redlines":
            room -= cost
            kept.append(section)
        else:
            left_out.append(str(TITLES[section.slot]))
    if room < 0:
        raise BadInput(
            "context_too_large",
            f"The text that must be sent whole is {-room:,} tokens too long for this model. Nothing was sent. "
            f"Send less, or use a model with a window larger than {limits.window:,}.",
            f"必须完整发送的内容超出模型窗口 {-room:,} token，因此没有发送。"
            f"请少选一些，或换用窗口大于 {limits.window:,} 的模型。",
            over=-room,
        )
    warning = say(
        f"The model's window had no room for: {', '.join(left_out)}.", f"模型窗口放不下：{'、'.join(left_out)}。"
    )
    return kept, [warning] * bool(left_out)


def _brief_at(session: Session, book: Book, chapter: Chapter, before: str, subject: str) -> tuple[Brief, str]:
    """For the chapter as far as `before` goes. Its own facts are left out, since they may come after that point."""
    so_far = replace(chapter, paragraphs=tuple(Paragraph("", line) for line in before.split("\n")))
    before = story_text(so_far)
    brief = Brief(session, book, so_far, Request(profile="full", guidance=subject))
    teller = chapter.plan.viewpoint or Cast(brief.bible, book.language).narrator or ""
    near = f"{teller}\n{subject}\n{before[-brief.size(_NEAR) :]}"
    known = {entry.name for entry in brief.bible.of_kind("character")}
    present = [name for name in brief.bible.names.count(near) if name in known][:_MOST_PRESENT]
    brief.chapter = replace(so_far, plan=Plan(cast=present, viewpoint=teller))
    brief.horizon, brief.own_text = chapter.heading, f"{before}{subject}"
    return brief, before
