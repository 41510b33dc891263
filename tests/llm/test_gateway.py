import asyncio
import threading

import numpy as np
import pytest

from inkledger.errors import BadInput
from inkledger.llm.calls import Limits
from inkledger.llm.failures import ModelFailure, NoModel, Paused, UnusableReply
from inkledger.llm.gateway import Gateway
from inkledger.llm.presets import Price
from inkledger.llm.usage import usage
from inkledger.settings import Settings, update_settings
from tests.support.model_server import Reply, error

CLEAN = {"findings": []}
KEY = "sk-not-a-real-key"


def test_a_question_carries_its_schema_in_the_prompt_and_in_the_json_mode(caller, model_server):
    model_server.say({"findings": [{"quote": "雨"}]})
    assert caller.ask().findings[0].quote == "雨"
    [request] = model_server.requests
    assert "只回复一个 JSON 对象" in request.prompt
    assert request.body["response_format"]["json_schema"]["schema"]["required"] == ["findings"]
    assert "authorization" not in request.headers


def test_a_plain_server_works_and_what_it_rejects_is_remembered(caller, model_server, home, database):
    def plain(request):
        if request.body.keys() - {"model", "messages", "max_tokens", "stream"}:
            return error(422, "Unknown field")
        return Reply('{"findings": []}' if request.wants_json else "雨停了。", whole=True)

    model_server.answer = plain
    assert (caller.write().finished.text, caller.ask().findings) == ("雨停了。", [])
    model_server.requests.clear()
    caller.gateway = Gateway(home, database)
    assert (caller.write().finished.text, caller.ask().findings) == ("雨停了。", [])
    assert len(model_server.requests) == 2


def test_an_option_is_not_blamed_when_dropping_it_did_not_help(caller, model_server):
    model_server.say(*[error(400, "No such model")] * 3, CLEAN)
    with pytest.raises(ModelFailure, match="No such model"):
        caller.ask()
    caller.ask()
    assert model_server.requests[-1].body["response_format"]["type"] == "json_schema"


def test_the_name_and_range_of_the_output_limit_follow_the_server(caller, model_server):
    model_server.say(
        error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        error(400, "max_completion_tokens is too large: 8192. This model supports at most 4096 completion tokens."),
        "雨停了。",
        "雨停了。",
    )
    assert caller.write().finished.text == caller.write().finished.text == "雨停了。"
    assert [request.body.get("max_completion_tokens") for request in model_server.requests] == [None, 8192, 4096, 4096]


def test_a_line_separator_in_the_prose_does_not_break_the_stream(caller, model_server):
    model_server.say("雨停\u2028了。")
    assert caller.write().finished.length == 4


def test_a_loopback_server_is_reached_without_the_proxy(caller, model_server, server, monkeypatch):
    for name in ("HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(name, server.origin)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    model_server.say("雨停了。")
    assert (caller.write().finished.text, server.requests) == ("雨停了。", [])


def test_reported_usage_brings_the_ratio_down_but_an_absurd_count_does_not(caller, model_server):
    model_server.say(Reply("雨停了。", usage=(10, 4)), *[Reply("雨停了。", usage=(716, 4))] * 5)
    caller.write(user="雨" * 1000)
    assert caller.gateway.limits("writer").tokens("雨" * 1000) == 1500
    for _ in range(5):
        caller.write(user="雨" * 1000)
    assert 700 <= caller.gateway.limits("writer").tokens("雨" * 1000) < 800


def test_limits_need_no_model_and_honour_the_environment(caller, monkeypatch):
    assert not caller.gateway.configured("writer")
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "4096")
    assert caller.gateway.limits("writer") == Limits(4096, 1024)
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "lots")
    with pytest.raises(BadInput, match="INKLEDGER_CONTEXT_WINDOW"):
        caller.gateway.limits("writer")


def test_the_reply_is_given_only_the_room_that_the_prompt_leaves(caller, model_server, monkeypatch):
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "4096")
    model_server.say("雨停了。")
    caller.write(user="雨" * 2000)
    assert 500 < model_server.requests[0].body["max_tokens"] <= 4096 - 3000


def test_a_call_is_recorded_with_its_cost_and_the_cap_stops_the_next(caller, server, add, home, database):
    settings = update_settings(home, daily_cap=20, yuan_per_dollar=7)
    add(price=Price(input=1000, output=2000, currency="USD"))
    server.say(Reply("雨停了。", usage=(1000, 1000), delay=0.05))
    caller.write()
    [record] = caller.records()
    assert (record.role, record.purpose, record.trace_id, record.book_id) == ("writer", "draft", "trace", "book")
    assert (record.cost, record.currency, record.estimated) == (3, "USD", False)
    assert 0.05 <= record.first_word_seconds <= record.seconds

    failure = caller.write().failure
    assert (type(failure), len(server.requests)) == (Paused, 1)
    assert "¥21.00 of ¥20.00" in str(failure)
    assert caller.gateway.estimate("auditor", 1000, 0).cost == 7
    with database.read() as session:
        assert usage(session, settings, 1).cost == 21

    with database.write() as session:
        session.merge(record).created_at -= 2 * 86400
    server.say("雨停了。")
    assert caller.write().finished.text == "雨停了。"


def test_an_unknown_price_is_never_shown_as_free(caller, model_server, database):
    model_server.say("雨停了。")
    caller.write()
    assert caller.gateway.estimate("writer", 1000, 1000).cost is None
    with database.read() as session:
        assert [(line.calls, line.unpriced) for line in usage(session, Settings(), 1).lines] == [(1, 1)]


def test_a_role_falls_back_to_the_writer_and_the_environment_wins_but_never_for_embeddings(caller, add, monkeypatch):
    def models():
        roles = ("writer", "auditor", "assistant", "embedding")
        return [(model := caller.gateway.model(role)) and model.id for role in roles]

    add(model="large")
    add("auditor", model="small")
    assert models() == ["large", "small", "large", None]
    monkeypatch.setenv("INKLEDGER_BASE_URL", "localhost:1")
    monkeypatch.setenv("INKLEDGER_MODEL", "given")
    assert models() == ["given", "given", "given", None]
    with pytest.raises(NoModel, match="embedding"):
        caller.run(caller.gateway.embed(["雨"], "trace"))


def test_the_key_reaches_the_server_and_nothing_else(caller, server, add, home, caplog):
    caplog.set_level("DEBUG")
    add(key=f" Bearer {KEY}\n")
    server.say(error(401, f"Incorrect API key provided: {KEY}"))
    failure = caller.write().failure
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in f"{failure.message!r} {failure.fields} {caplog.text} {caller.gateway.model('writer')}"
    holders = [
        file.parent.name for file in home.path.rglob("*") if file.is_file() and KEY.encode() in file.read_bytes()
    ]
    assert holders == ["keys"]


def test_the_anthropic_protocol(caller, server, add):
    add(provider="anthropic", base_url=server.origin, key=KEY)
    server.say(
        Reply(status=529, body={"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}),
        Reply("雨停了。他推", reasoning="想一想", finish="length", usage=(30, 9)),
        "开门。",
        Reply("雨", finish="content_filter"),
        Reply('{"findings": []}', whole=True),
    )
    written = caller.write(length=9)
    assert (written.finished.text, written.statuses) == ("雨停了。他推开门。", ["retrying", "thinking", "continuing"])
    assert (caller.records()[1].input_tokens, caller.records()[1].output_tokens) == (30, 9)
    assert caller.write().failure.code == "content_filtered"
    assert caller.ask().findings == []
    request = server.requests[-1]
    assert (request.path, request.headers["x-api-key"], request.body["system"]) == ("/v1/messages", KEY, "你是审稿人。")
    assert request.body["output_config"]["format"]["schema"]["additionalProperties"] is False


def test_embeddings_come_in_order_with_unit_length(caller, server, add):
    add("embedding", model="vectors")
    texts = [f"第{number}夜" for number in range(24)] + ["第0夜"]
    server.say(error(500, "Busy"))
    vectors = caller.run(caller.gateway.embed(texts, "trace"))
    assert (vectors.shape, caller.gateway.embedding_model()) == ((25, 16), "custom/vectors")
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert (vectors[0] == vectors[24]).all()
    server.say(Reply(body={"data": [{"embedding": [1.0]}]}))
    with pytest.raises(UnusableReply):
        caller.run(caller.gateway.embed(["一", "二"], "trace"))


def test_one_gateway_serves_several_event_loops_at_once(caller, model_server):
    together = threading.Barrier(3, timeout=30)

    def answer(_):
        together.wait()
        return CLEAN

    async def three_threads():
        return await asyncio.gather(*(asyncio.to_thread(caller.ask) for _ in range(3)))

    model_server.answer = answer
    caller.gateway.warm()
    assert [answer.findings for answer in asyncio.run(three_threads())] == [[], [], []]
