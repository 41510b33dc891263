"""What a run works with: its transactions, and model calls that are paid for once and kept within the grant."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import aclosing
from dataclasses import replace
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from pydantic import BaseModel

from inkledger.autopilot.costs import check_budget
from inkledger.autopilot.run import OpenRun, Run, no_run, open_run
from inkledger.errors import InkledgerError
from inkledger.home import Home
from inkledger.llm import calls
from inkledger.llm.failures import AwaitingPaste, UnusableReply
from inkledger.llm.gateway import Gateway
from inkledger.manuscript.books import find_book
from inkledger.settings import load_settings
from inkledger.store.database import Database
from inkledger.store.tables.autopilot import RunRow

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Reply = TypeVar("_Reply", bound=BaseModel)
_TRIES = 3


class Question(NamedTuple):
    purpose: str
    """Also names its system prompt."""
    step: str
    """Asking under the same name again gives the kept reply."""
    sections: Iterable[str]
    chapter_id: str | None = None


class Halt(Exception):
    """The run waits at a gate, which its state names."""


class Pilot:
    def __init__(self, home: Home, database: Database, gateway: Gateway, book_id: str, run_id: str) -> None:
        self.home, self.database, self.gateway = home, database, gateway
        self.book_id, self.run_id = book_id, run_id
        self._failure: BaseException | None = None

    async def read(
        self,
        look: Callable[Concatenate[Run, _Arguments], _Result],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Result:
        def within() -> _Result:
            with self.database.read() as session:
                book, row = find_book(session, self.book_id), session.get(RunRow, self.run_id)
                if row is None:
                    raise no_run(book)
                return look(Run(session, book, row), *args, **kwargs)

        return await asyncio.to_thread(within)

    async def write(
        self,
        step: Callable[Concatenate[OpenRun, _Arguments], _Result],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Result:
        def within() -> _Result:
            with open_run(self.database, self.book_id, self.run_id, "autopilot") as run:
                return step(run, *args, **kwargs)

        return await asyncio.to_thread(within)

    async def may_spend(self, role: calls.Role, size: int, reply_size: int) -> None:
        """Sizes are in tokens."""
        if self._failure:
            raise self._failure
        await self.read(lambda run: check_budget(run, self.gateway, load_settings(self.home), role, (size, reply_size)))

    async def ask(
        self,
        role: calls.Role,
        question: Question,
        schema: type[_Reply],
        lack: Callable[[_Reply], str] = lambda _: "",
    ) -> _Reply:
        """`lack` says what makes a reply useless, if anything does. The model is told so, and asked again."""
        if kept := await self.read(Run.reply, question.step):
            return schema.model_validate_json(kept)
        first = call = await self.read(_call, role, question)
        for turn in range(1, _TRIES + 1):
            await self._may_call(call, 1500)
            try:
                reply = await self.gateway.ask(call, schema)
            except UnusableReply as error:
                fault = error.message.en
            else:
                if not (fault := lack(reply)):
                    await self.write(OpenRun.keep_reply, question.step, reply.model_dump_json())
                    return reply
            call = await self.read(_again, first, fault, turn)
        raise UnusableReply(
            "unusable_reply",
            f"The model gave no usable answer in {_TRIES} tries ({question.purpose}: {fault}) Choose a more capable "
            "model, then resume. Nothing that was written is lost.",
            f"模型连续 {_TRIES} 次没有给出可用的回答（{question.purpose}：{fault}）"
            "请换一个更强的模型后继续；已写的内容都在。",
        )

    async def prose(self, call: calls.Call, goal: calls.ProseGoal) -> str:
        await self._may_call(call, goal.length * 2)
        text = ""
        async with aclosing(self.gateway.write(call, goal)) as events:
            async for event in events:
                if isinstance(event, calls.Status) and event.kind == "paste":
                    raise AwaitingPaste(event.detail)  # so that the run holds no place in the queue meanwhile
                if isinstance(event, calls.Finished):
                    text = event.text
        return text

    async def together(self, steps: Iterable[Awaitable[object]]) -> None:
        """When one fails the others make no further call, but those in flight are finished and kept."""

        async def watched(step: Awaitable[object]) -> None:
            try:
                await step
            except InkledgerError as error:
                if not isinstance(error, AwaitingPaste):
                    self._failure = self._failure or error
                raise

        results = await asyncio.gather(*map(watched, steps), return_exceptions=True)
        if failure := self._failure or next((one for one in results if one is not None), None):
            raise failure

    async def _may_call(self, call: calls.Call, reply_size: int) -> None:
        limits = await asyncio.to_thread(self.gateway.limits, call.role)
        await self.may_spend(call.role, limits.tokens(call.system + call.user), reply_size)


def _call(run: Run, role: calls.Role, question: Question) -> calls.Call:
    system, user = run.prompts.render(f"{question.purpose}.system"), "\n\n".join(filter(None, question.sections))
    key = f"{run.id}/{run.state.failures}/{question.step}"
    return calls.Call(role, question.purpose, system, user, run.id, run.book.id, question.chapter_id, key)


def _again(run: Run, call: calls.Call, fault: str, turn: int) -> calls.Call:
    return replace(call, user=f"{call.user}\n\n{run.prompts.render('again', fault=fault)}", key=f"{call.key}/{turn}")
