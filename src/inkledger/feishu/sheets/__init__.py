"""The thirteen tables of a book's Base."""

from inkledger.feishu.sheets.bible import Branches, entry_sheets
from inkledger.feishu.sheets.book import Chapters, Volumes, Work
from inkledger.feishu.sheets.ledger import Issues, Memory, States
from inkledger.feishu.sheets.sheet import Sheet


def all_sheets() -> list[Sheet]:
    """In the order in which they are read: what a record names is in the book before it."""
    return [Work(), Volumes(), Chapters(), *entry_sheets(), Memory(), States(), Branches(), Issues()]
