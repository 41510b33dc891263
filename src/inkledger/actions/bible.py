"""The bible's entries, and those proposed from the text."""

from pydantic import Field

from inkledger.actions.editing import Changed
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.model import Entry
from inkledger.bible.storage import find_entry, read_entries
from inkledger.changes import bible as changes
from inkledger.changes.change import Change, open_change
from inkledger.errors import NotFound
from inkledger.ledger.proposals import proposed_entries
from inkledger.manuscript.model import Value
from inkledger.notes.model import Passage
from inkledger.notes.queries import passage_of


class Entries(Value):
    entries: list[Entry]


class EntryChanged(Changed):
    entry: Entry


class Proposed(Value):
    name: str = Field(description="By which it is accepted or dismissed.")
    entry: Entry = Field(description="If its id is that of an accepted entry, it adds aliases to that.")
    mentions: int
    first: Passage | None


class Proposals(Value):
    proposals: list[Proposed]


class Choice(Value):
    accept: list[str] = []
    dismiss: list[str] = []


@action(writes=False)
def list_entries(library: Library, book: str) -> Entries:
    """The bible: characters, places, items, red lines, foreshadows and the rest."""
    with open_book(library, book) as (session, found, _):
        return Entries(entries=[entry for entry in read_entries(session, found) if entry.status == "accepted"])


@action(writes=False)
def get_entry(library: Library, book: str, entry_id: str) -> Entry:
    """One entry, by id, name or alias."""
    with open_book(library, book) as (session, found, _):
        return find_entry(session, found, entry_id)


@action(writes=True)
def add_entry(library: Library, book: str, entry: Entry) -> EntryChanged:
    """Add an entry to the bible."""
    with open_change(library.database, book, "bible") as change:
        changes.refuse_namesake(change, entry.model_copy(update={"id": ""}))
        [entry_id] = changes.add_entries(change, [entry])
    return EntryChanged(entry=get_entry(library, book, entry_id), change_id=change.id, affected=change.affected)


@action(writes=True)
def update_entry(library: Library, book: str, entry_id: str, entry: Entry) -> EntryChanged:
    """Replace an entry, and list the sentences that follow what it used to say."""
    with open_change(library.database, book, "bible") as change:
        entry = entry.model_copy(update={"id": find_entry(change.session, change.book, entry_id).id})
        changes.refuse_namesake(change, entry)
        changes.update_entry(change, entry)
    return EntryChanged(entry=get_entry(library, book, entry.id), change_id=change.id, affected=change.affected)


@action(writes=True)
def delete_entry(library: Library, book: str, entry_id: str) -> Changed:
    """Take an entry out of the bible."""
    with open_change(library.database, book, "bible") as change:
        changes.delete_entry(change, entry_id)
    return Changed(change_id=change.id, affected=change.affected)


@action(writes=False)
def list_proposals(library: Library, book: str) -> Proposals:
    """Names that the text uses and the bible lacks, the most frequent first; then entries proposed from loose notes."""
    with open_book(library, book) as (session, found, contents):
        entries = read_entries(session, found)
        met = proposed_entries(session, found, contents, entries)
    proposals = [
        Proposed(
            name=entry.name,
            entry=entry,
            mentions=count,
            first=passage_of(contents.find(first.chapter_id or ""), first.quote),
        )
        for entry, count, first in met
    ]
    noted = [Proposed(name=one.name, entry=one, mentions=0, first=None) for one in entries if one.status == "proposed"]
    return Proposals(proposals=[*proposals, *noted])


@action(writes=True)
def choose_proposals(library: Library, book: str, choice: Choice) -> Changed:
    """Accept and dismiss proposed entries by name, many at once. A dismissed name is not proposed again."""
    proposed = {proposal.name: proposal.entry for proposal in list_proposals(library, book).proposals}
    if unknown := ", ".join(f"“{name}”" for name in (*choice.accept, *choice.dismiss) if name not in proposed):
        raise NotFound(
            "no_such_proposal",
            f"Not among the proposals: {unknown}. List them again. Nothing was changed.",
            f"待确认的条目里没有：{unknown}。请重新查看列表。未作任何修改。",
        )
    with open_change(library.database, book, "bible") as change:
        chosen = [proposed[name].model_copy(update={"status": "accepted"}) for name in dict.fromkeys(choice.accept)]
        chosen += [_dismissed(change, proposed[name]) for name in set(choice.dismiss) - set(choice.accept)]
        for entry in (entry for entry in chosen if entry.id):
            changes.update_entry(change, entry)
        changes.add_entries(change, [entry for entry in chosen if not entry.id])
    return Changed(change_id=change.id, affected=change.affected)


def _dismissed(change: Change, entry: Entry) -> Entry:
    """Of a proposal that adds aliases, only the aliases are dismissed."""
    if entry.id and (known := find_entry(change.session, change.book, entry.id)).status == "accepted":
        first, *rest = (alias for alias in entry.aliases if alias not in known.aliases)
        return Entry(kind=entry.kind, name=first.text, aliases=rest, status="dismissed")
    return entry.model_copy(update={"status": "dismissed"})
