"""The writing modes. Every path on which a model writes a book's prose begins with `refuse_coach`."""

from inkledger.errors import BadInput
from inkledger.manuscript.model import Book


def refuse_coach(book: Book) -> None:
    if book.settings.mode == "coach":
        raise BadInput(
            "coach_mode",
            "This book is in coach mode, and a coach never drafts. Ask for a diagnosis of your own text "
            f"(`inkledger diagnose {book.name}`), or change the writing mode in the book's settings.",
            f"本书处于教练模式，教练不代笔。可以请它诊断你写的正文（`inkledger diagnose {book.name}`），"
            "或在书籍设置里更改写作模式。",
        )
