"""Entries and outlines as single lines of a prompt."""

from inkledger.bible.model import Entry
from inkledger.ledger.marks import parse_mark
from inkledger.llm.prompts import Prompts
from inkledger.manuscript.model import Plan

_STAGES_BEHIND = 3
_STATEMENTS = 4


def entry_line(entry: Entry, prompts: Prompts) -> str:
    """The fields go by the names that the model answers with."""
    reached = sorted((one for one in entry.stages if one.since), key=lambda one: one.since or 0)[-_STAGES_BEHIND:]
    stages = [f"{one.text} ({prompts.render('planner.reached', chapter=one.since)})" for one in reached]
    stages += [f"{one.text} ({prompts.render('planner.ahead')})" for one in entry.stages if not one.since]
    fields = {
        "aliases": ", ".join(one.text for one in entry.aliases),
        "gender": entry.gender,
        "people": ", ".join(entry.people) * (entry.kind != "relationship"),
        "state": entry.state,
        "planted": entry.planted,
        "due": entry.due,
        "ranks": " < ".join(entry.ranks),
        "motive": entry.motive,
        "stages": " → ".join(stages),
        "note": " ".join([entry.note, *(one.text for one in entry.statements[-_STATEMENTS:])]).strip(),
        "voice": entry.voice,
    }
    return _line(f"[{entry.kind}] {entry.name}", fields | entry.details)


def plan_line(caption: str, plan: Plan) -> str:
    """Without the lines marked as refuted."""

    def standing(value: str | list[str]) -> str:
        lines = value if isinstance(value, list) else value.splitlines()
        return "; ".join(text for status, text in map(parse_mark, lines) if text and status != "refuted")

    names = ("goal", "conflict", "hook", "promise", "payoff", "beats", "cast", "avoid")
    return _line(caption, {name: standing(getattr(plan, name)) for name in names})


def _line(title: str, fields: dict[str, str | int | None] | dict[str, str]) -> str:
    return " ".join(" | ".join([title, *(f"{name}: {value}" for name, value in fields.items() if value)]).split())
