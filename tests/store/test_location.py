from pathlib import PurePosixPath, PureWindowsPath

import pytest

from inkledger.store.location import is_on_network, linux_mounts, location_warning, mac_mounts, sync_service


@pytest.fixture(autouse=True)
def _no_onedrive(monkeypatch):
    for name in ("OneDrive", "OneDriveConsumer", "OneDriveCommercial"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("folder", "service"),
    [
        ("OneDrive/文档", "OneDrive"),
        ("OneDrive - 某出版社", "OneDrive"),
        ("Dropbox (Personal)", "Dropbox"),
        ("Library/Mobile Documents/com~apple~CloudDocs", "iCloud"),
        ("iCloudDrive", "iCloud"),
        ("我的云端硬盘", "Google Drive"),
        ("Library/CloudStorage/Box-Box", "同步网盘"),
        ("Nutstore/1/我的坚果云", "坚果云"),
        ("BaiduSyncdisk", "百度网盘"),
        ("WPS Cloud Files/1234", "WPS 云盘"),
        ("wpsdrive", "WPS 云盘"),
        ("AppData/Local", None),
        ("BaiduNetdiskDownload", None),
        ("Documents/onedrive_notes", None),
        ("坚果云使用笔记", None),
    ],
)
def test_a_synced_folder_is_known_by_its_name(tmp_path, folder, service):
    found = sync_service(tmp_path / folder / "墨账")
    assert (found and found.zh) == service


def test_a_renamed_one_is_known_by_its_variable_or_its_marker(tmp_path, monkeypatch):
    (tmp_path / ".dropbox").mkdir()
    (tmp_path / "a" / ".dropbox.cache").mkdir(parents=True)
    monkeypatch.setenv("OneDriveConsumer", str(tmp_path / "b"))
    found = [sync_service(tmp_path / name / "墨账") for name in ("a", "b", "bb")]
    assert [one and one.en for one in found] == ["Dropbox", "OneDrive", None]


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.symlink_to(target, target_is_directory=True)
    except OSError:
        pytest.skip("this account may not make links")


def test_links_are_followed_and_a_macs_documents_count_only_while_icloud_has_them(tmp_path):
    link(tmp_path / "plain", tmp_path / "Dropbox")
    assert "Dropbox" in location_warning(tmp_path / "plain" / "library.db").en
    assert sync_service(tmp_path / "Documents" / "墨账") is None
    link(tmp_path / "Library/Mobile Documents/com~apple~CloudDocs/Documents", tmp_path / "Documents")
    assert sync_service(tmp_path / "Documents" / "墨账").en == "iCloud"


LINUX = "/dev/sda1 / ext4 rw 0 0\n//nas/a /mnt/my\\040books cifs rw 0 0\n/dev/sdb /mnt/my\\040books/usb vfat rw 0 0\n"
MAC = "/dev/disk3 on / (apfs, local)\n//me@nas/a on /Volumes/my books (smbfs, nodev)\n"


@pytest.mark.parametrize(
    ("folder", "mounts", "remote"),
    [
        (PureWindowsPath(r"\\nas\books\墨账"), {}, True),
        (PureWindowsPath(r"\\?\UNC\nas\books\墨账"), {}, True),
        (PureWindowsPath(r"\\?\D:\墨账"), {}, False),
        (PureWindowsPath(r"D:\墨账"), {}, False),
        (PurePosixPath("/mnt/my books/墨账"), linux_mounts(LINUX), True),
        (PurePosixPath("/mnt/my books/usb/墨账"), linux_mounts(LINUX), False),
        (PurePosixPath("/mnt/my books 2"), linux_mounts(LINUX), False),
        (PurePosixPath("/Volumes/my books/墨账"), mac_mounts(MAC), True),
        (PurePosixPath("/Users/me"), mac_mounts(MAC), False),
    ],
)
def test_a_network_share_is_known_on_each_system(folder, mounts, remote):
    assert is_on_network(folder, mounts) is remote


def test_commands_warn_once_a_day_on_standard_error_and_doctor_and_the_workbench_always(home, cli, client, monkeypatch):
    assert (cli("books").err, client.get("/storage").json()) == ("", {"warnings": []})
    monkeypatch.setenv("OneDrive", str(home.path.parent))
    first, second = (cli("books", "--json") for _ in range(2))
    assert (first.json, "INKLEDGER_HOME" in first.err, second.err) == ({"books": []}, True, "")
    assert client.get("/storage").json() == {"warnings": [first.err.strip()]}
    assert first.err in cli("doctor", "--offline").out
    monkeypatch.setattr("inkledger.api.server.serve", lambda *_: None)
    assert cli("serve").err == first.err
    (file := home.path / "warned").write_bytes(b"2001-01-01" + file.read_bytes()[10:])
    assert cli("books").err == first.err
