import json

import pytest

from inkledger.bible.storage import read_bible
from tests.support.manuscripts import paragraph, word_file
from tests.support.model_server import error

NOTES = "守渡人叫老葛，别人喊他葛哑巴，其实会说话。\n沈舟怕水。\n第四章：老葛开口。\n之后写他们进山。"
ANSWER = {
    "entries": [
        {"kind": "人物", "name": "老葛", "aliases": ["葛哑巴", "葛爷"], "note": "装哑。", "quote": "守渡人叫老葛"},
        {"kind": "character", "name": "沈舟", "note": "怕水。", "quote": "沈舟怕水"},
        {"kind": "character", "name": "白衣人", "quote": "沈舟怕水"},
        {"kind": "rule", "name": "河里有龙", "quote": "河底住着一条老龙"},
    ],
    "outline": [
        {"chapter": 4, "goal": "老葛开口。", "quote": "第四章：老葛开口"},
        {"chapter": None, "title": "山", "goal": "进山。", "quote": "之后写他们进山"},
    ],
}


def test_notes_in_a_word_file_become_proposals(ferry, client, model_server):
    model_server.say(ANSWER)
    before = ferry.chapters()
    file = word_file("".join(map(paragraph, NOTES.splitlines())))
    found = client.post("/books/ferry/loose-notes", files={"file": ("notes.docx", file)}).json()
    assert NOTES in model_server.requests[0].prompt
    assert [(one["name"], one["status"], len(one["aliases"])) for one in found["entries"]] == [("老葛", "proposed", 1)]
    assert all(name in " ".join(found["warnings"]) for name in ("白衣人", "河里有龙", "沈舟"))
    assert (ferry.look(read_bible).named("老葛"), ferry.entries()["沈舟"].note) == (None, "船夫。")
    assert ferry.chapters() == before
    assert client.post("/books/ferry/outline", json={"outline": found["outline"]}).json() == {"chapters": [4, 5]}
    *_, fourth, fifth = ferry.chapters()
    assert (fourth.plan.goal, fourth.plan.beats) == ("上岸。", ["遇见守渡人", "老葛开口。"])
    assert (fifth.heading.caption, fifth.plan.goal) == ("第五章 山", "进山。")


@pytest.mark.parametrize(
    ("known", "name", "aliases", "is_new"),
    [
        (["Mara Quill"], "Mara", [], False),
        (["柳青禾"], "青禾", [], False),
        (["Mara Quill"], "the pilot", ["Mara Quill"], False),
        (["Mara Quill"], "Lena Quill", [], True),
        (["Mara Quill", "Mara Voss"], "Mara", [], True),
    ],
)
def test_someone_called_by_part_of_their_name_is_not_doubled(ferry, model_server, known, name, aliases, is_new):
    for one in known:
        ferry.run("bible", "set", "ferry", one)
    notes = " ".join([name, *aliases, "is afraid of water."])
    model_server.say({"entries": [{"kind": "character", "name": name, "aliases": aliases, "quote": notes}]})
    found = ferry.run("loose-notes", "ferry", ferry.file("n.txt", notes))
    assert ([one["name"] for one in found["entries"]], known[0] in str(found["warnings"])) == (
        [name] * is_new,
        not is_new,
    )


def test_long_notes_are_sent_whole_in_portions(ferry, model_server):
    model_server.answer = lambda _: ANSWER
    lines = [f"第{n}条：河上的事情还没有想好，先记在这里。" for n in range(300)]
    found = ferry.run("loose-notes", "ferry", ferry.file("n.txt", "\n".join([NOTES, *lines])), "--outline")
    sent = "\n".join(request.prompt for request in model_server.requests)
    assert (len(model_server.requests) > 1, all(line in sent for line in lines)) == (True, True)
    assert (len(found["entries"]), len(ferry.chapters())) == (1, 5)


def test_a_failed_call_changes_nothing(ferry, model_server):
    model_server.say(error(401, "bad key"))
    before = ferry.entries()
    assert ferry.cli("loose-notes", "ferry", ferry.file("n.txt", NOTES)).status == 3
    assert ferry.entries() == before


def test_empty_notes_cost_no_call(ferry, client, model_server):
    assert client.post("/books/ferry/loose-notes", data={"text": " "}).json()["error"]["code"] == "bad_notes"
    assert model_server.requests == []


def test_with_paste_the_same_request_resumes(ferry, client, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    waiting = client.post("/books/ferry/loose-notes", data={"text": NOTES}).json()
    ferry.run("paste", "reply", waiting["request_id"], ferry.file("reply.txt", json.dumps(ANSWER)))
    assert ferry.run("loose-notes", "ferry", ferry.file("n.txt", NOTES))["entries"][0]["name"] == "老葛"
