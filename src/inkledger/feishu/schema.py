"""Making the Base, and checking that its tables and fields are still as a sync needs them."""

from collections.abc import Sequence

from inkledger.errors import BadInput
from inkledger.feishu import clock
from inkledger.feishu.base import Field, Table
from inkledger.feishu.cells import columns_of
from inkledger.feishu.columns import Column
from inkledger.feishu.drive import find_or_make, read_metas
from inkledger.feishu.links import TableLayout
from inkledger.feishu.run import Run
from inkledger.feishu.sheets.sheet import Sheet
from inkledger.messages import Message

_TYPES = {
    1: Message("Text", "文本"),
    2: Message("Number", "数字"),
    3: Message("Single Option", "单选"),
    7: Message("Checkbox", "复选框"),
    15: Message("Link", "超链接"),
    18: Message("One-way Link", "单向关联"),
}


def make_base(run: Run) -> None:
    layout = run.layout
    if not layout.base:
        clock.sleep(clock.READABLE_AFTER)
        layout.root = layout.root or find_or_make(run.client, layout.place, layout.name, "folder").inside
        layout.base = find_or_make(run.client, layout.root, layout.name, "bitable").token
        run.save_layout()
    if not layout.url:
        clock.sleep(clock.READABLE_AFTER)
        meta = read_metas(run.client, [layout.base], "bitable").get(layout.base)
        layout.url = meta.url if meta else ""


def make_tables(run: Run, sheets: Sequence[Sheet], tables: Sequence[Table]) -> None:
    """Without their links, which need every table's id. One that has been deleted is made and filled again."""
    layout, language = run.layout, run.book.language
    by_name, ids = {table.name: table.table_id for table in tables}, {table.table_id for table in tables}
    if layout.spare_table is None:
        layout.spare_table = tables[0].table_id if len(tables) == 1 else ""
        run.save_layout()
    for sheet in sheets:
        name, old = sheet.name.pick(language), layout.tables.get(sheet.key)
        if old and old.id in ids:
            continue
        if name not in by_name and layout.is_restoring:
            raise no_table(name)
        plain = [column.definition(language) for column in columns_of(sheet) if not column.target]
        layout.tables[sheet.key] = TableLayout(id=by_name.get(name) or run.base.add_table(name, plain))
        with run.writing() as session:
            run.drop(session, run.twins[sheet.key].values())
        if old:
            run.warn(
                f"The table “{name}” had been deleted in Feishu. It was made again, and nothing was deleted here.",
                f"飞书里的数据表“{name}”被删除了，已重新建好；本地没有删除任何内容。",
            )
    if layout.spare_table in ids:
        run.base.delete_table(layout.spare_table)
    layout.spare_table = ""
    run.save_layout()


def check_fields(run: Run, sheet: Sheet) -> None:
    """A field that is new or replaced is blank in Feishu, and that is no edit: it is filled from the book."""
    table, language = run.layout.tables[sheet.key], run.book.language
    found = run.base.fields(table.id)
    by_id, by_name = {one.field_id: one for one in found}, {one.field_name: one for one in found}
    for column in columns_of(sheet):
        name, known = column.name.pick(language), table.fields.get(column.key, "")
        target = run.layout.tables[column.target].id if column.target else ""
        if known in by_id and by_id[known].field_name != name:
            raise _renamed(sheet.name.pick(language), name, by_id[known].field_name)
        if name not in by_name and run.layout.is_restoring:
            raise no_field(sheet.name.pick(language), name)
        field = by_name.get(name) or run.base.add_field(table.id, column.definition(language, target))
        _check_type(sheet.name.pick(language), column, field, target)
        table.fields[column.key] = field.field_id
        if known not in ("", field.field_id):
            _forget_column(run, sheet, column)


def _forget_column(run: Run, sheet: Sheet, column: Column) -> None:
    twins = run.twins[sheet.key].values()
    for twin in twins:
        twin.marks.pop(column.key, None)
    with run.writing() as session:
        run.keep(session, twins)
    table, name = (one.name.pick(run.book.language) for one in (sheet, column))
    run.warn(
        f"The field “{name}” of “{table}” had been deleted in Feishu. It was filled again from the book.",
        f"飞书里“{table}”表的字段“{name}”被删除了，已按本地内容重新填好。",
    )


def _check_type(table: str, column: Column, field: Field, target: str) -> None:
    if field.type != column.type or (target and (field.property or {}).get("table_id") != target):
        name, (en, zh) = field.field_name, _TYPES[column.type]
        raise BadInput(
            "feishu_field",
            f"In the table “{table}”, the field “{name}” is no longer the {en} field that Inkledger made. Change it "
            "back, or delete it: the next sync then makes it again and fills it from the book.",
            f"“{table}”表的字段“{name}”已不是墨账建立的那个“{zh}”字段。请改回去，或删除它：下次同步会重新建立并按本地内容填好。",
        )


def _renamed(table: str, name: str, now: str) -> BadInput:
    return BadInput(
        "feishu_field",
        f"In the table “{table}”, the field “{name}” was renamed “{now}”. Rename it “{name}” in Feishu and sync again.",
        f"“{table}”表的字段“{name}”被改名为“{now}”。请在飞书里改回“{name}”，再同步一次。",
    )


def no_field(table: str, name: str) -> BadInput:
    return BadInput(
        "feishu_field",
        f"The table “{table}” has no field “{name}”. If it was renamed, rename it back; if not, add it.",
        f"“{table}”表里没有字段“{name}”。如果改过名，请改回去；否则请添加该字段，然后重试。",
    )


def no_table(name: str) -> BadInput:
    return BadInput(
        "feishu_table",
        f"The Base has no table “{name}”. Give the Base that Inkledger made; if the table was renamed, rename it back.",
        f"多维表格里没有数据表“{name}”。请给出墨账建立的那个多维表格；如果该表改过名，请改回去。",
    )
