"""One sync of a linked book, from start to end."""

from collections.abc import Callable, Sequence

from inkledger.changes.change import Change
from inkledger.errors import InkledgerError, ServiceFailure
from inkledger.feishu import clock
from inkledger.feishu.base import Record
from inkledger.feishu.client import Client
from inkledger.feishu.documents import Documents
from inkledger.feishu.failures import no_access
from inkledger.feishu.links import Outcome, find_link
from inkledger.feishu.pulling import Pull
from inkledger.feishu.pushing import Push
from inkledger.feishu.run import Run
from inkledger.feishu.schema import check_fields, make_base, make_tables
from inkledger.feishu.sheets import all_sheets
from inkledger.feishu.sheets.sheet import Sheet, View
from inkledger.manuscript.books import find_book
from inkledger.store.database import Database

_DAY = 24 * 3600


def sync_book(
    database: Database,
    client: Client,
    book: str,
    *,
    whole: bool = False,
    then: Callable[[Change], None] = lambda _: None,
) -> Outcome:
    """`whole` looks into every table and document, changed or not. `then` runs inside each change to the book."""
    run = Run(database, client, book, then)
    asked = dict(run.outcome.questions)
    try:
        _sync(run, all_sheets(), whole)
    except InkledgerError:
        run.outcome.questions = asked | run.outcome.questions
        _finish(run)
        raise
    run.layout.round += 1
    run.outcome.synced_at = clock.now()
    with run.writing() as session:
        link = find_link(session, run.book)
        link.answers = {key: answer for key, answer in link.answers.items() if key not in run.answers}
        link.outcome = run.outcome.model_dump(mode="json")
    _finish(run)
    return run.outcome


def _sync(run: Run, sheets: Sequence[Sheet], whole: bool) -> None:
    layout = run.layout
    make_base(run)
    if whole or clock.now() - layout.read_whole_at > _DAY:  # in case an edit does not show in a table's revision
        layout.read_whole_at = clock.now()
        for table in layout.tables.values():
            table.revision = table.most = None
    _pull(run, sheets, [one for one in sheets if not (layout.is_restoring and one.needs_text)])
    if Documents(run, whole=whole).sync() or layout.is_restoring:  # that may have taken minutes
        _pull(run, sheets, sheets)
    layout.is_restoring = False
    with run.database.read() as session:
        view = View(session, find_book(session, run.book.id), layout, run.twins)
        rows = {sheet.key: sheet.rows(view) for sheet in sheets}
    for sheet in sorted(sheets, key=lambda one: one.key not in ("work", "volumes", "characters")):  # links' targets
        Push(run, sheet, rows[sheet.key]).send()


def _pull(run: Run, sheets: Sequence[Sheet], wanted: Sequence[Sheet]) -> None:
    """A table is read only if it has changed, and only once all that changed it can be read."""
    known, tables = run.layout.tables, {table.table_id: table for table in run.base.tables()}
    if run.layout.spare_table != "" or any(one.key not in known or known[one.key].id not in tables for one in sheets):
        clock.sleep(clock.READABLE_AFTER)
        make_tables(run, sheets, run.base.tables())
    revisions = {key: tables[one.id].revision if one.id in tables else None for key, one in known.items()}
    due = [one for one in wanted if known[one.key].revision is None or known[one.key].revision != revisions[one.key]]
    if due:
        clock.sleep(clock.READABLE_AFTER)
    for sheet in due:
        table = known[sheet.key]
        table.revision = None
        check_fields(run, sheet)
        if Pull(run, sheet, _records(run, sheet)).take():
            table.revision = revisions[sheet.key]
        run.save_layout()
    for sheet in sheets:
        name, found = sheet.name.pick(run.book.language), tables.get(known[sheet.key].id)
        if found and found.name != name:
            run.warn(
                f"The table “{name}” was renamed “{found.name}”. It still syncs, but a rebuild needs its old name.",
                f"数据表“{name}”被改名为“{found.name}”。同步不受影响，但重建时需要改回原名。",
            )


def _records(run: Run, sheet: Sheet) -> list[Record]:
    """Under advanced permissions, Feishu answers an app that may not see the records with an empty table."""
    records = run.base.records(run.layout.tables[sheet.key].id)
    if not records and any(twin.remote_id for twin in run.twins[sheet.key].values()):
        sees_work = run.base.records(run.layout.tables["work"].id)
        if not sees_work and run.base.has_advanced_permissions():
            raise ServiceFailure("feishu_access", *no_access(sheet.name.pick(run.book.language)))
    return records


def _finish(run: Run) -> None:
    run.outcome.requests = run.client.requests
    run.publish()
