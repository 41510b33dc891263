"""Questions about the text and the book as a whole."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from inkledger.assistant.errand import Errand, Task, Unclear
from inkledger.assistant.gathering.material import material_for, text_link
from inkledger.assistant.lookup import find_place, find_ranks, find_written, numbering
from inkledger.assistant.replies import SourceLink
from inkledger.assistant.roles import Role, resource_of
from inkledger.assistant.specialists import reading, reporting
from inkledger.assistant.specialists.reporting import Listing
from inkledger.bible.storage import read_bible
from inkledger.jobs.status import audit_states
from inkledger.manuscript.model import Heading
from inkledger.messages import Message, say
from inkledger.notes.queries import list_notes, tally
from inkledger.search.find import find_exact
from inkledger.search.passages import EVERYWHERE, open_index

_SCREENS = {
    "bible": Message("Bible", "设定"),
    "ledger": Message("Ledger", "台账"),
    "notes": Message("Review", "审稿"),
    "plan": Message("Plan", "大纲"),
    "prose": Message("Prose report", "文字体检"),
    "insight": Message("Insight", "洞察"),
}
_LATELY = 10
_WEAKEST = 3


def screen_link(errand: Errand, screen: str) -> SourceLink:
    return SourceLink(label=str(_SCREENS[screen]), book=errand.opened.book.name, screen=screen)


def listing(errand: Errand, role: Role, given: Listing) -> Task:
    return Task(role, errand.intent.function, partial(reporting.report, given=given))


def answer(errand: Errand) -> Task:
    intent = errand.intent
    usual = errand.addressed or errand.assign(resource_of(intent.kind) if intent.kind else "outline", "query")
    role = errand.assign("chapter", "query", usual.name)
    material = material_for(errand, role, f"{intent.target} {errand.request}", _chapters(errand))
    given = reading.Reading(errand.opened.book, errand.request, material)
    return Task(role, "answer", partial(reading.answer, given=given))


def critique(errand: Errand) -> Task:
    role, heading = errand.assign("finding", "upsert"), find_written(errand)
    material = material_for(errand, role, errand.request, [heading])
    given = reading.Reading(errand.opened.book, errand.request, material, heading.label or heading.title)
    return Task(role, "critique", partial(reading.critique, given=given))


def search(errand: Errand) -> Task:
    session, book, _ = errand.opened
    role, words = errand.assign("chapter", "query", "critic"), errand.intent.target or errand.intent.passage
    if not words:
        raise Unclear(say("What should I look for?", "要找什么？"), "target")
    within = {one.id for one in _chapters(errand)}
    hits = find_exact(open_index(session, book), read_bible(session, book), words, EVERYWHERE)
    links = (text_link(errand, one.passage.source_id, one.quote) for one in hits)
    rows = [("", link) for link in links if link and (not within or link.chapter_id in within)]
    if not rows:
        raise Unclear(
            say(f"“{words}” is not in the text. Try other words?", f"正文里没有“{words}”。换个词试试？"), "target"
        )
    heading = say(f"Places that have “{words}”: {len(rows)}.", f"“{words}”共出现 {len(rows)} 处。")
    return listing(errand, role, Listing(heading, rows))


def progress(errand: Errand) -> Task:
    _, book, contents = errand.opened
    role, written, debt = errand.assign("work", "query", "outliner"), contents.written, tally(*errand.opened).debt
    length, planned = sum(one.length for one in written), contents.count - contents.next_number + 1
    following = numbering(errand).label(contents.next_number)
    text = say(
        f"{book.title}: chapters written {len(written)}, length {length:,}. Next is {following}. "
        f"Planned and unwritten: {planned}. Open notes: {debt.open}.",
        f"《{book.title}》已写 {len(written)} 章，共 {length:,} 字，接下来是{following}。"
        f"已规划未写的有 {planned} 章，未处理的批注 {debt.open} 条。",
    )
    shown = _chapters(errand) or written[-1:]
    rows = [
        (say(f"• {one.caption}: {one.length:,}", f"• {one.caption}：{one.length:,} 字"), text_link(errand, one.id))
        for one in shown
    ]
    return listing(errand, role, Listing(text, rows))


def notes(errand: Errand) -> Task:
    session, book, contents = errand.opened
    role = errand.assign("finding", "query")
    chapters = [find_written(errand)] if errand.intent.chapter else contents.written
    found = list_notes(session, book, contents, chapters[0].id if errand.intent.chapter else None)
    behind = sum(one.state not in ("none", "audited") for one in audit_states(session, book, chapters).values())
    rows = [
        (f"{turn}. {one.message}", text_link(errand, one.chapter_id, one.quote)) for turn, one in enumerate(found, 1)
    ]
    en = f"Chapters not fully audited, which may have more: {behind}."
    caveat = say(en, f"有 {behind} 章还没审完，可能另有问题。") * bool(behind)
    heading = say(f"Open notes: {len(found)}.", f"未处理的批注共 {len(found)} 条。")
    return listing(errand, role, Listing(heading, rows, screen_link(errand, "notes"), caveat))


def check_prose(errand: Errand) -> Task:
    from inkledger.actions.prose import check_chapter_prose

    role, heading = errand.assign("finding", "query"), find_written(errand)
    checked = check_chapter_prose(errand.library, errand.opened.book.id, heading.id)
    score, found = round(checked.chapter.score), checked.chapter.findings
    text = say(
        f"{heading.caption} scores {score} of 100, where higher is more machine-like. Findings: {len(found)}.",
        f"{heading.caption}得 {score} 分（满分 100，越高越像机器写的），有 {len(found)} 处可留意。",
    )
    if checked.chapter.verdict == "short":
        text = say(f"{heading.caption} is too short to score.", f"{heading.caption}太短，不便打分。")
    rows = [(f"{turn}. {one.message}", text_link(errand, heading.id, one.quote)) for turn, one in enumerate(found, 1)]
    return listing(errand, role, Listing(text, rows, screen_link(errand, "prose"), checked.caveat))


def trends(errand: Errand) -> Task:
    from inkledger.actions.insight import survey_book

    role, report = errand.assign("finding", "query"), survey_book(errand.library, errand.opened.book.id)
    if not (powers := report.reading_power):
        return listing(errand, role, Listing(say("There is no text to measure yet.", "还没有正文可供分析。")))
    whole, lately = (fmean(one.score for one in some) for some in (powers, powers[-_LATELY:]))
    text = say(
        f"Reading power, from 0 to 1, is {whole:.2f} over the book and {lately:.2f} lately.",
        f"追读力（0 到 1）全书平均 {whole:.2f}，最近几章 {lately:.2f}。",
    )
    rows: list[tuple[str, SourceLink | None]] = [
        (
            say(f"• Weak: {one.label}, {one.score:.2f}", f"• 偏弱：{one.label}，{one.score:.2f}"),
            text_link(errand, one.chapter_id),
        )
        for one in sorted(powers[-_LATELY:], key=lambda one: one.score)[:_WEAKEST]
    ]
    overdue = (one.name for one in report.foreshadows if one.status == "overdue")
    rows += [(say(f"• Overdue: {name}", f"• 伏笔逾期：{name}"), None) for name in overdue]
    absent = (one for one in report.presence if one.absent)
    rows += [(say(f"• Long absent: {one.name}", f"• 久未出场：{one.name}"), None) for one in absent]
    caveat = say("Some of these figures are heuristics.", "其中有些数字只是按规则估算的。") * bool(report.heuristics)
    return listing(errand, role, Listing(text, rows, screen_link(errand, "insight"), caveat))


def _chapters(errand: Errand) -> Sequence[Heading]:
    """Those with text that the author named, if any."""
    intent, written = errand.intent, errand.opened.contents.written
    if intent.through and not intent.chapter:
        end = find_place(errand, intent.through, "through")
        return [one for one in written if not isinstance(end, Heading) or one.position <= end.position]
    if intent.through:
        ranks = find_ranks(errand)
        return [one for one in written if one.number in ranks]
    return [find_written(errand)] if intent.chapter else []
