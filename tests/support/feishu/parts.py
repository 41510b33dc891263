"""What the stand-in's services share: a clock, errors, and state that is read later than it is written."""

import json
from collections import defaultdict, deque

APP = "ou_inkledger"


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds


class Error(Exception):
    def __init__(self, code, message, status=200):
        self.code, self.message, self.status = code, message, status


class Lagging:
    """Writers see `latest`. Readers see each version only `lag` seconds after it was put; none may be altered."""

    def __init__(self, feishu, first=None):
        self.feishu, self.versions = feishu, [(0, first)]

    @property
    def latest(self):
        return self.versions[-1][1]

    @property
    def visible(self):
        readable = self.feishu.clock.now() - self.feishu.lag
        return next(value for time, value in reversed(self.versions) if time <= readable)

    def put(self, value):
        self.versions.append((self.feishu.clock.now(), value))


class Rates:
    def __init__(self, clock):
        self.clock, self.calls = clock, defaultdict(deque)

    def check(self, lane, most, error):
        calls, now = self.calls[lane], self.clock.now()
        while calls and calls[0] <= now - 1:
            calls.popleft()
        if len(calls) >= most:
            raise error
        calls.append(now)


def page(items, query, most, usual=20, key="items", token="page_token"):
    size, start = int(query.get("page_size", usual)), int(query.get("page_token") or 0)
    if size > most:
        raise Error(99992402, "field validation failed: page_size", 400)
    more = start + size < len(items)
    return {key: items[start : start + size], "has_more": more} | ({token: str(start + size)} if more else {})


def copied(value):
    return json.loads(json.dumps(value))
