import json

import pytest

from inkledger.actions import branches, chapters, editing
from inkledger.manuscript.model import Plan
from tests.support.auditor import audit_now, told
from tests.support.books import entry, make_book


def way(driver, idea, *foreshadows, **fields):
    words = {"title": driver, "idea": idea, "leads_to": "两人反目", "cost": "秘密用掉了", "beats": ["天亮"]}
    return words | {"driver": driver, "foreshadows": list(foreshadows)} | fields


BURN = way("choice", "沈砚烧掉账本，连夜离开渡口", "铜钥匙", ahead=["追兵赶到", "翻过雪山"])
TELL = way("revelation", "阿禾说出自己是县令的女儿")
RAID = way("opponent", "盐帮抢先封了码头，扣下所有船夫")


@pytest.fixture
def book(library, model):
    entries = [entry("沈砚"), entry("阿禾"), *(entry(name, kind="foreshadow") for name in ("铜钥匙", "旧信", "胎记"))]
    make_book(library, "沈砚捡到铜钥匙。\n抽屉里有一封旧信。", "阿禾读了旧信。", entries=entries)
    model.facts = [
        told("沈砚捡到铜钥匙", "铜钥匙", "foreshadow"),
        told("抽屉里有一封旧信", "旧信", "foreshadow"),
        told("阿禾读了旧信", "旧信", "foreshadow", phase="ends"),
    ]
    audit_now(library, facts_only=True)
    model.server.requests.clear()


def plan(library, n):
    return chapters.get_chapter(library, "book", str(n)).plan


@pytest.mark.parametrize(
    ("faulty", "reason"),
    [
        (way("bond", "阿禾烧掉账本，连夜离开县城"), "太像"),
        (way("choice", "老船夫决定去衙门自首"), "推动力"),
        (way("bond", "两人结拜", "旧信"), "“旧信”不在"),
        (way("bond", "两人结拜", "胎记"), "“胎记”不在"),
        (way("bond", "两人结拜", cost=""), "缺少"),
    ],
)
def test_only_a_faulty_way_is_asked_for_again(book, cli, model, faulty, reason):
    model.server.say({"ways": [BURN, faulty, TELL]}, {"ways": [RAID]})
    found = cli("stuck", "book", "--json").json["branches"]
    assert [(one["idea"], one["chapter"]) for one in found] == [(one["idea"], 3) for one in (BURN, TELL, RAID)]
    first, second = (request.prompt for request in model.server.requests)
    assert "- “铜钥匙”" in first
    assert "- “旧信”" not in first
    assert reason in second
    assert "给出 1 条路" in second


def test_a_model_that_repeats_itself_is_not_passed_off_as_three_ways(library, book, cli, model):
    model.server.answer = lambda request: {"ways": [BURN, BURN, BURN]}
    ran = cli("stuck", "book", "--json")
    assert (ran.status, len(ran.json["branches"]), len(model.server.requests)) == (3, 1, 3)
    assert cli("stuck", "book", "--json").json["error"]["code"] == "no_ways"
    assert len(branches.list_branches(library, "book")) == 1


def test_an_earlier_chapter_sees_nothing_of_its_future(book, client, model):
    model.server.say({"ways": [BURN, TELL, RAID | {"foreshadows": ["旧信"]}]})
    assert len(client.post("/books/book/stuck", json={"chapter": 1}).json()["branches"]) == 3
    assert "阿禾读了" not in model.server.requests[0].prompt


def test_a_coach_gives_ways_forward_but_an_empty_book_needs_a_word(library, cli, model):
    make_book(library, "", mode="coach")
    model.server.say({"ways": [BURN | {"foreshadows": []}, TELL, RAID]})
    assert cli("stuck", "book", "--json").json["error"]["code"] == "nothing_to_go_on"
    assert len(cli("stuck", "book", "一个镖师的故事", "--json").json["branches"]) == 3


def test_by_paste_each_round_is_a_request(book, client, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    for ways in ([BURN, TELL], [RAID]):
        request_id = client.post("/books/book/stuck", json={}).json()["request_id"]
        client.post(f"/paste/{request_id}", json={"reply": json.dumps({"ways": ways})})
    assert len(client.post("/books/book/stuck", json={}).json()["branches"]) == 3


def test_adopting_writes_the_outline_and_undoes_as_one(library, book, cli, model):
    model.server.say({"ways": [BURN, TELL | {"ahead": ["县令登门"]}, RAID]})
    burn, tell, _ = (one["id"] for one in cli("stuck", "book", "--json").json["branches"])
    before = cli("chapters", "book", "--json").json["chapters"], branches.list_branches(library, "book")
    assert len(cli("branch", "adopt", "book", burn, "--dry-run", "--json").json["plans"]) == 3
    assert (cli("chapters", "book", "--json").json["chapters"], branches.list_branches(library, "book")) == before

    cli("branch", "adopt", "book", burn)
    assert (plan(library, 3).goal, plan(library, 3).cast, plan(library, 5).goal) == (BURN["idea"], ["沈砚"], "翻过雪山")
    assert "铜钥匙" in cli("context", "book", 3, "--json").json["prompt"]
    cli("branch", "adopt", "book", tell)
    assert [one.status for one in branches.list_branches(library, "book")] == ["open", "adopted", "open"]
    assert (plan(library, 3).custom, plan(library, 4).goal, plan(library, 5)) == ({}, "县令登门", Plan())

    editing.undo_change(library, "book")
    editing.undo_change(library, "book")
    assert (cli("chapters", "book", "--json").json["chapters"], branches.list_branches(library, "book")) == before


def test_adopting_keeps_what_is_written_and_the_authors_later_plans(library):
    own = Plan(goal="Cross", beats=["✓ They meet", "They cross"], avoid=["No deaths"], viewpoint="Ada")
    make_book(library, "They meet at the ferry.", "", plans={1: own, 2: Plan(goal="The market")})
    new = branches.NewBranch(idea="They turn back", beats=["The rope parts"], ahead=["Home"], chapter=1)
    adopted = branches.adopt_branch(library, "book", branches.add_branch(library, "book", new).id)
    assert plan(library, 1) == own.model_copy(update={"goal": new.idea, "beats": ["✓ They meet", "The rope parts"]})
    assert plan(library, 2).goal == "The market"
    assert "Chapter 2" in adopted.warnings[0]


def test_branches_by_hand(library, book, cli, client):
    assert "铜钥匙" in cli("branch", "add", "book", "两人结拜", "--foreshadow", "旧信").err
    assert cli("branch", "add", "book", " ").status == 2
    added = cli("branch", "add", "book", "两人结拜", "--foreshadow", "铜钥匙", "--json").json
    cli("branch", "set", "book", added["id"], "--cost", "少了对手戏", "--status", "dismissed")
    assert client.get("/books/book/branches", params={"status": "open"}).json() == []
    assert "少了对手戏" in cli("branch", "list", "book").out
    editing.undo_change(library, "book")
    assert [(one.status, one.cost) for one in branches.list_branches(library, "book")] == [("open", "")]
    make_book(library, "别的书。", name="other")
    assert client.post(f"/books/other/branches/{added['id']}/adopt").status_code == 404
