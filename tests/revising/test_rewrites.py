import pytest

from inkledger.actions import chapters, editing, facts, paste, preferences
from inkledger.bible.model import Dated
from inkledger.settings import Settings
from tests.support.books import entry, make_book
from tests.support.model_server import Reply

PASSAGE = "沈砚推开门，看见阿禾坐在灯下。"
REVISION, COMPLETION = "/books/book/chapters/2/revision", "/books/book/chapters/2/completion"


@pytest.fixture
def book(library):
    entries = [
        entry("沈砚", voice="话少，从不用问句", statements=[Dated(text="已是叛徒", since=3)]),
        entry("阿禾", voice="爱说反话"),
        entry("老周", voice="满口官腔"),
        entry("黑衣人", since=3),
        entry("人死不能复生", kind="redline"),
    ]
    chapter = f"雨下了一整夜。\n{PASSAGE}\n灯芯轻轻爆了一下。" + "\n夜很长。" * 80 + "\n沈砚丢了钱袋。"
    make_book(library, "沈砚的左臂断了。老周走了。", chapter, "阿禾死在桥上。", entries=entries)
    for rank, subject, attribute, value, quote in [
        (1, "沈砚", "injury", "左臂骨折", "左臂断了"),
        (2, "沈砚", "处境", "身无分文", "丢了钱袋"),
        (3, "阿禾", "death", "坠桥身亡", "死在桥上"),
    ]:
        stated = facts.NewFact(subject=subject, attribute=attribute, value=value, chapter=rank, quote=quote)
        facts.add_fact(library, "book", stated)


def body(library):
    return chapters.read_body(library, "book", "2").text


def revise(client, text=PASSAGE, **fields):
    return client.post(REVISION, json={"address": {"text": text}} | fields).json()


def test_the_prompt_has_the_voices_and_facts_of_that_moment_and_nothing_later(book, client, model_server):
    model_server.say("沈砚推门。")
    revise(client, way="viewpoint", instruction="阿禾")
    [prompt] = [request.prompt for request in model_server.requests]
    for present in (
        "从不用问句",
        "爱说反话",
        "左臂骨折",
        "人死不能复生",
        "雨下了一整夜",
        "灯芯轻轻爆了一下",
        "要求：阿禾",
    ):
        assert present in prompt
    for absent in ("满口官腔", "已是叛徒", "黑衣人", "坠桥", "桥上", "身无分文", "钱袋"):
        assert absent not in prompt


def test_a_narrator_who_is_never_named_is_present(library, client, model_server):
    make_book(library, "甲。", "我推开门。", entries=[entry("江拓", note="叙述者，第一人称。", voice="嘴贫")])
    model_server.say("我撞开门。")
    revise(client, "我推开门。")
    assert "嘴贫" in model_server.requests[0].prompt


def test_attempts_change_nothing_until_one_is_accepted(library, book, cli, model_server, tmp_path):
    original = body(library)
    model_server.say("沈砚推门，阿禾在灯下。", "门开了。灯下是阿禾。")
    ran = cli("revise", "book", 2, "--way", "shorten", "--paragraph", 2, "--tries", 2, "--json")
    assert (len(ran.json["attempts"]), ran.json["applied"], body(library)) == (2, None, original)
    assert "沈砚推门，阿禾在灯下。" in model_server.requests[1].prompt

    (saved := tmp_path / "attempts.json").write_text(ran.out, "utf-8")
    editing.replace_body(library, "book", "2", editing.Body(text=original.replace(PASSAGE, f"天快亮时，{PASSAGE}")))
    assert cli("accept-revision", "book", 2, saved, "--attempt", 3).status == 2
    assert cli("accept-revision", "book", 2, saved, "--attempt", 2).status == 0
    assert body(library) == original.replace(PASSAGE, "天快亮时，门开了。灯下是阿禾。")
    assert cli("accept-revision", "book", 2, saved, "--json").json["error"]["code"] == "text_changed"


@pytest.mark.parametrize(
    ("passage", "reply", "after"),
    [
        (PASSAGE, "好的，以下是改写后的内容：\n<passage>门开了。</passage>", "门开了。"),
        (PASSAGE, "雨下了一整夜。\n门开了。\n灯芯轻轻爆了一下。", "门开了。"),
        ("推开门", "沈砚撞开门，看见阿禾坐在灯下。", "撞开门"),
        ("推开门", "撞开门。", "撞开门"),
    ],
)
def test_only_the_passage_is_taken_from_a_reply(book, client, model_server, passage, reply, after):
    model_server.say(reply)
    assert revise(client, passage)["after"] == after


def test_code_says_what_looks_wrong_with_a_rewrite(book, client, model_server):
    model_server.say(f"{PASSAGE}黑衣人也在。")
    shorter, stranger = revise(client, way="shorten")["warnings"]
    assert "no shorter" in shorter
    assert "黑衣人" in stranger


def test_what_is_refused_costs_no_call(library, book, client, model_server, monkeypatch):
    assert revise(client, way="person")["error"]["code"] == "no_instruction"
    assert revise(client, "夜很长。")["error"]["code"] == "ambiguous_address"
    assert revise(client, expected="别的话。")["error"]["code"] == "text_changed"
    assert client.post(COMPLETION, json={"automatic": True}).json()["error"]["code"] == "ghost_text_off"
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "1024")
    assert client.post(REVISION, json={"address": {"whole": True}}).json()["error"]["code"] == "context_too_large"
    chapters.update_chapter(library, "book", "2", chapters.ChapterChanges(status="published", force=True))
    assert revise(client)["error"]["code"] == "published"
    assert not model_server.requests


def test_a_coach_neither_rewrites_nor_completes(library, client, model_server):
    make_book(library, "甲。", PASSAGE, mode="coach")
    assert revise(client)["error"]["code"] == client.post(COMPLETION, json={}).json()["error"]["code"] == "coach_mode"
    assert not model_server.requests


def test_by_paste_the_same_request_finds_its_reply(library, book, client, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    request_id = revise(client)["request_id"]
    assert revise(client)["request_id"] == request_id
    client.post(f"/paste/{request_id}", json={"reply": "门开了。"}).raise_for_status()
    assert revise(client)["after"] == "门开了。"

    preferences.change_settings(library, Settings(ghost_text=True))
    assert client.post(COMPLETION, json={"automatic": True}).json()["error"]["code"] == "ghost_text_by_paste"
    assert not paste.list_paste_requests(library).requests


@pytest.mark.parametrize(
    ("before", "reply", "text"),
    [
        ("It rained. She ope", "She opened the door. Then she left.", "ned the door."),
        ("It rained. She", "She opened the door.", " opened the door."),
        ("It rained. She ", "opened the door.", "opened the door."),
        ("It rained.", "She left.", " She left."),
        ("It rained.\n", "She left.", "She left."),
        ("After a long while she opened", "she opened the door.", " the door."),
        ('It rained. "Are you', "“Are you well?", " well?"),
        ("雨停了。她推开", "她推开窗。外面很静。", "窗。"),
        ("雨停了。", "她推开窗。", "她推开窗。"),
    ],
)
def test_a_completion_joins_on_to_what_was_typed(library, client, model_server, before, reply, text):
    make_book(library, before, before)
    model_server.say(reply)
    assert client.post(COMPLETION, json={"before": before}).json() == {"text": text}


def test_a_completion_is_cheap_and_stops_after_one_sentence(book, cli, model_server):
    model_server.say(Reply(["他摸了摸腰间。", "什么也没有了。" + "风从门缝里钻进来，" * 3], then="hang"))
    assert cli("complete", "book", 2, "--json").json == {"text": "他摸了摸腰间。"}
    [request] = model_server.requests
    assert request.abandoned.wait(30)
    assert "从不用问句" in request.prompt
    assert len(request.prompt) < 800
