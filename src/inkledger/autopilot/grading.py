"""One call for the rubric, the eleven questions and the special checks. Code verifies the quotes and sets the grade."""

from typing import get_args

from inkledger.autopilot.faults import Fault, length_faults, prose_checks
from inkledger.autopilot.model import Confidence, Grade, Record, Remark, Special, Standard
from inkledger.autopilot.pilot import Pilot, Question
from inkledger.autopilot.replies import GradeReply
from inkledger.autopilot.run import OpenRun
from inkledger.autopilot.story import outline_of, seam_before
from inkledger.autopilot.working import shown_beliefs
from inkledger.context.brief import past_of, story_text
from inkledger.ledger.derive import story_finder
from inkledger.ledger.working import read_beliefs
from inkledger.manuscript.model import Chapter
from inkledger.messages import Message
from inkledger.text.quotes import QuoteFinder

QUESTIONS = 11
_FEWEST_QUOTED = 6
"""A reply that bases fewer answers than this on the text has not read it."""
_MOST_OBJECTIONS = 3


def specials_due(number: int, record: Record) -> list[Special]:
    """By schedule, whatever the grade has been."""
    everything = bool(record.milestones) or record.way != "first"
    due = {"dialogue": True, "mood": number % 2 == 0, "pacing": number % 5 == 0}
    return [name for name in get_args(Special) if everything or due[name]]


def confidence_of(standard: Standard, rubric: int, human: int, objections: int) -> Confidence:
    """The worst signal."""
    if human < standard.thin_answers or rubric < standard.thin_rubric:
        return "shaky"
    return "thin" if human < standard.steady_answers or rubric < standard.steady_rubric or objections else "steady"


async def grade(pilot: Pilot, chapter_id: str) -> list[Fault]:
    """Grades the text as it now stands. Returns the passages that failed a special check."""
    question, chapter, checks = await pilot.write(_question, chapter_id)
    finder = story_finder(chapter)
    reply = await pilot.ask("auditor", question, GradeReply, lambda reply: _lack(reply, finder, checks))
    return await pilot.write(_keep, chapter, question.step, checks, reply)


def _question(run: OpenRun, chapter_id: str) -> tuple[Question, Chapter, list[str]]:
    chapter, record, render = run.chapter(chapter_id), run.record(chapter_id), run.prompts.render
    heading = chapter.heading
    past = past_of(run.contents, heading)
    follows = bool(past) and (past[-1].number or 0) >= (heading.number or 0) - 1
    checks: list[str] = [*specials_due(heading.number or 1, record), *["outline"] * bool(chapter.plan.beats)]
    checks += ["seam"] * follows
    outline = outline_of(heading, chapter.plan)
    step = f"grade/{chapter_id}/{heading.story_hash}/{'+'.join(checks)}"
    if (record.seen is None or run.reply(step) is None) and (beliefs := read_beliefs(run.session, run.book)):
        record.seen = beliefs.model_copy(update={"swaps": []})
    sections = [
        run.section("book", render("grade.book", genre=run.craft.genre, focus=run.craft.focus)),
        shown_beliefs(run, outline, heading.position),
        run.section("outline", outline, *(render(f"milestone.{name}") for name in record.milestones)),
        run.section("seam", seam_before(run, heading) if follows else ""),
        run.section("checks", *(f"- {name}: {render(f'check.{name}')}" for name in checks)),
        run.section("text", story_text(chapter)),
    ]
    return Question("grade", step, sections, chapter_id), chapter, checks


def _quoted_answers(reply: GradeReply, finder: QuoteFinder) -> dict[int, bool]:
    answers = (one for one in reply.answers if 1 <= one.number <= QUESTIONS and finder.find_nearest(one.quote))
    return {one.number: one.human for one in answers}


def _lack(reply: GradeReply, finder: QuoteFinder, checks: list[str]) -> str:
    if len(_quoted_answers(reply, finder)) < _FEWEST_QUOTED:
        return f"Each of the {QUESTIONS} `answers` needs its number and a quote copied exactly from the chapter."
    missing = [name for name in checks if name not in {one.check.lower() for one in reply.checks}]
    return f"`checks` lacks {', '.join(missing)}." if missing else ""


def _keep(run: OpenRun, chapter: Chapter, step: str, checks: list[str], reply: GradeReply) -> list[Fault]:
    finder, record = story_finder(chapter), run.record(chapter.id)
    failed = [
        Fault(one.check.lower(), one.message, chapter.paragraphs[found.paragraph].id, found.quote, hard=False)
        for one in reply.checks
        if not one.passed and one.message and one.check.lower() in checks and (found := finder.find_nearest(one.quote))
    ]
    objections = [
        Remark(quote=found.quote, message=one.message)
        for one in reply.objections
        if one.message and (found := finder.find_nearest(one.quote))
    ][:_MOST_OBJECTIONS]
    objections += [Remark(check=fault.check, quote=fault.quote, message=fault.message) for fault in failed]
    objections += [Remark(check="length", message=fault.message) for fault in length_faults(run, chapter.heading)]
    [prose] = prose_checks(run, [chapter.heading])
    if prose.verdict == "fail":
        raising = [one for one in prose.contributions if one.points > 0][:3]
        named = (run.prompts.render("fault.more" if one.more else "fault.less", name=one.label) for one in raising)
        habits = Message("; ", "；").pick(run.book.language).join(named)
        objections.append(Remark(check="prose", message=run.prompts.render("fault.prose", habits=habits)))
    rubric = {name: min(10, max(0, points)) for name, points in reply.rubric}
    human = sum(_quoted_answers(reply, finder).values())
    record.grade = Grade(
        confidence=confidence_of(run.state.standard, sum(rubric.values()), human, len(objections)),
        rubric=rubric,
        human=human,
        objections=objections,
        specials=[name for name in get_args(Special) if name in checks],
        weakest=reply.weakest or min(rubric, key=rubric.__getitem__),
        tension=min(5, max(1, reply.tension)),
        best=reply.best,
        story_hash=chapter.heading.story_hash,
        step=step,
    )
    return failed
