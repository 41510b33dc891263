"""A deterministic stand-in for the model that reads and inspects."""

import asyncio
import re

import pytest

from inkledger.actions.audits import check_rules
from inkledger.actions.opened import open_book
from inkledger.audit.run import audit_chapter
from inkledger.finding import DIMENSIONS
from tests.support.judge import is_judging, judged

_TEXT = re.compile(r"^(?:TEXT: |【正文】).*\n((?:.+\n?)+)", re.MULTILINE)


def text_of(prompt):
    """The paragraphs that a request asks about, without those shown only for their sense."""
    lines = _TEXT.findall(prompt)[-1].splitlines()
    return [line for line in lines if not line.startswith(("(context only)", "（仅供衔接）"))]


def purpose_of(request):
    if is_judging(request):
        return "insight"
    return "write" if not request.wants_json else "inspect" if '"findings"' in request.prompt else "read"


def verdict(*findings, score=18):
    return {"findings": list(findings), "scores": dict.fromkeys(DIMENSIONS, score)}


def told(quote, subject, attribute, other="", **fields):
    return {"quote": quote, "subject": subject, "attribute": attribute, "other": other} | fields


def raised(quote, **fields):
    return {"quote": quote, "kind": "logic", "dimension": "logic", "level": 4, "message": "This cannot be."} | fields


class Model:
    """Reports each of `facts` and `findings` whenever its quote is in the text that it is asked about."""

    def __init__(self, server):
        self.server = server
        self.facts, self.findings, self.prose = [], [], "The rain stopped."
        server.answer = self.answer

    def answer(self, request):
        if (purpose := purpose_of(request)) == "write":
            return self.prose
        if purpose == "insight":
            return judged(request.prompt)
        text = "\n".join(text_of(request.prompt))
        if purpose == "read":
            return {"facts": [one for one in self.facts if one["quote"] in text], "summary": f"In short: {text[:20]}"}
        return verdict(*(one for one in self.findings if one["quote"] in text))

    def prompts(self, purpose):
        return [request.prompt for request in self.server.requests if purpose_of(request) == purpose]

    @property
    def calls(self):
        return [purpose_of(request) for request in self.server.requests]


@pytest.fixture
def model(model_server):
    return Model(model_server)


def audit_now(library, book="book", *ranks, facts_only=False):
    """Without the job engine, then the rules. Returns the open notes."""
    with open_book(library, book) as (_, found, contents):
        headings = [contents.find(rank) for rank in ranks] or contents.written

    async def run():
        try:
            for heading in headings:
                await audit_chapter(library.database, library.gateway, found.id, heading.id, "t_test", facts_only)
        finally:
            await library.gateway.aclose()

    asyncio.run(run())
    return check_rules(library, book).notes
