"""The folder that holds an author's library and settings, and how files are written safely."""

import errno
import os
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

from inkledger.errors import BadInput, ServiceFailure
from inkledger.messages import Message

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_LOCKED_FILE_WAITS = (0.05, 0.1, 0.2, 0.4, 0.8)


def home_path() -> Path:
    """Windows keeps the quotes of `set NAME="…"`, and the space of `set NAME=… &&`, as part of the value."""
    named = os.environ.get("INKLEDGER_HOME", "").strip().strip('"')
    return Path(named).expanduser() if named else platformdirs.user_data_path("inkledger", appauthor=False)


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def find(cls, named: str | os.PathLike[str] | None = None) -> Self:
        path = Path(named).expanduser() if named else home_path()
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ServiceFailure(
                "home_unusable",
                f"Cannot create the data folder {path} ({error.strerror}). Set INKLEDGER_HOME to a writable folder.",
                f"无法创建数据文件夹 {path}（{error.strerror}）。请把 INKLEDGER_HOME 设为可写的文件夹。",
            ) from error
        return cls(path.resolve())

    def token(self) -> str:
        """The server's bearer token."""
        if given := os.environ.get("INKLEDGER_TOKEN"):
            return given
        file = self.path / "token"
        with suppress(OSError):
            if kept := file.read_text("utf-8").strip():
                return kept
        from filelock import FileLock

        with FileLock(self.path / "token.lock"):
            if not (file.exists() and file.read_bytes().strip()):
                self.renew_token()
            return file.read_text("utf-8").strip()

    def renew_token(self) -> None:
        if os.environ.get("INKLEDGER_TOKEN"):
            raise BadInput(
                "token_from_environment",
                "This token comes from INKLEDGER_TOKEN. Change the variable, and start the server again.",
                "这个令牌来自 INKLEDGER_TOKEN。请修改该变量后重启服务。",
            )
        write_file(self.path / "token", secrets.token_urlsafe(32).encode(), private=True)


def write_file(path: Path, content: bytes, *, private: bool = False) -> None:
    """Write all of `content` or leave the old file as it was. A `private` file is readable by its owner alone."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(
                draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)
            ) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            replace_file(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise file_failure(error, path) from error


def file_failure(error: OSError, writing: Path | None = None) -> ServiceFailure:
    """With the cure that fits the cause. Without `writing`, the error alone says what was being done."""
    if error.errno in _NO_ROOM:
        cure = Message("The disk is full: free some space, and try again.", "磁盘已满，请腾出空间后重试。")
    else:
        cure = Message(
            "Check that it is not read-only, and close any program that has it open; or choose another place.",
            "请确认它不是只读的，并关闭正在使用它的程序；或换一个位置。",
        )
    cause = error.strerror or type(error).__name__
    if writing:
        code, what = "cannot_write", Message(f"Cannot write {writing}", f"无法写入 {writing}")
    elif error.filename:
        code, what = "file_failed", Message(f"Cannot use {error.filename}", f"无法使用 {error.filename}")
    else:
        code, what = "file_failed", Message("A file cannot be read or written", "无法读写文件")
    return ServiceFailure(code, f"{what.en} ({cause}). {cure.en}", f"{what.zh}（{cause}）。{cure.zh}")


def replace_file(source: Path, target: Path) -> None:
    """Rename, waiting out the brief locks that Windows virus scanners and sync clients take."""
    for wait in _LOCKED_FILE_WAITS:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    source.replace(target)
