"""The bible's six tables, and the branches."""

from typing import get_args

from inkledger.bible.model import Entry, EntryKind, EntryStatus, PlotlineState
from inkledger.bible.storage import find_entry, read_entries
from inkledger.changes.bible import add_entries, delete_entry, refuse_namesake, update_entry
from inkledger.changes.branches import add_branches, adopt, put_branch, stored_way
from inkledger.changes.change import Change
from inkledger.feishu.columns import Column
from inkledger.feishu.sheets.sheet import CHAPTER, WORK, Row, Sheet, Values, View, choices, fields, link, only, worded
from inkledger.manuscript.branches import Way, find_branch, read_branches
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.messages import Message

_CHARACTERS = link("characters", Message("Characters", "关联人物"), "characters")
_CHAPTERS = link("in_chapters", Message("Linked chapters", "关联章节"), "chapters")
_GENDER = Column(
    "gender", worded("entry", "gender"), "choice", choices={one: worded("choices", one) for one in ("male", "female")}
)
_STATE = Column("state", worded("entry", "state"), "choice", choices=choices(PlotlineState))
_STATUS = Column("status", worded("entry", "status"), "choice", choices=choices(EntryStatus))


class Entries(Sheet):
    returns_if_edited = True

    def __init__(self, key: str, name: Message, kinds: tuple[EntryKind, ...], *own: Column) -> None:
        self.key, self.name, self._kinds = key, name, kinds
        kind = [Column("kind", Message("Kind", "类别"), "choice", choices={one: worded("kinds", one) for one in kinds})]
        first, last = fields("entry", name="text", note="text"), fields("entry", details="pairs", since="number")
        self.columns = (*first, *kind * (len(kinds) > 1), *own, *last, _STATUS, WORK)
        self.identity = ("name", "kind")

    def rows(self, view: View) -> dict[str, Row]:
        shown, rows = {column.key for column in self.columns}, {}
        for entry in read_entries(view.session, view.book):
            if entry.kind in self._kinds:
                chapters = view.chapters(entry.planted, entry.due, *entry.chapters)
                links = {"work": [view.book.id], "characters": view.characters(*entry.people), "in_chapters": chapters}
                extras = entry.model_dump(mode="json", exclude={*shown, "id", "kind"}, exclude_defaults=True)
                rows[entry.id] = Row(dict(entry) | links, extras)
        return rows

    def add(self, change: Change, values: Values) -> str:
        entry = self._checked(change, {"kind": self._kinds[0]}, values)
        return add_entries(change, [entry])[0]

    def update(self, change: Change, key: str, values: Values) -> str:
        update_entry(change, self._checked(change, dict(find_entry(change.session, change.book, key)), values))
        return key

    def remove(self, change: Change, key: str) -> None:
        delete_entry(change, key)

    def _checked(self, change: Change, old: Values, values: Values) -> Entry:
        given = only(values, Entry.model_fields)
        entry = Entry(**old | {name: one for name, one in given.items() if one or name not in ("kind", "status")})
        if not change.is_new_book and given.keys() & {"name", "kind", "status"} and entry.status == "accepted":
            refuse_namesake(change, entry)
        return entry


def entry_sheets() -> list[Entries]:
    people, staged = fields("entry", people="names"), fields("entry", stages="dated")
    known = fields("entry", aliases="dated", statements="dated")
    due = fields("entry", planted="number", due="number", long_running="check")
    character = (*known, _GENDER, *fields("entry", voice="text", motive="text"), *staged)
    plotline = (_STATE, *people, *staged, *fields("entry", chapters="names"), _CHARACTERS, _CHAPTERS)
    apart = ("character", "relationship", "foreshadow", "plotline", "event")
    world = tuple(kind for kind in get_args(EntryKind) if kind not in apart)
    return [
        Entries("characters", Message("Characters", "人物"), ("character",), *character),
        Entries(
            "relationships", Message("Relationships", "人物关系"), ("relationship",), *people, *staged, _CHARACTERS
        ),
        Entries("settings", Message("Settings", "设定"), world, *known, *fields("entry", ranks="lines")),
        Entries("foreshadows", Message("Foreshadows", "伏笔"), ("foreshadow",), *due, _CHAPTERS),
        Entries("plotlines", Message("Plotlines", "情节线"), ("plotline",), *plotline),
        Entries("events", Message("Events", "事件"), ("event",), *people, due[1], _CHARACTERS, _CHAPTERS),
    ]


class Branches(Sheet):
    key, name = "branches", Message("Branches", "分支")
    columns = (
        Column("idea", Message("Idea", "走向")),
        Column("title", Message("Title", "标题")),
        CHAPTER,
        Column(
            "status",
            Message("Status", "状态"),
            "choice",
            choices={
                "open": Message("Open", "待定"),
                "adopted": Message("Adopted", "已采用"),
                "dismissed": Message("Dismissed", "已放弃"),
            },
        ),
        Column("leads_to", Message("Leads to", "通向")),
        Column("cost", Message("Cost", "代价")),
        Column("foreshadows", Message("Foreshadows", "用到的伏笔"), "lines"),
        *fields("plan", beats="lines", hook="text"),
        Column("ahead", Message("Ahead", "后续各章"), "lines"),
    )
    identity = ("idea", "chapter")
    needs_text = returns_if_edited = True

    def rows(self, view: View) -> dict[str, Row]:
        return {
            one.id: Row(dict(one) | {"chapter": [*filter(None, [one.chapter_id])]}, {"source": one.source})
            for one in read_branches(view.session, view.book, view.contents)
        }

    def add(self, change: Change, values: Values) -> str:
        way, wanted = Way(**only(values, Way.model_fields)), next(iter(values["chapter"]), change.contents.count + 1)
        heading = chapter_to_write(change.session, change.book, change.contents, wanted).heading
        [key] = add_branches(change, heading, [way], "model" if values.get("source") == "model" else "author")
        if values["status"] == "dismissed" or (values["status"] and change.is_new_book):
            put_branch(change, key, {"status": values["status"]})
        return key

    def update(self, change: Change, key: str, values: Values) -> str:
        old = find_branch(change.session, change.book, change.contents, key)
        put_branch(change, key, {"way": stored_way(Way(**only(dict(old) | values, Way.model_fields)))})
        if values.get("chapter"):
            put_branch(change, key, {"chapter_id": values["chapter"][0]})
        if values.get("status") == "adopted":
            adopt(change, old)
        elif values.get("status"):
            put_branch(change, key, {"status": values["status"]})
        return key

    def remove(self, change: Change, key: str) -> None:
        put_branch(change, key, None)
