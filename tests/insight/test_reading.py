"""The model's part in a report: what is paid for, what is believed, and when it happens unasked."""

import asyncio
import json

import pytest

from benchmarks.books import Serial
from inkledger.actions import audits, editing, insight
from inkledger.actions.jobs import list_jobs
from inkledger.actions.paste import PastedReply, list_paste_requests, reply_to_paste_request
from inkledger.jobs.running import run_job
from inkledger.jobs.scheduling import resume_answered
from inkledger.store.tables.work import JobRow
from tests.context.test_memory import embedded, use_embeddings
from tests.support.auditor import raised
from tests.support.books import entry, make_book
from tests.support.judge import chapter_of, judged


def lines(count):
    return [f"Mara counted sack {n}.\nThe mill wheel turned {n} times." for n in range(1, count + 1)]


def work(library, job_ids):
    """Without the job engine."""

    async def run():
        for job_id in job_ids:
            with library.database.write() as session:
                session.get(JobRow, job_id).ticket = job_id
            await run_job(library.home, library.database, library.gateway, "w_test", ticket=job_id)
        await library.gateway.aclose()

    asyncio.run(run())


def report_on(library, **request):
    work(library, insight.request_insight(library, "book", insight.InsightRequest(**request)).job_ids)
    return insight.get_insight(library, "book").report


def read(model):
    return [int(chapter_of(prompt)[0].split()[-1].strip(".")) for prompt in model.prompts("insight")]


def audit(library, *ranks):
    """Returns the reports that are then queued."""
    work(library, [one for n in ranks for one in audits.request_audit(library, "book", str(n)).job_ids])
    return [job.id for job in list_jobs(library, "book").jobs if job.kind == "insight"]


def test_a_report_reads_a_bounded_part_once_and_the_rest_only_at_an_accepted_price(library, model, cli):
    make_book(library, *lines(16))
    ran = cli("insight", "book", "--json")
    assert (ran.status, read(model)) == (0, [1, 2, 3, *range(7, 17)])
    assert [one["source"] for one in ran.json["reading_power"]].count("heuristic") == 3
    assert [len(one["responses"]) for one in ran.json["readers"]] == [13, 13, 13]
    assert cli("insight", "book", "--all", "--json").json["error"]["code"] == "price_not_accepted"
    assert cli("insight", "book", "--all", "--price", "--json").json["calls"] == 3
    model.server.requests.clear()
    for text in ("Mara counted sack 99.", lines(16)[15]):
        editing.replace_body(library, "book", "16", editing.Body(text=text))
        report_on(library)
    assert "reading_power" not in report_on(library, everything=True).heuristics
    assert read(model) == [99, 4, 5, 6]


def test_only_claims_with_a_real_quote_are_kept(library, model_server):
    make_book(library, *lines(1), entries=[entry("Wheels never turn.", kind="rule")])
    stop = {"quote": "the MILL wheel turned", "reason": "Dull.", "urge": -3, "stops": True}
    strains = [{"rule": 1, "quote": "wheel turned", "reason": "It turns."}, {"rule": 1, "quote": "A dragon flew."}]
    changes = {"casual": stop, "picky": stop | {"quote": "She drew her sword."}, "payoffs": ["She won the crown."]}
    model_server.answer = lambda request: judged(request.prompt, strains=strains, **changes)
    report = report_on(library)
    casual, picky, writer = report.readers
    assert (casual.stop.quote, casual.stop.urge, casual.stop.reason) == ("The mill wheel turned", 0, "Dull.")
    assert (picky.responses, writer.stop, len(writer.responses)) == ([], None, 1)
    assert [(one.quote, one.message) for one in report.drift.world] == [
        ("wheel turned", "Wheels never turn. — It turns.")
    ]
    assert (report.reading_power[0].source, report.tension[0].source) == ("heuristic", "model")
    assert report.coverage.unfounded == 3


def test_a_failure_is_reported_keeps_what_was_read_and_stops_paying(library, model_server, cli):
    make_book(library, *lines(8))
    invented = judged("CHAPTER: x\nA dragon burned the town to the ground.")
    model_server.answer = lambda request: judged(request.prompt) if len(model_server.requests) == 1 else invented
    ran = cli("insight", "book", "--json")
    assert (ran.status, ran.json["error"]["code"], ran.json["coverage"]["read"]) == (3, "insight_incomplete", 1)
    assert "Chapter 2" in ran.json["error"]["message"]
    assert len(model_server.requests) == 4
    assert insight.insight_status(library, "book").state == "failed"


def test_a_chapter_beyond_the_window_is_abridged_and_says_so(library, model, monkeypatch):
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "4096")
    make_book(library, "\n".join(lines(400)))
    assert report_on(library).coverage.abridged == [1]
    shown = chapter_of(model.prompts("insight")[0])
    assert (shown[0], shown[-1]) == ("Mara counted sack 1.", "The mill wheel turned 400 times.")


def test_pasted_replies_are_asked_for_together_and_an_invented_one_again(library, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    make_book(library, *lines(2))
    job_ids = insight.request_insight(library, "book", insight.InsightRequest()).job_ids

    def answer(reply):
        work(library, job_ids)
        waiting = list_paste_requests(library).requests
        for request in waiting:
            reply_to_paste_request(library, request.id, PastedReply(reply=json.dumps(reply(request.text))))
        resume_answered(library.database)
        return [bool(request.problem) for request in waiting]

    assert answer(lambda text: judged(text if "sack 2" not in text else "CHAPTER: x\nDragons flew.")) == [False, False]
    assert answer(judged) == [True]
    assert answer(judged) == []
    assert insight.get_insight(library, "book").report.coverage.read == 2


def test_a_report_follows_every_five_audits_and_reads_only_those_chapters(library, model):
    make_book(library, *lines(30))
    assert audit(library, 26, 27, 28, 29) == []
    work(library, audit(library, 30))
    assert read(model) == [26, 27, 28, 29, 30]
    assert insight.get_insight(library, "book").report.coverage.read == 5
    editing.replace_body(library, "book", "30", editing.Body(text="Mara counted sack 31."))
    assert audit(library, 30) == []


@pytest.mark.parametrize("way", ["switched off", "catching up"])
def test_no_report_is_paid_for_unasked(library, model, cli, way):
    make_book(library, *lines(5))
    if way == "switched off":
        cli("settings", "auto_insight", "off")
    else:
        work(library, audits.start_catch_up(library, "book", audits.CatchUp()).job_ids)
    assert audit(library, 1, 2, 3, 4, 5) == []
    assert not audits.audit_report(library, "book").unaudited


def test_breaches_of_the_worlds_rules_bring_a_report_forward_once(library, model):
    make_book(library, *lines(3))
    model.findings = [raised(f"Mara counted sack {n}.", kind="redline") for n in (1, 2, 3)]
    assert audit(library, 1, 2) == []
    work(library, audit(library, 3))
    assert [one.nearby for one in insight.get_insight(library, "book").report.drift.world] == [1, 2, 3]
    editing.replace_body(library, "book", "3", editing.Body(text="Mara counted sack 3.\nIt rained."))
    assert audit(library, 3) == []


def test_style_drift_brings_a_report_forward(library, model):
    other = "我觉得这个问题其实是非常复杂的，因为我们并不知道他们为什么会这样想，所以我也就不能够回答你了。\n" * 30
    make_book(library, *("\n".join(Serial(length=1500).paragraphs(n)) for n in range(1, 7)), other)
    assert audit(library, 6) == []
    assert len(audit(library, 7)) == 1


def test_a_report_brings_vectors_up_to_date_and_links_chapters_by_them(library, home, model):
    topics = ("ferry rope", "orchard wasp", "chapel hymn", "forge anvil", "market goose", "ferry rope")
    make_book(library, *(f"{topic} {topic}, {topic}." for topic in topics))
    model.server.dimensions = 256
    use_embeddings(home, model.server, "small")
    links = report_on(library).links
    assert "chapel hymn" in " ".join(embedded(model.server))
    assert [(one.earlier.chapter, one.later.chapter) for one in links if one.kind == "meaning"] == [(1, 6)]
