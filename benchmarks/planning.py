"""What planning costs in a long book: the brief's size, the Plan screen's reads, and a draft's assembly.

python -m benchmarks.planning
"""

import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import yaml

from benchmarks.books import CHARACTERS, Serial
from benchmarks.figures import figure, milliseconds, use_home
from inkledger.actions.drafts import preview_draft
from inkledger.actions.importing import ImportRequest, import_book
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.planning import list_promises
from inkledger.actions.plans import PlanChanges, change_plan, get_outline
from inkledger.exchange.source import Source, load_source
from inkledger.planning.brief import PARTS
from inkledger.planning.gathering import gather
from inkledger.writing.preflight import DraftRequest

SERIAL = Serial(length=500)
_ROUNDS = 15


def plans_for(serial: Serial) -> PlanChanges:
    """An arc for everyone, 200 relationships, 28 plotlines, every volume outlined, and a promise in each chapter."""
    last = serial.chapters

    def stages(start: int, *texts: str) -> list[dict[str, object]]:
        return [{"text": text, "since": 1 + (start + turn * last // 3) % last} for turn, text in enumerate(texts)]

    arcs = [
        {"name": name, "voice": "话少，爱算账。", "motive": "还清旧债。", "stages": stages(at, "认命", "不甘", "动手")}
        for at, name in enumerate(CHARACTERS)
    ]
    pairs = [(one, other) for at, one in enumerate(CHARACTERS) for other in CHARACTERS[at + 1 :]][:200]
    relationships = [
        {"kind": "relationship", "people": pair, "stages": stages(at, "相识", "合伙", "反目")}
        for at, pair in enumerate(pairs)
    ]
    plotlines = [
        {"kind": "plotline", "name": f"第{at}条商路", "note": "谁在截货？", "chapters": range(at * 30, at * 33 + 60, 9)}
        for at in range(1, 29)
    ]
    chapters = [
        {
            "chapter": n,
            "plan": {"promise": f"第{n}批货去了哪里", "payoff": f"第{n - 8}批货去了哪里" * (n > 8 and n % 50 > 0)},
        }
        for n in range(1, last + 1)
    ]
    volumes = [{"volume": str(n), "plan": {"goal": "打通一条商路。"}} for n in range(1, last // 100 + 1)]
    everything = {"entries": [*arcs, *relationships, *plotlines], "chapters": chapters, "volumes": volumes}
    return PlanChanges.model_validate(everything)


def bible_with(serial: Serial, plans: PlanChanges) -> Source:
    """Hundreds of entries are imported far faster than they are changed one by one."""
    bible: dict[str, Any] = serial.bible()
    people = {one["name"]: one for one in bible["characters"]}
    for patch in plans.entries:
        fields = patch.model_dump(exclude_defaults=True, exclude={"kind"})
        if patch.kind:
            bible.setdefault(patch.kind, []).append(fields)
        else:
            people[patch.name] |= fields
    return Source("bible.yaml", yaml.safe_dump(bible, allow_unicode=True).encode())


def brief_size(library: Library, rank: int) -> int:
    with open_book(library, "planned") as (session, book, _):
        brief = gather(session, book, rank)
    return sum(len(line) for part in PARTS for line in getattr(brief, part))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_home(folder)
        library = Library.open()
        manuscript, bible = map(load_source, SERIAL.write(Path(folder) / "files"))
        plans = plans_for(SERIAL)
        import_book(library, ImportRequest([manuscript], bible, "plain"))
        import_book(library, ImportRequest([manuscript], bible_with(SERIAL, plans), "planned"))
        change_plan(library, "planned", plans.model_copy(update={"entries": []}))
        for rank in (30, SERIAL.chapters + 1):
            figure(f"The planner's brief for chapter {rank:,}", brief_size(library, rank), "characters")
        reads = {"The whole outline": get_outline, "All promises": list_promises}
        for name, read in reads.items():
            figure(name, median(milliseconds([partial(read, library, "planned")] * _ROUNDS)), "ms")
        for mode in ("sliced", "full"):
            drafts = [
                partial(preview_draft, library, name, None, DraftRequest(mode=mode)) for name in ("plain", "planned")
            ]
            taken = milliseconds(drafts * _ROUNDS)
            figure(f"Assembly, {mode}, with plans against without", median(taken[1::2]) / median(taken[::2]), "×")
        library.close()


if __name__ == "__main__":
    main()
