"""The work, its volumes and its chapters."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import select

from inkledger.changes.books import update_book
from inkledger.changes.change import Change
from inkledger.changes.chapters import (
    NewChapter,
    add_chapters,
    add_volume,
    delete_chapter,
    move_chapter,
    update_chapter,
    update_volume,
)
from inkledger.changes.plans import set_volume_plan
from inkledger.changes.statuses import refuse_blocked
from inkledger.changes.text import refuse_published
from inkledger.changes.volumes import chapters_in, dissolve_volume, join_volume
from inkledger.exchange.structure.marked import plain_heading
from inkledger.feishu.columns import Column
from inkledger.feishu.links import DOCUMENTS
from inkledger.feishu.sheets.sheet import WORK, Row, Sheet, Values, View, choices, fields, link, only, worded
from inkledger.manuscript.chapters import read_plans
from inkledger.manuscript.model import BookSettings, ChapterKind, ChapterStatus, Plan
from inkledger.messages import Message
from inkledger.store.tables.manuscript import VolumeRow

_PLAN = fields(
    "plan",
    goal="text",
    conflict="text",
    cast="names",
    viewpoint="text",
    beats="lines",
    avoid="lines",
    hook="text",
    promise="text",
    payoff="text",
    custom="pairs",
)
_SETTINGS = fields(
    "settings",
    genre="text",
    target_length="number",
    intent="text",
    focus="text",
    background="text",
    tone="text",
    avoid="lines",
)
_STATUS: TypeAdapter[ChapterStatus] = TypeAdapter(ChapterStatus)
_KIND: TypeAdapter[ChapterKind] = TypeAdapter(ChapterKind)


class Work(Sheet):
    key, name = "work", Message("Work", "作品")
    columns = (Column("title", worded("book", "title")), *_SETTINGS)
    identity = ("title",)

    def rows(self, view: View) -> dict[str, Row]:
        book, shown = view.book, {one.key for one in _SETTINGS}
        values = {"title": book.title} | book.settings.model_dump(include=shown)
        extras = book.settings.model_dump(mode="json", exclude=shown, exclude_defaults=True)
        where = view.layout.model_dump(mode="json", include={"root", "shelves"})
        return {book.id: Row(values, extras | where | {"language": book.language}, is_derived=True)}

    def update(self, change: Change, key: str, values: Values) -> str:
        settings = BookSettings.model_validate(dict(change.book.settings) | only(values, BookSettings.model_fields))
        update_book(change, title=" ".join(values.get("title", "").split()), settings=settings)
        return key


class Volumes(Sheet):
    key, name = "volumes", Message("Volumes", "分卷")
    columns = (Column("caption", Message("Volume", "卷名")), *_PLAN, WORK)
    identity = ("caption",)

    def rows(self, view: View) -> dict[str, Row]:
        """One that was added in Feishu has no chapter at first."""
        stored = {row.id: row for row in view.session.scalars(select(VolumeRow).filter_by(book_id=view.book.id))}
        rows = {}
        for key in (*(one.id for one in view.contents.volumes), *view.twins[self.key]):
            if (row := stored.get(key)) and (key in view.contents.volume_plans or not _had_chapters(view, key)):
                values: Values = {"caption": f"{row.label} {row.title}".strip(), "work": [view.book.id]}
                rows[key] = Row(values | dict(Plan(**row.plan)), {"label": row.label})
        return rows

    def add(self, change: Change, values: Values) -> str:
        plan = Plan(**only(values, Plan.model_fields))
        key = add_volume(change, *split_caption(values["caption"], values.get("label")))
        set_volume_plan(change, key, plan)
        return key

    def update(self, change: Change, key: str, values: Values) -> str:
        row = change.session.get_one(VolumeRow, key)
        set_volume_plan(change, key, Plan(**row.plan | only(values, Plan.model_fields)))
        if "caption" in values:
            update_volume(change, key, *split_caption(values["caption"], row.label or None))
        return key

    def remove(self, change: Change, key: str) -> None:
        if chapters_in(change.contents, key):
            dissolve_volume(change, key)


def _had_chapters(view: View, volume_id: str) -> bool:
    record_id = view.twins[Volumes.key][volume_id].remote_id
    return any(twin.marks.get("volume") == [record_id] for twin in view.twins[Chapters.key].values())


@dataclass
class Chapters(Sheet):
    key, name = "chapters", Message("Chapters", "章节")
    columns = (
        Column("caption", Message("Chapter", "章名")),
        Column("document", Message("Document", "正文"), "url", is_editable=False),
        Column("place", Message("Order", "顺序"), "place"),
        link("volume", Message("Volume", "所属分卷"), "volumes", is_editable=True),
        Column("status", Message("Status", "状态"), "choice", choices=choices(ChapterStatus)),
        Column("kind", Message("Kind", "类别"), "choice", choices=choices(ChapterKind)),
        Column("length", Message("Length", "字数"), "number", is_editable=False),
        *_PLAN,
        link("characters", Message("Characters", "关联人物"), "characters"),
        WORK,
    )
    identity = ("caption",)

    _places: dict[str, float] = field(default_factory=dict)
    _volumes: dict[str, str] = field(default_factory=dict)

    def rows(self, view: View) -> dict[str, Row]:
        plans, rows = read_plans(view.session, view.contents.headings), {}
        for place, heading in enumerate(view.contents.headings, 1):
            plan, document = plans[heading.id], view.twins[DOCUMENTS].get(heading.id)
            values = dict(plan) | {name: getattr(heading, name) for name in ("caption", "status", "kind", "length")}
            values |= {"place": place, "volume": [*filter(None, [heading.volume_id])], "work": [view.book.id]}
            values |= {"characters": view.characters(*plan.cast), "document": document and document.marks.get("url")}
            rows[heading.id] = Row(values, {"label": heading.label, "document_id": document and document.remote_id})
        return rows

    def add(self, change: Change, values: Values) -> str:
        label, title = split_caption(values["caption"], values.get("label"))
        kind = _KIND.validate_python(values["kind"] or "chapter")
        status = _STATUS.validate_python(values["status"] or "outline")
        plan, volume_id = Plan(**only(values, Plan.model_fields)), next(iter(values["volume"]), None)
        if change.is_new_book:  # in order already, and each in its own volume
            return add_chapters(change, [NewChapter(kind, label, title, (), (), plan, status, volume_id)])[0]
        last = [heading.volume_id for heading in change.contents.headings[-1:]] or [None]
        [key] = add_chapters(change, [NewChapter(kind, label, title, (), (), plan, status, last[0])])
        self._arrange(key, values)
        return key

    def update(self, change: Change, key: str, values: Values) -> str:
        row, changed = change.chapter_row(key), dict[str, Any]()
        if values.get("place") is not None or values.get("volume"):
            refuse_published(change, row)
            self._arrange(key, values)
        if "caption" in values:
            changed["label"], changed["title"] = split_caption(values["caption"], row.label or None)
        if values.get("kind"):
            changed["kind"] = values["kind"]
        if values.get("status"):
            changed["status"] = _STATUS.validate_python(values["status"])
            refuse_blocked(change, key, changed["status"])
        if planned := only(values, Plan.model_fields):
            changed["plan"] = Plan(**change.text_row(key).plan | planned)
        update_chapter(change, key, **changed)
        return key

    def remove(self, change: Change, key: str) -> None:
        delete_chapter(change, key)

    def finish(self, change: Change) -> None:
        """All moves are made together, since each place counts in the order as it was."""
        places, volumes, self._places, self._volumes = self._places, self._volumes, {}, {}
        change.force = True  # a published chapter has been asked about
        if places:
            _reorder(change, places)
        for key, volume_id in volumes.items():
            if chapters_in(change.contents, volume_id):
                join_volume(change, [change.contents.by_id[key]], volume_id)
            else:
                update_chapter(change, key, volume_id=volume_id)
        if volumes:
            _close_volumes(change)

    def _arrange(self, key: str, values: Values) -> None:
        if values.get("place") is not None:
            self._places[key] = values["place"]
        if values.get("volume"):
            self._volumes[key] = values["volume"][0]


def _reorder(change: Change, places: dict[str, float]) -> None:
    """A chapter that lands outside its volume joins the one that it lands in, unless its whole volume has moved."""
    was = {heading.id: place for place, heading in enumerate(change.contents.headings, 1)}
    volumes = {heading.id: heading.volume_id for heading in change.contents.headings}
    order = sorted(was, key=lambda key: (places.get(key, was[key]), places.get(key, was[key]) - was[key]))
    rooted = {volumes[key] for key in was if key not in places}
    loose = {key for key in places if volumes[key] in rooted}
    for at, key in reversed(list(enumerate(order))):
        if key in places:
            move_chapter(change, key, order[at + 1] if at + 1 < len(order) else None)
        if key in loose:
            staying = ((volumes[one] for one in side if one not in loose) for side in (order[at::-1], order[at:]))
            around = [volume for side in staying for volume in [*side][:1]]
            if around and volumes[key] not in around:
                update_chapter(change, key, volume_id=around[0])
    _close_volumes(change)


def _close_volumes(change: Change) -> None:
    """A volume is an unbroken run: what is left of one after another has begun belongs to that one."""
    runs: list[str | None] = []
    for heading in change.contents.headings:
        if heading.volume_id and heading.volume_id in runs[:-1] and heading.volume_id != runs[-1]:
            update_chapter(change, heading.id, volume_id=runs[-1])
        elif runs[-1:] != [heading.volume_id]:
            runs.append(heading.volume_id)


def split_caption(caption: str, label: str | None) -> tuple[str, str]:
    """As label and title. The `label` that it is known to have had is believed if it is still there."""
    caption = " ".join(caption.splitlines()).strip()
    if label is not None and f"{caption} ".startswith(f"{label} ".lstrip()):
        return label, caption[len(label) :].strip()
    heading = plain_heading(caption)
    return heading.label, heading.title
