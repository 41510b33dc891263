"""One call's requests to its model: each is capped, recorded and, where that can help, tried again."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, replace

from inkledger.home import Home
from inkledger.llm.calls import Call, Limits, Status
from inkledger.llm.failures import Declined, refused
from inkledger.llm.meter import Meter, metered
from inkledger.llm.places import place_at
from inkledger.llm.profiles import Model
from inkledger.llm.retries import Retries
from inkledger.llm.spending import check_cap
from inkledger.llm.traits import Traits, learn
from inkledger.llm.wire.http import Interrupted, Server
from inkledger.llm.wire.rejections import Rejection
from inkledger.llm.wire.shapes import Json, Piece, Request, Turn
from inkledger.settings import load_settings
from inkledger.store.database import Database

_SHORTEST_REPLY = 128


@dataclass
class Conversation:
    home: Home
    database: Database
    server: Server
    call: Call
    traits: Traits

    @property
    def model(self) -> Model:
        return self.server.model

    @property
    def limits(self) -> Limits:
        return self.traits.limits(self.model)

    def request(self, more: Sequence[Turn] = (), schema: Json | None = None) -> Request:
        """Prose may fill what the prompt leaves of the window, since a model's reasoning counts against it too."""
        stream = schema is None or self.model.preset.streams_json
        request = Request(self.call.system, (Turn("user", self.call.user), *more), 0, stream, schema)
        limits = self.limits
        room = limits.window - int(limits.tokens(request.text) * 1.1) - 32
        longest = min(self.traits.longest_reply(self.model), max(room, _SHORTEST_REPLY))
        return replace(request, max_tokens=min(self.call.max_tokens or longest, longest))

    async def send(self, request: Request) -> AsyncGenerator[Piece | Status, None]:
        """Words as they arrive, and last a piece that says why the reply finished."""
        await self.check_cap(request.text)
        retries = Retries()
        dropped: set[str] = set()
        while True:
            body = self._body(request, dropped)
            spoken = False
            try:
                async with self.turn(request.text) as meter, aclosing(self.server.chat(body)) as pieces:
                    async for piece in pieces:
                        meter.add(piece)
                        if piece.text or piece.thinking:
                            spoken = spoken or bool(piece.text)
                            yield Piece(piece.text, piece.thinking)
                    _check_willing(meter)
                break
            except (Rejection, Interrupted) as error:
                if spoken:
                    raise error.failure() if isinstance(error, Rejection) else error from None
                if isinstance(error, Rejection) and (simpler := await self._adapt(request, body, error, dropped)):
                    request = simpler
                    continue
                seconds, status = retries.after(error)
            yield status
            await asyncio.sleep(seconds)
        if dropped:  # only now is it known that they were the cause
            await self._learn(lambda traits: traits.model_copy(update={"rejects": traits.rejects | dropped}))
        yield Piece(finish=meter.finish)

    @asynccontextmanager
    async def turn(self, prompt: str) -> AsyncIterator[Meter]:
        """One request: within the provider's limit, and recorded."""
        async with (
            place_at(self.home, self.database, self.model),
            metered(self.database, Meter(self.call, self.model, self.limits, prompt)) as meter,
        ):
            yield meter

    async def check_cap(self, prompt: str) -> None:
        def check() -> None:
            with self.database.read() as session:
                check_cap(session, load_settings(self.home), self.model, self.limits.tokens(prompt))

        if self.model.price:
            await asyncio.to_thread(check)

    def _body(self, request: Request, dropped: set[str]) -> Json:
        preset = self.model.preset
        standard = self.server.protocol.body(request, preset.lacks | self.traits.rejects | dropped)
        options = ({} if request.schema else preset.prose_options) | self.model.profile.options
        return {"model": self.model.id} | standard | options

    async def _adapt(self, request: Request, body: Json, error: Rejection, dropped: set[str]) -> Request | None:
        """A request that the server may accept, if its error suggests one. Adds to `dropped`."""
        if error.cause == "context":
            await self._learn(lambda traits: self._after_overflow(traits, request, error))
        if error.cause not in ("request", "server"):
            return None
        if (limit := error.output_limit) and _SHORTEST_REPLY <= limit < request.max_tokens:
            await self._learn(lambda traits: traits.model_copy(update={"max_output": limit}))
            return replace(request, max_tokens=limit)
        if (option := error.next_fallback(body)) and option not in dropped:
            dropped.add(option)
            return request
        return None

    def _after_overflow(self, traits: Traits, request: Request, error: Rejection) -> Traits:
        """Whatever the server leaves unsaid is guessed so that the next request comes out smaller."""
        guessed = self.limits.tokens(request.text)
        window, counted = error.window, error.prompt_tokens
        if window and not counted and guessed + request.max_tokens <= window:
            counted = window * 5 // 4
        traits = traits.with_count(request.text, counted) if counted else traits
        sent = counted or guessed
        return traits.with_window(window or min(sent, (sent + request.max_tokens) // 2))

    async def _learn(self, lesson: Callable[[Traits], Traits]) -> None:
        self.traits = await asyncio.to_thread(learn, self.database, self.model, lesson)


def _check_willing(meter: Meter) -> None:
    if meter.refusal:
        raise refused(meter.refusal)
    if meter.finish == "filtered":
        raise Declined(
            "content_filtered",
            "The provider's content filter stopped the reply. Reword the request, or use another model.",
            "回复被服务商的内容审核中止。请调整措辞，或换一个模型。",
        )
