"""Vectors for texts, from an OpenAI-compatible server."""

import asyncio
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from inkledger.llm.conversation import Conversation
from inkledger.llm.failures import UnusableReply
from inkledger.llm.retries import Retries
from inkledger.llm.wire.http import Interrupted
from inkledger.llm.wire.rejections import Rejection
from inkledger.llm.wire.shapes import Json, Piece, count

Vectors = NDArray[np.float32]

_BATCH = 10  # the most that every provider accepts


async def embed(conversation: Conversation, texts: Sequence[str]) -> Vectors:
    """One row of length 1 for each text, in order."""
    batches = [await _batch(conversation, texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH)]
    if len({batch.shape[1] for batch in batches}) > 1:
        raise _unusable()
    return np.concatenate(batches) if batches else np.empty((0, 0), np.float32)


async def _batch(conversation: Conversation, texts: Sequence[str]) -> Vectors:
    model, prompt = conversation.model, "\n".join(texts)
    await conversation.check_cap(prompt)
    body = {"model": model.id, "input": list(texts)} | model.profile.options
    retries = Retries()
    while True:
        try:
            async with conversation.turn(prompt) as meter:
                document = await conversation.server.fetch("embeddings", body)
                usage = document.get("usage")
                meter.add(Piece(input_tokens=count(usage.get("prompt_tokens")) if isinstance(usage, dict) else None))
                return _vectors(document, len(texts))
        except (Rejection, Interrupted) as error:
            seconds, _ = retries.after(error)
        await asyncio.sleep(seconds)


def _vectors(document: Json, expected: int) -> Vectors:
    try:
        entries = sorted(document["data"], key=lambda entry: entry.get("index") or 0)
        vectors = np.array([entry["embedding"] for entry in entries], np.float32)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise _unusable() from None
    if vectors.ndim != 2 or len(vectors) != expected or not vectors.size or not np.isfinite(vectors).all():
        raise _unusable()
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    return vectors


def _unusable() -> UnusableReply:
    return UnusableReply(
        "unusable_vectors",
        "The server did not return one vector of one size for each text. Check that the model is an embedding model.",
        "服务器没有为每段文字返回同样维度的向量。请确认所选的是向量模型。",
    )
