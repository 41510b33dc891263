"""Import, export, the folder mirror and loose notes."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, File, Form, Query, Request, Response, UploadFile
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field

from inkledger.actions import exporting, importing, loose_notes
from inkledger.api.expose import CurrentLibrary, expose
from inkledger.exchange.limits import MAX_CHAPTERS, check_size
from inkledger.exchange.manuscript_file import read_plain_text
from inkledger.exchange.parts import ReadOptions
from inkledger.exchange.report import ImportReport
from inkledger.exchange.source import Source


class _UploadRoute(APIRoute):
    """A folder may hold more files than a form takes by default."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_upload(request: Request) -> Response:
            if request.headers.get("content-type", "").startswith("multipart/"):
                await request.form(max_files=MAX_CHAPTERS + 100, max_fields=MAX_CHAPTERS)
            return await handle(request)

        return handle_upload


router = APIRouter(route_class=_UploadRoute)
expose(router, "POST", "/books/sample", importing.open_sample)
expose(router, "GET", "/books/{book}/export/warnings", exporting.preview_export)
expose(router, "POST", "/books/{book}/sync", exporting.sync_mirror)
expose(router, "POST", "/books/{book}/outline", loose_notes.accept_outline)


class ImportForm(BaseModel):
    file: list[UploadFile] = Field(description="A manuscript, archive or bible file; several, for a folder.")
    bible: UploadFile | None = None
    book: str | None = Field(default=None, description="The short name. If that book exists, it is updated.")
    encoding: str | None = None
    pattern: str | None = None
    adjustments: list[str] = Field(default=[], description="`merge:PART` or `split:PART:PARAGRAPH`, applied in turn.")
    dry_run: bool = False
    overwrite: bool = False
    show: int | None = Field(default=None, description="The part whose paragraphs are wanted in the reply.")


@router.post("/imports", operation_id="import_book")
def import_book(library: CurrentLibrary, form: Annotated[ImportForm, File()]) -> ImportReport:
    """Import a manuscript, all or nothing; with `dry_run`, only show how it reads."""
    options = ReadOptions(form.encoding or None, form.pattern or None, tuple(form.adjustments))
    bible = _sources([form.bible])[0] if form.bible else None
    request = importing.ImportRequest(
        _sources(form.file), bible, form.book or None, options, form.dry_run, form.overwrite, form.show
    )
    return importing.import_book(library, request)


@router.get("/books/{book}/export", operation_id="export_book", response_class=Response)
def export_book(library: CurrentLibrary, book: str, options: Annotated[exporting.ExportOptions, Query()]) -> Response:
    """Download the book. A folder, and TXT with `split`, come as a zip."""
    download = exporting.prepare_export(library, book, options)
    disposition = f"attachment; filename*=UTF-8''{quote(download.name, safe='')}"
    return Response(download.content(), media_type=download.media_type, headers={"Content-Disposition": disposition})


@router.post("/books/{book}/loose-notes", operation_id="propose_from_notes")
async def propose_from_notes(
    library: CurrentLibrary, book: str, text: Annotated[str, Form()] = "", file: UploadFile | None = None
) -> loose_notes.Proposals:
    """Have the assistant model sort notes, pasted or in a file, into proposed bible entries and chapter plans."""
    if file:
        text += "\n" + await asyncio.to_thread(lambda: read_plain_text(_sources([file])[0]))
    return await loose_notes.propose_from_notes(library, book, loose_notes.LooseNotes(text=text))


def _sources(uploads: list[UploadFile]) -> list[Source]:
    check_size(uploads[0].filename or "", sum(upload.size or 0 for upload in uploads))
    return [Source((upload.filename or "book").replace("\\", "/"), upload.file.read()) for upload in uploads]
