"""The dead, acting in the story's present."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from inkledger.finding import Finding
from inkledger.rules.framing import doubted, framed, imagined
from inkledger.rules.lexicon import Rule
from inkledger.rules.memory import Remembered
from inkledger.rules.observations import Death, Observations
from inkledger.rules.page import Owner, Page
from inkledger.rules.references import Reference
from inkledger.rules.review import Review, evidence
from inkledger.text.sentences import Span

_ALIVE = 3
"""Whoever acts more often than this after a death, or twice as often after a certain one, has survived it."""
_LAST_MOMENTS = 4
"""For how many paragraphs after a death its circumstances may still be told."""
_WAKE = 2
"""How many paragraphs before a funeral the death may be told."""


class _Dying(NamedTuple):
    at: int
    death: Death


def observe(rule: Rule, page: Page) -> Observations:
    deeds = [one for one in page.narration if _acts(rule, page, one)]
    deaths = [
        death.model_copy(update={"deeds_since": sum(one.name == death.name and one.start > at for one in deeds)})
        for at, death in _deaths(rule, page).values()
    ]
    deaths = [death for death in deaths if death.certain or not death.deeds_since]
    return Observations(deaths=deaths, deeds=Counter(one.name for one in deeds), revived=_revived(rule, page))


def check(review: Review) -> Iterator[Finding]:
    rule, page = review.rule, review.page
    dead = {name: (0, known) for name, known in _dead_before(review).items()}
    for name, (at, death) in _deaths(rule, page).items():
        if name not in dead and death.certain:
            since = page.paragraph_at(at, after=_LAST_MOMENTS).end
            dead[name] = since, Remembered(death, review.chapter.id, review.number, times=0)
    for name in dead.keys() & {one.name for one in page.narration} - set(_revived(rule, page)):
        since, known = dead[name]
        deeds = [one for one in page.narration if one.name == name and one.start >= since and _acts(rule, page, one)]
        if len(deeds) + known.times > _ALIVE and (since or not known.what.certain):
            continue
        message = review.message(who=name, where=review.source_of(known))
        level = None if known.what.certain and len(deeds) <= _ALIVE else 2
        for deed in {page.index_at(one.start): one for one in reversed(deeds[:2])}.values():
            yield review.finding(Span(deed.start, deed.end), message, against=evidence(known), level=level)


def _dead_before(review: Review) -> dict[str, Remembered[Death]]:
    memory, stated = review.memory, review.rule.words["stated_dead"]
    present = [
        person for name in {one.name for one in review.page.narration} if (person := review.page.cast.people.get(name))
    ]
    dead = {
        one.name: Remembered(Death(name=one.name, quote="", certain=False), None, 0, times=memory.deeds[one.name])
        for one in present
        if stated.search(one.plain) and one.name not in memory.revived
    }
    return {
        name: known for name, known in (dead | memory.dead).items() if known.times < _ALIVE * (1 + known.what.certain)
    }


def _deaths(rule: Rule, page: Page) -> dict[str, _Dying]:
    """For each person, the first certain report of their death, else the first report."""
    found: dict[str, _Dying] = {}
    for span, owner in chain(_reports(rule, page), _implied(rule, page)):
        sentence = page.sentence_at(span.start)
        if not owner.name or owner.name == page.narrator or imagined(page, span.end - 1):
            continue
        claim = Span(page.clause_at(span.start).start, span.end)
        if page.says(rule.words["unsettled"], claim) or page.says(rule.words["question"], sentence):
            continue
        if doubted(page, span.start):
            continue
        if not owner.sure and any(
            page.paragraph_at(span.start, 2, 2).overlaps(Span(one.at - 1, one.at)) for one in found.values()
        ):
            continue  # in `they buried him`, it is whoever has just died
        certain = owner.sure and not page.is_spoken(span.start)
        if owner.name not in found or (certain and not found[owner.name].death.certain):
            found[owner.name] = _Dying(span.end, Death(name=owner.name, quote=page.quote(span), certain=certain))
    return found


def _reports(rule: Rule, page: Page) -> Iterator[tuple[Span, Owner]]:
    words = rule.words
    for sentence in page.sentences_with(words["mortal"]):
        for person in _people_in(page, sentence):
            yield from _reports_of(rule, page, person)
        for match in words["laid_out"].finditer(page.text, *sentence):
            if people := page.references_in(Span(*match.span())):
                yield Span(*match.span()), Owner(page.resolve(people[0]).name, sure=False)
        for match in words["expired"].finditer(page.text, *sentence):
            told = page.narrated_references(Span(page.with_previous(match.start()).start, match.start()))
            subjects = [one for one in told if page.is_subject(one)]
            if subjects and not page.is_spoken(match.start()):
                owner = page.resolve(subjects[-1])
                yield Span(*match.span()), Owner(owner.name, owner.sure and subjects[-1].start >= sentence.start)


def _reports_of(rule: Rule, page: Page, person: Reference) -> Iterator[tuple[Span, Owner]]:
    words, end = rule.words, page.sentence_at(person.start).end
    died = words["died"].match(page.text, person.end, end)
    killed = page.follows(words["killed"], person.start) and not words["possessive"].match(page.text, person.end)
    killed = killed and not _is_the_doer(rule, page, person)
    if (died or killed) and (person.kind == "name" or _named_just_before(page, person)):
        yield Span(person.start, died.end() if died else person.end), page.resolve(person)


def _is_the_doer(rule: Rule, page: Page, victim: Reference) -> bool:
    """In `Tom buried him`, the nearest man is not the one meant."""
    earlier = page.references_in(Span(page.sentence_at(victim.start).start, victim.start))
    return victim.kind == "pronoun" and any(
        one.name == page.resolve(victim).name
        and page.is_subject(one)
        and rule.words["own_deed"].fullmatch(page.text, one.end, victim.start)
        for one in earlier
    )


def _implied(rule: Rule, page: Page) -> Iterator[tuple[Span, Owner]]:
    """`He was gone` and `the fever took him` tell of a death where there is mourning around them."""
    words = rule.words
    scenes = {page.paragraph_at(one.start(), _WAKE, 1) for one in words["mourning"].finditer(page.text)}
    for person in sorted({one for scene in scenes for one in _people_in(page, scene)}, key=lambda one: one.start):
        departed = words["departed"].match(page.text, person.end, page.sentence_at(person.start).end)
        taken = page.follows(words["taken"], person.start) and not words["possessive"].match(page.text, person.end)
        if (departed or taken) and (person.kind == "name" or _named_just_before(page, person)):
            span = Span(person.start, departed.end() if departed else person.end)
            yield span, Owner(page.resolve(person).name, sure=False)


def _named_just_before(page: Page, pronoun: Reference) -> bool:
    name, spoken = page.resolve(pronoun).name, page.is_spoken(pronoun.start)
    near = page.references_in(Span(page.paragraph_at(pronoun.start, before=0 if spoken else 1).start, pronoun.start))
    return any(one.name == name and page.is_spoken(one.start) == spoken for one in near)


def _people_in(page: Page, span: Span) -> Iterator[Reference]:
    yield from (one for one in page.references_in(span) if one.kind in ("name", "pronoun"))
    for name, start, end in page.cast.roles.mentions(span.of(page.text)):
        yield Reference(span.start + start, span.start + end, "name", None, name)


def _revived(rule: Rule, page: Page) -> list[str]:
    found = [match.start() for match in page.narrated(rule.words["survived"], Span(0, len(page.text)))]
    found += [match.start() for match in rule.words["returned"].finditer(page.text)]
    real = [at for at in found if not framed(page, at) and not page.says(rule.words["denying"], page.clause_at(at))]
    return sorted({page.owner_at(at).name for at in real} - {""})


def _acts(rule: Rule, page: Page, person: Reference) -> bool:
    words = rule.words
    if person.kind != "name":
        return False
    if not page.follows(words["speech_tag"], person.start):
        subject = page.is_subject(person) or page.follows(words["joint_subject"], person.start)
        subject = subject or words["relative_clause"].match(page.text, person.end) is not None
        if not subject or not words["deed"].match(page.text, person.end) or words["inert"].match(page.text, person.end):
            return False
    if page.follows(words["subordinate"], person.start):
        return False
    told = Span(page.paragraph_at(person.start).start, page.sentence_at(person.start).end)
    return not any(page.narrated(words["bygone"], told)) and not framed(page, person.start)
