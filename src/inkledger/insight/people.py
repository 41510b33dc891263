"""Who is present when, who has been away too long, and who is tied to whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from inkledger.bible.model import Entry
from inkledger.insight.names import Naming
from inkledger.insight.report import Bond, Graph, Person, Presence, Spot, Stage
from inkledger.insight.threads import Trail
from inkledger.insight.view import View
from inkledger.ledger.rows import HAPPENED, find_facts
from inkledger.store.tables.ledger import FactRow

_ABSENT_AFTER = 10
_WALK_ON = 2
"""Someone whom the bible lacks, and who is in no more chapters than this, is not missed."""
_MOST_DRAWN = 36
_TIES_EACH = 3
_STAGES_KEPT = 8
_Pair = tuple[str, str]


def presence(view: View, naming: Naming, trails: Mapping[str, Trail]) -> list[Presence]:
    """Plotlines, then people; of each, those in the most chapters first."""
    found = [*_plotlines(view, trails), *_characters(view, naming)]
    return sorted(found, key=lambda one: (one.kind != "plotline", -one.chapters, one.name))


def _characters(view: View, naming: Naming) -> Iterator[Presence]:
    deaths = find_facts(view.session, view.book, FactRow.attribute == "death", HAPPENED)
    dead = {view.bible.main_name(fact.subject): not fact.ended for fact in deaths}
    for name in naming.people & naming.appearances.keys():
        chapter_ids = naming.appearances[name]
        last = view.spot(chapter_ids[-1], naming.quote(name, chapter_ids[-1]))
        ranks = [view.contents.rank_at(view.contents.by_id[one]) for one in chapter_ids]
        missed = not dead.get(name) and (len(ranks) > _WALK_ON or not naming.discovered)
        yield _presence(view, name, "character", ranks, last, missed=missed)


def _plotlines(view: View, trails: Mapping[str, Trail]) -> Iterator[Presence]:
    for entry in view.bible.of_kind("plotline"):
        stated = (view.contents.numbered(rank or 0) for rank in (*entry.chapters, *(one.since for one in entry.stages)))
        spots = {heading.id: view.spot(heading.id, "") for heading in stated if heading and heading.story_hash}
        spots |= {spot.chapter_id: spot for spot, touch in trails[entry.id] if touch.named or spot.chapter_id in spots}
        if spots:
            last, ranks = max(spots.values(), key=lambda spot: spot.at), [spot.at for spot in spots.values()]
            yield _presence(view, entry.name, "plotline", ranks, last, missed=entry.state in (None, "active"))


def _presence(
    view: View, name: str, kind: Literal["character", "plotline"], ranks: Iterable[int], last: Spot, *, missed: bool
) -> Presence:
    runs: list[tuple[int, int]] = []
    for rank in (ordered := sorted(set(ranks))):
        runs.append((runs.pop()[0] if runs and runs[-1][1] == rank - 1 else rank, rank))
    gap = max(0, view.latest - last.at)
    absent = missed and gap >= _ABSENT_AFTER
    return Presence(name=name, kind=kind, runs=runs, chapters=len(ordered), last=last, gap=gap, absent=absent)


def graph(view: View, naming: Naming) -> Graph:
    """The people in the most chapters; the ties that are stated, and each one's strongest few besides."""
    stages = _stages(view)
    stated = {name for pair in stages for name in pair} & naming.people
    counts = {name: len(naming.appearances.get(name, ())) for name in stated | (naming.people & {*naming.appearances})}
    drawn = sorted(counts, key=lambda name: (-counts[name], name))[:_MOST_DRAWN]
    weights: Counter[_Pair] = Counter()
    meetings: defaultdict[_Pair, list[tuple[str, str]]] = defaultdict(list)
    for chapter_id, named in naming.chapters.items():
        for one, other, count, quote in named.pairs:
            weights[one, other] += count
            meetings[one, other].append((chapter_id, named.quotes[quote]))
    among = [pair for pair, _ in weights.most_common() if set(pair) <= set(drawn)]
    strongest = {pair for name in drawn for pair in [pair for pair in among if name in pair][:_TIES_EACH]}
    ties = []
    for pair in sorted(strongest | {pair for pair in stages if set(pair) <= set(drawn)}):
        first, last = (view.spot(*meetings[pair][at]) if meetings[pair] else None for at in (0, -1))
        ties.append(Bond(people=pair, weight=weights[pair], stages=stages.get(pair, []), first=first, last=last))
    people = [Person(name=name, chapters=counts[name], first=_entrance(view, naming, name)) for name in drawn]
    return Graph(people=people, ties=ties, discovered=naming.discovered)


def _entrance(view: View, naming: Naming, name: str) -> Spot | None:
    return next((view.spot(one, naming.quote(name, one)) for one in naming.appearances.get(name, ())), None)


def _stages(view: View) -> dict[_Pair, list[Stage]]:
    stages: defaultdict[frozenset[str], list[Stage]] = defaultdict(list)
    for entry in view.bible.of_kind("relationship"):
        stages[view.bible.pair_of(entry)] += _reached(view, entry)
    for fact in find_facts(view.session, view.book, FactRow.attribute == "relationship", HAPPENED):
        if fact.value and not fact.ended:
            pair = frozenset(map(view.bible.main_name, (fact.subject, fact.other)))
            stages[pair].append(Stage(text=fact.value, spot=view.spot_of(fact)))
    return {
        (min(pair), max(pair)): sorted(own, key=lambda stage: stage.spot.at if stage.spot else 0)[-_STAGES_KEPT:]
        for pair, own in stages.items()
        if len(pair) == 2
    }


def _reached(view: View, relationship: Entry) -> list[Stage]:
    headings = ((stage.text, view.contents.numbered(stage.since or 0)) for stage in relationship.stages)
    reached = [Stage(text=text, spot=view.spot(one.id, "")) for text, one in headings if one and one.story_hash]
    return reached or ([Stage(text=relationship.note, spot=None)] if relationship.note else [])
