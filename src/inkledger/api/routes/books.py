"""Books and chapters."""

from fastapi import APIRouter

from inkledger.actions import books, chapters, editing
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/genres", books.list_genres)
expose(router, "GET", "/books", books.list_shelf)
expose(router, "POST", "/books", books.create_book)
expose(router, "GET", "/books/{book}", books.get_book)
expose(router, "PATCH", "/books/{book}", books.update_book)
expose(router, "DELETE", "/books/{book}", books.delete_book)
expose(router, "PUT", "/books/{book}/archived", books.archive_book)
expose(router, "POST", "/books/{book}/undo", editing.undo_change)
expose(router, "POST", "/books/{book}/redo", editing.redo_change)
expose(router, "POST", "/books/{book}/chapters", chapters.add_chapter)
expose(router, "GET", "/books/{book}/chapters/{n}", chapters.get_chapter)
expose(router, "PATCH", "/books/{book}/chapters/{n}", chapters.update_chapter)
expose(router, "DELETE", "/books/{book}/chapters/{n}", chapters.delete_chapter)
expose(router, "PUT", "/books/{book}/chapters/{n}/text", editing.save_text)
expose(router, "PUT", "/books/{book}/chapters/{n}/body", editing.replace_body)
expose(router, "POST", "/books/{book}/chapters/{n}/move", chapters.move_chapter)
expose(router, "POST", "/books/{book}/chapters/{n}/renumber", chapters.renumber_chapters)
expose(router, "POST", "/books/{book}/chapters/{n}/split", chapters.split_chapter)
expose(router, "POST", "/books/{book}/chapters/{n}/merge", chapters.merge_chapters)
expose(router, "DELETE", "/books/{book}/chapters/{n}/set-aside/{set_aside_id}", chapters.settle_set_aside)
