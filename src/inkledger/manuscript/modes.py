"""The writing modes. Every path on which a model writes a book's prose begins with `refuse_coach`."""

from inkledger.errors import BadInput
from inkledger.manuscript.model import Book, WritingMode
from inkledger.messages import Message

MODES: dict[WritingMode, tuple[Message, Message]] = {
    "cowriter": (
        Message("Co-writer", "合写"),
        Message(
            "The model drafts and revises when you ask. You decide what stays.",
            "你开口，模型才起草、改写；留不留由你定。",
        ),
    ),
    "coach": (
        Message("Coach", "教练"),
        Message(
            "You write every word. The model audits, diagnoses and helps to plan, and never drafts.",
            "每个字都由你写。模型只审稿、诊断、帮着规划，绝不代笔。",
        ),
    ),
    "autopilot": (
        Message("Autopilot", "自动写作"),
        Message(
            "The model outlines and drafts chapter after chapter in runs that you start, and stops for your approval.",
            "由你启动后，模型一章接一章地排纲、起草，到关口停下来等你确认。",
        ),
    ),
}
"""Each one's name and meaning."""


def refuse_coach(book: Book) -> None:
    if book.settings.mode == "coach":
        raise BadInput(
            "coach_mode",
            "This book is in coach mode, and a coach never drafts. Ask for a diagnosis of your own text "
            f"(`inkledger diagnose {book.name}`), or change the writing mode in the book's settings.",
            f"本书处于教练模式，教练不代笔。可以请它诊断你写的正文（`inkledger diagnose {book.name}`），"
            "或在“本书与文件”里更改写作模式。",
        )
