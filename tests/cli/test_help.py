"""Help, complaints about a command line, and the settings."""

import re
import shlex
import sys
from pathlib import Path

import pytest
import typer

import inkledger
from inkledger.cli.app import app, app_for
from inkledger.cli.tables import table
from inkledger.settings import Settings
from tests.support.cli import run_apart

ROOT = typer.main.get_command(app)


def tree(command=ROOT, path=()):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from tree(inner, (*path, name))


def test_every_command_and_parameter_says_what_it_is_for():
    silent = [(path, one.name) for path, command in tree() for one in (command, *command.params) if not one.help]
    assert silent == []


def test_the_first_page_has_every_command_in_a_section_and_cuts_none_short(cli):
    page = cli().out
    assert sorted(re.findall(r"^  ([a-z][a-z-]+)  ", page, re.MULTILINE)) == sorted(ROOT.commands)
    assert "Commands:" not in page
    assert ROOT.commands["import"].help in " ".join(page.split())


def test_a_command_is_built_without_the_others():
    for name in ROOT.commands:
        built = typer.main.get_command(app_for(name)).commands
        assert name in built
        assert len(built) < 10


def test_help_comes_however_it_is_asked_for(cli):
    page = cli("fact", "add", "--help")
    assert page.out.startswith("Usage: inkledger fact add BOOK --subject TEXT --attribute TEXT --value TEXT [OPTIONS]")
    assert "[begins | holds | ends] (default: begins)" in " ".join(page.out.split())
    assert cli("help", "fact", "add") == cli("fact", "add", "-h") == page
    bare = cli("fact")
    assert (bare.status, bare.err) == (2, cli("fact", "--help").out)


def test_every_command_that_a_message_names_exists():
    wrong = []
    for file in Path(inkledger.__file__).parent.rglob("*.py"):
        for line in re.findall(r"(?:`|^)inkledger ([a-z][^`#|[\n\"]*)", file.read_text("utf-8"), re.MULTILINE):
            command, words = ROOT, line.split()
            while words and hasattr(command, "commands") and re.fullmatch("[a-z][a-z-]+", words[0]) and command:
                command = command.commands.get(words.pop(0))
            known = {flag for one in command.params for flag in one.opts + one.secondary_opts} if command else set()
            if not command or set(re.findall(r"--[a-z-]+", line)) - known - {"--help"}:
                wrong.append((file.name, line))
    assert wrong == []


@pytest.mark.parametrize(
    ("line", "en", "zh"),
    [
        ("write", "BOOK is missing.", "缺少 BOOK。"),
        ("note a b", "DECISION is missing. Choose from: accept, ignore,", "缺少 DECISION。可选：accept、ignore、"),
        ("wirte", "There is no command 'wirte'. Did you mean 'write'", "没有 'wirte' 这个命令。是不是 'write'"),
        ("write a --lenght 3", "There is no option --lenght. Did you mean --length?", "是不是 --length？"),
        ("write a --length", "--length needs a value.", "--length 后面缺少值。"),
        ("write a --dry-run=1", "--dry-run takes no value.", "--dry-run 后面不用写值。"),
        ("write a --length 三千", "--length is not valid: give a whole number.", "--length 的值有误：应是整数。"),
        ("write a --length 0", "the least is 1.", "不能小于 1。"),
        ("write a --mode slow", "'slow' is not one of 'sliced'", "'slow' 不可用，可选 'sliced'"),
        ("import My Book.txt", "spaces needs double quotes.", "多出了：Book.txt。"),
        ("settings auto_audit maybe", "(auto_audit: give on or off)", "（auto_audit: 应是 on 或 off）"),
    ],
)
def test_a_wrong_command_line_is_explained_in_either_language(cli, library, monkeypatch, line, en, zh):
    assert en in cli(*shlex.split(line)).err
    monkeypatch.setenv("INKLEDGER_LANGUAGE", "zh")
    ran = cli(*shlex.split(line))
    assert (ran.status, ran.out, zh in ran.err) == (2, "", True)


def test_a_setting_is_changed_shown_and_reset(cli, library):
    assert cli("settings", "auto_audit", "on").out.startswith("auto_audit\ton\t")
    assert cli("settings", "daily_cap", "-5").status == cli("settings", "colour", "red").status == 2
    cli("settings", "daily_cap", "5.5")
    assert library.settings == Settings(auto_audit=True, daily_cap=5.5)
    assert cli("settings", "--reset").status == 2
    assert cli("settings", "daily_cap", "--reset", "--json").json == Settings(auto_audit=True).model_dump()
    listed = {line.split("\t")[0] for line in cli("settings").out.splitlines()}
    assert listed == Settings.model_fields.keys() - {"provider_limits"}


def test_the_chosen_language_reaches_help_which_opens_no_library(cli, library):
    assert "界面语言" in cli("settings", "language", "zh").out
    page = run_apart("read", "--help").out
    assert page.startswith("用法：inkledger read BOOK N [选项]\n\n显示一章的正文。")


def test_columns_line_up_on_a_terminal_and_keep_their_tabs_in_a_pipe(capsys, monkeypatch):
    lines = ["1\t第一章\tdraft", "A line by itself", "12\tRain\tfinal"]
    assert table(lines) == "\n".join(lines)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert table(lines) == "1   第一章  draft\nA line by itself\n12  Rain    final"
