"""Requests to plan, draft, revise, rescue and audit."""

from collections.abc import Iterable
from functools import partial

from inkledger.actions import branches
from inkledger.actions.revising import RevisionRequest, prepare_revision
from inkledger.assistant.errand import Errand, Task, Unclear
from inkledger.assistant.gathering.queries import listing, notes, screen_link
from inkledger.assistant.lookup import find_place, find_ranks, find_written, numbering, relative
from inkledger.assistant.numbering import number_in
from inkledger.assistant.specialists import auditing, drafting, outlining, rescuing, revising
from inkledger.assistant.specialists.reporting import Listing
from inkledger.assistant.wording import as_lines, plan_fields
from inkledger.assistant.writes import AdoptBranch, Outlined, OutlineEdit, Touch
from inkledger.jobs.status import audit_states
from inkledger.manuscript.addresses import Address, Layout, Selection
from inkledger.manuscript.branches import read_branches
from inkledger.manuscript.chapters import read_chapter, read_plans
from inkledger.manuscript.model import Chapter, Heading, Plan
from inkledger.manuscript.modes import refuse_coach
from inkledger.messages import say
from inkledger.planning.gathering import gather
from inkledger.planning.outlines import MOST_CHAPTERS, check_span
from inkledger.text.quotes import QuoteFinder, fold
from inkledger.text.sentences import Span
from inkledger.writing.preflight import DraftRequest, prepare

_GLIMPSE = 40


def show_outline(errand: Errand) -> Task:
    contents, role = errand.opened.contents, errand.assign("outline", "query")
    named = errand.intent.chapter or errand.intent.through or errand.intent.count
    ranks = find_ranks(errand) if named else range(contents.next_number, contents.count + 1)
    planned = [one for one in _outlined(errand, ranks[:MOST_CHAPTERS]) if one.plan != Plan()]
    rows = [("\n".join([f"• {one.label}", *as_lines(plan_fields(one.title, one.plan))]), None) for one in planned]
    heading = say("The outline:", "章纲如下：") if rows else say("There is no outline there yet.", "那里还没有章纲。")
    steps = [say("Outline the next three chapters", "规划接下来三章的章纲")] * (not rows)
    return listing(errand, role, Listing(heading, rows, screen_link(errand, "plan"), next_steps=steps))


def outline(errand: Errand) -> Task:
    session, book, _ = errand.opened
    role, ranks = errand.assign("outline", "upsert"), _span(errand)
    brief = gather(session, book, before=ranks[0], about=errand.request, until=ranks[-1])
    given = outlining.Outlining(book, errand.request, _outlined(errand, ranks), brief)
    scope: list[Touch] = [("outline", "upsert", f"plan:{rank}") for rank in ranks]
    return Task(role, "outline", partial(outlining.outline, given=given), scope)


def clear_outline(errand: Errand) -> Task:
    role = errand.assign("outline", "delete")
    if not errand.intent.chapter:
        raise Unclear(say("The outline of which chapter?", "要清空哪一章的章纲？"), "chapter")
    ranks = _span(errand)
    scope: list[Touch] = [("outline", "delete", f"plan:{rank}") for rank in ranks]
    return Task(role, "clear_outline", partial(outlining.clear_outline, chapters=_outlined(errand, ranks)), scope)


def draft(errand: Errand) -> Task:
    session, book, _ = errand.opened
    role, intent = errand.assign("chapter", "upsert"), errand.intent
    request = DraftRequest(length=min(intent.length or 0, 100_000) or None, guidance=intent.request)
    prepared = prepare(session, book.id, _to_write(errand), request, errand.library.gateway.limits("writer"))
    heading = prepared.chapter.heading
    scope: Touch = ("chapter", "upsert", f"text:{heading.id or heading.number}")
    return Task(role, "draft", partial(drafting.draft, given=prepared), [scope])


def revise(errand: Errand) -> Task:
    session, book, _ = errand.opened
    role, intent = errand.assign("chapter", "revise", "reviser"), errand.intent
    refuse_coach(book)
    heading = find_written(errand)
    request = RevisionRequest(
        address=_address(errand, read_chapter(session, heading)),
        way=intent.way or "rewrite",
        instruction=errand.request,
        length=min(intent.length or 0, 100_000) or None,
    )
    chapter, place, job = prepare_revision(errand.library, book.id, heading.id, request)
    address = Address(selection=Layout(chapter).selection(place.span))
    scope: Touch = ("chapter", "revise", f"passage:{heading.id}:{address.model_dump_json()}")
    return Task(role, "revise", partial(revising.revise, given=revising.Revising(heading, address, job)), [scope])


def rescue(errand: Errand) -> Task:
    role = errand.assign("branch", "upsert")
    stuck = branches.Stuck(chapter=_to_write(errand), question=errand.request)
    heading, impasse, _ = branches.impasse_of(errand.library, errand.opened.book.id, stuck)
    chapter = heading.id or str(heading.number)
    run = partial(rescuing.rescue, impasse=impasse, chapter=chapter)
    return Task(role, "rescue", run, [("branch", "upsert", f"chapter:{chapter}")])


def adopt_branch(errand: Errand) -> Task:
    """A number counts among the ways that were kept last."""
    role, words = errand.assign("outline", "upsert"), errand.intent.target
    kept = [one for one in read_branches(*errand.opened) if one.status == "open"]
    if not kept:
        en = "No branch is kept yet. Confirm the rescuer's card first, or tell me where you are stuck."
        raise Unclear(say(en, "还没有存下的分支。请先确认破局师的卡片，或告诉我卡在哪里。"), "target")
    latest, number = [one for one in kept if kept[-1].created_at - one.created_at < 0.01], number_in(words)
    named = latest[number - 1 : number] if number else [one for one in kept if words and fold(words) in fold(one.title)]
    options = {one.id: f"{one.label} · {one.title or one.idea[:_GLIMPSE]}" for one in named or reversed(kept)}
    branch_id = errand.choose("branch", options)
    tried = branches.adopt_branch(errand.library, errand.opened.book.id, branch_id, branches.Adoption(dry_run=True))
    befores = _outlined(errand, [one.chapter or 0 for one in tried.plans])
    edits = [
        OutlineEdit(
            before=old.model_copy(update={"label": new.label, "plan": new.before}), title=old.title, plan=new.after
        )
        for old, new in zip(befores, tried.plans, strict=True)
    ]
    adoption = AdoptBranch(branch_id=branch_id, edits=edits)
    run = partial(outlining.adopt_branch, adoption=adoption, warnings=tried.warnings)
    return Task(role, "adopt_branch", run, adoption.touches())


def audit(errand: Errand) -> Task:
    """Text that is audited already is not paid for again."""
    session, book, _ = errand.opened
    role, heading = errand.assign("finding", "upsert"), find_written(errand)
    if audit_states(session, book, [heading])[heading.id].state == "audited":
        errand.intent = errand.intent.model_copy(update={"chapter": errand.intent.chapter or "this"})
        return notes(errand)
    return Task(
        role, "audit", partial(auditing.audit, heading=heading), [("finding", "upsert", f"chapter:{heading.id}")]
    )


def _span(errand: Errand) -> range:
    ranks = find_ranks(errand)
    check_span(ranks[0], ranks[-1])
    return ranks


def _outlined(errand: Errand, ranks: Iterable[int]) -> list[Outlined]:
    session, _, contents = errand.opened
    headings, labels = {rank: contents.numbered(rank) for rank in ranks}, numbering(errand)
    plans = read_plans(session, filter(None, headings.values()))
    return [
        Outlined(
            rank=rank,
            label=labels.label(rank),
            title=heading.title if heading else "",
            written=bool(heading and heading.story_hash),
            plan=plans[heading.id] if heading else Plan(),
        )
        for rank, heading in headings.items()
    ]


def _to_write(errand: Errand) -> str | None:
    """The next chapter is the first unwritten one, whichever is open."""
    words = errand.intent.chapter
    if not words or relative(words) == "next":
        return None
    place = find_place(errand, words)
    if isinstance(place, Heading) or place == errand.opened.contents.count + 1:
        return place.id if isinstance(place, Heading) else str(place)
    following = numbering(errand).label(errand.opened.contents.count + 1)
    en = f"The book has not got that far: the next new chapter is {following}. Which do you mean?"
    raise Unclear(say(en, f"本书还没到那一章，下一个新章节是{following}。你指的是哪一章？"), "chapter")


def _address(errand: Errand, chapter: Chapter) -> Address:
    intent, layout, selection = errand.intent, Layout(chapter), errand.message.selection
    count = sum(len(scene.prose) for scene in layout.scenes)
    if intent.passage.casefold() == "whole":
        return Address(whole=True)
    if intent.passage and (places := _places(layout, intent.passage)):
        labels = {key: f"¶{layout.index_at(span.start) + 1} {_around(layout, span)}" for key, span in places.items()}
        return Address(selection=Selection.model_validate_json(errand.choose("passage", labels)))
    if intent.paragraph and abs(intent.paragraph) <= count:
        return Address(paragraph=intent.paragraph if intent.paragraph > 0 else count + 1 + intent.paragraph)
    is_selected = selection and any(one.id == selection.start.paragraph_id for one in chapter.paragraphs)
    if is_selected and not (intent.passage or intent.paragraph):
        return Address(selection=selection)
    label = chapter.heading.caption
    raise Unclear(
        say(
            f"Which passage of {label}? Select it, quote it, or give its paragraph number, up to {count}.",
            f"要改{label}的哪一段？可以选中它、引一句原文，或告诉我是第几段（共 {count} 段）。",
        ),
        "passage",
    )


def _places(layout: Layout, words: str) -> dict[str, Span]:
    spans = []
    for index, text in enumerate(layout.texts):
        if found := QuoteFinder([text]).find(words):
            start = layout.span(index, index).start
            spans.append(Span(start + found.span.start, start + found.span.end))
    if not spans and (found := QuoteFinder([layout.body]).find(words)):
        spans = [found.span]
    return {layout.selection(span).model_dump_json(): span for span in spans}


def _around(layout: Layout, span: Span) -> str:
    line = layout.span(index := layout.index_at(span.start), index)
    return layout.body[max(line.start, span.start - _GLIMPSE // 2) : min(line.end, span.start + _GLIMPSE)]
