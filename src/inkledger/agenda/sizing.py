"""How much writing a goal stands for."""

import re

from inkledger.agenda.capacity import chapter_length
from inkledger.agenda.model import AgendaRequest, Shelved, Situation
from inkledger.agenda.times.scanning import folded
from inkledger.manuscript.model import Heading
from inkledger.text.numbers import number_in

_ZH = r"[\d零一二两三四五六七八九十百千万]"
_EN = r"\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty"
_LENGTH = re.compile(rf"(\d[\d,]*(?:\.\d+)?) ?(万|千|w|k)? ?(?:个?字|words?|characters)|({_ZH}+)个?字")
_CHAPTERS = re.compile(rf"(?<![第到至-])(?<!{_ZH})({_ZH}+) ?个?章|\b({_EN}) (?:more |new )?chapters?\b")
_VOLUME = re.compile(rf"第?({_ZH}+)卷|卷({_ZH}+)|\b(?:volume|vol\.?|book|part) ({_EN})\b|\b(\w+) (?:volume|part)\b")
_THIS_VOLUME = re.compile(r"[这本]一?卷|\b(?:this|the|current) volume\b")
_WHOLE = re.compile(r"全书|[这整]本书?|完本|\b(?:the|my|this) (?:book|novel)\b")
_WRITING = re.compile(r"写|码|更新|存稿|攒|完成|完本|\b(?:write|writing|draft|finish|complete)\b")
_OTHER_WORK = re.compile(r"[大章卷细]纲|设定|修改|校对|outlin|revis|edit|read")
_SCALES = {"万": 10_000, "w": 10_000, "千": 1000, "k": 1000, None: 1}


def is_writing(title: str) -> bool:
    """New text, in an amount: not “revise volume 2”, and not “write to the editor”."""
    text = folded(title)
    has_amount = any(one.search(text) for one in (_LENGTH, _CHAPTERS, _VOLUME, _THIS_VOLUME, _WHOLE))
    return bool(has_amount and _WRITING.search(text) and not _OTHER_WORK.search(text))


def book_for(title: str, situation: Situation) -> Shelved | None:
    """The one that the title names, or else the one in hand."""
    named = (book for book in situation.books if len(book.title) > 1 and folded(book.title) in folded(title))
    return next(named, situation.books[0] if situation.books else None)


def length_of(title: str, request: AgendaRequest, book: Shelved | None) -> int | None:
    """As stated; or for a volume or the book, its planned chapters that have no text. None if nothing says."""
    if request.length or request.chapters:
        return request.length or (request.chapters or 0) * chapter_length(book)
    text = folded(title)
    if not is_writing(title):
        return None
    if stated := _LENGTH.search(text):
        figure = stated[1] and round(float(stated[1].replace(",", "")[:12]) * _SCALES[stated[2]])
        return figure or (number_in(stated[3]) if stated[3] else None)
    if counted := _CHAPTERS.search(text):
        return (number_in(counted[1] or counted[2]) or 0) * chapter_length(book) or None
    planned = [one for one in chapters_meant(title, book) or () if one.number and not one.story_hash]
    return len(planned) * chapter_length(book) or None


def chapters_meant(title: str, book: Shelved | None) -> list[Heading] | None:
    """Those of the volume or the book that the title names."""
    text = folded(title)
    if book is None:
        return None
    contents = book.contents
    if _THIS_VOLUME.search(text):
        volume_id = contents.written[-1].volume_id if contents.written else None
    elif rank := _volume_number(text):
        labelled = [volume for volume in contents.volumes if _volume_number(folded(volume.label)) == rank]
        volume_id = next((volume.id for volume in labelled or contents.volumes[rank - 1 : rank]), "")
    else:
        return list(contents.headings) if _WHOLE.search(text) else None
    return [heading for heading in contents.headings if heading.volume_id == volume_id]


def _volume_number(text: str) -> int | None:
    found = _VOLUME.search(text)
    return number_in(found[found.lastindex or 0]) if found else None
