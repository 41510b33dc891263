"""What a database's error means for the author, and what to do about it."""

from inkledger.errors import InkledgerError, OutOfRange, ServiceFailure

_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMSIZE", "53100")
_READ_ONLY = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
_OUT_OF_RANGE = ("SQLITE_TOOBIG", "22003", "54000")
_GARBLED = "Could not decode to UTF-8"
"""The sqlite3 module's own error, which has no code."""


def explain(error: BaseException | None, where: object) -> InkledgerError:
    """`error` is the driver's."""
    code = _code_of(error)
    if code.startswith(_DAMAGED):
        return damaged(where, error)
    if str(error).startswith(_GARBLED):
        return damaged(where, _GARBLED)
    if code.startswith(_OUT_OF_RANGE):
        return out_of_range()
    if is_full(error):
        return ServiceFailure(
            "disk_full",
            f"The disk of the library at {where} is full, or refuses to write ({error}). This step was not saved, and "
            "all before it is safe. Free some space, and try again.",
            f"书库 {where} 所在的磁盘已满，或无法写入（{error}）。这一步没有保存，此前的内容都在。请腾出空间后重试。",
        )
    if code.startswith(_READ_ONLY):
        return ServiceFailure(
            "read_only",
            f"The library at {where} is read-only, or cannot be opened ({error}). Allow writing to its folder and "
            "every file in it, or copy the folder elsewhere and set INKLEDGER_HOME to the copy.",
            f"书库 {where} 是只读的，或无法打开（{error}）。请取消该文件夹及其中所有文件的只读限制，"
            "或把文件夹复制到别处，再把 INKLEDGER_HOME 设为新位置。",
        )
    if code.startswith("SQLITE_BUSY"):
        return ServiceFailure(
            "library_busy",
            f"Another program keeps the library at {where} locked. Let it finish, or close it, and try again.",
            f"另一个程序正锁着书库 {where}。请等它结束或关闭它，然后重试。",
        )
    return ServiceFailure(
        "database_failed",
        f"The library at {where} cannot be used ({error}). Check that it can be reached and written and that the "
        "disk has room; if it is damaged, run `inkledger restore latest`.",
        f"无法使用书库 {where}（{error}）。请确认它可访问、可写入且磁盘未满；"
        "若已损坏，请运行 `inkledger restore latest`。",
    )


def is_full(error: BaseException | None) -> bool:
    return _code_of(error).startswith(_FULL)


def _code_of(error: BaseException | None) -> str:
    return getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""


def damaged(where: object, cause: object) -> ServiceFailure:
    return ServiceFailure(
        "library_damaged",
        f"The library at {where} is damaged ({cause}). Stop the server and run `inkledger restore latest`, which keeps "
        "the damaged file too. `inkledger backup --list` shows the backups; each has a TXT copy of every book.",
        f"书库 {where} 已损坏（{cause}）。请停止服务后运行 `inkledger restore latest`，损坏的文件也会另行保留。"
        "`inkledger backup --list` 可列出全部备份，每份都附有各书的 TXT。",
    )


def out_of_range() -> OutOfRange:
    return OutOfRange(
        "out_of_range",
        "A number is too large, or a name too long. Nothing was changed; give a smaller one.",
        "有数字太大，或名称太长。未作任何改动；请改小后重试。",
    )
