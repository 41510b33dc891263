"""A document as blocks: which of them are a chapter's paragraphs, and the calls that change them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel
from rapidfuzz.distance import Indel

from inkledger.feishu.client import Client, Json, Page, client_token
from inkledger.text.paragraphs import scene_title, split_paragraphs

_TEXT, _SCENE, _QUOTED = 2, 4, 34
_PROSE = {_TEXT: "text", 12: "bullet", 13: "ordered", 15: "quote"} | {2 + n: f"heading{n}" for n in range(1, 10)}
"""A paragraph is still a paragraph once an editor has made a list item, a heading or a quotation of it."""


class _Block(BaseModel, extra="allow"):
    block_id: str
    block_type: int
    children: list[str] | None = None

    def elements(self, key: str) -> list[Json]:
        return list(((self.model_extra or {}).get(key) or {}).get("elements") or [])


class _Revision(BaseModel):
    revision_id: int


class _About(BaseModel):
    document: _Revision


class _Edited(BaseModel):
    document_revision_id: int


@dataclass(frozen=True)
class Prose:
    """A block that holds paragraphs: several, if it has line breaks."""

    id: str
    parent: str
    index: int
    top: int
    """The index of this block, or of the one that holds it, among the document's own."""
    is_scene: bool
    elements: list[Json]
    is_bare: bool
    """Deleting it takes nothing but its words."""
    texts: list[str]


class Document(NamedTuple):
    id: str
    revision: int
    title: str
    prose: list[Prose]

    @property
    def texts(self) -> list[str]:
        return [text for block in self.prose for text in block.texts]


class Call(NamedTuple):
    method: str
    path: str
    body: Json


def read_revision(client: Client, document_id: str) -> int:
    return client.call("GET", f"docx/v1/documents/{document_id}", _About).document.revision_id


def read_document(client: Client, document_id: str, revision: int) -> Document:
    path, query = f"docx/v1/documents/{document_id}/blocks", {"document_revision_id": revision, "page_size": 500}
    blocks = {one.block_id: one for one in client.pages("GET", path, Page[_Block], None, **query)}
    prose = []
    for top, block in enumerate(blocks[one] for one in blocks[document_id].children or ()):
        if block.block_type in _PROSE:
            prose.append(_prose(block, document_id, top, top))
        inner = enumerate(blocks[one] for one in block.children or () if block.block_type in (*_PROSE, _QUOTED))
        prose += [_prose(one, block.block_id, index, top) for index, one in inner if one.block_type in _PROSE]
    title = " ".join(split_paragraphs(_words(blocks[document_id].elements("page"))))
    return Document(document_id, revision, title, [block for block in prose if block.texts])


def edit(client: Client, document_id: str, revision: int, call: Call) -> int:
    """`revision` is the one that the call's indexes count in. Returns the revision that it made."""
    path, once = f"docx/v1/documents/{document_id}/blocks/{call.path}", client_token(document_id, revision, call)
    query = {"document_revision_id": revision, "client_token": once}
    return client.call(call.method, path, _Edited, call.body, **query).document_revision_id


def retitling(document_id: str, title: str) -> Call:
    return Call("PATCH", document_id, {"update_text_elements": {"elements": [_run(title, None)]}})


def new_block(text: str, like: Prose | None = None) -> Json:
    """Feishu cannot move a block, so a moved paragraph is made again `like` it was."""
    kind = _SCENE if scene_title(text) else _TEXT
    runs = [one["text_run"] for one in like.elements if "text_run" in one] if like else []
    elements = [_run(run["content"], _style(run) | {"comment_ids": None}) for run in runs]
    return {"block_type": kind, _PROSE[kind]: {"elements": elements or [_run(scene_title(text) or text, None)]}}


def reworded(block: Prose, texts: list[str]) -> list[Json]:
    """Words that stay keep their styles and comments, and new ones take their neighbour's. Mentions stay."""
    old = _words(block.elements)
    indent = old[: len(old) - len(old.lstrip())] if texts else ""
    new = indent + "\n".join((block.is_scene and scene_title(text)) or text for text in texts)
    owners = [index for index, one in enumerate(block.elements) for _ in _words([one])]
    contents = [""] * len(block.elements)
    for step in Indel.opcodes(old, new):
        for offset, character in enumerate(new[step.dest_start : step.dest_end]):
            at = step.src_start + offset if step.tag == "equal" else _neighbour(step.src_start, old, new, step.dest_end)
            contents[owners[at]] += character
    kept = [
        _run(content, _style(one["text_run"])) if "text_run" in one else one
        for one, content in zip(block.elements, contents, strict=True)
        if content or not one.keys() & {"text_run", "undefined"}  # Feishu takes back no element it cannot name
    ]
    return kept or [_run("", None)]


def _neighbour(at: int, old: str, new: str, resumes: int) -> int:
    """Of inserted words: the first one they replace, or else the one before them."""
    replaces = at < len(old) and old[at] != new[resumes : resumes + 1]
    return at if replaces else max(at - 1, 0)


def _prose(block: _Block, parent: str, index: int, top: int) -> Prose:
    elements, is_scene = block.elements(_PROSE[block.block_type]), block.block_type == _SCENE
    texts = split_paragraphs(_words(elements))
    is_bare = not block.children and all("text_run" in one for one in elements)
    texts = [f"## {text}" if is_scene and not line else text for line, text in enumerate(texts)]
    return Prose(block.block_id, parent, index, top, is_scene, elements, is_bare, texts)


def _words(elements: list[Json]) -> str:
    return "".join(one["text_run"].get("content") or "" for one in elements if "text_run" in one)


def _style(run: Json) -> Json:
    return dict(run.get("text_element_style") or {})


def _run(content: str, style: dict[str, Any] | None) -> Json:
    style = {name: value for name, value in (style or {}).items() if value}
    return {"text_run": {"content": content} | ({"text_element_style": style} if style else {})}
