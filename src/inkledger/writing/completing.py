"""The rest of the sentence that the author is typing, or the next one."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing

from inkledger.context.brief import size_in
from inkledger.context.surroundings import Section, fitted
from inkledger.llm.calls import ProseGoal, Reset, Text
from inkledger.llm.gateway import Gateway
from inkledger.llm.replies.repetition import ends_sentence
from inkledger.text.sentences import sentence_spans, tail
from inkledger.writing.asking import Asker, prose_events

_BEFORE = 500
_LENGTH = {"zh": 30, "en": 20}
_LONGEST = 80
_SHORTEST_ECHO = 3


async def complete(gateway: Gateway, asker: Asker, sections: Sequence[Section], before: str) -> str:
    """Text to put directly after `before`, with a space if it needs one. The request is closed after one sentence."""
    size, render = size_in(asker.language, _BEFORE), asker.prompts.render
    before = tail(before, size) or before[-size:]
    stem, system = _unfinished(before), render("complete.system")
    user = render("complete.finish", before=before, stem=stem) if stem else render("complete.next", before=before)
    kept, _ = fitted(sections, system + user, await asyncio.to_thread(gateway.limits, "writer"))
    settled = before.rstrip().removesuffix(stem)
    goal = ProseGoal(_LENGTH[asker.language], asker.language, preceding=settled, top_up=False)
    reply, streams = "", not gateway.by_paste("writer")
    async with aclosing(prose_events(gateway, asker.call("complete", system, *kept, user), goal)) as events:
        async for event in events:
            reply = "" if isinstance(event, Reset) else reply + event.text if isinstance(event, Text) else reply
            if streams and len(sentence_spans(reply)) > 1:
                break
    spans = sentence_spans(reply)
    words = _after_stem(spans[0].of(reply) if spans else "", stem, asker.language == "en")
    return (words.lstrip() if before[-1:].isspace() else words)[: size_in(asker.language, _LONGEST)]


def _unfinished(before: str) -> str:
    line = before.rpartition("\n")[2].rstrip()
    return "" if not line or ends_sentence(line) else sentence_spans(line)[-1].of(line)


def _after_stem(sentence: str, stem: str, spaced: bool) -> str:
    """A model that repeats the stem, as it is asked to, shows whether a word was left half typed."""
    for start in range(len(stem)):
        echo = stem[start:]
        at_word = not (spaced and start and stem[start - 1].isalnum())
        if (
            at_word
            and (not start or len(echo) >= _SHORTEST_ECHO)
            and (at := sentence.find(echo, 0, len(echo) + 1)) >= 0
        ):
            return sentence[at + len(echo) :]
    needs_space = spaced and sentence[:1] not in ",.;:!?”’" and not stem.endswith(("“", "‘", "(", "—"))
    return " " * needs_space + sentence
