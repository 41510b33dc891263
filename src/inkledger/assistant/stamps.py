"""A fingerprint of a write's target, by which a card knows that it has changed."""

from inkledger.actions.opened import Opened
from inkledger.bible.storage import read_entries
from inkledger.errors import BadInput, Conflict, NotFound
from inkledger.manuscript.addresses import Address, Layout, locate
from inkledger.manuscript.branches import find_branch
from inkledger.manuscript.chapters import chapter_to_write, read_chapter, read_plans
from inkledger.text.paragraphs import fingerprint


def stamp(opened: Opened, target: str) -> str:
    kind, _, key = target.partition(":")
    try:
        return fingerprint(*_parts(opened, kind, key))
    except (NotFound, Conflict, BadInput):
        return "gone"


def _parts(opened: Opened, kind: str, key: str) -> list[str]:
    session, book, contents = opened
    match kind:
        case "entry":
            return [one.model_dump_json() for one in read_entries(session, book) if one.id == key]
        case "plan":
            if heading := contents.numbered(int(key)):
                plan = read_plans(session, [heading])[heading.id]
                return [heading.id, heading.title, str(bool(heading.story_hash)), plan.model_dump_json()]
            return [str(contents.count)]
        case "text":
            chapter = chapter_to_write(session, book, contents, key)
            return [chapter.id, chapter.body]
        case "chapter":
            return [chapter_to_write(session, book, contents, key).id]
        case "passage":
            chapter_id, _, address = key.partition(":")
            layout = Layout(read_chapter(session, contents.find(chapter_id)))
            span = locate(layout.chapter, Address.model_validate_json(address)).span
            return layout.texts[layout.index_at(span.start) : layout.index_at(span.end) + 1]
        case "branch":
            return [find_branch(session, book, contents, key).model_dump_json(exclude={"label"})]
    return []
