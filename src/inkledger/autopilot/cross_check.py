"""Reading several chapters against each other. It raises notes, and rewrites nothing."""

from collections.abc import Sequence

from inkledger.autopilot.pilot import Pilot, Question
from inkledger.autopilot.replies import Clash, CrossCheckReply
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import seam_before
from inkledger.autopilot.working import shown_beliefs
from inkledger.context.brief import story_text
from inkledger.finding import Evidence, Finding
from inkledger.ledger.derive import story_finder
from inkledger.llm.calls import Limits
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.model import Chapter
from inkledger.notes.recording import add_notes, draft_note
from inkledger.store.outbox import announce
from inkledger.text.paragraphs import fingerprint

_TEXT_SHARE = 0.7
_LONGEST_MESSAGE = 600


async def cross_check(pilot: Pilot, chapter_ids: Sequence[str]) -> None:
    """Text that has been read together before is not paid for again."""
    for question, chapters in await pilot.read(
        lambda run: _questions(run, chapter_ids, pilot.gateway.limits("auditor"))
    ):
        await pilot.write(_note, chapters, await pilot.ask("auditor", question, CrossCheckReply))


def _questions(run: Run, chapter_ids: Sequence[str], limits: Limits) -> list[tuple[Question, list[Chapter]]]:
    """One, or as many overlapping groups as the model's window makes it."""
    groups: list[list[Chapter]] = [[]]
    for chapter in read_chapters(run.session, [one for one in run.headings(chapter_ids) if one.story_hash]):
        size = sum(limits.tokens(one.body) for one in (*groups[-1], chapter))
        if len(groups[-1]) > 1 and size > limits.budget * _TEXT_SHARE:
            groups.append(groups[-1][-1:])
        groups[-1].append(chapter)
    return [(_question(run, group), group) for group in groups if len(group) > 1]


def _question(run: Run, chapters: list[Chapter]) -> Question:
    first = chapters[0]
    sections = [
        shown_beliefs(run, first.plan.goal, first.heading.position),
        run.section("seam", seam_before(run, first.heading)),
        *(f"# {chapter.heading.caption}\n{story_text(chapter)}" for chapter in chapters),
    ]
    return Question("cross", f"cross/{fingerprint(*(one.heading.story_hash for one in chapters))}", sections)


def _note(run: OpenRun, read: list[Chapter], reply: CrossCheckReply) -> None:
    chapters = list(read_chapters(run.session, run.headings([one.id for one in read])))
    found = filter(None, (_finding(chapters, clash) for clash in reply.clashes))
    add_notes(run.session, [draft_note(run.book, chapter, finding, "inspector") for chapter, finding in found])
    announce(run.session, "notes", run.book.id)


def _finding(chapters: list[Chapter], clash: Clash) -> tuple[Chapter, Finding] | None:
    """Both quotes must be found, and the note goes on the later of them."""
    places = [
        next(((turn, at) for turn, one in enumerate(chapters) if (at := story_finder(one).find_nearest(quote))), None)
        for quote in (clash.quote, clash.against)
    ]
    if places[0] is None or places[1] is None or places[0] == places[1] or not clash.message:
        return None
    (before, earlier), (after, later) = sorted(filter(None, places), key=lambda place: (place[0], place[1].paragraph))
    return chapters[after], Finding(
        kind="seam",
        dimension="continuity",
        level=min(5, max(1, clash.level)),
        message=clash.message[:_LONGEST_MESSAGE],
        paragraph=later.paragraph,
        start=later.span.start,
        quote=later.quote,
        against=(Evidence(chapters[before].id, earlier.quote),),
    )
