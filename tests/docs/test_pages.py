"""What the docs point at exists: pages, headings, source files, commands and flags."""

import re
from urllib.parse import unquote

import pytest

from inkledger.cli.app import app
from scripts.surface import ROOT
from scripts.surface.commands import walk
from tests.docs.pages import PAGES, anchors, command_lines, links, mentioned_commands


def dead_links(page):
    def leads_somewhere(link):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target.read_text("utf-8")))

    return [link for link in set(links(page.read_text("utf-8"))) if "://" not in link and not leads_somewhere(link)]


@pytest.fixture(scope="module")
def unknown_words():
    commands = dict(walk(app))

    def find(words):
        name, rest = "inkledger", list(words)
        while rest and f"{name} {rest[0]}" in commands:
            name += f" {rest.pop(0)}"
        if hasattr(commands[name], "commands") and rest and re.fullmatch(r"[a-z][a-z-]+", rest[0]):
            return [f"{name} {rest[0]}"]
        known = {"--help", *(flag for one in commands[name].params for flag in (*one.opts, *one.secondary_opts))}
        return [f"{name} {flag}" for flag in re.findall(r"--[a-z][a-z-]*", " ".join(rest)) if flag not in known]

    return find


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_points_only_at_what_exists(page, unknown_words):
    text = page.read_text("utf-8")
    assert dead_links(page) == []
    assert [one for words in command_lines(text) + mentioned_commands(text) for one in unknown_words(words)] == []
    sources = re.findall(r"`((?:src/inkledger|tests|scripts|requirements)/[\w/.-]+)`", text)
    assert [path for path in sources if not (ROOT / path).exists() and not path.endswith("static")] == []


def test_faults_are_found(tmp_path, unknown_words):
    (tmp_path / "b.md").write_text("# The `--json` flag\n## 手册\n## 手册\n```\n# A comment\n```", "utf-8")
    sound, dead = ["b.md#the---json-flag", "b.md#手册-1", "#top"], ["#none", "b.md#a-comment", "c.md"]
    (page := tmp_path / "a.md").write_text("# Top\n" + " ".join(f"[x]({link})" for link in sound + dead), "utf-8")
    assert sorted(dead_links(page)) == dead
    lines = command_lines("```sh\ninkledger write b --no-wait --loud # --x\ninkledger fact burn\ninkledger fly\n```")
    assert [*map(unknown_words, lines)] == [["inkledger write --loud"], ["inkledger fact burn"], ["inkledger fly"]]


@pytest.mark.parametrize("readme", ["README.md", "README.zh-CN.md"])
def test_a_readme_lists_every_page(readme):
    linked = {ROOT / link.partition("#")[0] for link in links((ROOT / readme).read_text("utf-8"))}
    assert [page.name for page in PAGES if page not in linked and page.name != readme] == []
