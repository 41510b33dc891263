import pytest

from inkledger.actions import autopilot
from inkledger.autopilot.grading import confidence_of, specials_due
from inkledger.autopilot.model import Record, Standard
from inkledger.changes.change import open_change
from inkledger.changes.text import set_body
from inkledger.llm.failures import UnusableReply
from tests.autopilot.flying import Flight
from tests.support.auditor import raised
from tests.support.books import entry, make_book
from tests.support.novelist import number_of, section

FLAW = "他用早已丢掉的钥匙开了门。"
CLEAN = ["draft", "read", "inspect", "grade"]


def per_chapter(novelist):
    return [call for call in novelist.calls if call not in ("sketch", "plan", "direct", "cross", "close")]


def with_last_line(novelist, line):
    draft = novelist.draft
    novelist.draft = lambda prompt: f"{draft(prompt)}\n{line}"


def type_in(library, flight, rank, texts):
    with open_change(library.database, "book", "edit") as change:
        set_body(change, flight.chapters[rank - 1].id, texts)


@pytest.mark.parametrize(
    ("rubric", "human", "objections", "confidence"),
    [
        (70, 7, 0, "steady"),
        (69, 11, 0, "thin"),
        (80, 6, 0, "thin"),
        (80, 11, 1, "thin"),
        (65, 4, 2, "thin"),
        (64, 11, 0, "shaky"),
        (80, 3, 0, "shaky"),
    ],
)
def test_confidence_is_the_worst_signal(rubric, human, objections, confidence):
    assert confidence_of(Standard(), rubric, human, objections) == confidence


def test_special_checks_come_round_on_their_schedule():
    due = [specials_due(number, Record()) for number in (3, 4, 5, 10)]
    assert due == [["dialogue"], ["dialogue", "mood"], ["dialogue", "pacing"], ["dialogue", "mood", "pacing"]]
    assert specials_due(3, Record(milestones=["midpoint"])) == specials_due(3, Record(retries=1)) == due[-1]


def test_a_clean_chapter_takes_four_calls_and_gets_the_ledger_and_its_craft_notes(library, novelist):
    board = Flight.new(library, chapters=3, ending=30).fly()
    assert per_chapter(novelist) == CLEAN * 3
    assert [(one.status, one.grade.confidence) for one in board.chapters] == [("final", "steady")] * 3
    assert [one.grade.specials for one in board.chapters] == [
        ["dialogue", "mood", "pacing"],
        ["dialogue", "mood"],
        ["dialogue"],
    ]
    assert all(words in novelist.prompts("draft")[2] for words in ("日常戏", "旧账查清", "第2批已交割", "去第3个码头"))


def test_a_blocking_note_is_fixed_in_its_own_paragraph_and_the_fix_is_audited(library, novelist):
    with_last_line(novelist, FLAW)
    novelist.faults = [raised(FLAW)]
    novelist.mend = lambda prompt: {"paragraphs": [{"number": one, "text": "他推开了门。"} for one in range(1, 40)]}
    flight = Flight.new(library, chapters=1)
    assert flight.fly().status == "done"
    assert per_chapter(novelist) == ["draft", "read", "inspect", "mend", "read", "inspect", "grade"]
    assert flight.chapters[0].body == novelist.draft(novelist.prompts("draft")[0]).replace(FLAW, "他推开了门。")


def test_a_planning_mark_is_taken_out_before_the_audit_is_paid_for(library, novelist):
    with_last_line(novelist, "他上了岸。[✓]")
    flight = Flight.new(library, chapters=1)
    assert flight.fly().status == "done"
    assert per_chapter(novelist) == ["draft", "mend", "read", "inspect", "grade"]
    assert "✓" not in flight.chapters[0].body


@pytest.mark.parametrize("line", [FLAW, "他上了岸。[✓]"])
def test_a_fault_that_no_fix_mends_is_never_locked_even_if_the_author_accepts(library, novelist, line):
    with_last_line(novelist, line)
    novelist.faults, novelist.mend = [raised(FLAW)], lambda prompt: {"paragraphs": []}
    flight = Flight.new(library, chapters=1)
    for board in (flight.fly(), flight.answer()):
        assert (board.status, board.chapters[0].status, board.gate.kind) == ("stopped", "draft", "help")
    assert novelist.calls.count("draft") == 3 and line[-3:] in board.message


def test_an_audit_that_fails_stops_the_run_with_the_chapter_unlocked(library, novelist):
    inspect, novelist.inspect = novelist.inspect, lambda prompt: "没有问题。"
    flight = Flight.new(library, chapters=1)
    with pytest.raises(UnusableReply):
        flight.fly()
    assert flight.chapters[0].heading.status == "draft"
    novelist.inspect = inspect
    assert (flight.resume().status, novelist.calls.count("draft")) == ("done", 1)


def test_shaky_takes_the_three_ways_out_in_turn_and_keeps_the_best_draft(library, novelist):
    marks = iter([9, 6, 8, 7])
    novelist.points = lambda prompt: next(marks, 9)
    flight = Flight.new(library, chapters=2, ending=30)
    board = flight.fly()
    _, first, second, third = novelist.prompts("draft")
    assert not section(first, "基准") and section(second, "基准")[1] in flight.chapters[0].body
    assert "议价写得平" in second and "换一条路" not in second and "从散场写起" in third
    assert len(section(novelist.prompts("grade")[2], "专项检查")) == 5
    assert (board.status, board.chapters[1].status, board.chapters[1].retries) == ("stopped", "draft", 3)
    assert (flight.chapters[1].body, board.chapters[1].grade.total) == (novelist.draft(second), 64)
    assert "Attempt 2: rubric 64/80" in board.message

    calls = len(novelist.calls)
    assert flight.answer().status == "done"
    assert flight.chapters[1].body == novelist.draft(second)
    assert not set(novelist.calls[calls:]) & {"draft", "read", "inspect"}


def test_the_author_can_send_a_stuck_chapter_back_with_a_sentence(library, novelist):
    novelist.points = lambda prompt: 9 if "改成夜戏" in novelist.prompts("draft")[-1] else 5
    flight = Flight.new(library, chapters=1)
    assert flight.fly().status == "stopped"
    board = flight.answer("改成夜戏")
    assert (board.status, board.chapters[0].grade.confidence, novelist.calls.count("draft")) == ("done", "steady", 4)


def test_the_same_draft_again_is_set_aside_unread(library, novelist):
    text = novelist.draft("约 200 字")
    novelist.draft, novelist.points = lambda prompt: text, lambda prompt: 5
    assert Flight.new(library, chapters=1).fly().status == "stopped"
    assert per_chapter(novelist) == [*CLEAN, "draft", "route", "draft"]


def test_answers_and_objections_count_only_with_a_quote_from_the_chapter(library, novelist):
    grade = novelist.grade

    def inventing(prompt):
        reply = grade(prompt)
        for answer in reply["answers"][6:]:
            answer["quote"] = "这句话根本不在稿子里面。"
        return reply | {"objections": [{"quote": "这句也不在稿子里面。", "message": "为什么？"}]}

    novelist.grade = inventing
    [chapter] = Flight.new(library, chapters=1).fly().chapters
    assert (chapter.status, chapter.grade.human, chapter.grade.confidence) == ("final", 6, "thin")
    assert (chapter.grade.objections, chapter.grade.weakest) == ([], "议价写得平。")


def test_a_failed_special_check_is_fixed_and_the_new_text_is_graded(library, novelist):
    with_last_line(novelist, FLAW)
    grade = novelist.grade

    def strict(prompt):
        reply = grade(prompt)
        reply["checks"][0] |= {"passed": FLAW not in prompt, "quote": FLAW, "message": "不像他说的话。"}
        return reply

    novelist.grade = strict
    [chapter] = Flight.new(library, chapters=1).fly().chapters
    assert per_chapter(novelist) == [*CLEAN, "mend", "read", "inspect", "grade"]
    assert chapter.grade.confidence == "steady"


def test_a_chapter_far_from_its_length_does_not_stand(library, novelist):
    draft = novelist.draft
    novelist.draft = lambda prompt: draft(prompt if "前几稿" in prompt else f"{prompt}约 390 字")
    [chapter] = Flight.new(library, chapters=1).fly().chapters
    assert (chapter.status, chapter.retries) == ("final", 1) and chapter.length <= 240
    assert "比 200 字的目标多" in novelist.prompts("mend")[0]


def test_text_that_the_author_writes_meanwhile_is_never_replaced(library, novelist):
    flight, draft = Flight.new(library, chapters=3, ending=30), novelist.draft

    def racing(prompt):
        if number_of(prompt) == 2:
            type_in(library, flight, 2, ["我自己来写这一章。"])
        return draft(prompt)

    def points(prompt):
        if number_of(prompt) == 3 and FLAW not in prompt:
            type_in(library, flight, 3, [*flight.chapters[2].texts, FLAW])
        return 9

    novelist.draft, novelist.points, novelist.faults = racing, points, [raised(FLAW)]
    board = flight.fly()
    assert [(one.stage, one.status) for one in board.chapters] == [
        ("locked", "final"),
        ("yours", "draft"),
        ("stuck", "draft"),
    ]
    assert (flight.chapters[1].body, flight.chapters[2].texts[-1]) == ("我自己来写这一章。", FLAW)
    assert (novelist.calls.count("draft"), novelist.calls.count("mend")) == (3, 0)

    type_in(library, flight, 3, [*flight.chapters[2].texts[:-1], "他翻窗进去了。"])
    novelist.points = lambda prompt: 5
    assert flight.resume().status == "done"
    assert (flight.chapters[2].texts[-1], novelist.calls.count("draft")) == ("他翻窗进去了。", 3)


def test_steering_changes_the_outlines_and_drafts_that_are_still_to_come(library, novelist):
    flight = Flight.new(library, chapters=3, ending=30)

    def points(prompt):
        if number_of(prompt) == 2:
            autopilot.steer_autopilot(library, "book", autopilot.Steering(text="让船沉掉"))
        return 9

    novelist.points = points
    flight.fly()
    assert ["让船沉掉" in one.plan.goal for one in flight.chapters] == [False, False, True]
    assert section(novelist.prompts("draft")[2], "作者对这一段的指示") == ["让船沉掉"]


def test_only_the_gap_in_an_outline_is_asked_for_again(library, novelist):
    direct = novelist.direct
    gappy = [novelist.outline(1), {"number": 2, "goal": "……", "beats": ["……"]}, novelist.outline(3)]
    novelist.direct = lambda prompt: {"chapters": gappy} if "1, 2, 3" in prompt else direct(prompt)
    flight = Flight.new(library, chapters=3)
    flight.fly()
    assert "请写出第 2 章的章纲" in novelist.prompts("direct")[1]
    assert [one.heading.title for one in flight.chapters] == ["货单1", "货单2", "货单3"]


def test_validation_mends_a_paragraph_that_returns_from_far_back(library, novelist):
    again = "河面上的雾到晌午还没有散尽，撑船的老汉把竹篙往泥里一插，说什么也不肯再往前走一步，只管蹲在船头抽他的旱烟。"
    draft = novelist.draft
    novelist.draft = lambda prompt: (
        draft(f"{prompt}约 150 字") + f"\n{again}\n第{number_of(prompt)}天过去了。"
        if number_of(prompt) in (1, 5)
        else draft(prompt)
    )
    flight = Flight.new(library, chapters=5)
    board = flight.fly()
    assert [again in one.body for one in flight.chapters] == [True, False, False, False, False]
    assert [(one.label, one.repaired) for one in board.report if one.quote == again] == [("第五章", True)]
    assert (board.status, board.chapters[4].status) == ("done", "final")


def test_a_note_that_blocks_nothing_gets_one_fix_and_is_then_reported(library, novelist):
    make_book(library, "天亮了。", preset="literary")
    with_last_line(novelist, FLAW)
    novelist.faults, novelist.mend = [raised(FLAW, level=3)], lambda prompt: {"paragraphs": []}
    board = Flight(library).start(chapters=1).fly()
    assert (board.status, novelist.calls.count("draft"), novelist.calls.count("mend")) == ("done", 1, 1)
    assert [line.repaired for line in board.report if line.quote == FLAW] == [False]


@pytest.mark.parametrize(("inspector_agrees", "status"), [(False, "done"), (True, "stopped")])
def test_only_a_rules_note_that_both_models_doubt_is_set_aside(library, novelist, inspector_agrees, status):
    slip = "周伯推门进来，说道：“天亮了。”"
    make_book(library, "周伯死了。众人把他葬在后山。", entries=[entry("周伯")], preset="genre")
    with_last_line(novelist, slip)
    novelist.faults = [raised(slip, level=2)] * inspector_agrees
    novelist.mend = lambda prompt: {
        "paragraphs": [],
        "mistaken": [{"number": one, "text": "是梦。"} for one in range(40)],
    }
    board = Flight(library).start(chapters=1).fly()
    dismissed = [line.message for line in board.report if line.check == "false_alarm"]
    assert (board.status, ["是梦。" in one for one in dismissed]) == (status, [True] * (not inspector_agrees))
