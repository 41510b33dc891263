"""Where a book's files are: in a folder of the Drive, or under a page of a wiki space."""

import re
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel

from inkledger.errors import BadInput
from inkledger.feishu.client import Client, Page
from inkledger.feishu.failures import Refused
from inkledger.store.batches import batches

Kind = Literal["folder", "docx", "bitable"]
_ADDRESS = re.compile(r"/(folder|base|wiki/space|wiki/settings|wiki)/([A-Za-z0-9]+)/?$")


class Place(BaseModel, frozen=True):
    token: str
    """A folder's or a wiki page's; empty for the top of a wiki space."""
    space: str = ""


class File(NamedTuple):
    token: str
    """Of the document or Base itself, or of a folder. A wiki has pages for folders."""
    name: str
    kind: str
    inside: Place


class Meta(BaseModel):
    doc_token: str
    latest_modify_user: str = ""
    latest_modify_time: int
    url: str = ""


class _File(BaseModel):
    token: str
    name: str = ""
    type: str = ""


class _Node(BaseModel, coerce_numbers_to_str=True):
    space_id: str
    node_token: str
    obj_token: str
    obj_type: str
    node_type: str = "origin"
    title: str = ""

    @property
    def file(self) -> File:
        kind = self.obj_type if self.node_type == "origin" else "shortcut"
        return File(self.obj_token, self.title, kind, Place(token=self.node_token, space=self.space_id))


class _OneNode(BaseModel):
    node: _Node


class _Made(BaseModel):
    token: str = ""
    document: dict[str, object] = {}
    app: dict[str, object] = {}


class _Metas(BaseModel):
    metas: list[Meta] | None = None


class _Name(BaseModel):
    name: str = ""


class _User(BaseModel):
    user: _Name


class _Bot(BaseModel):
    bot: dict[str, Any] = {}


def find_place(client: Client, address: str) -> Place:
    kind, token = _parsed(address)
    if kind == "folder":
        return Place(token=token)
    if kind in ("wiki/space", "wiki/settings"):
        return Place(token="", space=token)
    if kind == "wiki":
        return _node(client, token).inside
    raise BadInput(
        "feishu_bad_place",
        "Give the address of a folder (…/drive/folder/…), a wiki page (…/wiki/…) or a wiki space, as the browser "
        "shows it. To make a book from its Base, use `inkledger feishu rebuild`.",
        "请给出文件夹（…/drive/folder/…）、知识库页面（…/wiki/…）或知识库在浏览器里的链接。"
        "要从多维表格重建一本书，请用 `inkledger feishu rebuild`。",
    )


def find_base(client: Client, address: str) -> str:
    kind, token = _parsed(address)
    if kind == "base":
        return token
    if kind == "wiki" and (node := _node(client, token)).kind == "bitable":
        return node.token
    raise BadInput(
        "feishu_bad_base",
        "Open the book's Base in the browser and give its address (…/base/… or …/wiki/…).",
        "请在浏览器里打开本书的多维表格，给出它的链接（…/base/… 或 …/wiki/…）。",
    )


def list_files(client: Client, place: Place) -> list[File]:
    """Oldest first in a folder, and in the order shown in a wiki."""
    if place.space:
        parent = {"parent_node_token": place.token} if place.token else {}
        nodes = client.pages("GET", f"wiki/v2/spaces/{place.space}/nodes", Page[_Node], None, page_size=50, **parent)
        return [node.file for node in nodes]
    order = {"order_by": "CreatedTime", "direction": "ASC"}
    files = client.pages("GET", "drive/v1/files", Page[_File], None, folder_token=place.token, page_size=200, **order)
    return [File(one.token, one.name, one.type, Place(token=one.token)) for one in files]


def make_file(client: Client, place: Place, name: str, kind: Kind) -> File:
    """Feishu takes no `client_token` here: after a lost answer, look for the file by its name."""
    if place.space:
        body = {"obj_type": "docx" if kind == "folder" else kind, "node_type": "origin", "title": name}
        body |= {"parent_node_token": place.token} if place.token else {}
        return client.call("POST", f"wiki/v2/spaces/{place.space}/nodes", _OneNode, body).node.file
    path = {"folder": "drive/v1/files/create_folder", "docx": "docx/v1/documents", "bitable": "bitable/v1/apps"}[kind]
    named = {"title" if kind == "docx" else "name": name} if name else {}
    made = client.call("POST", path, _Made, named | {"folder_token": place.token})
    token = made.token or str(made.document.get("document_id") or made.app["app_token"])
    return File(token, name, kind, Place(token=token))


def find_or_make(client: Client, place: Place, name: str, kind: Kind) -> File:
    stored = "docx" if place.space and kind == "folder" else kind
    found = (one for one in list_files(client, place) if (one.name, one.kind) == (name, stored))
    return next(found, None) or make_file(client, place, name, kind)


def read_metas(client: Client, tokens: Iterable[str], kind: Kind) -> dict[str, Meta]:
    """A file that is deleted, or closed to the app, is left out."""
    metas: dict[str, Meta] = {}
    for batch in batches(tokens, 200):
        body = {"request_docs": [{"doc_token": token, "doc_type": kind} for token in batch], "with_url": True}
        found = client.call("POST", "drive/v1/metas/batch_query", _Metas, body)
        metas |= {meta.doc_token: meta for meta in found.metas or ()}
    return metas


def name_of(client: Client, open_id: str) -> str:
    """Names need a permission that an app may lack. The id still tells one editor from another."""
    try:
        return client.call("GET", f"contact/v3/users/{open_id}", _User).user.name or open_id
    except Refused:
        return open_id


def own_id(client: Client) -> str:
    """The open id under which the app writes. Empty if it is not a bot."""
    try:
        return str(client.call("GET", "bot/v3/info", _Bot).bot.get("open_id", ""))
    except Refused:
        return ""


def _node(client: Client, token: str) -> File:
    return client.call("GET", "wiki/v2/spaces/get_node", _OneNode, token=token).node.file


def _parsed(address: str) -> tuple[str, str]:
    try:
        found = _ADDRESS.search(urlsplit(address.strip()).path)
    except ValueError:
        found = None
    return (found[1], found[2]) if found else ("", "")
