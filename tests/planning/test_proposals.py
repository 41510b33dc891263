import asyncio
import json
import re
from typing import get_args

import pytest

from inkledger.actions.bible import get_entry, list_entries
from inkledger.actions.books import get_book
from inkledger.actions.opened import open_book
from inkledger.actions.plans import get_outline
from inkledger.bible.model import EntryKind
from inkledger.manuscript.model import Plan
from inkledger.planning.asking import Planner
from inkledger.planning.brief import StoryBrief
from inkledger.planning.gathering import gather
from inkledger.planning.outlines import outline_chapters
from tests.support.books import entry, make_book
from tests.support.context import filler
from tests.support.model_server import Reply, error


def chapter(number):
    return {"chapter": number, "title": f"题{number}", "goal": f"沈舟第{number}次试着过河", "beats": ["解缆", "落水"]}


def asked_for(request):
    return [int(number) for number in re.search(r"合并几章：(.*)", request.prompt)[1].split(", ")]


def whole(request):
    return {"chapters": [chapter(number) for number in asked_for(request)]}


def written(*items):
    return '{"chapters": [' + ", ".join(one if isinstance(one, str) else json.dumps(one) for one in items) + "]}"


@pytest.mark.parametrize(
    "skipped",
    ['"…"', "...", '{"chapter": "13-19", "goal": "他们一路向北走了很久"}', '{"chapter": 13, "goal": "同上"}'],
)
def test_a_gap_in_an_outline_is_asked_for_alone(run, model_server, skipped):
    model_server.say(written(chapter(11), chapter(12), skipped, chapter(20), chapter(21)))
    model_server.answer = whole
    proposal = run("plan", "propose", "book", "chapters", "--from", "11", "--count", "10")
    assert [asked_for(one) for one in model_server.requests] == [list(range(11, 21)), list(range(13, 20))]
    assert "第20次试着过河" in model_server.requests[1].prompt
    assert [one["chapter"] for one in proposal["chapters"]] == list(range(11, 21))


def test_nothing_changes_until_some_are_accepted(library, run, cli, model_server):
    model_server.answer = whole
    run("plan", "propose", "book", "chapters", "--guidance", "多写水")
    assert all(words in model_server.requests[0].prompt for words in ("人死不能复生", "多写水", "挡了一刀", "船家之子"))
    assert (len(get_outline(library, "book").chapters), cli("plan", "accept", "book", "6").status) == (3, 2)
    assert run("plan", "accept", "book", "1", "3")["chapters"] == [4, 6]
    assert [one.title for one in get_outline(library, "book", 4).chapters] == ["题4", "", "题6"]
    assert run("plan", "propose", "book", "chapters", "--count", "1")["chapters"][0]["chapter"] == 5


@pytest.mark.parametrize("then", [{"chapters": [chapter(4)]}, error(401, "bad key")])
def test_a_gap_that_stays_is_reported_and_the_rest_is_kept(run, cli, model_server, then):
    model_server.say({"chapters": [chapter(4)]})
    model_server.answer = lambda _: then
    ran = cli("plan", "propose", "book", "chapters", "--count", "3", "--json")
    assert (ran.status, ran.json["error"]["code"], ran.json["missing"]) == (3, "incomplete_outline", [5, 6])
    assert (len(model_server.requests) <= 3, run("plan", "accept", "book")["chapters"]) == (True, [4])


def test_a_reply_that_is_cut_off_is_asked_for_in_halves_without_a_book(library, model_server):
    model_server.say(Reply('{"chapters": [{"chap', finish="length"))
    model_server.answer = whole

    async def outline():
        try:
            return await outline_chapters(Planner(library.gateway, StoryBrief(title="河", language="zh")), 1, 4)
        finally:
            await library.gateway.aclose()

    assert asyncio.run(outline()).missing == []
    assert [asked_for(one) for one in model_server.requests] == [[1, 2, 3, 4], [1, 2], [3, 4]]


def test_a_pasted_outline_resumes_at_its_gap(book, client, cli, monkeypatch, tmp_path):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    for number in (4, 5):
        waiting = client.post("/books/book/plan/proposals", json={"what": "chapters", "count": 2}).json()
        (reply := tmp_path / "reply.txt").write_text(written(chapter(number)), "utf-8")
        assert cli("paste", "reply", waiting["request_id"], reply).status == 0
    assert len(client.post("/books/book/plan/proposals", json={"what": "chapters", "count": 2}).json()["chapters"]) == 2


def test_every_kind_of_entry_can_be_proposed_and_accepted(library, book, client, model_server):
    for kind in get_args(EntryKind):
        fields = {
            "name": f"新{kind}",
            "note": "说明",
            "people": ["小舟", "顾遥"],
            "stages": ["起", "落"],
            "ranks": ["下"],
        }
        model_server.say({"entries": [fields | {"planted": 2, "due": "第9章"}, "…"]})
        proposal = client.post("/books/book/plan/proposals", json={"what": kind}).json()
        client.post("/books/book/plan", json={"entries": proposal["entries"]}).raise_for_status()
    new = {one.kind: one for one in list_entries(library, "book").entries[4:]}
    assert set(new) == set(get_args(EntryKind))
    assert (new["foreshadow"].planted, new["foreshadow"].due, new["place"].stages) == (None, 9, [])
    assert [one.since for one in (*new["relationship"].stages, *new["character"].stages)] == [4, None, None, None]


def test_a_new_entry_never_writes_over_a_known_one(run, cli, model_server):
    model_server.say({"entries": [{"name": "小舟", "note": "皇子"}, {"name": "老葛", "aliases": ["顾遥", "葛爷"]}]})
    proposal = run("plan", "propose", "book", "character")
    assert [(one["name"], len(one["aliases"])) for one in proposal["entries"]] == [("老葛", 1)]
    assert "小舟" in proposal["warnings"][0]
    model_server.say({"entries": []})
    assert cli("plan", "propose", "book", "place", "--json").json["error"]["code"] == "nothing_proposed"


def test_developing_keeps_the_name_aliases_and_stages_reached(library, run, model_server):
    run("bible", "set", "book", "沈舟", "--stage", "怕水@1", "--stage", "待定")
    model_server.say(
        {"entries": [{"name": "沈大舟", "aliases": ["舟哥"], "voice": "话少", "stages": ["怕水", "掌舵"]}]}
    )
    run("plan", "propose", "book", "character", "小舟")
    run("plan", "accept", "book")
    lead = get_entry(library, "book", "沈舟")
    assert (lead.spellings, lead.note, lead.voice) == (["沈舟", "小舟", "舟哥"], "船家之子。", "话少")
    assert [(one.text, one.since) for one in lead.stages] == [("怕水", 1), ("掌舵", None)]


def test_a_volume_and_the_direction(library, run, model_server):
    run("craft", "book", "--set", "style.syntax=短句")
    volume = {"goal": "过河", "promise": ["甲事", "乙事"]}
    replies = {"volume": volume, "style": {"dialogue": "少说"}}
    for what in ("volume", "intent", "focus", "background", "style"):
        model_server.say(replies.get(what, {"text": f"新的{what}"}))
        run("plan", "propose", "book", what)
        run("plan", "accept", "book")
    settings = get_book(library, "book").settings
    assert (settings.intent, settings.focus, settings.background) == ("新的intent", "新的focus", "新的background")
    assert (settings.style.syntax, settings.style.dialogue) == ("短句", "少说")
    assert get_outline(library, "book").volumes[0].plan == Plan(goal="过河", promise="甲事\n乙事")


def test_a_bad_request_costs_no_call(book, cli, model_server):
    bad = (["character", "无名"], ["volume", "9"], ["chapters", "--count", "51"], ["chapters", "--from", "999999"])
    assert [cli("plan", "propose", "book", *arguments).status for arguments in bad] == [2] * 4
    assert (cli("plan", "accept", "book").status, model_server.requests) == (2, [])


def test_the_brief_stops_growing_and_sees_no_later_text(library):
    people = [entry(f"路人{n}号", note="过路的客商，" * 8, since=n) for n in range(1, 301)]
    plans = {n: Plan(goal=f"第{n}件事", promise=f"第{n}个谜的谜底是什么") for n in range(1, 301)}
    make_book(library, *(filler(n, 4) for n in range(1, 301)), entries=people, plans=plans)
    with open_book(library, "book") as (session, found, _):
        early, late = (gather(session, found, rank).model_dump_json() for rank in (150, 290))
    assert len(late) < len(early) * 1.1
    assert (max(map(int, re.findall(r"第(\d+)日", early))), max(map(int, re.findall(r"路人(\d+)", early))) <= 150) == (
        149,
        True,
    )


def test_a_small_window_is_said_and_keeps_the_red_lines(library, cli, model_server, monkeypatch):
    people = [entry(f"路人{n}号", note="过路的客商，" * 20) for n in range(30)]
    make_book(library, filler(1), entries=[*people, entry("无人会飞。", kind="redline")])
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "4000")
    model_server.say({"text": "写人。"})
    assert "only part" in cli("plan", "propose", "book", "intent", "--json").json["warnings"][0]
    assert "无人会飞" in model_server.requests[0].prompt
