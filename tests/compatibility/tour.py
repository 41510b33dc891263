"""Every command and MCP tool, used once in the first release's home folder, for the documents that they give."""

import json
import shlex
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest

from inkledger.actions.library import Library
from inkledger.cli.app import app
from inkledger.mcp_server.calling import call_tool
from scripts.surface.commands import walk
from tests.compatibility.living import NOW, SAMPLES, file_of, run, summarising, workbench
from tests.support.auditor import Model, raised, told
from tests.support.feishu import APP_ID, SECRET
from tests.support.model_server import error
from tests.support.novelist import Novelist

COMMANDS = {name for name, command in walk(app) if any("--json" in one.opts for one in command.params)}
NOT_TOURED = {
    "inkledger feishu login": "needs a keyring",
    "inkledger feishu logout": "needs a keyring",
    "inkledger model local": "runs until it is stopped",
    "inkledger studio move": "needs PostgreSQL",
}

_WAYS = [
    {"driver": driver, "title": driver, "idea": idea, "leads_to": "两人反目", "cost": "秘密用掉了", "beats": ["天亮"]}
    for driver, idea in {"choice": "沈舟烧船", "revelation": "守渡人说出身世", "opponent": "漕帮抢先封了码头"}.items()
]


class Tour:
    """`given` has the documents of each operation. Scratch files go in the current folder."""

    def __init__(self, server, feishu):
        self.server, self.feishu = server, feishu
        self.model = summarising(Model(server))
        self.given = defaultdict(list)

    def run(self, line, *more):
        words = ["inkledger", *shlex.split(line)]
        name = max((one for one in COMMANDS if one.split() == words[: len(one.split())]), key=len)
        self.given[name].append(document := run(line, *more))
        return document

    def each(self, lines):
        for line in lines.strip().splitlines():
            self.run(line)

    def call(self, tool, **arguments):
        with closing(Library.open()) as library:
            document, failed = call_tool(library, None, "MCP · tour", f"novel_{tool}", {"book": "light"} | arguments)
        assert not failed, document
        self.given[f"novel_{tool} {arguments.get('action', '')}".strip()].append(json.loads(json.dumps(document)))
        return document

    def take(self):
        for leg in (look, wait, plan, keep_facts, revise, arrange, keep_house, converse, use_tools, share):
            leg(self)
        return self.given


def look(tour):
    tour.each("""
        books
        chapters ferry
        read ferry 2
        scenes ferry 2
        history ferry
        history ferry 1 --all
        history light 1 --read 1
        history light 1 --diff 1
        volume list ferry
        bible list ferry
        bible show ferry 沈舟
        card ferry 3 沈舟
        facts ferry
        state ferry
        state ferry 沈舟
        foreshadows ferry
        plan show light
        plan promises light
        branch list light
        review ferry
        review-focus ferry
        search ferry 小舟
        reference list ferry
        word-lists ferry
        working-ledger ferry
        context ferry 3
        craft light
        prompt light
        check --book ferry --chapter 1 --findings
        proofread --book ferry --chapter 3
        ready ferry 3
        audit ferry --price
        audit ferry --offline
        insight ferry --price
        insight ferry --offline
        index ferry
        write light --dry-run
        autopilot ferry --status
        specialists
        integrate
        eval harbour --offline
    """)


def wait(tour):
    [job] = tour.run("jobs list")["jobs"]
    tour.run("jobs")
    tour.run("jobs cancel light", job["id"])
    tour.server.say(error(402, "Insufficient Balance"))
    with pytest.raises(AssertionError):
        run("audit light --chapter 4")
    tour.run("jobs resume light", tour.run("jobs list")["jobs"][0]["id"])
    [request] = tour.run("paste list")["requests"]
    tour.run("paste show", request["id"])
    tour.run("paste reply", request["id"], file_of("reply.txt", json.dumps({"ways": _WAYS})))
    with mock.patch.dict("os.environ", INKLEDGER_MODEL="paste"), workbench() as client:
        tour.run("paste drop", client.post("/books/ferry/stuck", json={}).json()["request_id"])
    summarising(Novelist(tour.server))
    tour.run("autopilot ferry --yes")
    tour.model = summarising(Model(tour.server))


def plan(tour):
    tour.server.say({"chapters": [{"chapter": 6, "title": "Flood", "goal": "The river takes the lower town"}]})
    tour.each("""
        plan propose light chapters --count 1
        plan accept light
        plan set light --chapter 6 --payoff 'Who put out the lamp'
        bible set ferry 老葛 --kind character --stage 装哑 --stage 开口
        bible advance ferry 老葛
        bible relate ferry 老葛 沈舟 师徒
        bible delete ferry 夜钱
        tension ferry 2 1 4 6
    """)
    tour.server.say({"ways": _WAYS})
    branch = tour.run("stuck ferry")["branches"][0]["id"]
    tour.run("branch add ferry 铃响了")
    tour.run("branch set ferry --title 烧船", branch)
    tour.run("branch adopt ferry", branch)
    found = [{"kind": "character", "name": name, "note": "船客。", "quote": name} for name in ("白娘", "柳七")]
    tour.server.say({"entries": found})
    tour.run("loose-notes ferry", file_of("notes.txt", "白娘和柳七都是船客。"))
    tour.each("""
        bible proposals ferry
        bible accept ferry 白娘
        bible dismiss ferry 柳七
    """)


def keep_facts(tour):
    tour.run("import --book again", SAMPLES / "ferry.txt", "--bible", SAMPLES / "ferry.yaml")
    tour.model.facts = [
        told("摸出一把青铜短剑", "沈舟", "possession", "青铜短剑"),
        told("拔出青铜短剑", "沈舟", "use", "青铜短剑", phase="holds"),
    ]
    tour.model.findings = [raised("天亮时已经过了三道湾", rewrite="天亮时刚过头道湾")]
    tour.run("note again", tour.run("audit again")["notes"][0]["id"], "ignore")
    fact = tour.run("fact add again --subject 阿青 --attribute location --value 门边 --chapter 1 --quote 门边")
    fact = tour.run("fact correct again --value 门口", fact["id"])
    tour.run("fact refute again", fact["id"])
    tour.run("fact delete again", fact["id"])
    tour.run("edit again 1", file_of("one.txt", "沈舟空着手上了船。"))
    tour.server.say({"paragraphs": [{"number": 1, "text": "对岸的狗叫了三声。沈舟咬断了缆绳。"}]})
    tour.run("repair again --yes")


def revise(tour):
    tour.server.say("Tobin counted the steps.")
    attempts = tour.run("revise light 2 --way shorten --paragraph 2")
    tour.run("accept-revision light 2", file_of("attempts.json", json.dumps(attempts)))
    tour.server.say({"overall": "Quick.", "problems": [{"quote": "the fog", "remark": "Thin.", "question": "Why?"}]})
    tour.each("""
        diagnose light --chapter 3
        fix --book light --chapter 3
        complete light 3
        passage light 3 read --paragraph 1
        passage light 3 replace 'The ferry was late.' --paragraph 2
        replace light fog mist --yes
        rename light 'Tobin Ash' 'Tobin Vale' --yes
        undo light
        redo light
        write light --chapter 5 --length 3 --no-wait
    """)


def arrange(tour):
    tour.each("""
        new Scraps --book scraps
        archive scraps
        sample
        chapter add again --title 岸
        chapter set again 4 --goal 上岸
        chapter move again 4 --before 3
        chapter delete again 3
        chapter split again 3 船顺着水走
        chapter merge again 3
        chapter renumber again 1
        volume add again --title 山
        volume rename again 3 --title 入山
        volume move again 3 --before 2
        volume take again 2 2
        volume delete again 2
        reference add again notes.txt
        reference delete again notes
        export light --format txt --out light.txt
        export light --format folder --out mirror
    """)
    [file] = Path("mirror").glob("chapters/0003*")
    file_of(file, file.read_text("utf-8").replace("mist", "haze"))
    tour.run("sync light mirror")


def keep_house(tour):
    address = f"--base-url {tour.server.base_url}"
    tour.each(f"""
        calibrate --book ferry --chapter 4 --chapter 5
        model presets
        model available custom {address}
        model add custom {address} --model scripted --name spare
        model test spare
        model role assistant spare
        model list
        model delete spare
        model usage
        health
        model cap 40
        settings
        token add Lu --book light
        token list
        token revoke Lu
        studio limit main 2
        studio status
        doctor --offline
        backup
        backup --list
        restore latest
    """)


def converse(tour):
    tour.run("cancel", tour.run("chat")["turns"][-1]["reply"]["proposal"]["id"])
    asked = tour.run(f"ask 后天上午十点见编辑 {NOW}")
    tour.run("confirm", asked["proposal"]["id"])
    tour.run("log", asked["trace_id"])
    tour.each(f"""
        log
        agenda zone
        agenda add Proofs --when tomorrow --kind todo {NOW}
        agenda add Cover --when tomorrow --kind todo {NOW}
        agenda set Proofs --note Twice {NOW}
        agenda done Proofs {NOW}
        agenda missed Cover --because Ill {NOW}
        agenda split 交稿 {NOW}
        agenda replan {NOW}
        agenda review {NOW}
        agenda week {NOW}
        agenda delete Cover
        agenda undo
        agenda redo
        agenda
        agenda export --out agenda.ics
    """)


def use_tools(tour):
    for tool, fields in {
        "work": {"tone": "Dry"},
        "setting": {"name": "Saltmarsh", "kind": "place"},
        "character": {"name": "Mara Quill", "stages": [{"text": "She leaves"}]},
        "relation": {"people": ["Mara", "Tobin"], "stage": "rivals"},
        "foreshadow": {"name": "The bell", "due": 9},
        "plotline": {"name": "The lamp", "state": "active"},
        "outline": {"chapters": [{"chapter": 7, "plan": {"goal": "The water falls"}}]},
        "branch": {"idea": "The ferry sinks"},
    }.items():
        tour.call(f"manage_{tool}", action="upsert", **fields)
        tour.call(f"manage_{tool}", action="query")
    tour.call("manage_character", action="query", name="Mara")
    tour.call("advance_character_arc", character="Mara")
    for tool in ("build_context", "context_preview", "breakthrough_planning", "get_review_focus"):
        tour.call(tool)
    tour.call("breakthrough_planning", ways=[{"idea": one["idea"]} for one in _WAYS])
    tour.call("write_chapter", chapter=6, text="Mara Quill broke her arm on the stair.")
    tour.call("append_chapter", chapter=6, text="The river rose.")
    tour.call("revise_chapter", chapter=6, quote="rose", text="fell")
    for mode in ("full", "outline", "keyword"):
        tour.call("read_chapter", chapter=6, mode=mode, keyword="river")
    state = {"character": "Mara", "attribute": "injury", "other": "arm", "quote": "broke her arm"}
    tour.call("record_character_state", chapter=6, states=[state])
    tour.call("record_event", chapter=6, event="The river falls", quote="The river fell")
    tour.call("record_chapter_tension", chapter=6, opening=2, middle=5, end=3)
    tour.call("update_summary", chapter=6, summary="Mara is hurt.")
    tour.call("upsert_book_summary", summary="A lamp is dark.")
    tour.call("submit_findings", chapter=6, findings=[{"quote": "The river fell", "message": "It was rising."}])
    tour.call("search", query="river")
    for tool in ("list_scenes", "get_chapter_history", "get_semantic_check_pack", "check_prose"):
        tour.call(tool, chapter=6)
    tour.call("run_consistency_check")
    tour.call("mark_chapter_memories_stale", chapter=6)


def share(tour):
    feishu = tour.feishu
    with mock.patch.dict("os.environ", INKLEDGER_FEISHU_APP_ID=APP_ID, INKLEDGER_FEISHU_APP_SECRET=SECRET):
        run("feishu unlink ferry")
        tour.run("feishu link again --every 0", feishu.drive.folder.url)
        run("edit again 1", file_of("one.txt", "雨下了三夜。"))
        feishu.document("第一章 雨").write(0, "雨下了两夜。")
        feishu.base["伏笔"].edit("铜铃", None)
        feishu.clock.sleep(10)
        conflict, deletion = sorted(tour.run("feishu sync again")["questions"], key=lambda one: one["kind"])
        tour.run("feishu status again")
        tour.run("feishu confirm again", deletion["id"])
        tour.run("feishu settle again --keep here", conflict["id"])
        tour.run("feishu set again --feishu-wins")
        tour.run("feishu unlink again")
        tour.run("feishu rebuild --book rebuilt", feishu.base.file.url)
