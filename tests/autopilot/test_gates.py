import pytest

from inkledger.actions import autopilot
from inkledger.actions.books import get_book
from inkledger.autopilot import phases
from inkledger.autopilot.answering import GateAnswer
from inkledger.autopilot.interview import SHORT_TOPICS, TOPICS
from inkledger.autopilot.model import Order
from inkledger.autopilot.preferences import Preferences
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.model import Plan
from tests.autopilot.flying import Flight
from tests.support.books import entry, make_book
from tests.support.novelist import LEAD, section


def test_a_new_book_waits_at_every_gate_and_does_as_it_is_told(library, novelist):
    autopilot.set_autopilot_preferences(library, Preferences(likes="不写失忆。"))
    flight = Flight.new(library, chapters=2, unattended=False)
    board = flight.fly()
    assert (board.status, board.gate.kind, novelist.calls) == ("waiting", "estimate", [])
    assert board.remaining.calls >= 8

    board = flight.answer()
    assert [one.topic for one in board.gate.questions] == ["theme", "length"]
    assert "不写失忆。" in novelist.prompts("interview")[0]
    assert flight.answer(answers=["欠债要还", "两章"]).gate.kind == "questions"
    board = flight.answer()
    assert (board.gate.kind, len(board.topics)) == ("sketch", len(TOPICS))
    assert [one.text for one in board.topics if not one.assumed] == ["欠债要还", "两章"]
    asked = {
        line[2:].partition(":")[0] for prompt in novelist.prompts("interview") for line in section(prompt, "待敲定")
    }
    assert asked == set(SHORT_TOPICS)

    board = flight.answer("结局要赔本")
    assert board.gate.kind == "sketch" and "结局要赔本" in board.sketch
    assert "plan" not in novelist.calls

    board = flight.answer()
    first = flight.chapters[0]
    assert (board.gate.kind, board.gate.chapter_id, first.heading.status) == ("anchor", first.id, "draft")
    assert not flight.chapters[1].paragraphs
    assert flight.answer("句子再短些").gate.kind == "anchor"
    assert flight.chapters[0].body != first.body and "句子再短些" in novelist.prompts("draft")[-1]

    board = flight.answer()
    book = get_book(library, "book")
    assert (book.title, book.settings.style.notes) == ("长河记", "句子再短些")
    assert book.settings.style.samples[0] in flight.chapters[0].body
    assert (board.gate.kind, [one.status for one in board.chapters]) == ("sign_off", ["final", "final"])
    assert {one.origin for chapter in flight.chapters for one in chapter.paragraphs} == {"model"}
    assert any("缺页的账本" in line.message for line in board.report)
    with pytest.raises(BadInput, match="only be approved"):
        flight.answer("再改改")

    assert flight.answer().status == "done"
    assert {one.origin for chapter in flight.chapters for one in chapter.paragraphs} == {"author"}
    Flight.new(library, "second", chapters=1).fly()
    assert "议价要有来回。" in novelist.prompts("draft")[-1] and "短句。" in novelist.prompts("plan")[-1]


def test_the_long_interview_goes_through_five_layers_and_no_more(library, novelist):
    novelist.interview = lambda prompt: {"questions": [{"topic": "hook", "question": "还有呢？"}]}
    flight = Flight.new(library, chapters=1, ending=300, unattended=False)
    board = flight.answer()
    while board.gate.kind == "questions":
        board = flight.answer(answers=["说不好"])
    layers = [section(prompt, "这一轮提问")[0].partition("：")[0] for prompt in novelist.prompts("interview")]
    assert layers == ["感受", "动机", "期待", "想象", "盲区"]
    assert board.gate.kind == "sketch" and all(one.assumed for one in board.topics)


def test_a_sketch_that_leaves_topics_open_or_runs_long_is_asked_for_again(library, novelist):
    whole = novelist.sketch("")
    novelist.server.say({"settled": whole["settled"][:3], "sketch": "短。"}, whole | {"sketch": "很长。" * 300})
    board = Flight.new(library, chapters=1).fly()
    assert (board.status, board.sketch) == ("done", whole["sketch"])
    assert "lacks lead" in novelist.prompts("sketch")[1] and "had 900" in novelist.prompts("sketch")[2]


def test_a_book_under_way_keeps_its_text_bible_and_outline(library, novelist):
    own = Plan(goal="在渡口丢了船", beats=["丢船"])
    make_book(library, "天亮了，他上了船。", "", "", entries=[entry(LEAD, note="跛脚。")], plans={2: own})
    flight = Flight(library).start(chapters=3, unattended=False)
    assert flight.answer().gate.kind == "sketch"
    assert flight.answer().gate.kind == "sign_off"
    chapters = flight.chapters
    assert [one.heading.status for one in chapters] == ["draft", "final", "final", "final"]
    assert (chapters[0].body, chapters[1].plan) == ("天亮了，他上了船。", own)
    assert "在渡口丢了船" in novelist.prompts("direct")[0] and f"{LEAD}：跛脚。" in novelist.prompts("draft")[1]
    assert "interview" not in novelist.calls and "不要了结主线" in novelist.prompts("plan")[0]


def test_a_later_run_keeps_the_ending_and_a_volume_can_be_asked_for(library, novelist):
    flight = Flight.new(library, chapters=1, ending=3)
    flight.fly()
    board = flight.start(chapters=9, volume=True).fly()
    assert (board.status, board.order.chapters, board.order.ending) == ("done", 2, 3)
    book = get_book(library, "book")
    assert [one.volume_id for one in book.chapters] == [None, *[book.volumes[0].id] * 2]
    assert "全书结局" in novelist.prompts("draft")[-1]
    with pytest.raises(BadInput, match="cannot end at chapter 2"):
        flight.start(ending=2)


def test_what_cannot_be_run_is_refused_before_anything_is_spent(library, novelist):
    make_book(library, "天亮了。", name="coached", mode="coach")
    with pytest.raises(BadInput, match="coach"):
        Flight(library, "coached").start()
    with pytest.raises(BadInput, match="price is unknown"):
        Flight.new(library, budget=5)
    flight = Flight(library).start(unattended=False)
    with pytest.raises(Conflict, match="not waiting for that"):
        autopilot.answer_autopilot(library, "book", GateAnswer(gate="sketch"))
    assert novelist.calls == []
    flight.answer()
    with pytest.raises(Conflict, match="unfinished run"):
        autopilot.start_autopilot(library, "book", Order())


def test_a_phase_is_not_left_while_its_list_is_unmet(library, novelist, monkeypatch):
    async def idle(pilot):
        pass

    monkeypatch.setitem(phases._WORK, "plan", idle)
    board = Flight.new(library, chapters=1).fly()
    assert (board.status, board.phase) == ("stopped", "plan")
    assert "The bible has a cast" in board.gate.reasons
