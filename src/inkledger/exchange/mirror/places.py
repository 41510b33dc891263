"""Where each book's mirror is on this machine."""

from pathlib import Path

from pydantic import BaseModel

from inkledger.exchange.file_names import safe_name
from inkledger.home import Home
from inkledger.manuscript.model import Book
from inkledger.settings import editing_toml, load_toml

_FILE = "mirrors.toml"


class _Places(BaseModel):
    folders: dict[str, str] = {}


def folder_of(home: Home, book: Book) -> Path:
    known = load_toml(home.path / _FILE, _Places).folders.get(book.id)
    return Path(known) if known else home.path / "mirrors" / safe_name(book.name)


def remember_folder(home: Home, book: Book, folder: Path) -> None:
    if load_toml(home.path / _FILE, _Places).folders.get(book.id) != (path := str(folder.resolve())):
        with editing_toml(home.path / _FILE, _Places) as places:
            places.folders[book.id] = path
