"""A Base's tables, fields and records, as the Open API has them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from inkledger.feishu.client import Client, Json, Nothing, Page, client_token

BATCH = 500
MOST_RECORDS = 20_000
LONGEST_CELL = 100_000


class Table(BaseModel):
    table_id: str
    name: str = ""
    revision: int = 0


class Field(BaseModel):
    field_id: str
    field_name: str
    type: int
    property: dict[str, Any] | None = None


class Person(BaseModel):
    id: str = ""
    name: str = ""


class Record(BaseModel):
    record_id: str
    fields: dict[str, Any] = {}
    last_modified_by: Person | None = None


class _OneField(BaseModel):
    field: Field


class _Records(BaseModel):
    records: list[Record]


class _About(BaseModel):
    app: dict[str, Any]


@dataclass(frozen=True)
class Base:
    client: Client
    token: str
    round: int = 0
    """Makes a creation differ from an earlier one, with the same cells, that is known to be done."""

    def has_advanced_permissions(self) -> bool:
        return bool(self.client.call("GET", f"bitable/v1/apps/{self.token}", _About).app.get("is_advanced"))

    def tables(self) -> list[Table]:
        return list(self.client.pages("GET", self._path(), Page[Table], page_size=100))

    def add_table(self, name: str, fields: list[Json]) -> str:
        return self.client.call("POST", self._path(), Table, {"table": {"name": name, "fields": fields}}).table_id

    def delete_table(self, table: str) -> None:
        self.client.call("DELETE", self._path(table), Nothing)

    def fields(self, table: str) -> list[Field]:
        return list(self.client.pages("GET", self._path(table, "fields"), Page[Field], page_size=100))

    def add_field(self, table: str, field: Json) -> Field:
        once = client_token(table, self.round, field)
        return self.client.call("POST", self._path(table, "fields"), _OneField, field, client_token=once).field

    def records(self, table: str) -> list[Record]:
        path = self._path(table, "records/search")
        return list(self.client.pages("POST", path, Page[Record], {"automatic_fields": True}, page_size=BATCH))

    def create(self, table: str, rows: Sequence[Json]) -> list[str]:
        body, once = {"records": [{"fields": row} for row in rows]}, client_token(table, self.round, rows)
        made = self.client.call("POST", self._path(table, "records/batch_create"), _Records, body, client_token=once)
        return [record.record_id for record in made.records]

    def update(self, table: str, rows: dict[str, Json]) -> None:
        body = {"records": [{"record_id": record_id, "fields": row} for record_id, row in rows.items()]}
        self.client.call("POST", self._path(table, "records/batch_update"), Nothing, body)

    def delete(self, table: str, record_ids: Sequence[str]) -> None:
        self.client.call("POST", self._path(table, "records/batch_delete"), Nothing, {"records": record_ids})

    def _path(self, *rest: str) -> str:
        return "/".join(["bitable/v1/apps", self.token, "tables", *rest])
