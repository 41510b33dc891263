"""One draft, from the prompt to the saved chapter."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from inkledger.audit.asking import Auditor
from inkledger.audit.inspector import store_inspection
from inkledger.errors import InkledgerError
from inkledger.llm import calls
from inkledger.llm.failures import ContextTooLong
from inkledger.llm.gateway import Gateway
from inkledger.messages import say
from inkledger.store.acting import new_trace
from inkledger.store.database import Database
from inkledger.text.paragraphs import fingerprint
from inkledger.writing.events import Done, DraftEvent, Reset, Start, Status, Text
from inkledger.writing.judging import GOOD_ENOUGH, Attempt
from inkledger.writing.keeper import Keeper
from inkledger.writing.preflight import Prepared

_SAVE_SECONDS = 0.7
_MOST_REWRITES = 2


class Drafting:
    def __init__(
        self, database: Database, gateway: Gateway, prepared: Prepared, prepare_again: Callable[[], Prepared]
    ) -> None:
        self._gateway, self._prepare_again = gateway, prepare_again
        self._auditor = Auditor(database, gateway, new_trace())
        self._keeper = Keeper(database, prepared, self._auditor.trace_id)
        self._shown = ""
        self._attempts: list[Attempt] = []
        self._warnings: list[str] = []

    async def events(self) -> AsyncGenerator[DraftEvent, None]:
        """Ends with `Done`, or raises. If it raises or is closed early, what had arrived stays, marked partial."""
        prepared = self._keeper.prepared
        yield Start(chapter_id=prepared.chapter.id or None, hints=prepared.hints)
        async with aclosing(self._first_attempt()) as events:
            async for event in events:
                yield event
        if prepared.mode == "full":
            async with aclosing(self._improve()) as events:
                async for event in events:
                    yield event
        yield self._done()

    async def _first_attempt(self) -> AsyncGenerator[DraftEvent, None]:
        saving = asyncio.create_task(self._keep_saving())
        try:
            for last_try in (False, True):
                try:
                    async with aclosing(self._write("")) as events:
                        async for event in events:
                            if saving.done():
                                saving.result()  # the chapter cannot be saved, so no more is paid for
                            yield event
                    break
                except ContextTooLong:
                    if last_try or self._shown:
                        raise
                    self._keeper.prepared = await asyncio.to_thread(self._prepare_again)
        except BaseException:
            saving.cancel()
            self._keeper.save(self._shown, "partial")  # not in a thread: a cancelled task cannot wait for one
            raise
        saving.cancel()
        await asyncio.to_thread(self._keeper.save, self._attempts[0].prose.text, "model")

    async def _keep_saving(self) -> None:
        while True:
            await asyncio.sleep(_SAVE_SECONDS)
            if self._shown:
                await asyncio.to_thread(self._keeper.save, self._shown, "partial", streaming=True)

    async def _write(self, rewrite_request: str) -> AsyncGenerator[DraftEvent, None]:
        prepared = self._keeper.prepared
        book, chapter, context = prepared.book, prepared.chapter, prepared.context
        user = "\n\n".join(filter(None, (context.user, rewrite_request)))
        # A pasted reply is still found when the command is run again, though facts may have come in meanwhile.
        key = fingerprint(
            str(chapter.heading.number), chapter.body, prepared.guidance, str(context.length), rewrite_request
        )
        call = calls.Call(
            "writer", "draft", context.system, user, self._auditor.trace_id, book.id, chapter.id or None, key
        )
        goal = calls.ProseGoal(
            context.length, book.language, chapter.heading.caption, context.preceding, top_up=prepared.mode != "fast"
        )
        async with aclosing(self._gateway.write(call, goal)) as events:
            async for event in events:
                match event:
                    case calls.Text(text):
                        self._shown += text
                        yield Text(text=text)
                    case calls.Reset():
                        self._shown = ""
                        yield Reset()
                    case calls.Status(kind, detail):
                        yield Status(kind=kind, detail=detail)
                    case calls.Finished():
                        self._attempts.append(Attempt(event))

    async def _improve(self) -> AsyncGenerator[DraftEvent, None]:
        """The chapter holds the best attempt so far at every moment."""
        try:
            while True:
                attempt = self._attempts[-1]
                yield Status(kind="inspecting", detail=say("Inspecting the draft.", "正在审读这一稿。"))
                async for status in attempt.judge(self._auditor, self._keeper):
                    yield status
                await asyncio.to_thread(self._keeper.save, self._best.prose.text, "model")
                if attempt.score is None or attempt.score >= GOOD_ENOUGH or len(self._attempts) > _MOST_REWRITES:
                    break
                yield Status(
                    kind="rewriting",
                    detail=say(f"Scored {attempt.score}%: rewriting.", f"得分 {attempt.score}%，重写中。"),
                )
                self._shown = ""
                yield Reset()
                async with aclosing(self._write(await asyncio.to_thread(self._rewrite_request))) as events:
                    async for event in events:
                        yield event
        except InkledgerError as error:
            self._warnings.append(say(f"Full mode stopped early: {error}", f"完整模式提前结束：{error}"))
        best = self._best
        if self._shown != best.prose.text:
            yield Reset()
            yield Text(text=best.prose.text)
        for inspection in best.inspections:
            if best.target:
                await asyncio.to_thread(store_inspection, self._auditor, best.target, inspection)

    @property
    def _best(self) -> Attempt:
        return max(self._attempts, key=lambda attempt: -1 if attempt.score is None else attempt.score)

    def _rewrite_request(self) -> str:
        prepared, limits = self._keeper.prepared, self._gateway.limits("writer")
        return self._best.rewrite_request(prepared.book, limits.budget - prepared.context.manifest.tokens, limits)

    def _done(self) -> Done:
        keeper, prose = self._keeper, self._best.prose
        return Done(
            book=keeper.prepared.book.name,
            chapter=keeper.prepared.chapter.heading.number,
            chapter_id=keeper.chapter_id,
            revision=keeper.revision,
            text=prose.text,
            paragraphs=keeper.paragraphs,
            length=prose.length,
            shortfall=prose.shortfall,
            attempts=len(self._attempts),
            score=self._best.score,
            warnings=[*cut_short(prose), *self._warnings],
            trace_id=self._auditor.trace_id,
        )


def cut_short(prose: calls.Finished) -> list[str]:
    causes = {
        "loop": say("The model began to repeat itself; the sound part is kept.", "模型开始重复，已保留正常的部分。"),
        "runaway": say("The model ran far past the length, and was stopped.", "模型写得远超篇幅，已中止。"),
        "length": say("The model reached its output limit.", "模型达到了输出上限。"),
    }
    short = say(f"The draft is {prose.shortfall} short of the length asked for.", f"比要求的篇幅少 {prose.shortfall}。")
    return list(filter(None, [causes.get(prose.cut or ""), str(prose.problem or ""), short * bool(prose.shortfall)]))
