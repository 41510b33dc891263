"""Finding out whether a model works, and which models its provider offers."""

import asyncio
import time
from contextlib import aclosing

from pydantic import BaseModel

from inkledger.home import Home
from inkledger.llm.calls import Call, ProseGoal, Text
from inkledger.llm.gateway import Gateway
from inkledger.llm.profiles import Model
from inkledger.llm.prompts import own_prompts
from inkledger.llm.traits import forget_traits
from inkledger.llm.wire.http import Clients, Server, not_a_model
from inkledger.llm.wire.rejections import Rejection
from inkledger.messages import interface_language
from inkledger.store.acting import new_trace
from inkledger.store.database import Database


class Trial(BaseModel):
    model: str
    seconds: float
    """Until the first word, or the vector."""
    dimensions: int | None = None


async def try_model(home: Home, database: Database, model: Model, *, embedding: bool = False) -> Trial:
    """One small real call, stopped at its first word. What was learnt about the model is learnt afresh."""
    if model.is_paste:
        return Trial(model="paste", seconds=0)
    await asyncio.to_thread(_forget, database, model)
    language = interface_language()
    prompt = own_prompts(language).render("connection_test")
    started, dimensions = time.monotonic(), None
    async with aclosing(Gateway(home, database, only=model)) as gateway:
        if embedding:
            dimensions = (await gateway.embed([prompt], new_trace())).shape[1]
        else:
            call = Call("writer", "test", "", prompt, new_trace())
            async with aclosing(gateway.write(call, ProseGoal(10, language, top_up=False))) as events:
                async for event in events:
                    if isinstance(event, Text):
                        break
    return Trial(model=model.id, seconds=round(time.monotonic() - started, 2), dimensions=dimensions)


async def offered_models(home: Home, model: Model) -> list[str]:
    if model.is_paste:
        return []
    async with aclosing(Clients()) as clients:
        try:
            document = await Server(clients, model, await asyncio.to_thread(model.api_key, home)).fetch("models")
        except Rejection as rejection:
            raise rejection.failure() from None
    try:
        return sorted(str(entry["id"]).removeprefix("models/") for entry in document["data"] or [])
    except (KeyError, TypeError):
        raise not_a_model(model.address.url("models")) from None


def _forget(database: Database, model: Model) -> None:
    with database.write() as session:
        forget_traits(session, model)
