"""Reading power, tension and the simulated readers, by chapter."""

import math
from collections.abc import Iterator, Sequence
from typing import get_args

from inkledger.insight.cues import Story, lexicon
from inkledger.insight.judgements import ReaderName, Reading, Tension, judgements
from inkledger.insight.pulse import VERSION, Pulse, pulse_of
from inkledger.insight.report import ChapterTension, Power, Reader, Response, Source, Thread
from inkledger.insight.threads import is_overdue
from inkledger.insight.view import View, line_of
from inkledger.manuscript.model import Heading

_HOOK, _PAYOFF, _REWARDS = 0.4, 0.3, 0.3
_PER_OVERDUE, _MOST_PENALTY = 0.1, 0.5
_REWARDS_PER_THOUSAND = 2.5
_AT_THE_AIM = 0.8
"""What a chapter earns for as many payoffs as its preset aims at. More earn ever less."""
_QUOTED = 2


def pulses_of(view: View) -> dict[str, Pulse]:
    language = view.book.language
    stamp = VERSION + lexicon(language).stamp
    return view.measured(Pulse, stamp, lambda chapter: pulse_of(Story(chapter.texts, language)), view.numbered)


def reading_power(view: View, pulses: dict[str, Pulse], threads: Sequence[Thread]) -> list[Power]:
    promised = [thread for thread in threads if thread.plant and thread.due]
    return [
        _power(view, heading, pulses[heading.id], sum(is_overdue(one, heading.number or 0) for one in promised))
        for heading in view.numbered
    ]


def _power(view: View, heading: Heading, pulse: Pulse, overdue: int) -> Power:
    source: Source = "heuristic"
    if (reading := view.readings.get(heading.id)) and (judged := _as_judged(pulse, reading)):
        pulse, source = judged, "model"
    payoff = _earned(pulse.payoffs / pulse.size * 1000, view.craft.payoffs_per_thousand)
    rewards = _earned(pulse.rewards / pulse.size * 1000, _REWARDS_PER_THOUSAND)
    penalty = round(min(_MOST_PENALTY, _PER_OVERDUE * overdue), 1)
    return Power(
        **line_of(heading),
        **pulse.model_dump(include={"hook", "hook_quote", "payoff_quotes", "reward_quotes"}),
        score=round(max(0, _HOOK * pulse.hook + _PAYOFF * payoff + _REWARDS * rewards - penalty), 3),
        payoff=payoff,
        rewards=rewards,
        penalty=penalty,
        source=source,
    )


def _as_judged(pulse: Pulse, reading: Reading) -> Pulse | None:
    """The three parts come from one source, so that a score is never half a model's."""
    if reading.hook is None or reading.payoffs is None or reading.rewards is None:
        return None
    return pulse.model_copy(
        update={
            "hook": reading.hook,
            "hook_quote": reading.hook_quote,
            "payoffs": len(reading.payoffs),
            "payoff_quotes": reading.payoffs[:_QUOTED],
            "rewards": len(reading.rewards),
            "reward_quotes": reading.rewards[:_QUOTED],
            "size": pulse.size * reading.seen,
        }
    )


def _earned(density: float, aim: float) -> float:
    return round(1 - math.pow(1 - _AT_THE_AIM, density / aim), 3) if aim else 1


def tension(view: View, pulses: dict[str, Pulse]) -> Iterator[ChapterTension]:
    """What was recorded goes before a model's reading, and that before the heuristics."""
    recorded = judgements(view.session, view.book, Tension, view.numbered)
    for heading in view.numbered:
        reading = view.readings.get(heading.id)
        known: list[tuple[Source, Tension | None]] = [
            ("recorded", recorded.get(heading.id)),
            ("model", reading.tension if reading else None),
            ("heuristic", pulses[heading.id].tension),
        ]
        yield next(ChapterTension(**line_of(heading), **dict(one), source=source) for source, one in known if one)


def readers(view: View) -> Iterator[Reader]:
    for name in get_args(ReaderName) if view.readings else ():
        responses = [
            Response(**line_of(view.contents.by_id[chapter_id]), **reaction.model_dump(exclude={"reader"}))
            for chapter_id, reading in view.readings.items()
            for reaction in reading.reactions
            if reaction.reader == name
        ]
        yield Reader(reader=name, stop=next((one for one in responses if one.stops), None), responses=responses)
