"""The author's guides use the interface's own words, and their commands work in the order given."""

import shutil

import pytest

from scripts.surface import ROOT
from tests.docs.pages import bold, command_lines

CASES = ROOT / "src" / "inkledger" / "evaluation" / "cases"
GUIDES = {"guide.md": ("harbour", "novel.txt"), "guide.zh-CN.md": ("xuanhuan", "书稿.txt")}


@pytest.mark.parametrize("guide", GUIDES)
def test_every_button_is_in_the_workbench(guide):
    source = "".join(file.read_text("utf-8") for file in (ROOT / "frontend" / "src").rglob("*.ts*"))
    labels = bold((ROOT / "docs" / guide).read_text("utf-8")) - {"bold", "粗体"}
    assert labels and [label for label in labels if f'"{label}' not in source] == []


@pytest.mark.long
@pytest.mark.parametrize("guide", GUIDES)
def test_every_command_runs(guide, library, model, cli, tmp_path, monkeypatch):
    case, manuscript = GUIDES[guide]
    monkeypatch.chdir(tmp_path)
    shutil.copy(CASES / case / "manuscript.txt", manuscript)
    lines = command_lines((ROOT / "docs" / guide).read_text("utf-8"))
    assert lines
    for words in lines:
        ran = cli(*words)
        assert ran.status == 0, f"{words}: {ran.err}"
