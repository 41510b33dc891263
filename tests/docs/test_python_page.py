"""docs/python.md: its examples run, and its tables are true."""

import doctest
import inspect
import re
from dataclasses import fields, is_dataclass

import inkledger
from scripts.surface import ROOT
from scripts.surface.python import describe_python
from tests.support.auditor import told

PAGE = (ROOT / "docs" / "python.md").read_text("utf-8")


def test_the_examples_run(model, library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model.facts = [told("hid the brass key", "Mara Quill", "possession", "brass key")]
    source = "\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
    examples, report = doctest.DocTestParser().get_doctest(source, {}, "python.md", None, 0), []
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples, out=report.append)
    assert not result.failed, "".join(report)
    assert result.attempted == PAGE.count("\n>>> ")


def test_every_call_is_listed_with_its_signature():
    calls = [name for name, one in describe_python()["operations"].items() if "takes" in one and "__" not in name]
    assert "Book.write" in calls
    for name in calls:
        owner, _, word = name.rpartition(".")
        signature = inspect.signature(getattr(getattr(inkledger, owner) if owner else inkledger, word))
        bare = [one.replace(annotation=one.empty) for one in signature.parameters.values() if one.name != "self"]
        assert f"`{name}{inspect.Signature(bare)}`".replace("'", '"') in PAGE


def test_every_result_is_listed_with_its_fields():
    results = {name: kind for name in inkledger.__all__ if is_dataclass(kind := getattr(inkledger, name))}
    assert "Note" in results
    for name, kind in results.items():
        assert f"| `{name}` | {', '.join(f'`{one.name}`' for one in fields(kind))} |" in PAGE
