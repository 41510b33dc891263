"""The part of a book that a specialist is shown: what bears on the request, and what its role may read."""

from collections.abc import Iterable, Iterator, Sequence

from inkledger.assistant.errand import Errand
from inkledger.assistant.lookup import numbering
from inkledger.assistant.replies import SourceLink
from inkledger.assistant.roles import Role, resource_of
from inkledger.assistant.seat import Material
from inkledger.assistant.wording import as_lines, entry_fields, kind_name
from inkledger.bible.model import Bible, Entry, EntryKind
from inkledger.bible.storage import read_bible
from inkledger.context.extracts import gists, spread
from inkledger.ledger.queries import state_of
from inkledger.ledger.wording import describe
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Heading
from inkledger.messages import say
from inkledger.search.find import Found, find_exact, find_related
from inkledger.search.passages import EVERYWHERE, open_index, story_before
from inkledger.search.query import Query
from inkledger.text.paragraphs import story_paragraphs

_MOST_TOKENS = 16_000
_FOR_THE_TASK = 1500
_RELATED = 14
_EXACT = 12
_PEOPLE = 6
_GISTS = 20
_GIST = 200
_READ_WHOLE = 3

_Line = tuple[str, SourceLink | None]


def screen_of(kind: EntryKind) -> str:
    """Where the workbench shows entries of this kind."""
    return "plan" if kind in ("foreshadow", "plotline", "event") else "bible"


def entry_link(errand: Errand, entry: Entry) -> SourceLink:
    return SourceLink(label=entry.name, book=errand.opened.book.name, screen=screen_of(entry.kind))


def text_link(errand: Errand, chapter_id: str | None, quote: str = "") -> SourceLink | None:
    if heading := errand.opened.contents.by_id.get(chapter_id or ""):
        return SourceLink(label=heading.caption, book=errand.opened.book.name, chapter_id=heading.id, quote=quote)
    return None


def material_for(errand: Errand, role: Role, about: str, chapters: Sequence[Heading] = ()) -> Material:
    """With `chapters`, nothing from after them. It takes the same room in a book of any length."""
    session, book, contents = errand.opened
    bible, limit = read_bible(session, book), None
    if chapters:
        bible, limit = bible.as_of(contents.rank_at(chapters[-1])), next(iter(contents.after(chapters[-1])), None)
    texts = list(_texts(errand, chapters)) if len(chapters) <= _READ_WHOLE else []
    mentions = bible.names.count("\n".join([*[about] * len(texts), about, *(line for line, _ in texts)]))
    names = [name for name, _ in mentions.most_common(_PEOPLE)]
    shelf = _Shelf(errand)
    shelf.put(say("Your latest replies, newest first", "你最近的回复，新的在前"), _said(errand), 0.1)
    shelf.put(say("The bible", "设定"), _entries(errand, role, bible, about, names), 0.25)
    if role.allows("state", "query"):
        shelf.put(say("The ledger", "台账"), _states(errand, bible, names, limit), 0.2)
    if role.allows("summary", "query") and not texts:
        shelf.put(say("Chapters in brief", "各章梗概"), _gists(errand, bible, chapters or contents.written[-3:]), 0.5)
    heading = say("Passages found by search, not the whole book", "检索到的正文片段（不是全书）")
    shelf.put(heading, _passages(errand, bible, about, limit), 0.15 if texts else 1)
    if not shelf.put(say("The text", "正文"), texts, 1):
        en = "The text is too long for one request, so only its first part was read."
        shelf.material.caveats.append(say(en, "正文太长，一次放不下，只读了前面一部分。"))
    return shelf.material


class _Shelf:
    def __init__(self, errand: Errand) -> None:
        self.material = Material()
        self._limits = errand.library.gateway.limits("assistant")
        self._room = min(self._limits.budget, _MOST_TOKENS) - _FOR_THE_TASK - self._limits.tokens(errand.request)

    def put(self, heading: str, lines: Iterable[_Line], share: float) -> bool:
        """Within that share of the room that is left. False if some did not fit."""
        floor = self._room * (1 - share)
        for turn, (line, source) in enumerate(lines):
            if (room := self._room - self._limits.tokens(line) - 1) < floor:
                return False
            self._room = room
            self.material.lines += [f"\n# {heading}"] * (not turn) + [line]
            if source:
                (self.material.passages if source.quote else self.material.entries).append(source)
        return True


def _said(errand: Errand) -> Iterator[_Line]:
    for turn in reversed(errand.history):
        if turn.reply and turn.reply.book == errand.opened.book.name and turn.reply.kind == "answer":
            yield f"{turn.message.text} → {turn.reply.text}", None


def _entries(errand: Errand, role: Role, bible: Bible, about: str, names: list[str]) -> Iterator[_Line]:
    def distance(entry: Entry) -> int:
        named = entry.name in names or entry.name in about
        linked = any(bible.main_name(person) in names for person in entry.people)
        return [named, entry.kind == "redline", linked, entry.kind == errand.intent.kind, True].index(True)

    numbers = numbering(errand)
    for entry in sorted(bible.entries, key=distance):
        if role.allows(resource_of(entry.kind), "query"):
            fields = " | ".join(as_lines(entry_fields(entry, numbers)))
            yield f"[{kind_name(entry.kind)}] {fields}", entry_link(errand, entry)


def _states(errand: Errand, bible: Bible, names: list[str], limit: Heading | None) -> Iterator[_Line]:
    session, book, _ = errand.opened
    for facts in state_of(session, book, bible, names, limit).values():
        for fact in facts:
            if fact.status == "written" and (source := text_link(errand, fact.chapter_id, fact.quote)):
                yield f"{describe(fact, book.language)} [{source.label}] {fact.quote}", source


def _gists(errand: Errand, bible: Bible, chapters: Sequence[Heading]) -> Iterator[_Line]:
    some = spread(chapters, _GISTS)
    for heading, (gist, _) in zip(some, gists(errand.opened.session, bible, some, _GIST), strict=True):
        yield f"[{heading.caption}] {gist}", None


def _passages(errand: Errand, bible: Bible, about: str, limit: Heading | None) -> Iterator[_Line]:
    """A key word's first and last mentions answer most questions of when."""
    session, book, _ = errand.opened
    index, places = open_index(session, book), story_before(limit, references=False) if limit else EVERYWHERE
    exact: list[Found] = find_exact(index, bible, errand.intent.target, places) if errand.intent.target else []
    ends = exact if len(exact) <= _EXACT else exact[: _EXACT // 2] + exact[-_EXACT // 2 :]
    related = find_related(Query(index, bible, about, places), None, [], _RELATED)
    for found in {one.passage.digest: one for one in (*related[: _RELATED // 2], *ends, *related)}.values():
        for line in found.passage.text.split("\n"):
            if source := text_link(errand, found.passage.source_id, line):
                yield f"[{source.label}] {line}", source


def _texts(errand: Errand, chapters: Sequence[Heading]) -> Iterator[_Line]:
    for heading in chapters:
        yield f"[{heading.caption}]", None
        for _, text in story_paragraphs(read_chapter(errand.opened.session, heading).texts):
            yield text, text_link(errand, heading.id, text)
