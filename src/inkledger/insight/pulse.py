"""Heuristics on one chapter's prose: how hard its ending pulls, what it pays, and how tense it is."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from inkledger.insight.cues import Cue, Story, lexicon
from inkledger.insight.judgements import Tension
from inkledger.manuscript.model import Value
from inkledger.text.sentences import Span, sentence_spans

VERSION = "1"
"""Raise it when the same chapter may be measured differently."""

_PULL = {
    "sudden": 0.45,
    "danger": 0.5,
    "fear": 0.35,
    "conflict": 0.15,
    "stakes": 0.45,
    "urgency": 0.4,
    "mystery": 0.4,
    "arrival": 0.4,
    "omen": 0.5,
    "resolve": 0.3,
    "reveal": 0.35,
    "awe": 0.2,
    "contrast": 0.12,
}
_REST = {"calm": 0.55, "warmth": 0.2, "humour": 0.15}
_STRAIN = {
    "danger": 1,
    "fear": 1,
    "stakes": 0.8,
    "conflict": 0.7,
    "urgency": 0.7,
    "sudden": 0.5,
    "omen": 0.3,
    "mystery": 0.3,
    "arrival": 0.2,
    "calm": -0.35,
    "humour": -0.25,
    "warmth": -0.2,
}
_PAYOFF = {"triumph": 0.5, "reveal": 0.4, "closeness": 0.4, "awe": 0.35, "gain": 0.3}
_REWARD = {"humour": 0.7, "warmth": 0.5, "discovery": 0.5, "gain": 0.3, "closeness": 0.3, "awe": 0.3}

_CLOSING = 220
_HALF_LIFE = 60
"""A cue this many characters before the last sentence pulls half as hard as one in it."""
_SHORT_LINE = 22
_PLAIN_SENTENCE = 50
"""In a longer one, a cue is more likely talk of a thing than the thing itself."""
_LEAST_SIZE = 500
"""A shorter text counts as this long, so that one word does not fill the scale."""
_HIGH_STRAIN = 11
"""Weighted cues in a thousand characters that give a tension of about 6."""
_ONE_MOMENT = 150
_QUOTED = 2
_CLOSERS = r"""[\s”’」』"'）)*_]*$"""
_BROKEN_OFF = re.compile(r"(?:—|--|[:：])" + _CLOSERS)
_TRAILING = re.compile(r"(?:…|\.\.\.)。?" + _CLOSERS)
_ASKED = re.compile(r"[?？][!！]*" + _CLOSERS)
_CRIED = re.compile(r"[!！]" + _CLOSERS)
_SPOKEN = re.compile(r"""[”」』"’】]\s*$""")


class Pulse(Value):
    hook: float
    hook_quote: str
    payoffs: float
    """How many, a doubtful one counting as a part."""
    payoff_quotes: list[str]
    rewards: float
    reward_quotes: list[str]
    size: float
    tension: Tension


def pulse_of(story: Story) -> Pulse:
    hook, hook_at = _hook(story)
    told = [cue for cue in story.cues if cue.kind not in _PAYOFF or not _is_supposed(story, cue)]
    payoffs, rewards = _moments(story, told, _PAYOFF), _moments(story, told, _REWARD)
    return Pulse(
        hook=round(hook, 3),
        hook_quote=story.quote_at(hook_at),
        payoffs=round(sum(weight for weight, _ in payoffs), 2),
        payoff_quotes=[story.quote_at(at) for _, at in payoffs[:_QUOTED]],
        rewards=round(sum(weight for weight, _ in rewards), 2),
        reward_quotes=[story.quote_at(at) for _, at in rewards[:_QUOTED]],
        size=max(story.size, _LEAST_SIZE),
        tension=_tension(story, hook),
    )


def _hook(story: Story) -> tuple[float, int]:
    """Each kind of cue is a chance that the reader is caught. Coming to rest afterwards lets them go."""
    scale = story.scale
    start = max(0, len(story.text) - round(_CLOSING * scale))
    spans = sentence_spans(story.text[start:])
    closing = [Span(start + one.start, start + one.end) for one in spans] or [Span(start, len(story.text))]
    last = max(closing[-1].start, len(story.text) - round(_HALF_LIFE * scale))
    near = [
        (cue, 0.5 ** (max(0, last - cue.start) / scale / _HALF_LIFE) * min(1, _PLAIN_SENTENCE * scale / (end - begin)))
        for begin, end in closing
        for cue in story.cues
        if begin <= cue.start < end
    ]
    pulls = sorted(((_PULL[cue.kind] * share, cue) for cue, share in near if cue.kind in _PULL), reverse=True)
    seen: Counter[str] = Counter()
    chances = list(_shape(story, closing, scale))
    for weight, cue in pulls:
        chances.append(weight * 0.4 ** seen[cue.kind])
        seen[cue.kind] += 1
    alarm = max((cue.start for weight, cue in pulls if weight >= 0.25), default=-1)
    rests = (_REST[cue.kind] * share * (1 if cue.start > alarm else 0.15) for cue, share in near if cue.kind in _REST)
    at = pulls[0][1].start if pulls and pulls[0][0] >= 0.25 else len(story.text) - 1
    return _any_of(chances) * (1 - _any_of(rests)), at


def _shape(story: Story, closing: list[Span], scale: float) -> Iterator[float]:
    """What an ending's form says, whatever its words."""
    last, paragraph = closing[-1].of(story.lower), story.paragraph_at(len(story.text) - 1)
    for share, sentence in zip((1, 0.4), reversed(closing), strict=False):
        if _ASKED.search(words := sentence.of(story.lower)):
            yield share * (0.5 if lexicon(story.language).question.search(words) else 0.3)
    for pattern, chance in ((_BROKEN_OFF, 0.5), (_TRAILING, 0.2), (_CRIED, 0.2), (_SPOKEN, 0.12)):
        if pattern.search(last):
            yield chance
    if paragraph.start and (paragraph.end - paragraph.start) / scale <= _SHORT_LINE:
        yield 0.18
    if len(last) / scale <= _SHORT_LINE and lexicon(story.language).denial.search(last):
        yield 0.2


def _any_of(chances: Iterable[float]) -> float:
    return 1 - math.prod(1 - chance for chance in chances)


def _is_supposed(story: Story, cue: Cue) -> bool:
    sentence = story.sentence_at(cue.start)
    wished = lexicon(story.language).supposition.search(story.lower[sentence.start : cue.start])
    return bool(wished or _ASKED.search(sentence.of(story.lower)))


def _weighed(cues: Iterable[Cue], weights: Mapping[str, float]) -> Iterator[tuple[float, Cue]]:
    """A word says less each time it comes back, so a tic or padding earns little."""
    seen: Counter[str] = Counter()
    for cue in cues:
        if cue.kind in weights:
            seen[cue.word] += 1
            yield weights[cue.kind] / seen[cue.word], cue


def _moments(story: Story, cues: list[Cue], weights: Mapping[str, float]) -> list[tuple[float, int]]:
    """The weight and place of each, the plainest first. Cues that stand close together are one moment."""
    reach = _ONE_MOMENT * story.scale
    moments: defaultdict[int, list[tuple[float, int]]] = defaultdict(list)
    begun = None
    for weight, cue in _weighed(cues, weights):
        begun = cue.start if begun is None or cue.start - begun > reach else begun
        moments[begun].append((weight, cue.start))
    found = ((min(1.5, sum(weight for weight, _ in own)), max(own)[1]) for own in moments.values())
    return sorted(found, reverse=True)


def _tension(story: Story, hook: float) -> Tension:
    levels, quotes = [], []
    for third in range(3):
        start, end = (len(story.text) * edge // 3 for edge in (third, third + 1))
        weighed = list(_weighed((cue for cue in story.cues if start <= cue.start < end), _STRAIN))
        marks = sum(story.text.count(mark, start, end) for mark in "!！?？")
        strain = max(0, sum(weight for weight, _ in weighed) + 0.15 * marks)
        levels.append(1 - math.exp(-strain * 1000 / max(story.size / 3, _LEAST_SIZE / 2) / _HIGH_STRAIN))
        strongest = max(weighed, key=lambda pair: pair[0], default=None)
        quotes.append(story.quote_at(strongest[1].start if strongest else (start + end) // 2))
    opening, middle, close = (round(10 * level, 1) for level in (*levels[:2], _any_of((levels[2], hook * 0.4))))
    return Tension(opening=opening, middle=middle, end=close, quotes=quotes)
