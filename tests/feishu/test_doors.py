import io
import logging
import time

import pytest
from sqlalchemy import select

from inkledger.actions.exporting import ExportOptions, prepare_export
from inkledger.actions.feishu import get_feishu
from inkledger.errors import BadInput
from inkledger.feishu.account import app_of, load_app
from inkledger.settings import update_settings
from inkledger.store.tables.work import JobRow
from tests.support.books import make_book
from tests.support.feishu import APP_ID, SECRET
from tests.support.feishu.team import Team


def queued(library):
    with library.database.read() as session:
        return {
            job.kind: job.not_before - time.time() for job in session.scalars(select(JobRow).filter_by(state="queued"))
        }


def test_from_the_command_line(unlinked, feishu, cli, model):
    library = unlinked.library
    update_settings(library.home, auto_audit=True, audit_pause_seconds=3600)
    assert "is not linked" in cli("feishu", "status", "book").out
    linked = cli("feishu", "link", "book", feishu.drive.folder.url + "?from=share", "--every", 30, "--json").json
    assert (linked["url"], linked["failure"], linked["state"]) == (feishu.base.file.url, None, "queued")
    assert queued(library).keys() == {"feishu"} and queued(library)["feishu"] > 60

    feishu.requests.clear()
    assert cli("write", "book", "--chapter", 4, "--no-wait").status == 0
    assert feishu.requests == []
    with library.database.write() as session:
        session.query(JobRow).filter_by(kind="audit").delete()
    unlinked.write(1, "雨下了三夜。", *unlinked.texts(1)[1:])
    feishu.document("第一章 雨").write(0, "雨下了两夜。")
    feishu.document("第二章 灯").write(0, "灯灭了。")
    feishu.base["伏笔"].edit("铜铃", None)
    feishu.clock.sleep(10)
    said = cli("feishu", "sync", "book").out
    assert "here: 雨下了三夜。\n  Feishu: 雨下了两夜。" in said and "铜铃: deleted in Feishu" in said
    with library.database.read() as session:
        assert session.scalars(select(JobRow.chapter_id).filter_by(kind="audit")).all() == [unlinked.chapters[1].id]

    conflict, deleted = (one.id for one in sorted(get_feishu(library, "book").questions, key=lambda one: one.kind))
    assert cli("feishu", "confirm", "book", conflict).status == cli("feishu", "confirm", "book", "q_0").status == 2
    assert cli("feishu", "settle", "book", deleted, "--keep", "both").status == 2
    cli("feishu", "confirm", "book", deleted, "--no-wait")
    assert cli("feishu", "settle", "book", conflict, "--keep", "feishu", "--no-wait", "--json").json["questions"] == []
    feishu.scopes.remove("docx:document")
    failed = cli("feishu", "sync", "book", "--json")
    assert (failed.status, failed.json["error"]["code"], queued(library)["feishu"] > 60) == (3, "feishu_scope", True)
    feishu.scopes.add("docx:document")
    unlinked.sync()
    assert (unlinked.texts(1)[0], "铜铃" in unlinked.entries) == ("雨下了两夜。", False)

    options = cli("feishu", "set", "book", "--every", 0, "--feishu-wins", "--json").json["options"]
    assert (options, "feishu" in queued(library)) == ({"every": 0, "feishu_wins": True}, False)
    assert cli("feishu", "rebuild", feishu.base.file.url, "--json").json["error"]["code"] == "feishu_linked"
    assert cli("feishu", "unlink", "book", "--json").json["state"] == "unlinked"
    assert cli("feishu", "sync", "book", "--json").json["error"]["code"] == "feishu_not_linked"
    assert cli("feishu", "rebuild", feishu.base.file.url, "--book", "again", "--no-wait", "--json").json["rebuilding"]


def test_the_secret_goes_to_feishu_and_nowhere_else(team, feishu, client, cli, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    home, wrong = team.library.home, "aWrongSecret"
    assert client.delete("/feishu/app").json()["app_id"] == ""
    assert (list((home.path / "keys").iterdir()), cli("feishu", "link", "book", "x").status) == ([], 2)
    refused = client.put("/feishu/app", json={"app_id": APP_ID, "secret": wrong})
    assert (refused.json()["error"]["code"], wrong in refused.text) == ("feishu_sign_in", False)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO((f" {SECRET}\n").encode("utf-8-sig")), "gbk"))
    said = [*cli("feishu", "login", APP_ID, "--domain", "lark", "--json")[1:]]
    assert load_app(home).address.root == "https://open.larksuite.com/open-apis"
    team.sync(whole=True)
    said += [client.get(path).text for path in ("/feishu/app", "/books/book/feishu")]
    assert APP_ID in said[-1] and SECRET not in "".join([*said, caplog.text, repr(load_app(home))])
    assert b"feishu" not in prepare_export(team.library, "book", ExportOptions(format="archive")).data
    holders = [file for file in home.path.rglob("*") if file.is_file() and SECRET.encode() in file.read_bytes()]
    assert [file.parent.name for file in holders] == ["keys"]


def test_bad_addresses_say_what_is_wanted_and_link_nothing(unlinked, feishu, client):
    def refusal(path, **body):
        return client.post(path, json=body).json()["error"]["code"]

    other = feishu.drive.add(feishu.drive.folder, "账本", "bitable", "ou_lin")
    feishu.clock.sleep(10)
    for address in ("", "http://[", other.url):
        assert refusal("/books/book/feishu", address=address) == "feishu_bad_place"
    assert refusal("/books/book/feishu", address=f"{feishu.drive.folder.url}0") == "feishu_gone"
    assert refusal("/feishu/rebuild", address=feishu.drive.folder.url) == "feishu_bad_base"
    assert refusal("/feishu/rebuild", address=other.url) == "feishu_table"
    assert (client.get("/books/book/feishu").json()["state"], len(client.get("/books").json()["books"])) == (
        "unlinked",
        1,
    )
    unlinked.link()
    assert refusal("/books/book/feishu", address=feishu.drive.folder.url) == "feishu_linked"
    for domain in ("feisu", "http://open.example.com", "https://me:pw@open.example.com"):
        with pytest.raises(BadInput, match="must be feishu, lark"):
            app_of(domain, APP_ID, SECRET)
    assert app_of("open.example.com/open-apis/", APP_ID, SECRET).address.root == "https://open.example.com/open-apis"


def test_an_english_book_on_postgresql(on_postgres, library, feishu):
    make_book(library, "The rain fell all night.\n## The ferry\nShe did not answer.")
    team = Team(library, feishu).link()
    team.sync_once()
    feishu.document("Chapter 1").write(0, "The rain had stopped.")
    feishu.base["Characters"].add({"Name": "Ada", "Aliases": "Miss Pell (from chapter 1)"})
    team.sync()
    assert (team.texts(1)[0], team.entries["Ada"].aliases[0].since) == ("The rain had stopped.", 1)
