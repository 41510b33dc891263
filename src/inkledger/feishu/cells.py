"""A row of the book's as the cells of a record, and back."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from inkledger.feishu.base import Record
from inkledger.feishu.columns import DATA, KEY, Cell, Column
from inkledger.feishu.run import Run
from inkledger.feishu.sheets.sheet import Row, Sheet, Values
from inkledger.messages import Language

Cells = dict[str, Any]
"""By column; blank ones are left out."""
_EXACT = ("number", "place", "choice", "check", "url", "link")


class Data(BaseModel, extra="allow"):
    exact: dict[str, tuple[Any, Any]] = {}
    """By column: a cell that does not give its value back, and that value."""


def columns_of(sheet: Sheet) -> tuple[Column, ...]:
    return (*sheet.columns, KEY, DATA)


def read_cells(sheet: Sheet, record: Record, language: Language) -> Cells:
    cells = ((one.key, one.received(record.fields.get(one.name.pick(language)))) for one in columns_of(sheet))
    return {key: cell for key, cell in cells if cell is not None}


def read_values(sheet: Sheet, cells: Cells, language: Language, *, with_data: bool) -> Values:
    """Links are still record ids. The data has a value exactly, for as long as its cell has not been edited."""
    values = {one.key: one.value(cells.get(one.key)) for one in sheet.columns}
    data = read_data(cells) if with_data else Data()
    exact = {key: value for key, (cell, value) in data.exact.items() if cell == cells.get(key)}
    return (data.model_extra or {}) | values | exact


def read_data(cells: Cells) -> Data:
    """If it has been damaged, the other cells are all there is to go by."""
    try:
        return Data.model_validate_json(cells.get(DATA.key, "{}"))
    except ValidationError:
        return Data()


class Translator:
    """A link can name only a row whose record exists."""

    def __init__(self, run: Run, sheet: Sheet) -> None:
        self._sheet, self._language = sheet, run.book.language
        self._records: dict[str, dict[str, str]] = {}
        for target in {column.target for column in sheet.columns if column.target}:
            live = (one for one in run.twins[target].values() if run.held[target].get(one.key, ()) is not None)
            self._records[target] = {twin.key: twin.remote_id for twin in live if twin.remote_id}
        self._keys = {record: key for known in self._records.values() for key, record in known.items()}

    def cells(self, row: Row) -> Cells:
        cells: dict[str, Cell] = {}
        exact = {}
        for column in self._sheet.columns:
            value = row.values[column.key]
            if known := self._records.get(column.target):
                value = [known[key] for key in value if key in known]
            cell = cells[column.key] = column.cell(None if column.target and not known else value, self._language)
            if value and column.form not in _EXACT and (lost := _lost(column, cell, value)):
                exact[column.key] = [cell, lost]
        data = {
            name: value for name, value in (row.extras | {"exact": exact}).items() if value is not None and value != {}
        }
        cells[DATA.key] = json.dumps(data, ensure_ascii=False, sort_keys=True, separators=(",", ":")) if data else None
        return {key: cell for key, cell in cells.items() if cell is not None}

    def with_keys(self, values: Values) -> Values:
        links = (column.key for column in self._sheet.columns if column.target and column.key in values)
        return values | {key: [self._keys[one] for one in values[key] if one in self._keys] for key in links}


def _lost(column: Column, cell: Cell, value: Any) -> Any:
    """The value, if its cell would not give it back."""
    if cell == value:
        return None
    plain = to_jsonable_python(value)
    return None if column.value(cell) == ([*map(str, plain)] if column.form == "names" else plain) else plain
