"""Finding out what does not work. It goes on past each fault, so it opens the library itself."""

import platform
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Literal, get_args

from sqlalchemy import func, select, text

from inkledger import __version__
from inkledger.actions.library import Library
from inkledger.actions.models import try_model
from inkledger.errors import InkledgerError
from inkledger.home import Home
from inkledger.llm.calls import Role
from inkledger.llm.failures import NoModel
from inkledger.llm.profiles import Model
from inkledger.manuscript.model import Value
from inkledger.messages import say
from inkledger.store.backups.shelf import backup_folders, latest_backup
from inkledger.store.failures import damaged
from inkledger.store.location import location_warning
from inkledger.store.tables.manuscript import BookRow, ChapterTextRow

Health = Literal["ok", "warning", "failed"]
_Verdict = tuple[Health, str]
_LITTLE_ROOM = 500 * 2**20


class Check(Value):
    name: str
    health: Health
    message: str


def diagnose(*, offline: bool) -> Iterator[Check]:
    """Unless `offline`, each model in use gets one tiny call."""
    yield _check("program", _program)
    home = Home.find()
    yield _check("folder", partial(_folder, home))
    try:
        library = Library.open()
    except InkledgerError as error:
        yield Check(name="library", health="failed", message=str(error))
        return
    with closing(library):
        yield _check("library", partial(_library, library))
        yield _check("backups", partial(_backups, library))
        yield from _models(library, offline=offline)


def _check(name: str, examine: Callable[[], _Verdict]) -> Check:
    try:
        health, message = examine()
    except InkledgerError as error:
        health, message = "failed", str(error)
    return Check(name=name, health=health, message=message)


def _program() -> _Verdict:
    versions = f"Inkledger {__version__}, Python {platform.python_version()}, {platform.system()}"
    if files("inkledger").joinpath("api/static/index.html").is_file():
        return "ok", versions
    return "warning", versions + say(
        ". The workbench is not built: run scripts/run.py.", "。工作台尚未构建：请运行 scripts/run.py。"
    )


def _folder(home: Home) -> _Verdict:
    if fault := _unwritable(home.path):
        return "failed", fault + say(" Set INKLEDGER_HOME to another folder.", "请把 INKLEDGER_HOME 设为其他文件夹。")
    free = shutil.disk_usage(home.path).free
    room = f"{free / 2**30:.1f} GB"
    return "warning" if free < _LITTLE_ROOM else "ok", say(f"{home.path}, {room} free", f"{home.path}，剩余 {room}")


def _library(library: Library) -> _Verdict:
    database = library.database
    with database.read() as session:
        verdict = session.scalar(text("PRAGMA quick_check(1)")) if database.file else "ok"
        books = session.scalar(select(func.count()).select_from(BookRow))
        for _ in session.scalars(select(ChapterTextRow.paragraphs).execution_options(yield_per=100)):
            pass  # SQLite's check does not look inside a value, and reading a damaged one fails
    if verdict != "ok":
        raise damaged(database.file, str(verdict).splitlines()[-1])
    if database.file and (warning := location_warning(database.file)):
        return "warning", str(warning)
    kind = "SQLite" if database.file else "PostgreSQL"
    return "ok", say(f"{kind}, books: {books}", f"{kind}，{books} 本书")


def _backups(library: Library) -> _Verdict:
    folder = backup_folders(library.home)[0]
    if fault := _unwritable(folder):
        return "failed", fault + say(
            " Choose another: `inkledger backup --folder`.", "请用 `inkledger backup --folder` 另选。"
        )
    if latest := latest_backup(library.home, library.database):
        return "ok", say(f"{folder}, last on {latest.made_at}", f"{folder}，最近一次 {latest.made_at}")
    return "ok", say(f"{folder}, none yet", f"{folder}，尚无备份")


def _unwritable(folder: Path) -> str | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        return say(f"Cannot write in {folder} ({error.strerror}).", f"无法写入 {folder}（{error.strerror}）。")
    return None


def _models(library: Library, *, offline: bool) -> Iterator[Check]:
    try:
        playing = {role: model for role in get_args(Role) if (model := library.gateway.model(role))}
    except InkledgerError as error:
        yield Check(name="model", health="failed", message=str(error))
        return
    if "writer" not in playing:
        yield Check(name="model", health="warning", message=str(NoModel()))
    for model in {model.name: model for model in playing.values()}.values():
        roles = [role for role, other in playing.items() if other.name == model.name]
        yield _check(f"model ({', '.join(roles)})", partial(_model, library, model, offline=offline))


def _model(library: Library, model: Model, *, offline: bool) -> _Verdict:
    if model.is_paste:
        return "ok", str(model.preset.title)
    where = f"{model.id} @ {model.address.root}"
    if offline:
        model.api_key(library.home)
        return "ok", say(f"{where}, not called", f"{where}，未调用")
    seconds = try_model(library, model).seconds
    unpriced = say("; its price is unknown, so the daily cap cannot count it", "；价格未知，不计入每日上限")
    return "ok", say(f"{where} answered in {seconds} s", f"{where}，{seconds} 秒响应") + (
        "" if model.price else unpriced
    )
