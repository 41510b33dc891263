"""A stand-in for every model that autopilot uses, in Chinese. Each reply follows from its request alone."""

import re
import zlib
from pathlib import Path

import pytest

import inkledger.autopilot
from benchmarks.books import CHARACTERS, Serial
from inkledger.autopilot.interview import TOPICS
from inkledger.llm.prompts import load_prompts
from tests.support import auditor

_PROMPTS = load_prompts(Path(inkledger.autopilot.__file__).with_name("prompts.yaml")).texts
_OPENINGS = {text.zh[:20]: name.removesuffix(".system") for name, text in _PROMPTS.items() if name.endswith(".system")}
RUBRIC = ("opening", "plot", "character", "dialogue", "suspense", "pacing", "showing", "language")
LEAD = CHARACTERS[0]


def purpose_of(request):
    own = next((purpose for opening, purpose in _OPENINGS.items() if request.prompt.startswith(opening)), None)
    return own or auditor.purpose_of(request).replace("write", "draft")


def section(prompt, heading):
    found = re.search(rf"^# {heading}.*\n((?:.+\n?)+)", prompt, re.MULTILINE)
    return found[1].splitlines() if found else []


def number_of(prompt):
    """The chapter that a draft, a fix or a grade is for, from the goal that `Novelist.direct` gave it."""
    own = "\n".join(section(prompt, "本章计划") or section(prompt, "本章章纲"))
    return int(found[1]) if (found := re.search(r"第(\d+)笔货", own)) else 0


class Novelist:
    """Change `points`, `depends` or `faults`, or replace any method, to make it misbehave."""

    def __init__(self, server):
        self.server = server
        self.points = lambda prompt: 9
        self.depends = lambda number: []
        self.faults = []
        """Findings that the inspector raises wherever their quotes appear."""
        server.answer = self.answer

    def answer(self, request):
        return getattr(self, purpose_of(request))(request.prompt)

    def prompts(self, purpose):
        return [request.prompt for request in self.server.requests if purpose_of(request) == purpose]

    @property
    def calls(self):
        return [purpose_of(request) for request in self.server.requests]

    def interview(self, prompt):
        topics = [line[2:].partition(":")[0] for line in section(prompt, "待敲定的事项")]
        answers = [line[3:] for line in section(prompt, "访谈记录") if line.startswith("A: ")]
        settled = [{"topic": topic, "text": text} for topic, text in zip(topics, answers[-2:], strict=False)]
        asked = [{"topic": one, "question": f"{TOPICS[one].zh}？", "suggestions": ["甲", "乙"]} for one in topics[-2:]]
        return {"settled": settled, "questions": asked}

    def sketch(self, prompt):
        settled = [
            {"topic": topic, "text": "《长河记》，取河水不断之意。" if topic == "title" else name.zh}
            for topic, name in TOPICS.items()
        ]
        return {
            "settled": settled,
            "sketch": f"{LEAD}沿河贩货，追查一笔旧账。" + "".join(section(prompt, "之前的草案")[1:]),
        }

    def plan(self, prompt):
        first, last = map(int, re.findall(r"\d+", re.search(r"请规划.*", prompt)[0])[:2])
        return {
            "genre": "玄幻",
            "characters": [{"name": name, "profile": "贩货为生。"} for name in CHARACTERS[:4]],
            "things": [{"kind": "rule", "name": "河规", "note": "夜里不得行船。"}],
            "red_lines": ["死去的人不会再活过来。"],
            "foreshadows": [{"name": "缺页的账本", "note": "少的那页在船上。", "planted": first, "due": first + 2}],
            "parts": [
                {"last": (first + last) // 2, "title": "下水", "course": "南下。"},
                {"last": last, "title": "上水", "course": "北归。"},
            ],
            "style": {"perspective": "第三人称。"},
            "goal": "旧账查清。",
            "core": ["账不能赖", "船不能丢"],
            "open": [{"question": "谁撕了账本", "settled_by": "找到那一页"}],
        }

    def direct(self, prompt):
        numbers = map(int, re.search(r"请写出第 (.*?) 章的章纲", prompt)[1].split(", "))
        turn = "".join(line[2:] for line in section(prompt, "作者的指示"))
        return {"so_far": "沿河贩货。", "chapters": [self.outline(number, turn) for number in numbers]}

    def outline(self, number, turn=""):
        plan = {"goal": f"交割第{number}笔货{turn}", "cast": [LEAD], "beats": ["验货", "议价"], "kind": "daily"}
        return {"number": number, "title": f"货单{number}", "depends_on": self.depends(number), **plan}

    def draft(self, prompt):
        length = int(re.findall(r"约 (\d+) 字", prompt)[-1])
        return (
            "\n".join(Serial(length=int(length * 0.85)).paragraphs(zlib.crc32(prompt.encode())))[
                : int(length * 1.15)
            ].rpartition("。")[0]
            + "。"
        )

    def read(self, prompt):
        sentence = auditor.text_of(prompt)[0].partition("。")[0]
        return {"facts": [auditor.told(sentence, LEAD, "location", value=sentence[-4:])], "summary": f"{sentence}。"}

    def inspect(self, prompt):
        text = "\n".join(auditor.text_of(prompt))
        return auditor.verdict(*(one for one in self.faults if one["quote"] in text))

    def mend(self, prompt):
        numbers = sorted({int(one) for one in re.findall(r"^- \[(\d+)\]", prompt, re.MULTILINE)})
        text = section(prompt, "本章正文")
        fresh = {one: Serial(length=400).paragraphs(zlib.crc32(text[one - 1].encode())) for one in numbers}
        near = {one: min(fresh[one], key=lambda new: abs(len(new) - len(text[one - 1]))) for one in numbers}
        return {"paragraphs": [{"number": one, "text": near[one]} for one in numbers]}

    def grade(self, prompt):
        quote, number = section(prompt, "本章正文")[0].partition("。")[0], number_of(prompt)
        return {
            "answers": [{"number": turn, "quote": quote, "human": True} for turn in range(1, 12)],
            "checks": [{"check": line[2:].partition(":")[0], "passed": True} for line in section(prompt, "专项检查")],
            "rubric": dict.fromkeys(RUBRIC, self.points(prompt)),
            "weakest": "议价写得平。",
            "tension": 1 + number % 5,
            "best": quote,
            "ledger": {
                "verified": [{"text": f"第{number}批已交割", "quote": quote}],
                "next": f"去第{number + 1}个码头",
            },
        }

    def route(self, prompt):
        return {"jobs": ["露底", "结怨", "上路"], "opening": "从散场写起", "scenes": ["夜里对账", "回想白天"]}

    def cross(self, prompt):
        return {"clashes": []}

    def close(self, prompt):
        return {
            "pacing": "中段略平。",
            "goal": "旧账已查清。",
            "style": {"syntax": "短句。"},
            "lessons": ["议价要有来回。"],
        }


@pytest.fixture
def novelist(model_server):
    return Novelist(model_server)
