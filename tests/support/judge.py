"""A deterministic stand-in for the model that judges chapters for the insight report."""

import re

_CHAPTER = re.compile(r"^(?:CHAPTER: |【本章】).*\n((?:.+\n?)+)", re.MULTILINE)


def is_judging(request):
    return '"picky"' in request.prompt


def chapter_of(prompt):
    return _CHAPTER.findall(prompt)[-1].splitlines()


def judged(prompt, **changes):
    """Middling in everything, with quotes from the chapter's first and last paragraphs."""
    lines = chapter_of(prompt)
    first, last = lines[0][:40], lines[-1][-40:]
    reader = {"quote": first, "reason": "It will do.", "urge": 6, "stops": False}
    thirds = {"opening": (first, 2), "middle": (first, 4), "end": (last, 7)}
    return (
        {name: {"quote": quote, "level": level} for name, (quote, level) in thirds.items()}
        | {"hook": {"quote": last, "level": 3}, "payoffs": [], "rewards": [first], "strains": []}
        | dict.fromkeys(("casual", "picky", "writer"), reader)
        | changes
    )
