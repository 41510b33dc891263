import pytest

from inkledger.actions.chapters import read_body

DRAFTING = {
    "chapters/4/draft": {},
    "chapters/3/draft": {"mode": "fast"},
    "chapters/3/completion": {},
    "chapters/3/prose/fixes": {},
    "repairs": {},
}


@pytest.fixture
def coached(run):
    run("craft", "book", "--mode", "coach")


@pytest.mark.parametrize("path", DRAFTING)
def test_a_coach_never_drafts(coached, client, model_server, path):
    refused = client.post(f"/books/book/{path}", json=DRAFTING[path])
    assert ("coach_mode" in refused.text, "inkledger diagnose book" in refused.text) == (True, True)
    assert model_server.requests == []


def test_the_command_refuses_until_the_mode_changes(coached, run, cli, model_server):
    assert cli("write", "book", "--json").json["error"]["code"] == "coach_mode"
    run("undo", "book")
    assert cli("write", "book", "--dry-run").status == 0


def test_a_diagnosis_quotes_the_author_and_carries_no_prose(library, coached, run, model_server):
    ghost = "不如写成“刀锋落下的那一瞬间，他什么也没有想，只是往前迈了一步”。"
    problems = [{"quote": "挡了一刀", "remark": f"太快。{ghost}", "question": "他怕不怕？", "rewrite": "他扑了上去。"}]
    model_server.say({"overall": "有事无人。", "problems": [*problems, {"quote": "月亮升起来了", "remark": "俗。"}]})
    found = run("diagnose", "book", "--question", "替我写下去")
    assert found["problems"] == [{"quote": "挡了一刀", "remark": "太快。不如写成[…]。", "question": "他怕不怕？"}]
    assert (len(found["warnings"]), read_body(library, "book", "3").text) == (2, "沈舟替顾遥挡了一刀。")


def test_a_diagnosis_needs_text_and_quotes(run, cli, model_server):
    run("chapter", "add", "book")
    assert cli("diagnose", "book", "--chapter", "4", "--json").json["error"]["code"] == "nothing_to_diagnose"
    model_server.say({"overall": "很好。", "problems": []})
    assert cli("diagnose", "book", "--json").json["error"]["code"] == "no_diagnosis"
