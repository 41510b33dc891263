from pathlib import Path

from inkledger.settings import load_settings, update_settings
from tests.support.model_server import error


def shelf(cli):
    return sorted(book["name"] for book in cli("books", "--json").json["books"])


def kinds(cli):
    return [backup["reason"] for backup in cli("backup", "--list", "--json").json["backups"]]


def health(ran):
    return {check["name"]: check["health"] for check in ran.json["checks"] if check["name"] != "program"}


def test_commands_alone_make_the_daily_backup_once(cli):
    cli("books")
    assert kinds(cli) == []
    cli("new", "One")
    cli("new", "Two")
    assert kinds(cli) == ["daily"]


def test_a_failed_daily_backup_is_a_warning_and_the_command_succeeds(cli, home):
    (home.path / "backups").touch()
    ran = cli("new", "One", "--book", "one", "--json")
    assert (ran.status, ran.json["book"]) == (0, "one")
    assert "Cannot write a backup" in ran.err


def test_a_folder_is_remembered_only_if_it_works(cli, home, tmp_path):
    made = cli("backup", "--folder", tmp_path / "网盘", "--json").json
    assert Path(made["path"]).parent == tmp_path / "网盘"
    (tmp_path / "file").touch()
    assert cli("backup", "--folder", tmp_path / "file").status == 3
    assert load_settings(home).backup_folder == str(tmp_path / "网盘")


def test_restoring_the_latest_and_going_back(cli):
    assert cli("restore", "latest", "--json").json["error"]["code"] == "no_such_backup"
    cli("new", "One", "--book", "one")
    cli("new", "Two", "--book", "two")
    replaced = cli("restore", "latest", "--json").json["replaced"]["name"]
    assert shelf(cli) == ["one"]
    cli("restore", replaced)
    assert shelf(cli) == ["one", "two"]


def test_from_a_damaged_library_the_messages_lead_back_to_the_book(cli, home):
    cli("new", "One", "--book", "one")
    (home.path / "library.db").write_bytes(b"ruin" * 2000)
    assert "inkledger restore" in cli("books").err
    diagnosed = cli("doctor", "--json")
    assert (diagnosed.status, health(diagnosed)["library"]) == (3, "failed")
    assert cli("restore", cli("backup", "--list").out.strip()).status == 0
    assert shelf(cli) == ["one"]


def test_doctor_takes_having_no_model_as_a_warning(cli):
    ran = cli("doctor", "--json")
    assert (ran.status, health(ran)["model"], health(ran)["library"]) == (0, "warning", "ok")


def test_doctor_calls_each_model_once_and_goes_on_past_a_fault(cli, home, model_server):
    model = "model (writer, auditor, assistant)"
    assert (health(cli("doctor", "--offline", "--json"))[model], model_server.requests) == ("ok", [])
    model_server.say("The rain stopped.", error(401, "Who are you?"))
    assert "scripted" in cli("doctor").out
    update_settings(home, backup_folder="settings.toml")
    ran = cli("doctor", "--json")
    assert (ran.status, health(ran)["backups"], health(ran)[model]) == (3, "failed", "failed")


def test_doctor_names_a_settings_file_that_cannot_be_read(cli, home):
    (home.path / "settings.toml").write_text("daily_cap =", "utf-8")
    ran = cli("doctor")
    assert ran.status == 3
    assert "settings.toml" in ran.out
