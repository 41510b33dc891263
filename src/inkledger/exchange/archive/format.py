"""What an archive holds."""

from typing import Literal, cast

from pydantic import BaseModel
from sqlalchemy import Table

from inkledger.store.tables import agenda, autopilot, branches, insight, ledger, manuscript, search, work

VERSION = 1
"""Raise it when an older Inkledger could not read what is written, and teach `restoring` the older form."""

TABLES = [
    cast(Table, row.__table__)
    for row in (
        manuscript.BookRow,
        manuscript.VolumeRow,
        manuscript.ChapterRow,
        manuscript.ChapterTextRow,
        manuscript.EntryRow,
        manuscript.AuthorFactRow,
        manuscript.RevisionRow,
        manuscript.SetAsideRow,
        branches.BranchRow,
        search.ReferenceRow,
        ledger.ReadingRow,
        ledger.FactRow,
        ledger.SummaryRow,
        ledger.AuditRow,
        ledger.NoteRow,
        work.DraftRow,
        autopilot.WorkingRow,
        autopilot.VerifiedRow,
        agenda.TallyRow,
        insight.JudgementRow,
    )
]
"""Parents first. Indexes are rebuilt instead; queued jobs and the record of spending belong to the library."""


class Versioned(BaseModel):
    """All that the manifest of every later version is sure to hold."""

    version: int


class Manifest(BaseModel):
    format: Literal["inkledger-archive"] = "inkledger-archive"
    version: int
    name: str
    title: str
    rows: dict[str, int]
    """How many each table's file holds."""


def member_of(table: Table) -> str:
    return f"tables/{table.name}.jsonl"


def columns_of(table: Table) -> list[str]:
    """A serial number is only an order, which the lines keep."""
    return [column.name for column in table.c if column is not table.autoincrement_column]
