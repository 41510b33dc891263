"""What the planner and the graders are told of the book. None of it grows with the book's length."""

from inkledger.audit.relevance import by_overlap
from inkledger.autopilot.run import Run
from inkledger.bible.model import Entry
from inkledger.context.brief import past_of, size_in, story_text
from inkledger.context.extracts import gists
from inkledger.ledger.derive import story_finder
from inkledger.ledger.foreshadows import GRACE, foreshadow_states
from inkledger.ledger.queries import state_of
from inkledger.ledger.wording import describe
from inkledger.manuscript.chapters import chapter_to_write, read_chapter
from inkledger.manuscript.model import Chapter, Heading, Plan
from inkledger.text.paragraphs import story_paragraphs
from inkledger.text.sentences import head, tail

SEAM = 800
_RECENT, _GIST = 6, 260
_MOST = {"people": 14, "things": 12, "foreshadows": 14, "facts": 5}
_PROFILE = 160


def wishes(run: Run) -> list[str]:
    """What the author has asked for, from their standing preferences to their latest word."""
    state, settings, craft = run.state, run.book.settings, run.craft
    book = run.prompts.render(
        "book", title=run.book.title, genre=craft.genre, tone=craft.tone, pacing=craft.pacing, length=run.length
    )
    scope = {"first": state.first, "last": state.last}
    ending = state.order.ending
    return [
        run.section(
            "book",
            book,
            run.prompts.render("scope.ends", **scope, ending=ending)
            if ending
            else run.prompts.render("scope", **scope),
            settings.background,
            settings.intent if settings.intent != state.sketch else "",
            settings.focus,
        ),
        run.section("avoid", *(f"- {pattern}" for pattern in craft.avoid)),
        run.section("red_lines", *(f"- {entry.name}" for entry in run.bible.of_kind("redline"))),
        run.section("likes", state.likes),
        run.section("idea", state.order.idea),
        run.section("sketch", state.sketch, *(f"- {topic}: {one.text}" for topic, one in state.settled.items())),
        run.section("steering", *(f"- {line}" for line in state.steering)),
    ]


def story_before(run: Run, rank: int, about: str) -> list[str]:
    """How things stand when that chapter opens, with the people and things that bear most on `about`."""
    heading = chapter_to_write(run.session, run.book, run.contents, min(rank, run.contents.count + 1)).heading
    past, size = past_of(run.contents, heading)[-_RECENT:], size_in(run.book.language, _GIST)
    recent = [
        f"- {one.number or ''} {one.title}: {head(text, size) or text[:size]}"
        for one, (text, _) in zip(past, gists(run.session, run.bible, past, size), strict=True)
    ]
    about = "\n".join([about, *recent])
    things = run.bible.of_kind("rule", "progression", "faction", "place", "item", "term", "plotline")
    return [
        run.section("people", *_people(run, heading, about)),
        run.section("things", *by_overlap(about, [_line(run, one) for one in things])[: _MOST["things"]]),
        run.section("foreshadows", *_foreshadows(run, heading, rank)),
        run.section("so_far", run.state.so_far),
        run.section("recent", *recent),
        run.section("seam", seam_before(run, heading)),
    ]


def seam_before(run: Run, heading: Heading) -> str:
    """The last lines that lead up to a chapter."""
    past, size = past_of(run.contents, heading), size_in(run.book.language, SEAM)
    text = story_text(read_chapter(run.session, past[-1])) if past else ""
    return tail(text, size) or text[-size:]


def passage_of(run: Run, chapter: Chapter, quote: str, size: int) -> str:
    """From the paragraph that has the quote, or else from the chapter's start."""
    found = story_finder(chapter).find_nearest(quote)
    story = (text for index, text in story_paragraphs(chapter.texts) if index >= (found.paragraph if found else 0))
    return head("\n".join(story), size_in(run.book.language, size))


def outline_of(heading: Heading, plan: Plan, *, whole: bool = True) -> str:
    parts = (plan.goal, plan.conflict, *plan.beats, plan.payoff, plan.hook) if whole else (plan.goal, plan.hook)
    return f"- {heading.number} {heading.title}: {' / '.join(filter(None, parts))}"


def _line(run: Run, entry: Entry) -> str:
    size = size_in(run.book.language, _PROFILE)
    told = " ".join(filter(None, [head(entry.profile, size) or entry.profile[:size], entry.motive]))
    return f"- {entry.name}{f' [{entry.since}+]' if entry.since else ''}: {told}"


def _people(run: Run, before: Heading, about: str) -> list[str]:
    """Those whom the matter names come first, then the bible's own order."""
    named = run.bible.names.count(about)
    people = sorted(run.bible.of_kind("character"), key=lambda one: -named[one.name])[: _MOST["people"]]
    states = state_of(run.session, run.book, run.bible, [one.name for one in people], before)
    lines = []
    for person in people:
        facts = [describe(fact, run.book.language) for fact in states.get(person.name, ())][-_MOST["facts"] :]
        lines.append(_line(run, person) + (f" ({'; '.join(facts)})" if facts else ""))
    return lines


def _foreshadows(run: Run, before: Heading, rank: int) -> list[str]:
    window, lines = run.craft.foreshadow_window, []
    for one in foreshadow_states(run.session, run.book, run.contents, run.bible, before):
        deadline = one.deadline(window)
        if one.status == "paid" or not one.entry:
            continue
        standing = "planned" if one.status == "planned" else "due" if deadline and deadline <= rank + GRACE else "open"
        fields = {"planted": one.planted or one.entry.planted or "?", "due": deadline or "?"}
        line = f"- {one.name}: {one.note} ({run.prompts.render(f'hint.{standing}', **fields)})"
        lines.append((deadline or rank + window, line))
    return [line for _, line in sorted(lines)[: _MOST["foreshadows"]]]
