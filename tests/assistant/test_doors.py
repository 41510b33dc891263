import pytest

from inkledger.actions.paste import PastedReply, list_paste_requests, reply_to_paste_request
from inkledger.cli import waiting
from tests.support.books import make_book


@pytest.fixture
def ask(cli, library):
    return lambda text: cli("ask", text, "--now", "2027-03-01T09:00:00+08:00", "--json")


def test_plain_agenda_requests_need_no_model(cli, ask):
    asked = ask("明天下午三点开项目会").json
    [change] = asked["proposal"]["changes"]
    assert (asked["kind"], change["action"], change["start"]) == ("proposal", "create", "2027-03-02T15:00:00+08:00")
    assert cli("agenda", "--json").json["items"] == []
    assert [cli("confirm", asked["proposal"]["id"]).status for _ in range(2)] == [0, 0]
    assert len(cli("agenda", "--json").json["items"]) == 1
    assert "项目会" in ask("明天有什么安排").json["text"]
    moved, dropped = (ask(text).json["proposal"]["id"] for text in ("把项目会改到后天", "取消项目会"))
    cli("confirm", moved)
    refused = cli("confirm", dropped, "--json")
    assert (refused.status, refused.json["error"]["code"]) == (2, "proposal_expired")
    assert asked["trace_id"] in cli("log").out and "(expired)" in cli("chat").out


def test_an_agenda_choice_and_question_are_answered_with_no_model(cli, ask):
    for text in ("明天下午三点开项目会", "后天上午十点开项目会"):
        cli("confirm", ask(text).json["proposal"]["id"])
    assert ask("取消项目会").json["kind"] == "choice"
    card = ask("2").json["proposal"]
    assert card["changes"][0]["start"] == "2027-03-03T10:00:00+08:00"
    assert cli("cancel", card["id"]).status == 0
    assert ask("取消读书会这个日程").json["kind"] == "question"
    assert ask("明天").json["proposal"]["changes"][0]["start"] == "2027-03-02T15:00:00+08:00"


def test_a_plain_agenda_request_spends_no_call_and_another_is_routed(talk):
    assert talk("meeting with Ila tomorrow at 3pm").kind == "proposal" and talk.prompts == []
    agenda = {"verb": "create", "title": "Dentist", "when": "next Friday 3pm", "id": "a_1", "start": "1999-01-01"}
    reply = talk(
        "Ugh, my tooth. Could be they fit me in; say next Friday 3pm?", {"function": "agenda", "agenda": agenda}
    )
    assert reply.proposal.changes[0].start.startswith("2027-03-12T15:00")


@pytest.mark.parametrize(("text", "code"), [("Who stole the key?", "no_model"), (" ", "bad_message")])
def test_a_refusal_has_the_shape_of_a_reply(ask, text, code):
    ran = ask(text)
    assert (ran.status, ran.json["kind"], ran.json["error"]["code"], ran.json["proposal"]) == (2, "error", code, None)


def test_help_and_the_specialists_need_no_model(cli, ask):
    assert "@rescuer" in ask("help").json["text"]
    assert ask("@critic").json["next_steps"][0].startswith("@critic ")
    assert len(cli("specialists", "--json").json["specialists"]) == 7
    assert cli("confirm", "k_nothing", "--json").json["error"]["code"] == "no_such_proposal"


def test_the_command_waits_for_each_pasted_reply(library, ask, monkeypatch):
    make_book(library, "The rain stopped.")
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    replies = ['{"function": "create", "kind": "place", "target": "Saltmarsh"}', '{"entries": [{"note": "Fog."}]}']

    def paste(_told):
        [request] = list_paste_requests(library).requests
        reply_to_paste_request(library, request.id, PastedReply(reply=replies.pop(0)))

    monkeypatch.setattr(waiting, "progress", paste)
    assert ask("add a place, Saltmarsh").json["kind"] == "proposal" and replies == []


def test_a_message_that_waits_for_a_paste_is_resumed_or_withdrawn(client, library, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    message = {"text": "good morning"}
    waits = [client.post("/chat", json=message).json()["request_id"] for _ in range(2)]
    [turn] = client.get("/chat").json()["turns"]
    assert waits[0] == waits[1] and turn["reply"] is None
    reply_to_paste_request(library, waits[0], PastedReply(reply='{"function": "chat", "reply": "Morning."}'))
    assert client.post("/chat", json=message).json()["trace_id"] == turn["trace_id"]
    assert client.post("/chat", json=message).json()["request_id"] != waits[0]
    again = client.get("/chat").json()["turns"][-1]["trace_id"]
    assert len(client.delete(f"/chat/messages/{again}").json()["turns"]) == 1
    assert list_paste_requests(library).requests == []


def test_what_a_character_does_tomorrow_is_left_to_the_router(talk):
    reply = talk("Tobin Reed has a meeting tomorrow at 3pm", {"function": "clarify", "reply": "In the story?"})
    assert (reply.kind, reply.text) == ("question", "In the story?")
