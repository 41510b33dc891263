"""Bringing one table up to date with the book. Each write is noted before it is sent."""

from inkledger.feishu.base import BATCH, LONGEST_CELL, MOST_RECORDS
from inkledger.feishu.cells import Cells, Translator, columns_of
from inkledger.feishu.client import Json
from inkledger.feishu.columns import KEY
from inkledger.feishu.failures import TABLE_FULL, Refused
from inkledger.feishu.links import Twin
from inkledger.feishu.run import Run
from inkledger.feishu.sheets.sheet import Row, Sheet
from inkledger.store.batches import batches


class Push:
    def __init__(self, run: Run, sheet: Sheet, rows: dict[str, Row]) -> None:
        self._run, self._sheet, self._rows = run, sheet, rows
        self._table, self._twins = run.layout.tables[sheet.key], run.twins[sheet.key]
        self._name = sheet.name.pick(run.book.language)

    def send(self) -> None:
        translator, held = Translator(self._run, self._sheet), self._run.held[self._sheet.key]
        wanted = {key: translator.cells(self._rows[key]) for key in self._fitting()}
        for cells in wanted.values():
            self._leave_out_long(cells)
        self._delete([twin for key, twin in self._twins.items() if key not in wanted and held.get(key, ()) is not None])
        changed = []
        for key, twin in self._twins.items():
            if key in wanted and wanted[key] != twin.marks and (waiting := held.get(key, set())) is not None:
                columns = (one for one in wanted[key] | twin.marks if one not in waiting)
                if cells := {
                    one: wanted[key].get(one) for one in columns if wanted[key].get(one) != twin.marks.get(one)
                }:
                    changed.append((twin, cells))
        for batch in batches(changed, BATCH):
            self._update(batch)
        new = [Twin(self._sheet.key, key, marks=cells) for key, cells in wanted.items() if key not in self._twins]
        for twins in batches(new, BATCH):
            if not self._create(twins):
                return self.send()
        return None

    def _fitting(self) -> list[str]:
        most = MOST_RECORDS if self._table.most is None else self._table.most
        staying = {key for key, row in self._rows.items() if key in self._twins and not row.is_derived}
        room = max(most - self._table.others - len(staying), 0)
        fitting = staying | set([key for key in self._rows if key not in staying][:room])
        if left := len(self._rows) - len(fitting):
            self._run.warn(
                f"The table “{self._name}” is full at {most:,} records, Feishu's limit. Rows left out: {left:,}. They "
                "are safe here.",
                f"“{self._name}”表已达到飞书的上限（{most:,} 条），有 {left:,} 条未同步，它们在本地完好无损。",
            )
        return [key for key in self._rows if key in fitting]

    def _leave_out_long(self, cells: Cells) -> None:
        for column in columns_of(self._sheet):
            if isinstance(cell := cells.get(column.key), str) and len(cell) > LONGEST_CELL:
                del cells[column.key]
                name = column.name.pick(self._run.book.language)
                self._run.warn(
                    f"In “{self._name}”, a “{name}” is over Feishu's {LONGEST_CELL:,} characters and is left blank. "
                    "Shorten it here to sync it.",
                    f"“{self._name}”表有一格“{name}”超过飞书的 {LONGEST_CELL:,} 字上限，已留空。在本地缩短后即可同步。",
                )

    def _delete(self, twins: list[Twin]) -> None:
        for batch in batches(twins, BATCH):
            self._note([])
            self._run.base.delete(self._table.id, [twin.remote_id for twin in batch])
            with self._run.writing() as session:
                self._run.drop(session, batch)
            self._run.outcome.pushed += len(batch)

    def _update(self, changes: list[tuple[Twin, Cells]]) -> None:
        for twin, cells in changes:
            twin.sent = cells
        self._note(twins := [twin for twin, _ in changes])
        self._run.base.update(self._table.id, {twin.remote_id: self._fields(cells) for twin, cells in changes})
        for twin, cells in changes:
            twin.marks, twin.sent = {key: cell for key, cell in (twin.marks | cells).items() if cell is not None}, None
        self._note(twins)
        self._run.outcome.pushed += len(twins)

    def _create(self, twins: list[Twin]) -> bool:
        """False if the table is full: some of Feishu's plans allow fewer records."""
        self._note(twins)
        try:
            made = self._run.base.create(
                self._table.id, [self._fields(one.marks | {KEY.key: one.key}) for one in twins]
            )
        except Refused as error:
            if error.number != TABLE_FULL:
                raise
            self._table.most = len(self._twins) - len(twins) + self._table.others
            with self._run.writing() as session:
                self._run.drop(session, twins)
            return False
        for twin, record_id in zip(twins, made, strict=True):
            twin.remote_id = record_id
        self._run.layout.round += 1
        self._note(twins)
        self._run.outcome.pushed += len(twins)
        return True

    def _note(self, twins: list[Twin]) -> None:
        """Someone else may write at the same time, so the next sync reads the table."""
        self._table.revision = None
        with self._run.writing() as session:
            self._run.keep(session, twins)

    def _fields(self, cells: Cells) -> Json:
        language, columns = self._run.book.language, (one for one in columns_of(self._sheet) if one.key in cells)
        return {column.name.pick(language): column.to_send(cells[column.key], language) for column in columns}
