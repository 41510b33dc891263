"""A studio: its workers, its limits, and moving a library into one."""

import tempfile
import threading
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Literal

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.errors import BadInput, Conflict, NotFound
from inkledger.home import Home
from inkledger.manuscript.model import Value
from inkledger.messages import say
from inkledger.search.fulltext import fill_terms
from inkledger.settings import editing_settings
from inkledger.store.database import Database, postgres_url
from inkledger.store.locks import shared_time
from inkledger.store.tables.studio import PlaceRow


class WorkerView(Value):
    id: str = Field(description="Its host, its process id, and a random part.")
    started_at: float
    running: int
    same_setup: bool = Field(description="Its settings and models are this process's.")


class ProviderView(Value):
    provider: str = Field(description="Its host.")
    models: list[str]
    at_once: int = Field(description="0: no limit.")
    calls: int = Field(description="Being made now. Counted only where there is a limit.")
    waiting: int


class Studio(Value):
    database: Literal["sqlite", "postgresql"]
    workers: list[WorkerView] = Field(description="On PostgreSQL.")
    providers: list[ProviderView]
    warnings: list[str]


class ProviderLimit(Value):
    provider: str = Field(description="Its host, or the name of one of its models.")
    at_once: int = Field(ge=0, le=10_000, description="0: no limit.")


class Moved(Value):
    source: str
    target: str
    books: int
    rows: dict[str, int] = Field(description="By table. Each was read back and compared.")


@action(writes=False)
def get_studio(library: Library) -> Studio:
    """The workers that are alive, and each provider's limit."""
    from inkledger.jobs.crew import living, setup_of
    from inkledger.jobs.dispatch import in_hand

    setup = setup_of(library.home)
    with library.database.read() as session:
        running = Counter(job.worker for job in in_hand(session) if job.state == "running")
        workers = [
            WorkerView(id=one.id, started_at=one.created_at, running=running[one.id], same_setup=one.setup == setup)
            for one in living(session)
        ]
        providers = _providers(library, session)
    warnings = []
    if others := ", ".join(one.id for one in workers if not one.same_setup):
        en = f"These workers have other settings or models than {library.home.path}: {others}. Give all the same."
        warnings.append(say(en, f"这些工作进程的设置或模型与 {library.home.path} 不同：{others}。请让它们保持一致。"))
    if not (library.database.file or workers):
        en = "No worker is running, so jobs wait. Start one with `inkledger worker`."
        warnings.append(say(en, "没有工作进程在运行，任务只能排队。请用 `inkledger worker` 启动一个。"))
    kind: Literal["sqlite", "postgresql"] = "sqlite" if library.database.file else "postgresql"
    return Studio(database=kind, workers=workers, providers=providers, warnings=warnings)


@action(writes=True)
def limit_provider(library: Library, limit: ProviderLimit) -> Studio:
    """Set the most calls that all processes together make to a provider at once."""
    known = get_studio(library).providers
    host = next((one.provider for one in known if limit.provider in (one.provider, *one.models)), None)
    if host is None:
        hosts = ", ".join(one.provider for one in known) or "-"
        raise NotFound(
            "no_such_provider",
            f"No model uses the provider “{limit.provider}”. Those in use: {hosts}.",
            f"没有模型使用服务商“{limit.provider}”。在用的有：{hosts}。",
        )
    with editing_settings(library.home) as settings:
        limits = settings.provider_limits | {host: limit.at_once}
        settings.provider_limits = {name: most for name, most in limits.items() if most}
    return get_studio(library)


def work(library: Library, stop: threading.Event) -> None:
    """Do jobs, and nothing else, until `stop` is set."""
    from inkledger.actions.background import persist
    from inkledger.jobs.worker import serve_jobs

    persist(lambda: serve_jobs(library.home, library.database, library.gateway, stop), stop)


def move_library(home: Home, url: str) -> Moved:
    """Copy the home folder's SQLite library into an empty PostgreSQL database. The file is only read."""
    from inkledger.jobs.worker import is_served
    from inkledger.store.backups.restore import is_open_elsewhere, prepare_copy
    from inkledger.store.backups.snapshot import open_file
    from inkledger.store.moving import move_rows

    file, address = home.path / "library.db", postgres_url(url)
    if not file.is_file():
        raise BadInput(
            "nothing_to_move",
            f"There is no library at {file}. Set INKLEDGER_HOME to the folder that has it.",
            f"{file} 不存在。请把 INKLEDGER_HOME 设为书库所在的文件夹。",
        )
    if is_served(home) or is_open_elsewhere(file):
        raise Conflict(
            "library_in_use",
            "Inkledger is running on this library, and what it writes would be left behind. Stop it, then move again.",
            "墨账正在使用这个书库，之后写入的内容会被漏掉。请先停止它，再迁移。",
        )
    with tempfile.TemporaryDirectory(prefix=".move-", dir=home.path) as scratch, closing(Database(address)) as target:
        prepare_copy(file, Path(scratch, file.name))
        with closing(open_file(Path(scratch, file.name))) as source:
            rows = move_rows(source, target, fill_terms)
    shown = address.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
    return Moved(source=str(file), target=shown, books=rows["books"], rows=rows)


def _providers(library: Library, session: Session) -> list[ProviderView]:
    from inkledger.llm.places import provider_of
    from inkledger.llm.profiles import Model, load_models, model_from_environment

    limits = library.settings.provider_limits
    names: dict[str, list[str]] = {host: [] for host in limits}
    stored = [Model(name, profile) for name, profile in load_models(library.home).profiles.items()]
    for model in filter(None, (model_from_environment(), *stored)):
        if not model.is_paste:
            names.setdefault(provider_of(model), []).append(model.name)
    live = select(PlaceRow.provider, PlaceRow.taken).where(PlaceRow.expires_at > shared_time(session))
    places = Counter((provider, taken) for provider, taken in session.execute(live))
    return [
        ProviderView(
            provider=host,
            models=models,
            at_once=limits.get(host, 0),
            calls=places[host, True],
            waiting=places[host, False],
        )
        for host, models in sorted(names.items())
    ]
