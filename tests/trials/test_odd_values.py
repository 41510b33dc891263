"""Markup, template syntax, NULs, half characters and huge values, in every field of every route."""

import pytest
from sqlalchemy import select

from inkledger.actions.audits import wait_for_jobs
from inkledger.store.tables.work import JobRow
from tests.trials.bench import MARKUP, QUOTE, filled

ODD = f"甲{MARKUP}\0\ud800乙"
TEXTS = [ODD, "", "\0", "9" * 5000, "-1", "²", "雨" * 100_000]
NUMBERS = [-(2**53), -1, 0, 2**31, 2**53, 10**30]
MOMENTS = ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00", "0001-01-01", "9999-12-31", "2030-01-02T09:00:00"]

_MODEL = {"key": "sk-of-the-stand-in", "profile": {"provider": "deepseek"}}
_DUE = {"title": "交稿", "start": "2030-01-02T09:00:00+08:00", "due": "2030-01-03T09:00:00+08:00"}
_NEW_ITEM = _DUE | {"action": "create", "before": None, "after": _DUE | {"id": "i_1", "kind": "goal", "length": 1}}
NEEDED = {
    "edit_passage": {"operation": "expand", "address": {"text": QUOTE}, "text": "雨停了。"},
    "read_passage": {"text": QUOTE},
    "propose_revision": {"address": {"text": QUOTE}},
    "complete_text": {"before": QUOTE},
    "relate": {"people": ["沈舟", "阿青"]},
    "change_prose_list": {"kind": "catchphrase"},
    "steer_working_ledger": {"goal": "过河。"},
    "send_message": {"text": "明天下午三点开会"},
    **dict.fromkeys(("add_model", "try_form", "offered_models"), _MODEL),
    "apply_agenda": {"changes": [_NEW_ITEM]},
    "add_token": {"all_books": True},
}
"""What an operation wants beyond its schema, to get past its first refusal."""


class Operation:
    def __init__(self, bench, method, path, described, schemas):
        self.bench, self.method, self.path, self._schemas = bench, method, path, schemas
        self._needed = NEEDED.get(described["operationId"], {})
        asked = [one for one in described.get("parameters", ()) if one["in"] == "query"]
        self._query = {
            "type": "object",
            "properties": {one["name"]: one["schema"] for one in asked},
            "required": [one["name"] for one in asked if one["required"]],
        }
        [(self._kind, self._body)] = described.get("requestBody", {}).get("content", {"": None}).items()

    def request(self, text, wanted=None):
        """Real values where there are any, and `text` elsewhere."""

        def fill(schema):
            return filled(schema, self._schemas, lambda name: self.bench.real.get(name, text), wanted)

        body = self._body and fill(self._body["schema"])
        if self._needed and wanted is not None:
            body = _joined(body, self._needed)
        return {"parameters": self.bench.real_path(self.path), "query": fill(self._query), "body": body}

    def send(self, request):
        """Returns whether it succeeded."""
        response = self.bench.send(self.method, self.path, **request, form="form" in self._kind)
        return response and response.is_success


def _joined(body, needed):
    return body | {
        key: _joined(body.get(key, {}), one) if isinstance(one, dict) else one for key, one in needed.items()
    }


def operations_of(bench):
    document = bench.client.app.openapi()
    for path, operations in document["paths"].items():
        for method, described in operations.items():
            yield Operation(bench, method, path, described, document["components"]["schemas"])


def places_in(value, trail=()):
    if isinstance(value, dict | list):
        for key, one in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(one, (*trail, key))
    elif value is not None:
        yield trail, value


def with_value(value, trail, new):
    copy = value.copy()
    copy[trail[0]] = with_value(value[trail[0]], trail[1:], new) if trail[1:] else new
    return copy


def odd_values(value):
    if isinstance(value, str):
        return MOMENTS if value.startswith("2030-") else TEXTS
    return [True] if isinstance(value, bool) else NUMBERS


def test_odd_text_in_all_fields_and_in_all_the_model_says_is_stored_and_read_without_a_fault(bench):
    bench.says = ODD
    for operation in operations_of(bench):
        request = operation.request(ODD)
        if ascii(ODD) in ascii(request) and not operation.send(request):
            operation.send(operation.request(ODD, wanted=()))
    bench.read_everything()
    bench.assert_sound()
    assert bench.share_reached() > 0.7


@pytest.mark.parametrize(("field", "moment"), [("start", MOMENTS[0]), ("due", MOMENTS[1])])
def test_a_time_at_the_end_of_the_calendar_is_refused_and_leaves_the_agenda_readable(client, field, moment):
    plan = client.post("/agenda/propose", json={"text": "明天下午三点开会"}).json()["plan"]
    plan["changes"][0]["after"][field] = moment
    status = client.post("/agenda/apply", json=plan).status_code
    assert [status, *(client.get(f"/agenda{path}").status_code for path in ("", "/week", "/export"))] == [
        422,
        200,
        200,
        200,
    ]


def test_an_empty_name_is_no_proposal(book, client):
    assert client.post("/books/book/proposals", json={"accept": [""]}).json()["error"]["code"] == "no_such_proposal"


@pytest.mark.long
def test_background_work_on_odd_text_from_the_author_and_the_model_ends_without_a_fault(on_either, bench, caplog):
    bench.says, book = ODD, "/api/v1/books/book"
    bench.send("PUT", f"{book}/chapters/2/body", {}, body={"text": f"{ODD}。\n沈舟拔出短剑。"})
    for path, body in {
        "catch-up": {},
        "memory": {"summaries": True, "vectors": False},
        "insight": {"everything": True},
        "autopilot": {"idea": ODD, "chapters": 1, "unattended": True},
    }.items():
        assert bench.send("POST", f"{book}/{path}", {}, body=body).is_success
        with bench.library.database.read() as session:
            queued = session.scalars(select(JobRow.id).where(JobRow.state == "queued")).all()
        wait_for_jobs(bench.library, queued, lambda _: None)
    bench.read_everything()
    bench.assert_sound()
    assert not [caplog.handler.format(one) for one in caplog.records if one.exc_info]


@pytest.mark.long
@pytest.mark.timeout(3600)
def test_the_largest_number_that_a_field_takes_leaves_everything_readable(bench):
    for operation in operations_of(bench):
        for trail, value in places_in(operation.request("雨")):
            least = operation.request("雨", wanted=trail)
            is_number = type(value) in (int, float) and trail in dict(places_in(least))
            if is_number and operation.method != "get" and operation.send(with_value(least, trail, 2**53)):
                bench.read_everything()
                bench.reset()
    bench.assert_sound()


@pytest.mark.long
@pytest.mark.timeout(3600)
def test_each_odd_value_in_each_field_breaks_nothing(on_either, bench):
    bench.says = ODD
    for operation in operations_of(bench):
        if operation.send(operation.request("雨", wanted=())) and operation.method != "get":
            bench.reset()
        for trail, value in places_in(operation.request("雨")):
            least = operation.request("雨", wanted=trail)
            for odd in odd_values(value) if trail in dict(places_in(least)) else ():
                if operation.send(with_value(least, trail, odd)) and operation.method == "delete":
                    bench.reset()
        if operation.method != "get":
            bench.read_everything()
            bench.reset()
    bench.assert_sound()
    assert bench.share_reached() > 0.8
