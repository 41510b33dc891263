"""Asking for an audit, which costs money and leaves notes."""

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.seat import Seat
from inkledger.assistant.writes import RequestAudit
from inkledger.manuscript.model import Heading
from inkledger.messages import say


async def audit(seat: Seat, heading: Heading) -> Envelope:
    en = f"The audit model would check {heading.caption} against the book, and leave its findings in the margin."
    text = say(en, f"准备请审稿模型对照全书检查{heading.caption}，结果会写成页边批注。")
    return seat.answer(text, write=RequestAudit(chapter_id=heading.id, label=heading.caption))
