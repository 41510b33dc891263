"""The stand-in's folders and wiki spaces."""

from tests.support.feishu.parts import APP, Error, Lagging, page


class File:
    def __init__(self, feishu, parent, name, kind, who):
        self.token, self.parent, self.kind, self.given_name = feishu.new_id(kind[:3]), parent, kind, name
        self.node = feishu.new_id("wik") if parent and parent.node else ""
        self.is_closed, self.content = False, None
        self.meta = Lagging(feishu)
        """Who changed it last, and when; None while it does not exist."""
        self.touch(who)

    @property
    def name(self):
        return self.content.state.visible["title"] if self.kind == "docx" else self.given_name

    @property
    def url(self):
        path = {"folder": "drive/folder", "bitable": "base"}.get(self.kind, self.kind)
        return f"https://team.feishu.invalid/{f'wiki/{self.node}' if self.node else f'{path}/{self.token}'}"

    def touch(self, who):
        self.meta.put((who, int(self.meta.feishu.clock.now())))

    def delete(self):
        self.meta.put(None)


class Drive:
    def __init__(self, feishu):
        self.feishu, self.files, self.most_in_folder = feishu, {}, 1500
        self.folder, self.space = (self.add(None, name, "folder", "ou_author") for name in ("Novels", "Wiki"))
        self.space.node = "7000000000000000001"

    def add(self, parent, name, kind, who=APP):
        if parent and len(self.children(parent, "latest")) >= self.most_in_folder:
            raise Error(1062507, "parent node out of sibling num", 400)
        file = File(self.feishu, parent, name, kind, who)
        self.files[file.token] = file
        if kind != "folder":
            file.content = (self.feishu.docx if kind == "docx" else self.feishu.bitable).begin(file)
        return file

    def children(self, parent, when="visible"):
        return [one for one in self.files.values() if one.parent is parent and getattr(one.meta, when)]

    def open(self, token, gone, closed, when="latest"):
        file = self.files.get(token)
        if file is None or not getattr(file.meta, when):
            raise gone
        if file.is_closed:
            raise closed
        return file

    def folder_of(self, token):
        return self.open(token, Error(1061003, "not found", 404), Error(1061004, "forbidden", 403))

    def routes(self):
        return [
            ("GET", "drive/v1/files", self.list_files),
            ("POST", "drive/v1/files/create_folder", self.create_folder),
            ("POST", "drive/v1/metas/batch_query", self.metas),
            ("GET", "wiki/v2/spaces/get_node", self.get_node),
            ("GET", "wiki/v2/spaces/*/nodes", self.list_nodes),
            ("POST", "wiki/v2/spaces/*/nodes", self.create_node),
        ]

    def list_files(self, query, body):
        found = page(self.children(self.folder_of(query["folder_token"])), query, 200, 100, "files", "next_page_token")
        return found | {
            "files": [{"token": f.token, "name": f.name, "type": f.kind, "url": f.url} for f in found["files"]]
        }

    def create_folder(self, query, body):
        self.feishu.rates.check("folders", 5, Error(1061045, "can retry"))
        folder = self.add(self.folder_of(body["folder_token"]), body["name"], "folder")
        return {"token": folder.token, "url": folder.url}

    def metas(self, query, body):
        if not 1 <= len(body["request_docs"]) <= 200:
            raise Error(99992402, "field validation failed: request_docs", 400)
        metas, failed = [], []
        for wanted in body["request_docs"]:
            file = self.files.get(wanted["doc_token"])
            if file and file.kind == wanted["doc_type"] and file.meta.visible and not file.is_closed:
                who, time = file.meta.visible
                meta = {"title": file.name, "latest_modify_user": who, "latest_modify_time": str(time)}
                metas.append(wanted | meta | {"url": file.url if body.get("with_url") else ""})
            else:
                failed.append({"token": wanted["doc_token"], "code": 970003 if file and file.is_closed else 970005})
        return {"metas": metas} | ({"failed_list": failed} if failed else {})

    def get_node(self, query, body):
        return {"node": self._node(self._page(query["token"]))}

    def list_nodes(self, query, body, space):
        found = page(self.children(self._page(query.get("parent_node_token") or space)), query, 50)
        return found | {"items": [*map(self._node, found["items"])]}

    def create_node(self, query, body, space):
        parent = self._page(body.get("parent_node_token") or space)
        return {"node": self._node(self.add(parent, body.get("title", ""), body["obj_type"]), body.get("title", ""))}

    def _page(self, node):
        token = next((one.token for one in self.files.values() if one.node == node), "")
        return self.open(token, Error(131005, "not found", 400), Error(131006, "permission denied", 400))

    def _node(self, file, title=None):
        tokens = {"space_id": self.space.node, "node_token": file.node, "obj_token": file.token}
        return tokens | {"obj_type": file.kind, "node_type": "origin", "title": file.name if title is None else title}
