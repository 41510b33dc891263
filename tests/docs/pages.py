"""The project's Markdown, taken apart."""

import re
import shlex
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt

from scripts.surface import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
_MARKDOWN = MarkdownIt().enable("table")


@cache
def _blocks(text):
    return _MARKDOWN.parse(text)


def _inline(text):
    return [one for block in _blocks(text) for one in block.children or ()]


def links(text):
    return [target for one in _inline(text) if (target := one.attrs.get("href") or one.attrs.get("src"))]


@cache
def anchors(text):
    """As GitHub makes them from headings."""
    blocks, found = _blocks(text), []
    for opening, heading in pairwise(blocks):
        if opening.type == "heading_open":
            words = "".join(one.content for one in heading.children)
            found.append(re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-"))
    return {name + f"-{found[:at].count(name)}" * (name in found[:at]) for at, name in enumerate(found)}


def bold(text):
    return set(re.findall(r"\*\*(.+?)\*\*", " ".join(text.split())))


def command_lines(text):
    """The words after `inkledger` on each line of a code block that runs it."""
    lines = [line for block in _blocks(text) if block.type == "fence" for line in block.content.splitlines()]
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("inkledger ")]


def mentioned_commands(text):
    """The same for `inkledger …` within a sentence or a table."""
    spans = (one.content for one in _inline(text) if one.type == "code_inline")
    return [span.split()[1:] for span in spans if span.startswith("inkledger ")]
