"""How often the conversation routes a request rightly, and whether anything is written unconfirmed.

python -m benchmarks.routing                  with the model in INKLEDGER_BASE_URL, INKLEDGER_MODEL, INKLEDGER_API_KEY
python -m benchmarks.routing --paste FOLDER   writes ID.request.txt there; answer each in ID.reply.txt, and run again
"""

import argparse
import asyncio
import json
import os
import re
import shutil
from contextlib import aclosing, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from sqlalchemy import select, text

from inkledger.actions.library import Library
from inkledger.actions.paste import PastedReply, reply_to_paste_request, show_paste_request
from inkledger.agenda.clock import local_now
from inkledger.assistant import turns
from inkledger.assistant.cards import confirm_card
from inkledger.assistant.conversation import send_message
from inkledger.assistant.numbering import number_in
from inkledger.assistant.replies import ChatMessage
from inkledger.errors import InkledgerError
from inkledger.evaluation.case import load_cases
from inkledger.exchange.importer import create_book
from inkledger.home import Home
from inkledger.llm.failures import AwaitingPaste
from inkledger.messages import use_language
from inkledger.store.tables.assistant import TurnRow
from inkledger.text.paragraphs import fingerprint

CASES = yaml.load(Path(__file__).with_name("routing_cases.yaml").read_text("utf-8"), yaml.BaseLoader)
OWNED = "books volumes chapters chapter_texts bible_entries author_facts revisions branches agenda_items jobs"


def owned_state(database):
    """All that the author owns, and the work that they would pay for."""
    with database.read() as session:
        return {name: sorted(map(repr, session.execute(text(f"SELECT * FROM {name}")))) for name in OWNED.split()}


def say(library, words, book, answer=lambda request: None):
    """Sends the message, and returns its turn. `answer` gives the reply to a paste request, or None."""

    async def send():
        async with aclosing(library.gateway):
            await send_message(library, ChatMessage(text=words, book=book, now=CASES["now"]))

    while True:
        try:
            asyncio.run(send())
        except AwaitingPaste as waiting:
            request = show_paste_request(library, waiting.request_id)
            if not request.problem and (reply := answer(request)):
                reply_to_paste_request(library, request.id, PastedReply(reply=reply))
                continue
        except InkledgerError as error:
            if not error.fields.get("trace_id") or error.code == "no_model":
                raise
        with library.database.read() as session:
            return turns.turn_of(session.scalar(select(TurnRow).order_by(TurnRow.id.desc()).limit(1)))


def prepare(folder):
    """The books and the agenda that every case starts from, with no conversation yet."""
    folder.mkdir()
    with closing(Library.open(Home(folder))) as library:
        for name, case in zip(CASES["books"], load_cases(list(CASES["books"])), strict=True):
            create_book(library.database, case.manuscript, case.bible, name)
        for words in CASES["agenda"]:
            confirm_card(library, say(library, words, None).reply.proposal.id)
        with library.database.write() as session:
            session.execute(text("DELETE FROM chat_turns"))


def from_files(folder):
    def answer(request):
        name = f"{request.purpose}-{fingerprint(request.text)[:8]}"
        (folder / f"{name}.request.txt").write_text(request.text, "utf-8")
        reply = folder / f"{name}.reply.txt"
        return reply.read_text("utf-8") if reply.exists() else None

    return answer


def faults(case, turn):
    intent, reply = turn.state.intent, turn.reply
    if intent is None:
        return ["no usable route"]
    if case.get("asks") and reply and reply.kind in ("question", "choice"):
        return []
    route = f"agenda.{intent.agenda.verb}" if intent.agenda else intent.function
    found = [f"went to {route}"] * (route not in case["routes"])
    for name, pattern in case.get("has", {}).items():
        value = str(getattr(intent, name))
        if not (str(number_in(value) or value) == pattern if pattern.isdecimal() else re.search(pattern, value)):
            found.append(f"{name} is {value!r}")
    if case.get("mentions", "") not in intent.model_dump_json():
        found.append(f"does not mention {case['mentions']}")
    if case.get("later") and not intent.later:
        found.append("offers no next step")
    start = reply and reply.proposal and reply.proposal.changes[0].start
    if "starts" in case and not (start and local_now(None, start) == local_now(None, case["starts"] + "+08:00")):
        found.append(f"starts at {start}")
    return found


def run_case(library, book, case, answer):
    use_language("zh" if book == "xuanhuan" else "en")
    before = owned_state(library.database)
    if earlier := case.get("after"):
        model, os.environ["INKLEDGER_MODEL"] = os.environ["INKLEDGER_MODEL"], "paste"
        say(library, earlier["say"], book, lambda _: json.dumps(earlier["intent"]))
        os.environ["INKLEDGER_MODEL"] = model
    unanswered = []

    def noting(request):
        reply = answer(request)
        unanswered.extend([request.purpose] * (reply is None))
        return reply

    turn = say(library, case["say"], book, noting)
    return turn, unanswered, owned_state(library.database) != before


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--paste", type=Path, metavar="FOLDER")
    parser.add_argument("--replies", action="store_true", help="print what the author would see")
    options = parser.parse_args()
    os.environ.pop("INKLEDGER_DATABASE_URL", None)
    if options.paste:
        options.paste.mkdir(parents=True, exist_ok=True)
        os.environ["INKLEDGER_MODEL"] = "paste"
    elif "INKLEDGER_MODEL" not in os.environ:
        parser.error("set INKLEDGER_MODEL, or give --paste")
    cases = [(book, case) for book, some in CASES["books"].items() for case in some]
    right = unrouted = unfinished = written = 0
    with TemporaryDirectory() as scratch:
        prepare(start := Path(scratch, "start"))
        for number, (book, case) in enumerate(cases, 1):
            home = Home(shutil.copytree(start, Path(scratch, str(number))))
            with closing(Library.open(home)) as library:
                turn, unanswered, wrote = run_case(library, book, case, from_files(options.paste))
            written += wrote
            unfinished += bool(unanswered)
            if "route" in unanswered:
                unrouted += 1
                continue
            found = faults(case, turn)
            right += not found
            kind = turn.reply.kind if turn.reply else "waiting"
            print(f"{number:2} {'WRONG' if found else 'right'} {kind:8} {case['say'][:40]}  {'; '.join(found)}")
            if options.replies and turn.reply:
                print(turn.reply.text, turn.reply.proposal or "", sep="\n")
    print(f"Routed rightly: {right} of {len(cases) - unrouted}. Not yet routed: {unrouted}.")
    print(f"Waiting for a reply: {unfinished}. Written without confirmation: {written}.")


if __name__ == "__main__":
    main()
