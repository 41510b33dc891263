"""From the author's words to a book, a chapter or an entry. Only names are matched, so an id finds nothing."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process
from sqlalchemy.orm import Session

from inkledger.assistant.errand import Errand, Unclear
from inkledger.assistant.numbering import Numbering, number_in
from inkledger.assistant.replies import ChatMessage
from inkledger.assistant.turns import Turn
from inkledger.assistant.wording import kind_name
from inkledger.bible.model import Entry, EntryKind
from inkledger.bible.storage import read_bible
from inkledger.errors import NotFound
from inkledger.manuscript.books import find_book, list_books
from inkledger.manuscript.labels import printed_number
from inkledger.manuscript.model import Book, Heading
from inkledger.messages import say
from inkledger.text.quotes import fold

_BOOKS_IN_MIND = 3
_RELATIVE = {
    "this": r"(?:this|current|open)(?: chapter)?|(?:本|这一?|当前这?一?)章",
    "previous": r"previous(?: chapter)?|(?:上|前)一?章",
    "next": r"next(?: chapter)?|下一?章",
    "last": r"(?:last|latest)(?: chapter)?|最(?:后|新)一?章",
}
_ALIKE = 50
_GLIMPSE = 30


def the_book(errand: Errand, session: Session) -> Book:
    books = list_books(session)
    if wanted := fold(errand.intent.book).strip("《》"):
        exact = [one for one in books if wanted in (fold(one.name), fold(one.title))]
        if named := exact or [one for one in books if wanted in fold(one.title)]:
            return find_book(session, errand.choose("book", {one.id: f"{one.title} ({one.name})" for one in named}))
        if books:
            text = say(f"No book is called “{wanted}”. Which do you mean?", f"没有叫“{wanted}”的书。你指的是哪一本？")
            if picked := errand.picks.get("book"):
                return find_book(session, picked)
            raise Unclear(text, "book", {one.id: f"{one.title} ({one.name})" for one in books})
    if book := book_in_mind(session, errand.message, errand.history):
        return book
    raise NotFound(
        "no_such_book",
        "There is no book yet. Start one on the shelf, or add one with `inkledger import FILE`.",
        "书库里还没有书。请在书架上新建一本，或用 `inkledger import 文件` 导入。",
    )


def book_in_mind(session: Session, message: ChatMessage, history: Sequence[Turn]) -> Book | None:
    """The open one, or else the one last spoken of, or else the one last changed."""
    if message.book:
        return find_book(session, message.book)
    last = next((turn.reply.book for turn in reversed(history) if turn.reply and turn.reply.book), None)
    return min(list_books(session), key=lambda one: one.name != last, default=None)


def numbering(errand: Errand) -> Numbering:
    return Numbering(errand.opened.contents, errand.opened.book.language)


def relative(words: str) -> str | None:
    return next((name for name, forms in _RELATIVE.items() if re.fullmatch(forms, words, re.IGNORECASE)), None)


def open_chapter(errand: Errand) -> Heading | None:
    contents = errand.opened.contents
    if errand.message.chapter and errand.message.book in (None, errand.opened.book.name, errand.opened.book.id):
        return contents.find(errand.message.chapter)
    return contents.numbered(contents.next_number - 1) or next(reversed(contents.written), None)


def find_place(errand: Errand, words: str, slot: str = "chapter") -> Heading | int:
    """A chapter, or the rank of one that is not made yet."""
    contents, here = errand.opened.contents, open_chapter(errand)
    at = contents.rank_at(here) if here else 0
    if (way := relative(words or "this")) == "this" and here:
        return here
    if way:
        ranks = [max(1, {"previous": at - 1, "last": contents.next_number - 1}.get(way, at + 1))]
    elif (number := number_in(words)) is not None:
        ranks = numbering(errand).ranks(number)
    else:
        ranks = []
    found: list[Heading | int] = [contents.numbered(rank) or rank for rank in ranks]
    if not found and (wanted := fold(words).strip("《》")):
        exact = [one for one in contents.headings if wanted in (fold(one.label), fold(one.title), fold(one.caption))]
        found += exact or [one for one in contents.headings if number is None and wanted in fold(one.caption)]
    if not (found := _in_volume(errand, found)):
        en = f"No chapter is labelled “{words}”. Which do you mean? Give its number or title."
        raise Unclear(say(en, f"没有找到章节“{words}”。你指的是哪一章？请告诉我章号或标题。"), slot)
    by_key = {one.id if isinstance(one, Heading) else str(one): one for one in found}
    return by_key[errand.choose(slot, {key: _caption(errand, one) for key, one in by_key.items()})]


def find_written(errand: Errand) -> Heading:
    place = find_place(errand, errand.intent.chapter)
    if isinstance(place, Heading) and place.story_hash:
        return place
    label = _caption(errand, place)
    raise Unclear(
        say(f"{label} has no text yet. Which do you mean?", f"{label}还没有正文。你指的是哪一章？"), "chapter"
    )


def find_rank(errand: Errand, words: str, slot: str = "chapter") -> int:
    place = find_place(errand, words, slot)
    return errand.opened.contents.rank_at(place) if isinstance(place, Heading) else place


def find_ranks(errand: Errand) -> range:
    """From `chapter` to `through`, or `count` of them; by default from the next that is to be written."""
    intent = errand.intent
    first = find_rank(errand, intent.chapter) if intent.chapter else errand.opened.contents.next_number
    last = find_rank(errand, intent.through, "through") if intent.through else first + (intent.count or 1) - 1
    return range(max(1, min(first, last)), max(1, first, last) + 1)


def matching_entries(errand: Errand, words: str, kind: EntryKind | None) -> list[Entry]:
    """The kind only narrows, since the router has guessed it without seeing the bible."""
    entries, wanted = read_bible(errand.opened.session, errand.opened.book).entries, fold(words)
    if not wanted:
        return []
    entries = tuple(one for one in entries if one.kind != "relationship" or kind == "relationship")
    found = [one for one in entries if wanted in map(fold, one.spellings)]
    found = found or [one for one in entries if any(wanted in fold(name) for name in one.spellings)]
    found = found or [one for one in entries if one.kind == kind and fold(one.name) in wanted]
    return [one for one in found if one.kind == kind] or found


def find_entry(errand: Errand, words: str, kind: EntryKind | None, slot: str = "target") -> Entry:
    if found := {one.id: one for one in matching_entries(errand, words, kind)}:
        labels = {
            key: f"{one.name} · {kind_name(one.kind)} {one.note[:_GLIMPSE]}".strip() for key, one in found.items()
        }
        return found[errand.choose(slot, labels)]
    if not words:
        raise Unclear(say("Which one? Tell me its name.", "是哪一个？请告诉我名字。"), slot)
    names = [one.name for one in read_bible(errand.opened.session, errand.opened.book).entries]
    near = " / ".join(name for name, *_ in process.extract(words, names, scorer=fuzz.ratio, score_cutoff=_ALIKE))
    text = say(f"The bible has no “{words}”. What is its name or type?", f"设定里没有“{words}”。它叫什么，是哪一类？")
    raise Unclear(text + say(f" The nearest: {near}", f"相近的有：{near}") * bool(near), slot)


def _in_volume(errand: Errand, found: list[Heading | int]) -> list[Heading | int]:
    volumes, words = errand.opened.contents.volumes, errand.intent.volume
    if not (words and volumes):
        return found
    number = number_in(words)
    named = [
        one.id
        for turn, one in enumerate(volumes, 1)
        if (number == (printed_number(one.label) or turn) if number else fold(words) in fold(one.label + one.title))
    ]
    return [one for one in found if (one.volume_id if isinstance(one, Heading) else volumes[-1].id) in named]


def _caption(errand: Errand, place: Heading | int) -> str:
    if not isinstance(place, Heading):
        return numbering(errand).label(place)
    volume = next((one for one in errand.opened.contents.volumes if one.id == place.volume_id), None)
    return " ".join(filter(None, [volume.label or volume.title if volume else "", place.caption]))


def names_a_character(session: Session, text: str) -> bool:
    """Of one of the books last worked on. What such a person does tomorrow is probably not for the author's agenda."""
    bibles = (read_bible(session, book) for book in list_books(session)[:_BOOKS_IN_MIND])
    entries = (bible.named(name) for bible in bibles for name in bible.names.count(text))
    return any(entry and entry.kind == "character" for entry in entries)
