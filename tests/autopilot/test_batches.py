import threading

from tests.autopilot.flying import Flight
from tests.support.novelist import number_of, section

EARLY, LATE = "船上一共装了七袋盐。", "那九袋盐一直压在舱底。"


def test_independent_chapters_start_together_and_the_others_wait_for_the_real_ending(library, novelist):
    together, draft = threading.Barrier(3, timeout=120), novelist.draft

    def meeting(prompt):
        if number_of(prompt) in (2, 3, 5):
            together.wait()
        return draft(prompt)

    novelist.draft, novelist.depends = meeting, lambda number: [3] * (number == 4)
    flight = Flight.new(library, chapters=6, parallel=True)
    board = flight.fly()
    drafts, chapters = {number_of(prompt): prompt for prompt in novelist.prompts("draft")}, flight.chapters
    assert (board.status, [one.status for one in board.chapters]) == ("done", ["final"] * 6)
    assert list(drafts)[-2:] == [4, 6]
    assert chapters[2].texts[-1] in drafts[4] and chapters[4].texts[-1] not in drafts[4]
    assert "第 2, 3, 4 章正由别人同时执笔" in drafts[5] and len(section(drafts[5], "前后几章")) == 4
    assert not section(drafts[5], "近期的样段") and section(drafts[6], "近期的样段")
    assert "第5批已交割" in drafts[6]
    first_batch = novelist.calls[novelist.calls.index("direct") :]
    assert first_batch.index("direct", 1) == 4 * 5 + 2 and novelist.calls.count("cross") == 1


def test_the_cross_check_only_raises_notes_and_the_batch_waits_until_they_are_mended(library, novelist):
    draft, lines = novelist.draft, {2: EARLY, 3: LATE}
    novelist.draft = lambda prompt: f"{draft(prompt)}\n{lines.get(number_of(prompt), '')}"
    clashes = [
        {"quote": EARLY, "against": LATE, "level": 4, "message": "袋数不一。"},
        {"quote": EARLY, "against": "一句谁也没有写过的话。", "level": 5, "message": "编的。"},
    ]
    flight, seen = Flight.new(library, chapters=3, parallel=True), []

    def cross(prompt):
        seen.append([one.heading.status for one in flight.chapters])
        return {"clashes": clashes}

    novelist.cross = cross
    assert flight.fly().status == "done"
    assert seen == [["final", "draft", "draft"]] * 2
    [fix] = novelist.prompts("mend")
    assert number_of(fix) == 3 and EARLY in fix and "编的" not in fix
    assert EARLY in flight.chapters[1].body and LATE not in flight.chapters[2].body


def test_a_stuck_chapter_holds_back_its_batch_and_the_next(library, novelist):
    novelist.points = lambda prompt: 5 if number_of(prompt) == 3 else 9
    board = Flight.new(library, chapters=7, parallel=True).fly()
    assert (board.status, [one.stage for one in board.chapters]) == (
        "stopped",
        ["locked", "ready", "stuck", "ready", "ready"],
    )
