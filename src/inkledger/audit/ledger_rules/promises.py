"""Rules on what the author has planned for later."""

from collections.abc import Iterator

from inkledger.audit.ledger_rules.review import Review, evidence
from inkledger.bible.model import NAMED_KINDS
from inkledger.bible.storage import read_bible
from inkledger.finding import Finding
from inkledger.ledger.foreshadows import GRACE, foreshadow_states
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.labels import rank_name
from inkledger.messages import Message
from inkledger.text.sentences import Span, sentence_spans, sentences_around


def foreshadows_due(review: Review) -> Iterator[Finding]:
    """Reminders stand at the end of the newest chapter, where the author can still act on them."""
    target = review.target
    if not target.story or target.heading.number != target.contents.next_number - 1:
        return
    now, window = target.heading.number, craft_of(target.book).foreshadow_window
    index, text = max(target.story.items())
    span = sentence_spans(text)[-1]
    for one in foreshadow_states(review.session, target.book, target.contents, target.bible):
        deadline = one.deadline(window)
        if one.status != "open" or deadline is None or deadline - now > GRACE or not review.all_read_since(one.plant):
            continue
        overdue, due = now > deadline + GRACE, rank_name(target.contents, deadline, target.book.language)
        message = Message(
            f"The foreshadow “{one.name}” {'was' if now > deadline else 'is'} due by {due}. "
            "Pay it off, or give it a later chapter in the bible.",
            f"伏笔“{one.name}”{'本应' if now > deadline else '应'}在{due}前回收。请回收，或在设定里推迟。",
        ).pick(target.book.language)
        kind, level = ("foreshadow_overdue", 3) if overdue else ("foreshadow_due", 1)
        yield Finding(kind, "foreshadow", level, message, index, span.start, span.of(text), against=evidence(one.plant))


def named_early(review: Review) -> Iterator[Finding]:
    """Someone or something named before the chapter from which the bible has them."""
    target = review.target
    whole, now = read_bible(review.session, target.book), target.contents.rank_at(target.heading)
    later = {entry.name: entry.since for entry in whole.of_kind(*NAMED_KINDS) if (entry.since or 0) > max(1, now)}
    for index, text in target.story.items() if later else ():
        for name, start, end in whole.names.mentions(text):
            if text[start:end] == name and (since := later.pop(name, None)):
                span = sentences_around(text, Span(start, end))
                first = rank_name(target.contents, since, target.book.language)
                message = Message(
                    f"The bible brings in {name} only in {first}. Take the name out, or change the entry.",
                    f"按设定，“{name}”到{first}才出现。请删去这个名字，或修改设定里的起始章。",
                ).pick(target.book.language)
                yield Finding("knowledge", "logic", 2, message, index, span.start, span.of(text))
