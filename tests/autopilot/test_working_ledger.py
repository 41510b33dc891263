import pytest
from pydantic import ValidationError

from inkledger.actions.working import WorkingChanges, get_working_ledger, steer_working_ledger
from inkledger.autopilot.run import latest_run
from inkledger.autopilot.working import shown_beliefs
from inkledger.changes.change import open_change
from inkledger.changes.text import set_body
from inkledger.errors import BadInput
from inkledger.ledger.working import add_verified
from tests.autopilot.flying import Flight
from tests.support.novelist import number_of


def test_the_writer_is_held_to_the_ledgers_rules(library, novelist):
    grade = novelist.grade

    def writing_back(prompt):
        reply = grade(prompt)
        told = {
            1: {
                "verified": [{"text": "没有出处", "quote": "稿子里没有这一句话。"}],
                "swap": {"enters": "第三条"},
                "opened": [{"question": "空问"}],
            },
            2: {"settled": [1], "swap": {"enters": "人不能死", "leaves": 2, "settled_by": "船靠岸"}, "next": "靠岸"},
            3: {"swap": {"enters": "货不能湿", "leaves": 1, "quote": reply["best"]}},
        }
        return reply | {"ledger": told[number_of(prompt)]}

    novelist.grade = writing_back
    Flight.new(library, chapters=3).fly()
    ledger = get_working_ledger(library, "book")
    beliefs = ledger.beliefs
    assert beliefs.core == ["货不能湿", "人不能死"]
    assert [(one.left, one.to) for one in beliefs.swaps] == [("船不能丢", "open"), ("账不能赖", "verified")]
    assert [(one.question, one.settled_by) for one in beliefs.open] == [("船不能丢", "船靠岸")]
    assert [(one.number, one.text, one.label) for one in ledger.verified] == [(1, "账不能赖", "第三章")]
    assert beliefs.next == "按章纲写第 4 章。" and "下一步：\n靠岸" in novelist.prompts("draft")[2]


def test_the_author_steers_it_and_lost_evidence_gets_a_later_entry(library, novelist, cli):
    flight = Flight.new(library, chapters=1, ending=30)
    flight.fly()
    with pytest.raises(BadInput, match="two entries at most"):
        steer_working_ledger(library, "book", WorkingChanges(core={"enters": "第三条"}))
    with pytest.raises(ValidationError):
        WorkingChanges(next="  ")
    swapped = cli(
        "working-ledger",
        "book",
        "--core",
        "人要活着",
        "--leaves",
        "船不能丢",
        "--settled-by",
        "靠岸",
        "--next",
        "先找船",
        "--json",
    )
    assert swapped.json["beliefs"]["core"] == ["账不能赖", "人要活着"]
    with open_change(library.database, "book", "edit") as change:
        set_body(change, flight.chapters[0].id, ["全都重写过了。"])
    assert "1. ✗" in cli("working-ledger", "book").out

    flight.start(chapters=1).fly()
    prompt = novelist.prompts("draft")[-1]
    assert "先找船" in prompt and "人要活着" in prompt and "第1批已交割" not in prompt
    verified = get_working_ledger(library, "book").verified
    assert [(one.number, one.withdraws, one.holds) for one in verified] == [
        (1, None, False),
        (2, 1, False),
        (3, None, True),
    ]


def test_a_long_verified_list_is_shown_by_relevance(library, novelist):
    Flight.new(library, chapters=1).fly()
    with open_change(library.database, "book", "test") as change:
        for number in range(200):
            add_verified(change.session, change.book, "铜镜藏在井底" if number == 20 else f"杂事{number}", None)
        shown = shown_beliefs(latest_run(change.session, change.book), "下井去捞铜镜")
    assert "铜镜藏在井底" in shown and "杂事199" in shown and shown.count("\n#") == 12
