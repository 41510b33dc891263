import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from inkledger.actions.bible import get_entry, list_entries, update_entry
from inkledger.actions.chapters import read_body
from inkledger.actions.editing import Body, Undo, replace_body, undo_change
from inkledger.assistant import applying
from inkledger.assistant.cards import cancel_card, confirm_card
from inkledger.assistant.history import get_audit_log, get_chat
from inkledger.errors import Conflict, ServiceFailure
from inkledger.store.tables.manuscript import RevisionRow
from tests.support.cli import COMMAND

NEW = ({"function": "create", "kind": "place", "target": "Saltmarsh"}, {"entries": [{"note": "Reeds and fog."}]})
DRAFT = ({"function": "draft", "chapter": "this", "length": 4}, "The ferry left at dusk.")
POLISH = ({"function": "revise", "chapter": "1", "paragraph": 2}, "The river roared.")


def test_a_card_writes_nothing_until_confirmed_and_then_once(talk, library):
    before = talk.owned
    card = talk("add Saltmarsh", *NEW).proposal
    assert talk("yes").kind == "answer"
    assert talk.owned == before
    first = confirm_card(library, card.id)
    after = talk.owned
    assert confirm_card(library, card.id).repeated and not first.repeated
    assert talk.owned == after != before
    with pytest.raises(Conflict, match="Undo"):
        cancel_card(library, card.id)
    undo_change(library, "book", Undo(change_id=first.change_id))
    assert "Saltmarsh" not in [one.name for one in list_entries(library, "book").entries]


def test_cancelling_leaves_only_the_chat(talk, library):
    before = talk.owned
    card = talk("add Saltmarsh", *NEW).proposal
    cancel_card(library, card.id)
    with pytest.raises(Conflict) as refused:
        confirm_card(library, card.id)
    assert (refused.value.code, talk.owned) == ("proposal_cancelled", before)
    assert get_chat(library).turns[0].reply.proposal.status == "cancelled"


def test_a_correction_or_a_no_takes_the_open_card_back(talk, library):
    talk("add Saltmarsh", *NEW)
    talk("no, Saltfen", NEW[0] | {"target": "Saltfen", "instead": True}, NEW[1])
    talk("never mind")
    assert [one.reply.proposal.status for one in get_chat(library).turns[:2]] == ["cancelled", "cancelled"]


def test_two_processes_confirming_at_once_write_once(talk, library):
    card = talk("go on", *DRAFT).proposal
    with library.database.write():
        both = [subprocess.Popen([*COMMAND, "confirm", card.id], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    said = sorted(one.communicate()[0].strip() for one in both)
    assert said == ["Applied.", "It was applied already; nothing more was done."]
    assert read_body(library, "book", "2").text.count("The ferry left") == 1


def test_many_confirming_at_once_write_once_on_either_database(on_either, talk, library):
    card = talk("go on", *DRAFT).proposal
    with ThreadPoolExecutor(6) as pool:
        decided = list(pool.map(lambda _: confirm_card(library, card.id), range(6)))
    assert sum(not one.repeated for one in decided) == 1
    assert read_body(library, "book", "2").text.count("The ferry left") == 1


def test_a_write_that_fails_halfway_leaves_nothing_and_can_be_confirmed_again(talk, library, monkeypatch):
    def disk_full(*_, **__):
        raise ServiceFailure("database_failed", "The disk is full.", "磁盘已满。")

    card, before = talk("go on", *DRAFT).proposal, talk.owned
    with monkeypatch.context() as patched, pytest.raises(ServiceFailure):
        patched.setattr(applying, "request_audit", disk_full)
        confirm_card(library, card.id)
    assert talk.owned == before
    assert not confirm_card(library, card.id).repeated


def test_a_card_expires_if_its_target_changed_even_while_the_model_was_at_work(talk, library):
    def meddle(_request):
        update_entry(
            library, "book", "Greywater", get_entry(library, "book", "Greywater").model_copy(update={"note": "Mine."})
        )
        return {"entries": [{"note": "A port."}]}

    talk.server.answer = meddle
    card = talk("Greywater is a port", {"function": "change", "target": "Greywater"}).proposal
    assert get_chat(library).turns[0].reply.proposal.status == "expired"
    with pytest.raises(Conflict) as refused:
        confirm_card(library, card.id)
    assert (refused.value.code, get_entry(library, "book", "Greywater").note) == ("proposal_expired", "Mine.")


def test_a_revision_outlives_edits_elsewhere_but_not_in_its_paragraph(talk, library):
    def edit(old, new):
        replace_body(library, "book", "1", Body(text=read_body(library, "book", "1").text.replace(old, new)))

    first, second = (talk("polish it", *POLISH).proposal for _ in range(2))
    edit("left hand", "right hand")
    confirm_card(library, first.id)
    assert "The river roared.\nTobin Ash cut his right hand" in read_body(library, "book", "1").text
    with pytest.raises(Conflict, match="expired"):
        confirm_card(library, second.id)


@pytest.mark.parametrize("replies", [NEW, DRAFT])
def test_of_two_cards_for_the_same_thing_the_second_expires(talk, library, replies):
    first, second = (talk("do that", *replies).proposal for _ in range(2))
    confirm_card(library, first.id)
    with pytest.raises(Conflict, match="expired"):
        confirm_card(library, second.id)


def test_one_trace_joins_message_calls_confirmation_and_write(talk, library):
    reply = talk("add Saltmarsh", *NEW)
    done = confirm_card(library, reply.proposal.id)
    [trace] = get_audit_log(library, reply.trace_id).traces
    kinds = ["message", "call", "route", "call", "specialist", "proposal", "confirmed", "write"]
    assert [step.kind for step in trace.steps] == kinds
    assert [step.actor for step in trace.steps[-2:]] == ["author", "worldkeeper"]
    with library.database.read() as session:
        revision = session.query(RevisionRow).filter_by(change_id=done.change_id).one()
    assert (revision.trace_id, revision.author) == (reply.trace_id, "worldkeeper")
