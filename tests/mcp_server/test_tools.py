import asyncio
import json

import pytest

from inkledger.actions.audits import audit_report
from inkledger.actions.books import BookChanges, update_book
from inkledger.actions.chapters import get_chapter
from inkledger.actions.editing import Body, replace_body, undo_change
from inkledger.actions.facts import list_facts
from inkledger.assistant.roles import story_roles
from inkledger.audit.run import audit_chapter
from inkledger.manuscript.model import BookSettings
from inkledger.mcp_server.calling import offered
from inkledger.mcp_server.tools import TOOLS
from tests.support.books import make_book

NAMES = """
manage_work manage_setting manage_character manage_relation manage_outline manage_foreshadow manage_plotline
manage_branch build_context context_preview read_chapter list_scenes write_chapter append_chapter revise_chapter
get_chapter_history update_summary upsert_book_summary record_character_state record_event record_chapter_tension
mark_chapter_memories_stale advance_character_arc breakthrough_planning run_consistency_check get_semantic_check_pack
get_review_focus submit_findings check_prose search
"""
SECOND = "## 上船\n林舟用左手举起了铜钥匙。\n船在天亮前离了岸。"
WOUND = {
    "character": "小舟",
    "attribute": "disability",
    "other": "左臂",
    "value": "断了",
    "quote": "左臂在那一战里断了",
}


def test_the_tools_are_these_and_their_schemas_are_flat():
    assert set(TOOLS) == {f"novel_{name}" for name in NAMES.split()}
    for tool, verbs in offered(None):
        assert tool.description(verbs) and "$ref" not in json.dumps(tool.schema(verbs))
    assert {"title", "text"} <= TOOLS["novel_write_chapter"].schema(["upsert"])["properties"].keys()


def test_an_agent_with_no_key_starts_a_book_and_plans_it(agent):
    assert "action=upsert" in agent.error("read_chapter", chapter=1)["message"]
    name = agent("manage_work", action="upsert", title="渡口", genre="武侠", intent="一个人学会放手")["book"]
    assert not agent("manage_work", action="upsert", title="渡口")["created"]
    agent("manage_setting", action="upsert", name="死人不能复生", kind="redline")
    agent("manage_character", action="upsert", name="林舟", aliases=[{"text": "少主", "since": 9}], stages=["放手"])
    agent("manage_character", action="upsert", name="苏晚", voice="话少", aliases=["晚娘"])
    agent("manage_relation", action="upsert", people=["林舟", "晚娘"], stage="旧识")
    agent("manage_foreshadow", action="upsert", name="铜钥匙", planted=1, due=5)
    agent("manage_plotline", action="upsert", name="寻仇", people=["林舟"])
    agent("manage_outline", action="upsert", chapters=[{"chapter": 1, "plan": {"goal": "林舟等船", "cast": ["林舟"]}}])
    assert agent("record_event", chapter=3, event="林舟落水", planned=True)["status"] == "unwritten"
    assert agent("advance_character_arc", character="林舟", chapter=4)["entry"]["stages"] == [
        {"text": "放手", "since": 4}
    ]

    context = agent("build_context")
    assert context["book"] == name and "死人不能复生" in context["prompt"] and "少主" not in context["prompt"]
    assert "prompt" not in (preview := agent("context_preview")) and preview["tokens"] == context["tokens"]
    assert agent("manage_work", action="query")["settings"]["intent"] == "一个人学会放手"
    assert agent("manage_relation", action="query", name="晚娘")["entries"][0]["stages"][0]["text"] == "旧识"
    assert agent("manage_outline", action="query")["planned_events"] == [{"event": "林舟落水", "due": 3}]
    assert agent("manage_foreshadow", action="query")["foreshadows"][0]["status"] == "planned"
    assert [agent(f"manage_{one}", action="query")["total"] for one in ("setting", "plotline")] == [1, 1]
    assert agent("get_review_focus")["genre"] == "武侠"


def test_writing_is_an_attributed_revision_that_loses_nothing(agent, library, book):
    assert agent("write_chapter", text=SECOND, dry_run=True)["saved"] is False
    assert agent("manage_work", action="query")["next_number"] == 2
    written = agent("write_chapter", text=f"第二章 离岸\n{SECOND}")
    assert (written["chapter"], written["title"]) == (2, "离岸") and "aims at" in written["warnings"][0]
    assert {one.origin for one in get_chapter(library, "book", "2").paragraphs} == {"model"}
    more = "苏晚站在岸上，一直看到船影没入雾里，才转身往回走。"
    revision = agent("append_chapter", text=more)["revision"]
    assert agent.error("append_chapter", text=more)["code"] == "already_there"
    assert "novel_append_chapter" in agent.error("write_chapter", chapter=2, text="新的。")["message"]
    assert agent.error("write_chapter", chapter=2, text="新的。", base_revision=0)["revision"] == revision
    assert agent.error("write_chapter", chapter=9, text="新的。")["code"] == "no_such_chapter"
    agent("write_chapter", chapter=2, text="新的。", base_revision=revision)
    assert agent("get_chapter_history", chapter=2)["versions"][0]["author"] == "MCP · test"
    assert agent("get_chapter_history", chapter=2, revision=revision)["text"].endswith(more)
    undo_change(library, "book")
    assert agent("read_chapter", chapter=2)["text"] == f"{SECOND}\n{more}"
    assert agent("read_chapter", chapter=2, mode="outline")["scenes"][0]["title"] == "上船"
    assert len(agent("read_chapter", chapter=2, mode="keyword", keyword="岸")["paragraphs"]) == 2
    assert len(agent.error("revise_chapter", chapter=2, quote="岸", text="码头")["candidates"]) == 2
    agent("revise_chapter", chapter=2, patches=[{"find": "左手", "replace": "右手"}])
    assert agent("list_scenes", chapter=2)["scenes"][0]["paragraphs"][0]["opening"].startswith("林舟用右手")
    assert [hit["chapter"] for hit in agent("search", query="小舟", before=2)["hits"] if hit["exact"]] == [1, 1]


def test_a_coached_book_takes_no_prose(agent, library, book):
    update_book(library, "book", BookChanges(settings=BookSettings(mode="coach")))
    for name, more in (("write_chapter", {}), ("append_chapter", {}), ("revise_chapter", {"paragraph": 1})):
        assert agent.error(name, chapter=1, text="新的。", **more)["code"] == "coach_mode"


def test_facts_pass_the_quote_check(agent, library, book):
    invented = WOUND | {"quote": "他的右腿也瘸了"}
    assert "他的右腿也瘸了" in agent.error("record_character_state", chapter=1, states=[WOUND, invented])["message"]
    assert (
        agent.error("record_event", chapter=1, event="林舟杀了船夫", quote="一刀杀了船夫")["code"] == "quote_not_found"
    )
    assert agent.error("record_event", chapter=1, event="林舟杀了船夫")["code"] == "no_quote"
    assert agent.error("record_chapter_tension", chapter=1, opening=1, middle=2, end=3, quotes=["杀声四起"])
    assert not list_facts(library, "book").facts
    assert [agent("record_character_state", chapter=1, states=[WOUND])["added"] for _ in range(2)] == [1, 0]
    assert "左臂" in agent("manage_character", action="query", name="林舟")["state"][0]["fact"]
    agent("record_event", chapter=1, event="铜钥匙", kind="foreshadow_planted", quote="把铜钥匙交给林舟")
    assert agent("manage_foreshadow", action="query")["foreshadows"][0]["status"] == "open"
    assert agent("record_chapter_tension", chapter=1, opening=1, middle=2, end=3)["end"] == 3
    replace_body(library, "book", "1", Body(text="林舟安然无恙。"))
    assert "written" not in {fact.status for fact in list_facts(library, "book").facts}


def test_an_agent_takes_a_chapter_to_audited(agent, library, book):
    agent("record_character_state", chapter=1, states=[WOUND])
    agent("write_chapter", text=SECOND)
    pack = agent("get_semantic_check_pack", chapter=2)
    assert "左臂在那一战里断了" in pack["material"] and "左手举起" in pack["material"]
    real = {"quote": "林舟用左手举起了铜钥匙", "message": "左臂已断", "against": ["再没有接上"], "level": 4}
    wrong = [real | {"quote": "他拔出长剑刺向船夫"}, real | {"against": ["林舟生来就没有见过钥匙这种东西"]}]
    assert len(agent.error("submit_findings", chapter=2, findings=wrong)["rejected"]) == 2
    whole = {"chapter": 2, "checked_revision": pack["revision"]}
    partly = agent("submit_findings", findings=[real, *wrong], **whole)
    assert (partly["accepted"], [one["index"] for one in partly["rejected"]], partly["inspected"]) == (1, [1, 2], False)
    assert agent("submit_findings", findings=[], **whole)["inspected"]
    assert not agent("update_summary", chapter=2, summary="船开了。")["audited"]
    assert agent("update_summary", chapter=2, summary="船开了。", read_revision=pack["revision"])["audited"]
    report = audit_report(library, "book")
    [note] = [note for note in report.notes if note.source == "inspector"]
    assert (report.unaudited, note.against[0].chapter, note.severity) == ([1], 1, "high")

    assert not any(agent("mark_chapter_memories_stale", chapter=2)[half] for half in ("facts_read", "inspected"))
    assert agent("read_chapter", chapter=2, mode="outline")["summary"] is None
    replace_body(library, "book", "2", Body(text=f"{SECOND}\n作者又添了一句。"))
    assert agent.error("submit_findings", findings=[], **whole)["code"] == "stale_revision"
    assert agent("run_consistency_check")["unaudited"] == [1, 2]


def test_stale_memories_keep_their_facts_until_read_again(agent, library, book, model):
    model.facts = [{"subject": "林舟", "attribute": "location", "value": "渡口", "quote": "林舟在渡口等了一夜"}]
    asyncio.run(audit_chapter(library.database, library.gateway, book.id, "1", "trace"))
    before = list_facts(library, "book").facts
    agent("mark_chapter_memories_stale", chapter=1)
    assert before and list_facts(library, "book").facts == before and list_facts(library, "book").unread == [1]
    agent("update_summary", chapter=1, summary="等船。", read_revision=0)
    assert list_facts(library, "book").facts == before and not list_facts(library, "book").unread


def test_long_summaries_reach_later_contexts_only(agent, library):
    make_book(library, *(f"第{rank}天，林舟还在等船。" for rank in range(1, 25)))
    for rank in range(1, 11):
        agent("update_summary", chapter=rank, summary=f"等了{rank}天。")
    due = agent("upsert_book_summary", summary="他一直在等。")["next_due"]
    assert len(due["material"]) == 10
    assert agent("upsert_book_summary", stretch=due["key"], summary="头十天无船可渡。")["due"] == 0
    context = agent("build_context", profile="full")
    assert "头十天无船可渡" in context["prompt"] and context["story_so_far"]["text"] == "他一直在等。"
    assert agent("build_context", chapter=5)["story_so_far"] is None


def test_ways_forward_are_kept_and_only_an_outliner_may_adopt(agent, book):
    rescuer = agent.playing("rescuer")
    assert "铜钥匙" in rescuer("breakthrough_planning", question="接下来呢")["material"]
    ways = [{"idea": "林舟渡河"}, {"idea": "苏晚反悔", "foreshadows": ["不存在的伏笔"]}]
    assert rescuer.error("breakthrough_planning", ways=ways)["code"] == "foreshadow_not_open"
    [kept] = rescuer("breakthrough_planning", ways=ways[:1])["branches"]
    assert rescuer.error("manage_branch", action="upsert", id=kept["id"], adopt=True)["code"] == "not_permitted"
    assert agent.error("manage_branch", action="upsert", id="w_guessed", title="x")
    agent("manage_branch", action="upsert", id=kept["id"], adopt=True)
    assert [one["status"] for one in agent("manage_branch", action="query")["branches"]] == ["adopted"]


@pytest.mark.parametrize("role", story_roles(), ids=lambda role: role.name)
def test_a_role_is_offered_and_allowed_only_its_own(agent, book, role):
    shown = {tool.name: tool.schema(verbs) for tool, verbs in offered(role)}
    for tool in TOOLS.values():
        for verb in tool.operations:
            action = {"action": verb} if tool.has_action else {}
            is_shown = tool.name in shown and (not action or verb in shown[tool.name]["properties"]["action"]["enum"])
            assert is_shown == role.allows(tool.resource, verb)
            if not is_shown:
                assert agent.playing(role.name).error(tool.name[6:], **action)["code"] == "not_permitted"


def test_a_name_does_not_carry_a_role_past_its_permissions(agent, book):
    keeper = agent.playing("worldkeeper")
    assert "novel_manage_character" in keeper.error("manage_setting", action="upsert", name="小舟", note="x")["message"]
    assert keeper.error("manage_setting", action="upsert", name="路人", kind="character")["code"] == "bad_arguments"
    assert "state" not in agent.playing("reviser")("manage_character", action="query", name="林舟")


def test_errors_say_how_to_go_on(agent, library, book):
    make_book(library, "Another story.", name="other")
    assert "one of: other, book" in agent.error("read_chapter", chapter=1)["message"]
    assert "one of: other, book" in agent.error("read_chapter", book="nope", chapter=1)["message"]
    agent("read_chapter", book="other", chapter="1", keyword=None, text="")
    assert agent.playing("critic")("check_prose", chapter=1)["book"] == "other"
    assert "It takes: book, chapter, text" in agent.error("write_chapter", content="x")["message"]
    assert "query | upsert" in agent.error("manage_setting", action="delete")["message"]
    assert "novel_read_chapter" in agent.error("read_chapters")["message"]
    assert "chapter" in agent.error("read_chapter")["message"]
    assert "林舟, 苏晚" in agent.error("manage_character", action="query", book="book", name="林州")["message"]
