"""Taking the edits in one table into the book. Each cell is compared on its own with the last sync."""

from collections import defaultdict
from typing import Any

from pydantic import ValidationError

from inkledger.changes.change import Change
from inkledger.errors import BadInput, InkledgerError
from inkledger.feishu.base import Record
from inkledger.feishu.cells import Cells, Translator, read_cells, read_values
from inkledger.feishu.columns import KEY, Column
from inkledger.feishu.links import Twin
from inkledger.feishu.merging import merge_lines
from inkledger.feishu.run import Run
from inkledger.feishu.sheets.sheet import Row, Sheet, View
from inkledger.messages import Message
from inkledger.settings import describe_invalid

_FORCEABLE = ("blocking_notes", "published")
_MERGEABLE = ("text", "lines", "dated", "pairs")


class Pull:
    def __init__(self, run: Run, sheet: Sheet, records: list[Record]) -> None:
        self._run, self._sheet, self._language = run, sheet, run.book.language
        self._twins, self._translator = run.twins[sheet.key], Translator(run, sheet)
        self._cells = {one.record_id: read_cells(sheet, one, self._language) for one in records}
        self._written_as = {record_id: cells.pop(KEY.key, "") for record_id, cells in self._cells.items()}
        self._editors = {one.record_id: one.last_modified_by for one in records}
        self._rows: dict[str, Row] = {}
        self._unpaired: dict[str, list[str]] | None = None
        self._is_whole = True

    def take(self) -> bool:
        """True if nothing is left over that the next sync must read the table for."""
        run, key = self._run, self._sheet.key
        run.outcome.questions.pop(key, None)
        run.held[key].clear()
        self._finish_interrupted()
        known = {twin.remote_id: twin for twin in self._twins.values()}
        edited: defaultdict[str, list[str]] = defaultdict(list)
        for record_id, cells in sorted(self._cells.items(), key=lambda one: one[1].get("place", float("inf"))):
            if record_id in known and known[record_id].marks == cells:
                continue
            if record_id in known or self._sheet.columns[0].key in cells or self._written_as[record_id]:
                editor = None if run.layout.is_restoring else self._editors[record_id]
                edited[(editor.name or editor.id) if editor else ""].append(record_id)
        for name, record_ids in edited.items():
            with run.change(name) as change:
                self._look(change)
                run.keep(change.session, [twin for one in record_ids if (twin := self._record(change, one, known))])
                self._sheet.finish(change)
        if missing := [twin for twin in self._twins.values() if twin.remote_id not in self._cells]:
            with run.change("") as change:
                self._look(change)
                run.drop(change.session, [twin for twin in missing if self._is_forgotten(change, twin)])
        run.layout.tables[key].others = len(self._cells.keys() - {twin.remote_id for twin in self._twins.values()})
        return self._is_whole and not run.held[key]

    def _look(self, change: Change) -> None:
        self._rows = self._sheet.rows(View(change.session, change.book, self._run.layout, self._run.twins))
        self._unpaired = None

    def _finish_interrupted(self) -> None:
        """What Feishu shows of a write that got no answer has been agreed on, and is no edit of anyone's."""
        if not (open_ones := [one for one in self._twins.values() if one.sent is not None or not one.remote_id]):
            return
        taken = {twin.remote_id for twin in self._twins.values()}
        made = {key: record_id for record_id, key in self._written_as.items() if record_id not in taken}
        for twin in open_ones:
            twin.remote_id = twin.remote_id or made.get(twin.key, "")
            cells = self._cells.get(twin.remote_id, {})
            for column, cell in (twin.sent or {}).items():
                if cells.get(column) == cell:
                    _put(twin.marks, column, cell)
            twin.sent = None
        with self._run.writing() as session:
            self._run.keep(session, open_ones)
            self._run.drop(session, [twin for twin in open_ones if not twin.remote_id])

    def _record(self, change: Change, record_id: str, known: dict[str, Twin]) -> Twin | None:
        cells, twin = self._cells[record_id], known.get(record_id)
        if twin and twin.key not in self._rows:
            edits = (
                one for one in self._sheet.columns if one.is_editable and cells.get(one.key) != twin.marks.get(one.key)
            )
            if not (self._sheet.returns_if_edited and any(not one.target for one in edits)):
                return None
            self._run.drop(change.session, [twin])
            self._warn(
                cells, "it was deleted here but edited in Feishu, so it is back", "本地已删除，但飞书里又有改动，已恢复"
            )
            return self._add(change, record_id)
        if twin is None and (key := self._namesake(record_id)):
            twin = Twin(self._sheet.key, key, record_id)
        return self._merge(change, twin, cells) if twin else self._add(change, record_id)

    def _namesake(self, record_id: str) -> str | None:
        """The same thing, made on both sides, or sent before the library was restored from a backup."""

        def identity(cells: Cells) -> str:
            return repr([cells.get(column) for column in self._sheet.identity])

        if (key := self._written_as[record_id]) in self._rows and key not in self._twins:
            self._twins[key] = Twin(self._sheet.key, key, record_id)
            return str(key)
        if self._unpaired is None:
            self._unpaired = defaultdict(list)
            for key, row in self._rows.items() if self._sheet.identity else ():
                if key not in self._twins:
                    self._unpaired[identity(self._translator.cells(row))].append(key)
        free = [one for one in self._unpaired.get(identity(self._cells[record_id]), ()) if one not in self._twins]
        if free:
            self._twins[free[0]] = Twin(self._sheet.key, free[0], record_id)
        return next(iter(free), None)

    def _add(self, change: Change, record_id: str) -> Twin | None:
        cells, is_restoring = self._cells[record_id], self._run.layout.is_restoring
        try:
            values = read_values(self._sheet, cells, self._language, with_data=is_restoring)
            key = self._sheet.add(change, self._translator.with_keys(values))
        except (InkledgerError, ValidationError) as error:
            en, zh = _reason(error)
            self._warn(cells, f"this new record was not taken. {en}", f"这条新记录未能读入。{zh}")
            self._is_whole = False
            return None
        if key is None and not (is_restoring and self._written_as[record_id]):
            return None
        self._run.outcome.pulled += key is not None
        return Twin(self._sheet.key, key or record_id, record_id, dict(cells))  # one with no row is out of date

    def _merge(self, change: Change, twin: Twin, theirs: Cells) -> Twin:
        mine, taken = self._translator.cells(self._rows[twin.key]), {}
        for column in self._sheet.columns:
            old, here, there = (side.get(column.key) for side in (twin.marks, mine, theirs))
            if there in (old, here) or not column.is_editable:
                if there not in (old, here) and not column.target and not self._run.layout.is_restoring:
                    name = column.name.pick(self._language)
                    self._warn(mine, f"Inkledger fills “{name}”, and has put it back", f"“{name}”由墨账填写，已改回")
            elif here == old:
                taken[column] = there
            elif (cell := self._settle(twin, column, old, mine, there)) != here:
                taken[column] = cell
        groups = [taken] if self._sheet.takes_cells_together and taken else [{one: taken[one]} for one in taken]
        done = [self._update(change, twin, group, mine) for group in groups]
        self._run.outcome.pulled += any(done)
        waiting = self._run.held[self._sheet.key].get(twin.key) or set()
        twin.marks = {key: cell for key, cell in theirs.items() if key not in waiting} | {
            key: cell for key, cell in twin.marks.items() if key in waiting
        }
        return twin

    def _settle(self, twin: Twin, column: Column, old: Any, mine: Cells, there: Any) -> Any:
        """The cell that the book should have, where both sides have changed it."""
        here = mine.get(column.key)
        if column.form in _MERGEABLE and old and here and there and (merged := merge_lines(old, here, there)):
            return merged
        both = ["both"] * bool(column.form in _MERGEABLE and here and there and column is not self._sheet.columns[0])
        shown = self._shown(twin, {column: there}, mine) | {"choices": ["here", "feishu", *both]}
        choice = self._run.ask(self._sheet.key, "conflict", f"{twin.key} {column.key}", **shown)
        if choice is None:
            self._hold(twin, [column])
        return there if choice == "feishu" else f"{here}\n{there}" if choice == "both" else here

    def _update(self, change: Change, twin: Twin, cells: dict[Column, Any], mine: Cells) -> bool:
        try:
            values = self._translator.with_keys({column.key: column.value(cell) for column, cell in cells.items()})
            key = self._sheet.update(change, twin.key, values)
        except (InkledgerError, ValidationError) as error:
            may_force = isinstance(error, BadInput) and error.code in _FORCEABLE
            shown = self._shown(twin, cells, mine) | {"choices": ["here", *["feishu"] * may_force]}
            choice = self._run.ask(self._sheet.key, "refused", twin.key, reason=_reason(error), **shown)
            if choice == "feishu" and not change.force:
                change.force = True
                is_taken = self._update(change, twin, cells, mine)
                change.force = False
                return is_taken
            if choice is None:
                self._hold(twin, list(cells))
            return False
        if key != twin.key:
            self._run.drop(change.session, [twin])
            twin.key = key
        return True

    def _is_forgotten(self, change: Change, twin: Twin) -> bool:
        """Of a record that is gone. Without its twin, a row that stays in the book gets a new record."""
        row = self._rows.get(twin.key)
        if row is None or row.is_derived:
            return True
        shown = self._shown(twin, {}, self._translator.cells(row))
        choice = self._run.ask(self._sheet.key, "deleted", twin.key, **shown)
        if choice == "feishu":
            change.force = True
            self._sheet.remove(change, twin.key)
            self._run.outcome.pulled += 1
        elif choice is None:
            self._run.held[self._sheet.key][twin.key] = None
        return choice is not None

    def _hold(self, twin: Twin, columns: list[Column]) -> None:
        held = self._run.held[self._sheet.key]
        held[twin.key] = (held.get(twin.key) or set()) | {column.key for column in columns}

    def _shown(self, twin: Twin, cells: dict[Column, Any], mine: Cells) -> dict[str, Any]:
        names = [column.name.pick(self._language) for column in cells]
        return {
            "subject": " · ".join([self._subject(mine), *names]),
            "chapter_id": twin.key if self._sheet.key == "chapters" else None,
            "here": "\n".join(self._worded(column, mine.get(column.key)) for column in cells),
            "there": "\n".join(self._worded(column, cell) for column, cell in cells.items()),
        }

    def _worded(self, column: Column, cell: Any) -> str:
        if column.target:
            linked = (one for one in self._run.twins[column.target].values() if one.remote_id in (cell or ()))
            return ", ".join(twin.marks.get("caption", "") for twin in linked)
        return "" if cell is None else "✓" if cell is True else f"{cell:g}" if isinstance(cell, float) else str(cell)

    def _subject(self, cells: Cells) -> str:
        return f"{self._sheet.name.pick(self._language)} · {cells.get(self._sheet.columns[0].key, '')[:40]}"

    def _warn(self, cells: Cells, en: str, zh: str) -> None:
        self._run.warn(f"{self._subject(cells)}: {en.rstrip('.')}.", f"{self._subject(cells)}：{zh.rstrip('。')}。")


def _put(cells: Cells, column: str, cell: Any) -> None:
    if cell is None:
        cells.pop(column, None)
    else:
        cells[column] = cell


def _reason(error: InkledgerError | ValidationError) -> Message:
    if isinstance(error, InkledgerError):
        return error.message
    fault = describe_invalid(error)
    return Message(
        f"The value does not fit ({fault}). Correct it in Feishu.", f"取值不合要求（{fault}），请在飞书里改正。"
    )
