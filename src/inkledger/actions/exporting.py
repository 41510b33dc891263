"""Taking a book out, and keeping a folder in step with it."""

import io
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import Field

from inkledger.actions.editing import Changed, audit_edits
from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.errors import BadInput
from inkledger.exchange.archive.packing import pack
from inkledger.exchange.bible_export import bible_text
from inkledger.exchange.edition import Edition
from inkledger.exchange.file_names import free_path, safe_name
from inkledger.exchange.mirror.picture import picture_of
from inkledger.exchange.mirror.places import folder_of, remember_folder
from inkledger.exchange.mirror.state import STATE_FILE
from inkledger.exchange.mirror.sync import Mirror
from inkledger.exchange.publishing import Remark, Selection, edition_of
from inkledger.exchange.writers import txt, writer_for
from inkledger.home import write_file
from inkledger.manuscript.model import Value
from inkledger.messages import Message
from inkledger.notes.queries import list_notes
from inkledger.text.length import count_length

Format = Literal["txt", "md", "docx", "epub", "folder", "archive", "bible"]

_ZIP = "application/zip"
_APPLIES_TO = {
    "split": ("txt",),
    "comments": ("docx",),
    "chapters": ("txt", "md", "docx", "epub"),
    "verbatim": ("txt", "md", "docx", "epub"),
}


class ExportOptions(Value):
    format: Format = "txt"
    chapters: str = Field(default="", description="Ranks and ranges, such as `5-9`, `12-` or `1,4-6`; empty for all.")
    split: bool = Field(default=False, description="TXT: one file a chapter.")
    comments: bool = Field(default=False, description="DOCX: the open notes as Word comments.")
    verbatim: bool = Field(default=False, description="Keep planning marks, and scene titles in TXT.")


class ExportSummary(Value):
    chapters: int
    length: int
    warnings: list[str]


class Exported(ExportSummary):
    path: str


class SyncRequest(Value):
    folder: str | None = Field(default=None, pattern=r"^[^\x00-\x1f]*$", description="Unset: the one used last.")


class SyncConflict(Value):
    file: str
    kept_as: str = Field(description="Where the folder's version now is. The file itself has the book's.")
    reason: str


class SyncReport(Changed):
    folder: str
    read: list[str]
    written: list[str]
    conflicts: list[SyncConflict]
    warnings: list[str]


@dataclass
class Download:
    name: str
    media_type: str
    summary: ExportSummary
    data: bytes = b""
    files: dict[str, bytes] = field(default_factory=dict)
    """Instead of `data`, where the export is a folder."""

    def content(self) -> bytes:
        if not self.files:
            return self.data
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as folder:
            for name, data in self.files.items():
                folder.writestr(name, data)
        return file.getvalue()


@action(writes=False)
def preview_export(library: Library, book: str, format: Format = "txt", chapters: str = "") -> ExportSummary:
    """What an export would hold, and what to know first: unfinished chapters, and planning marks left out."""
    with open_book(library, book) as opened:
        if format in ("folder", "archive", "bible"):
            return _whole(opened, [])
        return _edition(opened, ExportOptions(format=format, chapters=chapters))[1]


def prepare_export(library: Library, book: str, options: ExportOptions) -> Download:
    _check(options)
    with open_book(library, book) as opened:
        stem = safe_name(f"{opened.book.title} {options.chapters}")
        if options.format == "archive":
            data, warnings = pack(opened.session, opened.book)
            return Download(f"{stem}.inkledger.zip", _ZIP, _whole(opened, warnings), data)
        if options.format == "bible":
            return Download(f"{stem}.yaml", "application/yaml", _whole(opened, []), bible_text(*opened).encode())
        if options.format == "folder":
            picture = picture_of(opened.session, opened.book)
            texts = picture.files | {STATE_FILE: picture.state.model_dump_json(indent=1)}
            files = {path: text.encode() for path, text in texts.items()}
            return Download(f"{stem}.zip", _ZIP, _whole(opened, []), files=files)
        edition, summary = _edition(opened, options)
    if options.split:
        return Download(f"{stem}.zip", _ZIP, summary, files=txt.write_each(edition))
    writer = writer_for(options.format)
    return Download(f"{stem}.{options.format}", writer.MEDIA_TYPE, summary, writer.write(edition))


def export_book(
    library: Library, book: str, options: ExportOptions, out: Path | None, *, into_folder: bool = False
) -> Exported:
    """`out` is the file or folder to write. For a single file, it may also be the folder to put it in.

    A name that is chosen here replaces no file: the book's title may well be the name of the author's original."""
    _check(options)
    if options.format == "folder":
        with open_book(library, book) as opened:
            summary = _whole(opened, [])
        out = out or Path(safe_name(opened.book.title))
        Mirror(library.database, opened.book, out).sync(read_back=False)
        remember_folder(library.home, opened.book, out)
        return Exported(path=str(out), **dict(summary))
    download = prepare_export(library, book, options)
    if download.files:
        out = out or free_path(Path(), download.name.removesuffix(".zip"), "")
        for name, data in download.files.items():
            write_file(out / name, data)
    else:
        if out is None or into_folder or out.is_dir():
            out = free_path(out or Path(), Path(download.name).stem, Path(download.name).suffix)
        write_file(out, download.data)
    return Exported(path=str(out), **dict(download.summary))


@action(writes=True, owner=True)
def sync_mirror(library: Library, book: str, request: SyncRequest) -> SyncReport:
    """Read the edits in the book's folder of Markdown files as one undoable change, then bring the files up to date."""
    with open_book(library, book) as opened:
        folder = (
            Path(request.folder).expanduser().absolute() if request.folder else folder_of(library.home, opened.book)
        )
    synced = Mirror(library.database, opened.book, folder).sync(then=partial(audit_edits, library))
    remember_folder(library.home, opened.book, folder)
    return SyncReport(
        change_id=synced.change_id,
        folder=str(folder),
        read=synced.read,
        written=synced.written,
        conflicts=[SyncConflict(file=file, kept_as=kept, reason=str(why)) for file, kept, why in synced.conflicts],
        warnings=[str(warning) for warning in synced.warnings],
        affected=synced.affected,
    )


def _check(options: ExportOptions) -> None:
    for name, formats in _APPLIES_TO.items():
        if getattr(options, name) and options.format not in formats:
            raise BadInput(
                "bad_export_option",
                f"“{name}” applies only to {', '.join(formats)}. Leave it out, or choose another format.",
                f"“{name}”只适用于 {'、'.join(formats)}。请去掉它，或换一种格式。",
            )


def _whole(opened: Opened, warnings: list[Message]) -> ExportSummary:
    written = opened.contents.written
    return ExportSummary(
        chapters=len(written), length=sum(one.length for one in written), warnings=[*map(str, warnings)]
    )


def _edition(opened: Opened, options: ExportOptions) -> tuple[Edition, ExportSummary]:
    remarks = defaultdict(list)
    for note in list_notes(*opened) if options.comments else ():
        lines = [note.message, *(f"{one.label}: “{one.quote}”" for one in note.against)]
        lines += [f"→ {note.rewrite}"] * bool(note.rewrite)
        remarks[note.paragraph_id].append(Remark(note.start, note.quote, "\n".join(lines)))
    selection = Selection(options.chapters, options.verbatim, options.format == "txt", remarks=remarks)
    edition, warnings = edition_of(opened.session, opened.book, selection)
    length = sum(count_length(block.text, edition.language) for one in edition.sections for block in one.blocks)
    story = sum(opened.contents.headings[one.place - 1].kind != "front" for one in edition.sections)
    return edition, ExportSummary(chapters=story, length=length, warnings=[*map(str, warnings)])
