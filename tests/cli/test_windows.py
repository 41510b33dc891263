"""What differs on Windows, brought about on any system."""

import errno
import io
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import tzlocal

from inkledger.agenda.clock import local_now
from inkledger.api import server
from inkledger.cli.asking import agrees, can_ask
from inkledger.cli.output import print_json
from inkledger.jobs.engine import _own_file
from tests.support.books import make_book
from tests.support.cli import COMMAND
from tests.support.manuscripts import ZH, text_with


def test_wildcards_that_the_shell_left_alone_give_files_in_reading_order(cli, tmp_path):
    folder = tmp_path / "[稿]"
    folder.mkdir()
    for name in ("第十章.txt", "第二章.txt", "notes.md"):
        (folder / name).write_text("\n".join(ZH), "gbk")
    checked = cli("check", folder / "*.txt", "--json").json["chapters"]
    assert [Path(one["file"]).name for one in checked] == ["第二章.txt", "第十章.txt"]
    assert cli("check", folder / "*.docx", "--json").json["error"]["code"] in ("no_such_file", "cannot_read")
    refused = cli("check", folder / "*.txt", "--html", folder / "第二章.txt", "--json")
    assert refused.json["error"]["code"] == "would_overwrite"


def test_a_chapter_goes_to_a_file_and_back_without_the_shell(cli, library, tmp_path):
    make_book(library, "\n".join(ZH))
    file = tmp_path / "第一章.txt"
    assert cli("read", "book", 1, "--out", file).out == f"Wrote {file}\n"
    assert file.read_bytes().startswith(b"\xef\xbb\xbf")
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n").replace("一夜".encode(), "两夜".encode()))
    cli("edit", "book", 1, file)
    assert cli("read", "book", 1).out.splitlines() == [ZH[0].replace("一夜", "两夜"), *ZH[1:]]


def test_piped_json_reads_the_same_in_any_code_page(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        print_json({"title": "夜渡"})
    assert json.loads(capsys.readouterr().out.encode().decode("gbk")) == {"title": "夜渡"}


def test_the_null_device_is_not_asked_questions(monkeypatch):
    class Null(io.FileIO):
        def isatty(self):
            return True

    with io.TextIOWrapper(io.BufferedReader(Null(os.devnull)), "utf-8") as null, monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", null)
        patch.setattr(sys, "platform", "linux")
        assert can_ask()
        patch.setattr(sys, "platform", "win32")
        assert not can_ask()


@pytest.mark.parametrize(("typed", "agreed"), [("Ｙ\n", True), ("what\n是\n", True), ("不\n", False), ("\n", False)])
def test_an_answer_may_come_from_an_input_method(monkeypatch, typed, agreed):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    assert agrees("Go on?") is agreed


def test_a_question_is_read_from_a_pipe_in_the_consoles_code_page(cli, library, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("明天下午三点开项目会\r\n".encode("gbk")), "gbk"))
    assert cli("ask", "-", "--json").json["proposal"]["changes"][0]["title"] == "开项目会"
    assert cli("ask", "dentist", "tomorrow", "at", "3pm", "--json").json["kind"] == "proposal"


def test_a_home_with_awkward_characters_holds_a_library_its_jobs_and_its_backups(cli, model, tmp_path, monkeypatch):
    home = tmp_path / "张 三 100%25 #1 [a]"
    monkeypatch.setenv("INKLEDGER_HOME", f'"{home}" ')
    file = tmp_path / "book.txt"
    file.write_text(text_with("第一章 雨"), "utf-8")
    for command in (["import", file, "--book", "CON"], ["audit", "CON"], ["sync", "CON"], ["backup"]):
        assert cli(*command).status == 0
    assert cli("restore", "latest").status == 0
    assert cli("audit", "CON", "--offline", "--json").json["unaudited"] == []
    assert sorted(path.name for path in tmp_path.iterdir()) == ["book.txt", "home", home.name]
    assert (home / "mirrors/_CON").is_dir()


@pytest.mark.skipif(sys.platform != "linux", reason="file names are always Unicode elsewhere")
def test_a_name_that_the_file_system_cannot_hold_is_refused_without_a_traceback(cli, library, tmp_path):
    cli("new", "夜渡", "--book", "ferry")
    variables = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [*COMMAND, "export", "ferry", "--format", "archive", "--out", tmp_path, "--json"]
    ran = subprocess.run(command, env=variables, capture_output=True)
    assert (ran.returncode, ran.stderr, json.loads(ran.stdout)["error"]["code"]) == (2, b"", "bad_characters")
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


def test_a_worker_starts_though_the_last_ones_file_is_still_open(tmp_path, monkeypatch):
    def start():
        engine = _own_file(tmp_path)
        engine.connect().close()
        engine.dispose()
        return Path(engine.url.database)

    def in_use(*_, **__):
        raise PermissionError(errno.EACCES, "The file is being used by another process")

    first = start()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", in_use)
        assert start() != first
    last = start()
    assert [*tmp_path.glob("jobs*")] == [last]


def test_the_server_finds_a_port_when_all_its_usual_ones_are_reserved(monkeypatch):
    create = socket.create_server

    def reserved(address, **options):
        if address[1]:
            raise OSError(errno.EACCES, "Forbidden by its access permissions")
        return create(address, **options)

    monkeypatch.setattr(socket, "create_server", reserved)
    with server._listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1]


def test_a_registry_that_names_no_zone_leaves_the_machines_offset(monkeypatch):
    def unknown():
        raise LookupError("Can not find Windows timezone configuration")

    monkeypatch.setattr(tzlocal, "get_localzone", unknown)
    now = local_now(None)
    assert now.utcoffset() == now.astimezone().utcoffset()


def test_the_launcher_is_ascii_and_each_jump_has_its_label():
    words = (Path(__file__).parents[2] / "Inkledger.bat").read_text("ascii").splitlines()
    jumps = {line.rpartition("goto ")[2] for line in words if "goto " in line}
    assert jumps
    assert jumps <= {line[1:] for line in words if line.startswith(":")}
