"""A draft, for the author to read before it joins the book."""

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.seat import Seat
from inkledger.assistant.writes import AddDraft
from inkledger.llm.calls import Call, Finished, ProseGoal
from inkledger.messages import say
from inkledger.writing.asking import prose_events
from inkledger.writing.drafting import cut_short
from inkledger.writing.preflight import Prepared


async def draft(seat: Seat, given: Prepared) -> Envelope:
    book, heading, context = given.book, given.chapter.heading, given.context
    call = Call(
        "writer", "draft", context.system, context.user, seat.trace_id, book.id, heading.id or None, seat.trace_id
    )
    goal = ProseGoal(context.length, book.language, heading.caption, context.preceding)
    [prose] = [event async for event in prose_events(seat.gateway, call, goal) if isinstance(event, Finished)]
    write = AddDraft(
        chapter=heading.id or str(heading.number),
        label=heading.caption,
        continues=bool(given.chapter.paragraphs),
        text=prose.text,
        manifest=context.manifest.model_dump(mode="json"),
    )
    en = f"A draft for {heading.caption}, length {prose.length}. Once you confirm, it is added and audited."
    text = say(en, f"{heading.caption}的草稿，共 {prose.length} 字。确认后写入正文，随后审稿。")
    return seat.answer(text, *cut_short(prose), *given.hints, write=write)
