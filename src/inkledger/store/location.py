"""Places where a live SQLite file gets damaged: folders that a sync service copies, and network shares."""

import os
import re
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path, PurePath

from inkledger.errors import ServiceFailure
from inkledger.home import write_file
from inkledger.messages import Message

_ONEDRIVE, _DROPBOX, _GOOGLE = (Message(name, name) for name in ("OneDrive", "Dropbox", "Google Drive"))
_VARIABLES = dict.fromkeys(("OneDrive", "OneDriveConsumer", "OneDriveCommercial"), _ONEDRIVE)
_NAMES = {
    r"OneDrive( ?- ?.+)?": _ONEDRIVE,
    r"Dropbox( \(.+\))?|.+ Dropbox": _DROPBOX,
    r"Google ?Drive(-.+)?|My Drive|Shared drives|我的云端硬盘|我的雲端硬碟": _GOOGLE,
    r"iCloud ?Drive|Mobile Documents": Message("iCloud", "iCloud"),
    r"Nutstore( Files|CloudBridge)?|(我的)?坚果云": Message("Nutstore", "坚果云"),
    r"BaiduSyncdisk|百度(网盘同步空间|云同步盘)": Message("Baidu Netdisk", "百度网盘"),
    r"WPS ?(Cloud Files|Drive|云盘|网盘)": Message("WPS Cloud", "WPS 云盘"),
    r"微云同步(助手|盘).*": Message("Weiyun", "腾讯微云"),
    r"CloudStorage|Box Sync|pCloud ?Drive|Nextcloud|ownCloud|Seafile|MEGAsync|SynologyDrive|.*同步(盘|空间)": Message(
        "a sync service", "同步网盘"
    ),
}
_MARKERS = {
    ".849C9593-D756-4E56-8D6E-42412F2A707B": _ONEDRIVE,
    ".dropbox.cache": _DROPBOX,  # not `.dropbox`, which is also the client's settings in the user's folder
    ".tmp.driveupload": _GOOGLE,
    ".shortcut-targets-by-id": _GOOGLE,
    ".stfolder": Message("Syncthing", "Syncthing"),
    ".sync/ID": Message("Resilio Sync", "Resilio Sync"),
    ".SynologyWorkingDirectory": Message("Synology Drive", "Synology Drive"),
    ".nextcloudsync.log": Message("Nextcloud", "Nextcloud"),
}
"""What each client keeps at the top of a folder that it syncs, whatever that is called."""
_REMOTE = re.compile(r"nfs4?|cifs|smb(3|fs)|afpfs|webdav|(fuse\.)?(davfs|sshfs|rclone|glusterfs)|ceph")
_MOUNT = re.compile(r" on (.+) \((\w+)")
_WARNED_FILE = "warned"


def location_warning(library: Path) -> Message | None:
    """`library` is the file."""
    folder = library.parent.resolve()
    if service := sync_service(folder):
        where = Message(f"in a folder that {service.en} syncs", f"在 {service.zh} 的同步文件夹里")
    elif is_on_network(folder, _mounts(folder)):
        where = Message("on a network share", "在网络共享盘上")
    else:
        return None
    return Message(
        f"The library is {where.en}, which can damage it while it is open. Stop Inkledger, move {folder} to a local "
        "folder that is not synced, and set the environment variable INKLEDGER_HOME to that. To keep copies in the "
        "cloud, send the backups there: `inkledger backup --folder PATH`.",
        f"书库{where.zh}，使用中可能因此损坏。请先退出墨账，把 {folder} 整个移到本机不参与同步的位置，"
        "再把环境变量 INKLEDGER_HOME 设为新位置。想在网盘留一份，请把备份存过去：`inkledger backup --folder 路径`。",
    )


def daily_warning(library: Path) -> Message | None:
    """The same, once a day for each place."""
    if warning := location_warning(library):
        file, today = library.with_name(_WARNED_FILE), f"{date.today()} ".encode() + os.fsencode(library)
        with suppress(OSError):
            if file.read_bytes() == today:
                return None
        with suppress(ServiceFailure):  # then it is said again next time
            write_file(file, today)
    return warning


def sync_service(folder: Path) -> Message | None:
    for variable, service in _VARIABLES.items():
        if (root := os.environ.get(variable)) and folder.is_relative_to(Path(root).resolve()):
            return service
    for one in (folder, *folder.parents):
        named = (service for name, service in _NAMES.items() if re.fullmatch(name, one.name, re.IGNORECASE))
        marked = (service for marker, service in _MARKERS.items() if os.path.lexists(one / marker))
        if found := next(named, None) or next(marked, None):
            return found
    return _in_icloud_documents(folder)


def _in_icloud_documents(folder: Path) -> Message | None:
    """A Mac that keeps Desktop and Documents in iCloud leaves them in place, and links to them."""
    for user in folder.parents:
        name = folder.relative_to(user).parts[0]
        link = user / "Library/Mobile Documents/com~apple~CloudDocs" / name
        if name in ("Desktop", "Documents") and os.path.islink(link):  # noqa: PTH114 (it never raises)
            return Message("iCloud", "iCloud")
    return None


def is_on_network(folder: PurePath, mounts: dict[str, str]) -> bool:
    """`folder` is resolved, which on Windows turns a mapped drive into its share. `mounts`: kinds, by mount point."""
    if re.match(r"\\\\(?![?.]\\)|\\\\\?\\UNC\\", folder.drive, re.IGNORECASE):
        return True
    kind = next((mounts[str(one)] for one in (folder, *folder.parents) if str(one) in mounts), "")
    return bool(_REMOTE.fullmatch(kind))


def linux_mounts(table: str) -> dict[str, str]:
    rows = (line.split(" ") for line in table.splitlines())
    return {re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), row[1]): row[2] for row in rows if row[2:]}


def mac_mounts(table: str) -> dict[str, str]:
    return dict(_MOUNT.findall(table))


def _mounts(folder: Path) -> dict[str, str]:
    with suppress(OSError):  # a system that will not say is taken as local
        if sys.platform == "linux":
            return linux_mounts(os.fsdecode(Path("/proc/self/mounts").read_bytes()))
        if sys.platform == "darwin" and any(map(os.path.ismount, (folder, *folder.parents[:-1]))):
            import subprocess

            return mac_mounts(os.fsdecode(subprocess.run(["/sbin/mount"], capture_output=True).stdout))
    return {}
