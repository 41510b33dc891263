"""The stand-in's Bases, and what an editor can do in a table."""

from tests.support.feishu.parts import APP, Error, Lagging, page

_WRITE_TAKES = 0.1
_BLANK = (None, "", [], False)
_FITS = {
    1: (1254060, lambda value: isinstance(value, str)),
    2: (1254061, lambda value: type(value) in (int, float)),
    3: (1254062, lambda value: isinstance(value, str)),
    7: (1254065, lambda value: isinstance(value, bool)),
    15: (1254068, lambda value: isinstance(value, dict) and value.keys() == {"text", "link"}),
    18: (1254067, lambda value: isinstance(value, list) and all(isinstance(one, str) for one in value)),
}


class Table:
    def __init__(self, base, name, fields):
        self.base, self.feishu, self.id = base, base.feishu, base.feishu.new_id("tbl")
        self.state, self.busy_until = Lagging(self.feishu), 0
        self.state.put({"name": name, "revision": 1, "fields": self._defined({}, fields), "records": {}})

    def change(self, **parts):
        self.state.put(self.state.latest | parts | {"revision": self.state.latest["revision"] + 1})

    def field_id(self, name):
        for field_id, field in self.state.latest["fields"].items():
            if field["field_name"] == name:
                return field_id
        raise Error(1254045, "FieldNameNotFound")

    def add_field(self, field):
        self.change(fields=self._defined(self.state.latest["fields"], [field]))
        return self.state.latest["fields"][self.field_id(field["field_name"])]

    def alter_field(self, name, **altered):
        """With nothing to alter, it is deleted."""
        fields, field_id = dict(self.state.latest["fields"]), self.field_id(name)
        old = fields.pop(field_id)
        self.change(fields=fields | ({field_id: old | altered} if altered else {}))

    def put(self, records, who="ou_lin"):
        """By record id: the cells to set, by field name; None deletes the record. All or nothing."""
        state = self.state.latest
        stored, ids = dict(state["records"]), {field["field_name"]: key for key, field in state["fields"].items()}
        for record_id, given in records.items():
            cells = dict(stored.get(record_id, (who, {}))[1])
            for name, value in (given or {}).items():
                field = state["fields"][ids.get(name) or self.field_id(name)]
                cells[field["field_id"]] = None if value is None else self._checked(field, value)
            stored[record_id] = who, cells
            if given is None:
                del stored[record_id]
        if len(stored) > self.feishu.bitable.most_records:
            raise Error(1254103, "RecordExceedLimit")
        self.change(records=stored)

    def shown(self, state, record_id):
        """Text is read in pieces, and a link as the ids of those records that still exist."""
        fields = {}
        for field_id, value in state["records"][record_id][1].items():
            if (field := state["fields"].get(field_id)) and (value not in _BLANK or type(value) in (int, float)):
                if field["type"] == 1:
                    value = [{"type": "text", "text": line} for line in value.splitlines(keepends=True)]
                elif field["type"] == 18:
                    target = self.base.tables[field["property"]["table_id"]].state.latest or {"records": ()}
                    value = {"link_record_ids": [one for one in value if one in target["records"]]}
                fields[field["field_name"]] = value
        return fields

    @property
    def rows(self):
        """By record id, the cells by field name, as they were written."""
        fields, records = self.state.latest["fields"], self.state.latest["records"]
        return {
            record_id: {fields[key]["field_name"]: value for key, value in cells.items() if key in fields and value}
            for record_id, (_, cells) in records.items()
        }

    def find(self, name):
        """The one record that its first field names so."""
        [found] = [key for key, row in self.rows.items() if next(iter(row.values()), None) == name]
        return found

    def row(self, name):
        return self.rows[self.find(name)]

    def edit(self, name, cells):
        self.put({self.find(name): cells})

    def add(self, cells):
        self.put({(record_id := self.feishu.new_id("rec")): cells})
        return record_id

    def _checked(self, field, value):
        code, fits = _FITS[field["type"]]
        if not fits(value):
            raise Error(code, "FieldConvFail")
        if field["type"] == 1 and len(value) > 100_000:
            raise Error(1254130, "TooLargeCell")
        target = self.base.tables[field["property"]["table_id"]].state.latest if field["type"] == 18 else None
        if target and any(one not in target["records"] for one in value):
            raise Error(1254067, "LinkFieldConvFail")
        return value

    def _defined(self, old, new):
        fields = dict(old)
        for field in new:
            if any(one["field_name"] == field["field_name"] for one in fields.values()):
                raise Error(1254014, "FieldNameDuplicated")
            if field["type"] == 18 and field.get("property", {}).get("table_id") not in self.base.tables:
                raise Error(1254089, "LinkFieldPropertyError")
            field_id = self.feishu.new_id("fld")
            fields[field_id] = {"property": None} | field | {"field_id": field_id, "is_primary": not fields}
        return fields


class Base:
    def __init__(self, feishu, file):
        self.feishu, self.file, self.tables, self.is_advanced = feishu, file, {}, False
        self.add("数据表", [{"field_name": "文本", "type": 1}])

    def add(self, name, fields):
        if name in self.named:
            raise Error(1254013, "TableNameDuplicated")
        table = Table(self, name, fields)
        self.tables[table.id] = table
        return table

    @property
    def named(self):
        return {one.state.latest["name"]: one for one in self.tables.values() if one.state.latest}

    def __getitem__(self, name):
        return self.named[name]


class Bitable:
    def __init__(self, feishu):
        self.feishu, self.most_records = feishu, 20_000

    def begin(self, file):
        return Base(self.feishu, file)

    def routes(self):
        table = "bitable/v1/apps/*/tables/*"
        return [
            ("POST", "bitable/v1/apps", self.create),
            ("GET", "bitable/v1/apps/*", self.get),
            ("GET", "bitable/v1/apps/*/tables", self.list_tables),
            ("POST", "bitable/v1/apps/*/tables", self.add_table),
            ("DELETE", table, self.delete_table),
            ("GET", f"{table}/fields", self.list_fields),
            ("POST", f"{table}/fields", self.add_field),
            ("POST", f"{table}/records/search", self.search),
            ("POST", f"{table}/records/batch_create", self.create_records),
            ("POST", f"{table}/records/batch_update", self.update_records),
            ("POST", f"{table}/records/batch_delete", self.delete_records),
        ]

    def create(self, query, body):
        file = self.feishu.drive.add(self.feishu.drive.folder_of(body["folder_token"]), body["name"], "bitable")
        [table_id] = file.content.tables
        return {"app": {"app_token": file.token, "name": file.name, "url": file.url, "default_table_id": table_id}}

    def get(self, query, body, token):
        return {"app": {"app_token": token, "is_advanced": self._base(token).is_advanced}}

    def list_tables(self, query, body, token):
        states = [(table.id, table.state.visible) for table in self._base(token).tables.values()]
        return page(
            [{"table_id": key, "name": s["name"], "revision": s["revision"]} for key, s in states if s], query, 100
        )

    def add_table(self, query, body, token):
        table = self._base(token).add(body["table"]["name"], body["table"]["fields"])
        return {"table_id": table.id, "field_id_list": [*table.state.latest["fields"]]}

    def delete_table(self, query, body, token, table_id):
        table = self._writable(token, table_id)
        if len(table.base.named) == 1:
            raise Error(1254034, "The last table cannot be deleted", 403)
        table.state.put(None)
        return {}

    def list_fields(self, query, body, token, table_id):
        return page([*self._table(token, table_id, "visible").state.visible["fields"].values()], query, 100)

    def add_field(self, query, body, token, table_id):
        return {"field": self._writable(token, table_id).add_field(body)}

    def search(self, query, body, token, table_id):
        table = self._table(token, table_id, "visible")
        state = table.state.visible
        found = page([] if table.base.is_advanced else [*state["records"]], query, 500)
        found["items"] = [{"record_id": key, "fields": table.shown(state, key)} for key in found["items"]]
        for item in found["items"] if body.get("automatic_fields") else ():
            who = state["records"][item["record_id"]][0]
            item["last_modified_by"] = {"id": who} | self.feishu.named(who)
        return found | {"total": len(state["records"])}

    def create_records(self, query, body, token, table_id):
        records = {self.feishu.new_id("rec"): one["fields"] for one in body["records"]}
        return self._put(self._writable(token, table_id), records)

    def update_records(self, query, body, token, table_id):
        records = {one["record_id"]: one["fields"] for one in body["records"]}
        return self._put(self._writable(token, table_id, records), records)

    def delete_records(self, query, body, token, table_id):
        self._put(self._writable(token, table_id, body["records"]), dict.fromkeys(body["records"]))
        return {"records": [{"deleted": True, "record_id": one} for one in body["records"]]}

    def _put(self, table, records):
        if len(records) > 500:
            raise Error(1254104, "RecordAddOnceExceedLimit")
        table.put(records, APP)
        return {"records": [{"record_id": key, "fields": fields} for key, fields in records.items()]}

    def _base(self, token):
        self.feishu.rates.check("bitable", 20, Error(1254290, "TooManyRequest"))
        return self.feishu.drive.open(token, Error(91402, "NOTEXIST"), Error(91403, "Forbidden", 403)).content

    def _table(self, token, table_id, when="latest"):
        table = self._base(token).tables.get(table_id)
        if table is None or not getattr(table.state, when):
            raise Error(1254041, "TableIdNotFound")
        return table

    def _writable(self, token, table_id, existing=()):
        """A write holds its table for a moment, and another in that time fails."""
        table, now = self._table(token, table_id), self.feishu.clock.now()
        if now < table.busy_until:
            raise Error(1254291, "Write conflict")
        if any(one not in table.state.latest["records"] for one in existing):
            raise Error(1254043, "RecordIdNotFound")
        table.busy_until = now + _WRITE_TAKES
        return table
