"""Keeping a book in step with Feishu or Lark. Each sync is a job, so that no draft ever waits for one."""

from contextlib import closing
from typing import Literal

from pydantic import Field, SecretStr
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.errors import BadInput, NotFound
from inkledger.feishu import account
from inkledger.feishu.client import Client
from inkledger.feishu.linking import begin_rebuild, link_book, unlink_book
from inkledger.feishu.links import Choice, FeishuOptions, Layout, Outcome, QuestionKind, find_link
from inkledger.jobs.requests import cancel_jobs, request_job
from inkledger.jobs.status import job_status
from inkledger.manuscript.books import find_book
from inkledger.manuscript.model import Book, Value
from inkledger.messages import Message
from inkledger.store.outbox import announce
from inkledger.store.tables.feishu import FeishuLinkRow
from inkledger.store.tables.work import JobRow


class FeishuApp(Value):
    domain: str = Field(default="feishu", description="`feishu`, `lark`, or a private deployment's address.")
    app_id: str = Field(description="Empty while none is set.")


class FeishuLogin(FeishuApp):
    secret: SecretStr


class FeishuPlace(FeishuOptions):
    address: str = Field(description="Of a folder, a wiki page or a wiki space, as the browser shows it.")


class FeishuRebuild(FeishuOptions):
    address: str = Field(description="Of the book's Base.")
    name: str | None = Field(default=None, description="The book's short name; by default, from its title.")


class FeishuSync(Value):
    whole: bool = Field(default=False, description="Look into every table and document, changed or not.")


class FeishuAnswers(Value):
    question_ids: list[str] = Field(min_length=1)
    keep: Choice = Field(description="Whose side stands. For a deletion, `feishu` confirms it and `here` undoes it.")


class FeishuQuestion(Value):
    id: str
    kind: QuestionKind
    subject: str
    chapter_id: str | None
    here: str
    there: str = Field(description="Feishu's side.")
    reason: str | None = Field(description="Why an edit was refused.")
    choices: list[Choice]


class FeishuFailure(Value):
    code: str
    message: str


class FeishuStatus(Value):
    book: str
    app: FeishuApp
    state: Literal["unlinked", "idle", "queued", "running"]
    job_id: str | None = None
    next_at: float | None = Field(default=None, description="When the queued sync is due.")
    progress: list[int] | None = Field(default=None, description="Documents done, and to do.")
    url: str = Field(default="", description="Of the Base.")
    options: FeishuOptions = FeishuOptions()
    rebuilding: bool = False
    synced_at: float | None = Field(default=None, description="When a sync last finished.")
    pulled: int = Field(default=0, description="Records and documents that the last sync took edits from.")
    pushed: int = 0
    requests: int = 0
    questions: list[FeishuQuestion] = []
    warnings: list[str] = []
    failure: FeishuFailure | None = Field(default=None, description="Why the last sync stopped.")


@action(writes=False)
def get_feishu_app(library: Library) -> FeishuApp:
    """The Feishu app that this library acts as. Its secret is never given out."""
    known = account.load_account(library.home)
    return FeishuApp(domain=known.domain, app_id=known.app_id)


@action(writes=True)
def set_feishu_app(library: Library, login: FeishuLogin) -> FeishuApp:
    """Sign in as a Feishu app, and keep its secret if Feishu accepts it."""
    app = account.app_of(login.domain, login.app_id, login.secret.get_secret_value())
    with closing(Client(app)) as client:
        client.sign_in()
    account.save_app(library.home, login.domain, app)
    return get_feishu_app(library)


@action(writes=True)
def forget_feishu_app(library: Library) -> FeishuApp:
    """Forget the app and its secret. Books stay linked."""
    account.forget_app(library.home)
    return get_feishu_app(library)


@action(writes=False)
def get_feishu(library: Library, book: str) -> FeishuStatus:
    """How a book's sync with Feishu stands, and what waits for the author's word. Feishu is not contacted."""
    app = get_feishu_app(library)
    with library.database.read() as session:
        found = find_book(session, book)
        if (link := session.get(FeishuLinkRow, found.id)) is None:
            return FeishuStatus(book=found.name, app=app, state="unlinked")
        layout, outcome = Layout.model_validate(link.layout), Outcome.model_validate(link.outcome)
        job = job_status(session, found, "feishu")
        return FeishuStatus(
            book=found.name,
            app=app,
            state="running" if job.state == "running" else "queued" if job.state == "queued" else "idle",
            job_id=job.job_id,
            next_at=job.not_before if job.state == "queued" else None,
            progress=[*outcome.progress] if outcome.progress and job.state == "running" else None,
            url=layout.url,
            options=FeishuOptions(**link.options),
            rebuilding=layout.is_restoring,
            questions=[
                FeishuQuestion(**dict(one) | {"reason": one.reason and str(one.reason)})
                for one in outcome.open_questions(link.answers)
            ],
            warnings=[*map(str, outcome.warnings)],
            failure=_last_failure(session, found),
            **outcome.model_dump(include={"synced_at", "pulled", "pushed", "requests"}),
        )


@action(writes=True, owner=True)
def link_feishu(library: Library, book: str, place: FeishuPlace) -> FeishuStatus:
    """Link a book to a folder or wiki space, and ask for the first sync, which makes its Base and documents."""
    with library.database.read() as session:
        found = find_book(session, book)
    with closing(Client(account.load_app(library.home))) as client:
        link_book(library.database, client, found, place.address, _options(place))
    return sync_feishu(library, book, FeishuSync())


@action(writes=True)
def rebuild_from_feishu(library: Library, rebuild: FeishuRebuild) -> FeishuStatus:
    """Make a book from its Base and documents alone. It is linked at once, and filled by its first sync."""
    with closing(Client(account.load_app(library.home))) as client:
        book = begin_rebuild(library.database, client, rebuild.address, rebuild.name, _options(rebuild))
    return sync_feishu(library, book.id, FeishuSync())


@action(writes=True)
def sync_feishu(library: Library, book: str, sync: FeishuSync) -> FeishuStatus:
    """Ask for a sync now."""
    with library.database.write() as session:
        find_link(session, found := find_book(session, book))
        job_id = request_job(session, found, "feishu", {"whole": True} if sync.whole else {})
    return get_feishu(library, book).model_copy(update={"job_id": job_id})


@action(writes=True)
def set_feishu_options(library: Library, book: str, options: FeishuOptions) -> FeishuStatus:
    """Set the timer, and which side wins a conflict."""
    with library.database.write() as session:
        link = find_link(session, found := find_book(session, book), lock=True)
        old, link.options = FeishuOptions(**link.options), options.model_dump()
        if old.every not in (0, options.every) and job_status(session, found, "feishu").state == "queued":
            cancel_jobs(session, found, "feishu")
        if options.every:
            request_job(session, found, "feishu", delay=options.every * 60)
        announce(session, "feishu", found.id)
    return get_feishu(library, book)


@action(writes=True)
def answer_feishu(library: Library, book: str, answers: FeishuAnswers) -> FeishuStatus:
    """Settle conflicts, or confirm or undo deletions, and ask for the sync that carries it out.

    An answer lapses if either side has changed that passage again by then.
    """
    with library.database.write() as session:
        link = find_link(session, found := find_book(session, book), lock=True)
        questions = {one.id: one for one in Outcome.model_validate(link.outcome).open_questions({})}
        for question_id in answers.question_ids:
            if question_id not in questions:
                raise NotFound(
                    "no_such_question",
                    f"Nothing named {question_id} waits for an answer. `inkledger feishu status {found.name}` lists "
                    "what does.",
                    f"没有待处理的 {question_id}。`inkledger feishu status {found.name}` 会列出待处理的事项。",
                )
            if answers.keep not in (choices := questions[question_id].choices):
                raise BadInput(
                    "bad_answer",
                    f"For {question_id}, keep one of: {', '.join(choices)}.",
                    f"{question_id} 只能选择保留：{'、'.join(choices)}。",
                )
        link.answers = link.answers | dict.fromkeys(answers.question_ids, answers.keep)
    return sync_feishu(library, book, FeishuSync())


@action(writes=True, owner=True)
def unlink_feishu(library: Library, book: str) -> FeishuStatus:
    """Stop syncing a book. Nothing is deleted, here or in Feishu."""
    with library.database.write() as session:
        unlink_book(session, found := find_book(session, book))
        cancel_jobs(session, found, "feishu")
    return get_feishu(library, book)


def _options(given: FeishuOptions) -> FeishuOptions:
    return FeishuOptions(every=given.every, feishu_wins=given.feishu_wins)


def _last_failure(session: Session, book: Book) -> FeishuFailure | None:
    started = JobRow.book_id == book.id, JobRow.kind == "feishu", JobRow.started_at.is_not(None)
    error = session.scalar(select(JobRow.error).where(*started).order_by(JobRow.started_at.desc()).limit(1))
    return FeishuFailure(code=error["code"], message=str(Message(error["en"], error["zh"]))) if error else None
