"""A scripted model server on loopback: OpenAI-compatible chat and embeddings, and Anthropic messages.

with ModelServer() as server:
    server.say("雨停了。", {"findings": []}, Reply(status=429))    # in turn
    server.answer = lambda request: Reply("…", delay=1.0)          # once those are used up
"""

import json
import select
import sys
import threading
import time
import zlib
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@dataclass
class Reply:
    text: str | Sequence[str] | None = ""
    """A list gives the exact chunks of a stream."""
    finish: str | None = "stop"
    reasoning: str = ""
    refusal: str = ""
    usage: tuple[int, int] | None = None
    delay: float = 0
    """Seconds before the first word."""
    pace: float = 0
    """Seconds between chunks."""
    chunk: int = 8
    gate: threading.Event | None = None
    """Nothing is sent until this is set."""
    then: str = "finish"
    """After the text: `finish`, `drop` the connection, `end` with no finish reason, an `error` event, or `hang`."""
    whole: bool = False
    """Answer a stream request with one JSON document."""
    status: int = 200
    body: str | dict | None = None
    """Sent as it is, in place of a model's reply."""
    headers: dict = field(default_factory=dict)

    def chunks(self):
        if isinstance(self.text, str):
            return [self.text[start : start + self.chunk] for start in range(0, len(self.text), self.chunk)]
        return list(self.text or [])


def error(status, message, **headers):
    named = {name.replace("_", "-"): str(value) for name, value in headers.items()}
    return Reply(status=status, body={"error": {"message": message}}, headers=named)


@dataclass
class Request:
    path: str
    headers: dict
    body: dict
    received_at: float = field(default_factory=time.perf_counter)
    answered_at: float | None = None
    abandoned: threading.Event = field(default_factory=threading.Event)
    """Set when the client hangs up before the reply has ended."""

    @property
    def prompt(self):
        return "\n\n".join(
            [self.body.get("system", ""), *(m["content"] for m in self.body.get("messages", []))]
        ).strip()

    @property
    def wants_json(self):
        return "JSON Schema" in self.prompt


class ModelServer:
    """A reply is a `Reply`, a string, or a dict to be sent as the model's JSON."""

    def __init__(self, answer=None):
        self.answer = answer or (lambda request: error(400, "No reply was scripted for this request."))
        self.requests = []
        self.models = ["scripted"]
        self.dimensions = 16
        self._queue = deque()
        self._closing = threading.Event()
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.script = self
        self.origin = f"http://127.0.0.1:{self._http.server_port}"
        self.base_url = f"{self.origin}/v1"

    @property
    def environment(self):
        return {"INKLEDGER_BASE_URL": self.base_url, "INKLEDGER_MODEL": "scripted"}

    def say(self, *replies):
        self._queue.extend(replies)

    def forget(self):
        self.requests.clear()
        self._queue.clear()

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def _reply_to(self, request):
        self.requests.append(request)
        try:
            reply = self._queue.popleft()
        except IndexError:
            if request.path.endswith("/models"):
                return Reply(body={"data": [{"id": name} for name in self.models]})
            if request.path.endswith("/embeddings"):
                vectors = map(self._vector, request.body["input"])
                return Reply(body={"data": [{"index": i, "embedding": each} for i, each in enumerate(vectors)]})
            reply = self.answer(request)
        if isinstance(reply, dict):
            reply = json.dumps(reply, ensure_ascii=False)
        return Reply(reply) if isinstance(reply, str) else reply

    def _vector(self, text):
        """Texts that share characters come out near each other."""
        vector = [0.0] * self.dimensions
        for character in text:
            vector[zlib.crc32(character.encode()) % self.dimensions] += 1
        return vector


@pytest.fixture
def model_server(home, monkeypatch):
    """A running server that the INKLEDGER_* variables point at."""
    with ModelServer() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


class _Http(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a client that is killed
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.path, headers, json.loads(content or "{}"))
        reply = self.server.script._reply_to(request)
        try:
            self._serve(request, reply)
        except ConnectionError:
            request.abandoned.set()
            self.close_connection = True

    do_GET = do_POST

    def _serve(self, request, reply):
        while reply.gate and not reply.gate.is_set():
            self._pause(0.01)
        self._pause(reply.delay)
        dialect = _Anthropic if request.path.endswith("/messages") else _OpenAI
        if reply.body is not None or reply.status != 200:
            self._send_whole(reply, reply.body or "")
        elif request.body.get("stream") and not reply.whole:
            self._send_stream(reply, dialect)
        elif reply.then == "finish":
            self._send_whole(reply, dialect.whole(reply))
        else:
            self._break_off(reply)
        request.answered_at = time.perf_counter()

    def _send_whole(self, reply, body):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        kind = "text/html" if isinstance(body, str) else "application/json"
        self._send_head(reply, {"Content-Type": kind, "Content-Length": str(len(content))})
        self.wfile.write(content)

    def _send_stream(self, reply, dialect):
        self._send_head(reply, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        self._send_events(dialect.opening(reply))
        for index, chunk in enumerate(reply.chunks()):
            self._pause(reply.pace if index else 0)
            self._send_events([dialect.words(chunk)])
        if reply.then in ("drop", "hang"):
            self._break_off(reply)
            return
        if reply.then == "finish":
            self._send_events(dialect.closing(reply))
        if reply.then == "error":
            self._send_events([{"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}])
        self.wfile.write(b"0\r\n\r\n")

    def _send_head(self, reply, headers):
        self.send_response(reply.status)
        for name, value in (headers | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()

    def _send_events(self, events):
        for event in events:
            name = f"event: {event['type']}\n" if isinstance(event, dict) and "type" in event else ""
            line = f"{name}data: {event if isinstance(event, str) else json.dumps(event, ensure_ascii=False)}\n\n"
            data = line.encode(errors="backslashreplace")  # half a character, as JSON spells it
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def _break_off(self, reply):
        self._pause(3600 if reply.then == "hang" else 0)
        self.close_connection = True

    def _pause(self, seconds):
        """Sleep, but notice a client that hangs up."""
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.connection], [], [], min(left, 0.1))[0] or self.server.script._closing.is_set():
                raise ConnectionAbortedError


class _OpenAI:
    @staticmethod
    def _usage(reply):
        return reply.usage and {"prompt_tokens": reply.usage[0], "completion_tokens": reply.usage[1]}

    @staticmethod
    def _extras(reply):
        return {
            name: text for name, text in (("reasoning_content", reply.reasoning), ("refusal", reply.refusal)) if text
        }

    @classmethod
    def whole(cls, reply):
        content = None if reply.text is None else "".join(reply.chunks())
        message = {"role": "assistant", "content": content, **cls._extras(reply)}
        return {
            "choices": [{"index": 0, "message": message, "finish_reason": reply.finish}],
            "usage": cls._usage(reply),
        }

    @classmethod
    def opening(cls, reply):
        return [{"choices": [{"index": 0, "delta": {"role": "assistant", "content": None, **cls._extras(reply)}}]}]

    @staticmethod
    def words(text):
        return {"choices": [{"index": 0, "delta": {"content": text}, "finish_reason": None}]}

    @classmethod
    def closing(cls, reply):
        counts = [{"choices": [], "usage": cls._usage(reply)}] if reply.usage else []
        return [{"choices": [{"index": 0, "delta": {}, "finish_reason": reply.finish}]}, *counts, "[DONE]"]


class _Anthropic:
    REASONS = {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}

    @classmethod
    def whole(cls, reply):
        sent, received = reply.usage or (0, 0)
        return {
            "type": "message",
            "content": [{"type": "text", "text": "".join(reply.chunks())}],
            "stop_reason": cls.REASONS[reply.finish],
            "usage": {"input_tokens": sent, "output_tokens": received},
        }

    @staticmethod
    def opening(reply):
        usage = {"input_tokens": reply.usage[0] if reply.usage else 0, "output_tokens": 1}
        thinking = {"type": "thinking_delta", "thinking": reply.reasoning}
        return [
            {"type": "message_start", "message": {"content": [], "stop_reason": None, "usage": usage}},
            {"type": "ping"},
            *([{"type": "content_block_delta", "index": 0, "delta": thinking}] if reply.reasoning else []),
            {"type": "content_block_start", "index": 1, "content_block": {"type": "text", "text": ""}},
        ]

    @staticmethod
    def words(text):
        return {"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": text}}

    @classmethod
    def closing(cls, reply):
        usage = {"output_tokens": reply.usage[1] if reply.usage else 0}
        return [
            {"type": "content_block_stop", "index": 1},
            {"type": "message_delta", "delta": {"stop_reason": cls.REASONS[reply.finish]}, "usage": usage},
            {"type": "message_stop"},
        ]
