"""A model's rewrite of one passage. It works on plain values, and changes nothing."""

import asyncio
import re
from typing import Literal, NamedTuple

from pydantic import Field

from inkledger.context.surroundings import Surroundings, fitted
from inkledger.errors import BadInput
from inkledger.llm.calls import Finished, ProseGoal
from inkledger.llm.failures import UnusableReply
from inkledger.llm.gateway import Gateway
from inkledger.llm.replies.repetition import ends_sentence
from inkledger.manuscript.model import Value
from inkledger.messages import say
from inkledger.text.length import count_length
from inkledger.text.names import NameFinder
from inkledger.text.paragraphs import scene_title, split_paragraphs
from inkledger.text.sentences import sentence_spans
from inkledger.writing.asking import Asker, prose_events

RevisionWay = Literal["rewrite", "expand", "shorten", "viewpoint", "person", "style"]

_FACTORS = {"expand": 1.8, "shorten": 0.6}
_ATTEMPTS_SHOWN = 2
_SHORTEST_ECHO = 8
_TAGS = re.compile(r"</?passage>")


class Wish(Value):
    way: RevisionWay = "rewrite"
    instruction: str = Field(default="", description="Free words. For viewpoint, person and style: which one.")
    length: int | None = Field(default=None, ge=1, le=100_000, description="Of the new passage.")
    earlier: list[str] = Field(default=[], description="Attempts already seen, from which this one should differ.")


class Job(Value):
    asker: Asker
    wish: Wish
    passage: str
    surroundings: Surroundings
    names: dict[str, str] = Field(default={}, description="Each name and alias in the bible, with its main name.")

    @property
    def length_now(self) -> int:
        return count_length(self.passage, self.asker.language)

    @property
    def length_wanted(self) -> int | None:
        factor = _FACTORS.get(self.wish.way)
        return self.wish.length or (max(1, round(self.length_now * factor)) if factor else None)


class Rewritten(NamedTuple):
    text: str
    warnings: list[str]


async def rewrite(gateway: Gateway, job: Job) -> Rewritten:
    asker, around = job.asker, job.surroundings
    system, user = asker.prompts.render("revise.system", title=asker.title), _request(job)
    sections, warnings = fitted(around.sections, system + user, await asyncio.to_thread(gateway.limits, "writer"))
    goal = ProseGoal(job.length_wanted or job.length_now, asker.language, preceding=_unlike(job), top_up=False)
    events = [event async for event in prose_events(gateway, asker.call("revise", system, *sections, user), goal)]
    finished = next(event for event in events if isinstance(event, Finished))
    if not (text := _trimmed(finished.text, job)):
        raise UnusableReply("no_prose", "The reply held no new passage. Try again.", "回复里没有改好的文字。请重试。")
    if finished.cut:
        en = "The reply broke off, or was stopped for running on. Check its ending."
        warnings.append(say(en, "回复中途断了，或因写得过长被截停。请检查结尾。"))
    return Rewritten(text, [*warnings, *_doubts(text, job)])


def _request(job: Job) -> str:
    wish, render, around = job.wish, job.asker.prompts.render, job.surroundings
    instruction = wish.instruction.strip()
    if wish.way in ("viewpoint", "person", "style") and not instruction:
        raise BadInput(
            "no_instruction",
            f"Say which {wish.way} the passage should have, in the instruction.",
            "请在要求里写明改成哪种视角、人称或文风。",
        )
    task = [render(f"revise.way.{wish.way}")]
    if instruction or wish.way == "rewrite":
        task.append(render("revise.instruction", instruction=instruction) if instruction else render("revise.polish"))
    if job.length_wanted:
        task.append(render("revise.length", now=job.length_now, length=job.length_wanted))
    else:
        task.append(render("revise.same_length", now=job.length_now))
    if _is_fragment(job):
        task.append(render("revise.fragment"))
    if wish.earlier:
        shown = list(enumerate(wish.earlier, 1))[-_ATTEMPTS_SHOWN:]
        task.append(render("revise.earlier", attempts="\n".join(f"({turn}) {text}" for turn, text in shown)))
    before, after = (text.strip() or render("revise.nothing") for text in (around.before, around.after))
    return render("revise.user", before=before, passage=job.passage, after=after, task="\n".join(task))


def _is_fragment(job: Job) -> bool:
    rest = job.surroundings.after.partition("\n")[0]
    return bool(rest.strip()) and not ends_sentence(job.passage) and len(sentence_spans(job.passage)) == 1


def _unlike(job: Job) -> str:
    """The text before, whose echo is left out of the reply; unless the passage itself opens with those words."""
    before = job.surroundings.before
    return before if ends_sentence(before.rstrip()) and job.passage[:_SHORTEST_ECHO] not in before[-200:] else ""


def _trimmed(reply: str, job: Job) -> str:
    """Without the tags, and without the words on either side of the passage if the model wrote those too."""
    text = "\n".join(split_paragraphs(_TAGS.sub("", reply)))
    lead, after = job.surroundings.before.rstrip().rpartition("\n")[2], job.surroundings.after.strip()
    for span in sentence_spans(lead):
        echo = lead[span.start :]
        if re.match(rf"{re.escape(echo)}(?![a-z])", text) and not job.passage.startswith(echo):
            text = text[len(echo) :].lstrip()
            break
    for span in reversed(sentence_spans(after)):
        echo = after[: span.end]
        if (len(echo) >= _SHORTEST_ECHO or _is_fragment(job)) and text.endswith(echo) and echo not in job.passage:
            return text[: -len(echo)].rstrip()
    return text.rstrip("。.") if _is_fragment(job) and job.passage[-1].isalnum() else text


def _doubts(text: str, job: Job) -> list[str]:
    """What code can see is wrong with a rewrite."""
    way, grown = job.wish.way, count_length(text, job.asker.language) - job.length_now
    doubts = []
    if text == job.passage:
        doubts.append(say("The model changed nothing.", "模型没有作任何改动。"))
    elif text in job.wish.earlier:
        doubts.append(say("This is the same as an earlier attempt.", "这一稿与之前的一稿相同。"))
    elif (way == "expand" and grown <= 0) or (way == "shorten" and grown >= 0):
        en = f"It is no {'longer' if way == 'expand' else 'shorter'} than before."
        doubts.append(say(en, f"改后并没有变{'长' if way == 'expand' else '短'}。"))
    lines = text.split("\n")
    for title in (title for line in job.passage.split("\n") if (title := scene_title(line)) and line not in lines):
        doubts.append(say(f"The scene title “{title}” is gone.", f"场景标题“{title}”不见了。"))
    finder, around = NameFinder(job.names), job.surroundings
    given = finder.count("\n".join([around.before, job.passage, around.after, job.wish.instruction]))
    if strangers := [name for name in finder.count(text) if name not in given]:
        en = f"It brings in names that are not in or near the passage: {', '.join(strangers)}."
        doubts.append(say(en, f"改稿带进了这段文字前后都没有的名字：{'、'.join(strangers)}。"))
    return doubts
