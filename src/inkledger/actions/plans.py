"""Planning by hand: entries by name, arcs and relationships, and the outlines of volumes and chapters."""

from pydantic import Field

from inkledger.actions.bible import EntryChanged, get_entry
from inkledger.actions.editing import Changed
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.model import Entry, Rank
from inkledger.bible.patches import EntryPatch, advanced, find_target
from inkledger.bible.storage import find_entry, read_bible, read_entries
from inkledger.changes import plans as changes
from inkledger.changes.bible import update_entry
from inkledger.changes.change import Change, open_change
from inkledger.changes.volumes import find_volume
from inkledger.exchange.bible_file import OutlineEntry
from inkledger.exchange.bible_import import take_outline
from inkledger.exchange.limits import check_chapter_count
from inkledger.manuscript.chapters import read_plans
from inkledger.manuscript.model import Plan, Value
from inkledger.manuscript.outlines import ChapterOutline, Direction, VolumeOutline, laid_over


class PlanChanges(Value):
    entries: list[EntryPatch] = Field(default=[], description="Each is added, or changes the entry of its name.")
    chapters: list[ChapterOutline] = Field(default=[], description="Chapters are planned as far as these reach.")
    volumes: list[VolumeOutline] = []
    direction: Direction = Direction()
    replace: bool = Field(default=False, description="Clear the fields that a given outline leaves empty.")


class PlanChanged(Changed):
    entries: list[Entry]
    chapters: list[int]


class Advance(Value):
    stage: str = Field(default="", description="By default the next planned one. Any other is added.")
    chapter: Rank | None = Field(default=None, description="From which it holds; by default the next to be written.")


class Relation(Advance):
    people: list[str] = Field(min_length=2, max_length=2)


class OutlinedChapter(Value):
    id: str
    number: int | None
    label: str
    title: str
    written: bool
    volume_id: str | None
    plan: Plan


class OutlinedVolume(Value):
    id: str
    label: str
    title: str
    first: int | None
    last: int | None
    plan: Plan


class BookOutline(Value):
    volumes: list[OutlinedVolume]
    chapters: list[OutlinedChapter]


@action(writes=False)
def get_outline(library: Library, book: str, first: int | None = None, last: int | None = None) -> BookOutline:
    """The outlines of all volumes, and of the chapters from rank `first` to `last`; by default all."""
    with open_book(library, book) as (session, _, contents):
        headings = [one for one in contents.headings if one.kind != "front"]
        if first or last:
            headings = [one for one in headings if (first or 1) <= (one.number or 0) <= (last or contents.count)]
        plans = read_plans(session, headings)
    spans: dict[str | None, tuple[int | None, int | None]] = {}
    for one in (one for one in contents.headings if one.number):
        spans[one.volume_id] = spans.get(one.volume_id, (one.number,))[0], one.number
    volumes = [
        OutlinedVolume(id=one.id, label=one.label, title=one.title, first=start, last=end, plan=plan)
        for one in contents.volumes
        for (start, end), plan in [(spans.get(one.id, (None, None)), contents.volume_plans[one.id])]
    ]
    own = ("id", "number", "label", "title", "volume_id")
    chapters = [
        OutlinedChapter(**{name: getattr(one, name) for name in own}, written=bool(one.story_hash), plan=plans[one.id])
        for one in headings
    ]
    return BookOutline(volumes=volumes, chapters=chapters)


@action(writes=True)
def change_plan(library: Library, book: str, given: PlanChanges) -> PlanChanged:
    """Add or change entries by name, chapter and volume outlines, intent, focus and style: all, or nothing."""
    with open_change(library.database, book, "plan") as change:
        _outline_chapters(change, given.chapters, given.replace)
        for one in given.volumes:
            volume_id = find_volume(change.contents, one.volume).id
            old = Plan() if given.replace else change.contents.volume_plans[volume_id]
            changes.set_volume_plan(change, volume_id, laid_over(old, one.plan))
        ids = changes.upsert_entries(change, given.entries)
        changes.set_direction(change, given.direction)
        entries = {one.id: one for one in read_entries(change.session, change.book)}
    return PlanChanged(
        entries=[entries[one] for one in ids],
        chapters=sorted({one.chapter for one in given.chapters}),
        change_id=change.id,
        affected=change.affected,
    )


@action(writes=True)
def advance_stage(library: Library, book: str, entry_id: str, advance: Advance) -> EntryChanged:
    """Move a character's arc, a relationship or a plotline on to its next stage."""
    with open_change(library.database, book, "bible") as change:
        entry = _advance(change, find_entry(change.session, change.book, entry_id), advance)
    return EntryChanged(entry=get_entry(library, book, entry.id), change_id=change.id, affected=change.affected)


@action(writes=True)
def relate(library: Library, book: str, relation: Relation) -> EntryChanged:
    """Say how two people stand from a chapter on. How they stood before is kept for the earlier chapters."""
    with open_change(library.database, book, "bible") as change:
        people = [find_entry(change.session, change.book, name).name for name in relation.people]
        pair = EntryPatch(kind="relationship", people=people)
        known = find_target(read_bible(change.session, change.book), pair)
        entry_id = known.id if known else changes.upsert_entries(change, [pair])[0]
        _advance(change, find_entry(change.session, change.book, entry_id), relation)
    return EntryChanged(entry=get_entry(library, book, entry_id), change_id=change.id, affected=change.affected)


def _advance(change: Change, entry: Entry, advance: Advance) -> Entry:
    update_entry(change, advanced(entry, advance.stage.strip(), advance.chapter or change.contents.next_number))
    return entry


def _outline_chapters(change: Change, outlines: list[ChapterOutline], replace: bool) -> None:
    if not outlines:
        return
    check_chapter_count(max(one.chapter for one in outlines))
    contents = change.contents
    headings = [heading for one in outlines if (heading := contents.numbered(one.chapter))]
    stored = {} if replace else read_plans(change.session, headings)
    plans = {contents.number_of(chapter_id): plan for chapter_id, plan in stored.items()}
    titles: dict[int, str] = {}
    for one in outlines:
        plans[one.chapter] = laid_over(plans.get(one.chapter, Plan()), one.plan)
        titles[one.chapter] = " ".join(one.title.split()) or titles.get(one.chapter, "")
    take_outline(change, [OutlineEntry(number, title, Plan(**dict(plans[number]))) for number, title in titles.items()])
