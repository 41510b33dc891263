"""A coach's diagnosis of the author's own text. The answer has no place for prose, and each point must quote."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field

from inkledger.llm.failures import UnusableReply
from inkledger.manuscript.model import Plan, Value
from inkledger.messages import say
from inkledger.planning.asking import Planner, Words, objects
from inkledger.planning.wording import plan_line
from inkledger.text.length import count_length
from inkledger.text.quotes import QuoteFinder
from inkledger.text.sentences import head, speech_spans, tail

_LONGEST_REMARK = {"zh": 200, "en": 600}
_QUOTED_WORDS = {"zh": 14, "en": 9}
"""A longer quotation in a remark, if it is not the author's, is a line written for them."""


class _Point(BaseModel):
    quote: Words = ""
    remark: Words = ""
    question: Words = ""


class _Answer(BaseModel):
    overall: Words = ""
    strengths: Annotated[list[_Point], BeforeValidator(objects)] = []
    problems: Annotated[list[_Point], BeforeValidator(objects)] = []


class Point(Value):
    quote: str = Field(description="An exact piece of the chapter.")
    remark: str
    question: str = Field(description="For the author to answer in their own words.")


class Diagnosis(Value):
    overall: str
    strengths: list[Point]
    problems: list[Point]


async def diagnose(planner: Planner, paragraphs: Sequence[str], plan: Plan, focus: str, question: str) -> Diagnosis:
    limits, whole = await planner.limits(), "\n".join(paragraphs)
    text = tail(whole, len(whole) * limits.budget * 2 // 3 // limits.tokens(whole))
    if len(text) < len(whole):
        planner.warn(say("The model's window held only the end of this chapter.", "模型的窗口只容得下本章的后半部分。"))
    task = planner.prompts.render("coach.task", text=text, plan=plan_line("", plan).lstrip("| ") or "-", focus=focus)
    answer = await planner.ask("diagnose", task, question, _Answer, role="coach")
    sifter = _Sifter(planner, paragraphs)
    strengths, problems = sifter.points(answer.strengths), sifter.points(answer.problems)
    if not (strengths or problems):
        raise UnusableReply(
            "no_diagnosis",
            "The model said nothing that points at this chapter's text. Try again, or use another model.",
            "模型的意见都对不上本章的原文。请重试，或换一个模型。",
        )
    return Diagnosis(overall=sifter.remark(answer.overall), strengths=strengths, problems=problems)


class _Sifter:
    def __init__(self, planner: Planner, paragraphs: Sequence[str]) -> None:
        self._planner, self._finder, self._language = planner, QuoteFinder(paragraphs), planner.brief.language

    def points(self, given: Sequence[_Point]) -> list[Point]:
        kept = [
            Point(quote=found.quote, remark=self.remark(one.remark), question=self.remark(one.question))
            for one in given
            if one.remark and (found := self._finder.find_nearest(one.quote))
        ]
        if len(kept) < len(given):
            en = "Remarks whose quotation is not in the chapter were dropped."
            self._planner.warn(say(en, "有的意见在本章找不到所引的原文，已舍弃。"))
        return kept

    def remark(self, text: str) -> str:
        for span in reversed(speech_spans(text)):
            words = span.of(text)[1:-1]
            is_long = count_length(words, self._language) > _QUOTED_WORDS[self._language]
            if is_long and not self._finder.find_nearest(words):
                text = f"{text[: span.start]}[…]{text[span.end :]}"
                en = "Wording that the model wrote for you was removed: a coach does not draft."
                self._planner.warn(say(en, "模型代写的句子已删去：教练不代笔。"))
        limit = _LONGEST_REMARK[self._language]
        return text if len(text) <= limit else f"{head(text, limit) or text[:limit]}…"
