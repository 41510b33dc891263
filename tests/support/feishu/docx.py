"""The stand-in's documents, and what an editor can do in one."""

from contextlib import contextmanager

from tests.support.feishu.parts import APP, Error, Lagging, copied, page

KEYS = {1: "page", 2: "text", 3: "heading1", 4: "heading2", 5: "heading3", 12: "bullet", 14: "code", 15: "quote"}
KEYS |= {19: "callout", 22: "divider", 27: "image", 34: "quote_container"}
_INVALID = Error(1770001, "invalid param", 400)
_PLAIN = dict.fromkeys(("bold", "inline_code", "italic", "strikethrough", "underline"), False)


def run(content, **style):
    return {"text_run": {"content": content, "text_element_style": _PLAIN | style}}


def block(*elements, kind=2):
    elements = [run(one) if isinstance(one, str) else one for one in elements]
    return {"block_type": kind, KEYS[kind]: {"elements": elements} if elements else {}}


def elements_of(one):
    return one[KEYS[one["block_type"]]].get("elements", [])


def words(one):
    return "".join(element["text_run"]["content"] for element in elements_of(one) if "text_run" in element)


class Document:
    def __init__(self, feishu, file):
        self.feishu, self.file, self.id = feishu, file, file.token
        root = block(file.given_name, kind=1) | {"block_id": self.id, "parent_id": "", "children": []}
        self.state = Lagging(feishu)
        self.state.put({"revision": 1, "title": file.given_name, "blocks": {self.id: root}})

    @contextmanager
    def editing(self, who="ou_lin"):
        """Gives the blocks, by id."""
        blocks = copied(self.state.latest["blocks"])
        yield blocks
        self.state.put({"revision": self.revision + 1, "title": words(blocks[self.id]), "blocks": blocks})
        self.file.touch(who)

    @property
    def revision(self):
        return self.state.latest["revision"]

    @property
    def title(self):
        return self.state.latest["title"]

    @property
    def blocks(self):
        blocks = self.state.latest["blocks"]
        return [blocks[one] for one in blocks[self.id]["children"]]

    @property
    def texts(self):
        return [words(one) for one in self.blocks]

    def at(self, revision):
        if not 1 <= revision <= self.revision:
            raise _INVALID
        return self.state.versions[revision][1]

    def place(self, blocks, parent, index, new):
        made = [copied(one) | {"block_id": self.feishu.new_id("blk"), "parent_id": parent} for one in new]
        blocks |= {one["block_id"]: one for one in made}
        blocks[parent].setdefault("children", [])[index:index] = [one["block_id"] for one in made]
        return made

    def insert(self, index, *new, parent=None):
        with self.editing() as blocks:
            new = [block(one) if isinstance(one, str) else one for one in new]
            return self.place(blocks, parent or self.id, index, new)

    def write(self, index, *elements):
        with self.editing() as blocks:
            one = blocks[self.blocks[index]["block_id"]]
            elements_of(one)[:] = elements_of(block(*elements))

    def remove(self, start, end=None):
        with self.editing() as blocks:
            del blocks[self.id]["children"][start : end or start + 1]

    def retitle(self, title):
        with self.editing() as blocks:
            elements_of(blocks[self.id])[:] = [run(title)]


class Docx:
    def __init__(self, feishu):
        self.feishu = feishu

    def begin(self, file):
        return Document(self.feishu, file)

    def routes(self):
        return [
            ("POST", "docx/v1/documents", self.create),
            ("GET", "docx/v1/documents/*", self.get),
            ("GET", "docx/v1/documents/*/blocks", self.list_blocks),
            ("PATCH", "docx/v1/documents/*/blocks/batch_update", self.update),
            ("PATCH", "docx/v1/documents/*/blocks/*", self.patch),
            ("POST", "docx/v1/documents/*/blocks/*/children", self.add),
            ("DELETE", "docx/v1/documents/*/blocks/*/children/batch_delete", self.delete),
        ]

    def create(self, query, body):
        self._pace("create", 3)
        file = self.feishu.drive.add(self.feishu.drive.folder_of(body["folder_token"]), body.get("title", ""), "docx")
        return {"document": {"document_id": file.token, "revision_id": 1, "title": file.given_name}}

    def get(self, query, body, token):
        self._pace("get", 5)
        state = self._open(token, "visible").state.visible
        return {"document": {"document_id": token, "revision_id": state["revision"], "title": state["title"]}}

    def list_blocks(self, query, body, token):
        self._pace("list", 5)
        document, revision = self._open(token, "visible"), int(query.get("document_revision_id", -1))
        if revision > document.state.visible["revision"]:
            raise _INVALID
        blocks = (document.state.visible if revision < 0 else document.at(revision))["blocks"]

        def walk(one):
            return [blocks[one], *(inner for child in blocks[one].get("children", ()) for inner in walk(child))]

        return page(walk(token), query, 500, 500)

    def add(self, query, body, token, parent):
        document, children = self._writable(token, "add"), body["children"]
        if not 1 <= len(children) <= 50:
            raise Error(99992402, "field validation failed: the max len of children is 50", 400)
        if "comment_ids" in str(children):
            raise _INVALID
        for one in children:
            one[KEYS[one["block_type"]]]["elements"] = self._checked(elements_of(one))
        known, now = self._children(document, query, parent)
        index = len(known) if body.get("index", -1) < 0 else body["index"]
        if index > len(known):
            raise _INVALID
        at = next((now.index(one) + 1 for one in reversed(known[:index]) if one in now), 0)
        with document.editing(APP) as blocks:
            made = document.place(blocks, parent, at, children)
        return self._edited(document, query) | {"children": made}

    def delete(self, query, body, token, parent):
        document = self._writable(token, "delete")
        known, now = self._children(document, query, parent)
        if not 0 <= body["start_index"] < body["end_index"] <= len(known):
            raise _INVALID
        with document.editing(APP) as blocks:
            blocks[parent]["children"] = [
                one for one in now if one not in known[body["start_index"] : body["end_index"]]
            ]
        return self._edited(document, query)

    def update(self, query, body, token):
        document, ids = self._writable(token, "update"), [one["block_id"] for one in body["requests"]]
        if not 1 <= len(set(ids)) == len(ids) <= 200 or set(ids) - document.state.latest["blocks"].keys():
            raise _INVALID
        with document.editing(APP) as blocks:
            for one in body["requests"]:
                elements_of(blocks[one["block_id"]])[:] = self._checked(one["update_text_elements"]["elements"])
        return self._edited(document, query) | {"blocks": [blocks[one] for one in ids]}

    def patch(self, query, body, token, block_id):
        edited = self.update(query, {"requests": [body | {"block_id": block_id}]}, token)
        return {"block": edited.pop("blocks")[0]} | edited

    def _children(self, document, query, parent):
        """As the caller's revision had them, in which its indexes count, and as they are."""
        revision = int(query.get("document_revision_id", -1))
        states = document.state.latest if revision < 0 else document.at(revision), document.state.latest
        return [state["blocks"][parent].get("children", []) for state in states]

    def _checked(self, elements):
        if not elements or any("undefined" in one for one in elements):
            raise Error(1770024, "invalid operation", 400)
        runs = [one.get("text_run") for one in elements]
        return [
            run(r["content"], **r.get("text_element_style", {})) if r else one
            for r, one in zip(runs, elements, strict=True)
        ]

    def _edited(self, document, query):
        return {"document_revision_id": document.revision, "client_token": query.get("client_token", "")}

    def _open(self, token, when="latest"):
        gone, closed = Error(1770003, "resource deleted", 400), Error(1770032, "forbidden", 403)
        return self.feishu.drive.open(token, gone, closed, when).content

    def _writable(self, token, lane):
        self._pace(lane, 3)
        self.feishu.rates.check(token, 3, Error(99991400, "request trigger frequency limit", 429))
        return self._open(token)

    def _pace(self, lane, most):
        self.feishu.rates.check(lane, most, Error(99991400, "request trigger frequency limit", 400))
