"""What Feishu's error codes mean, and what mends each."""

from inkledger.errors import ServiceFailure
from inkledger.messages import Message

TOO_FAST = {99991400, 1254290, 1254291, 1254607, 1061045, 131009}
"""Nothing was done, and a later try will do."""
INTERNAL = {1255001, 1255002, 1255040, 1771001, 1771005, 1061001, 1061006, 131001, 131007}
"""The request may or may not have been carried out."""
TOKEN_EXPIRED = {99991661, 99991663, 99991664}
GONE = {1770002, 1770003, 1061003, 1061007, 131005, 1254003, 1254040, 91402}
NO_SCOPE = {99991672, 99991679}
NO_ACCESS = {1770032, 1770040, 1061004, 1254302, 1254304, 1254701, 91403, 131006}
TABLE_FULL = 1254103
_NO_FIELD = 1254045
_SCOPES = {
    "bitable": "bitable:app",
    "docx": "docx:document",
    "drive": "drive:drive",
    "wiki": "wiki:wiki",
    "contact": "contact:contact.base:readonly",
}


class Refused(ServiceFailure):
    def __init__(self, code: str, message: Message, number: int) -> None:
        super().__init__(code, *message)
        self.number = number


def refusal(path: str, number: int, said: str) -> Refused:
    return Refused(*_explained(path.split("/")[0], number, f"{number} {said[:200]}".strip()), number)


def _explained(service: str, number: int, said: str) -> tuple[str, Message]:
    if service == "auth" and number not in TOO_FAST:
        return "feishu_sign_in", Message(
            f"Feishu does not accept the app's ID and secret ({said}). Copy both again from the developer console, "
            "and check the domain: an app made in Lark does not work in Feishu, nor the other way.",
            f"飞书不接受该应用的 ID 和密钥（{said}）。请到开发者后台重新复制，并确认域名：飞书和 Lark 的应用互不通用。",
        )
    if number in NO_SCOPE and service in _SCOPES:
        return "feishu_scope", Message(
            f"The app lacks the permission {_SCOPES[service]}. In the developer console, add it under Permissions & "
            "Scopes, publish a new version of the app, and sync again.",
            f"应用缺少权限 {_SCOPES[service]}。请在开发者后台的“权限管理”中开通，发布新版本后再同步。",
        )
    if number in NO_ACCESS:
        return "feishu_access", no_access(said)
    if number in GONE:
        return "feishu_gone", Message(
            f"The folder, wiki page or Base is not in Feishu ({said}). Check its address, or restore it from Feishu's "
            "trash. To start afresh, unlink the book and link it again. The book here is unharmed.",
            f"飞书里找不到该文件夹、知识库页面或多维表格（{said}）。请核对链接，或从飞书回收站恢复；"
            "想重新开始，可解除关联后再关联。本地的书不受影响。",
        )
    if number == _NO_FIELD:
        return "feishu_field", Message(
            "A field of the Base was renamed or deleted during the sync. Sync again to learn which.",
            "同步过程中多维表格的某个字段被改名或删除了。请再同步一次，即可看到是哪个字段。",
        )
    if number in TOO_FAST:
        return "feishu_busy", Message(
            f"Feishu keeps asking Inkledger to slow down ({said}). Sync again later: it goes on where it stopped.",
            f"飞书持续限流（{said}）。请稍后再同步，会从中断处继续。",
        )
    return "feishu_refused", Message(
        f"Feishu refused a request ({said}). Sync again: it goes on where it stopped. If this recurs, look the code "
        "up in Feishu's Open API documentation.",
        f"飞书拒绝了一个请求（{said}）。请再同步一次，会从中断处继续；如反复出现，请在飞书开放平台文档中查询该错误码。",
    )


def no_access(said: str) -> Message:
    return Message(
        f"The app may not edit the book's place in Feishu ({said}). Add the app as a bot to a group chat, and share "
        "the folder or wiki space with that group, with leave to edit. If the Base has advanced permissions, let "
        "the app manage it.",
        f"应用无权编辑本书在飞书中的位置（{said}）。请把应用作为机器人加入一个群，再把文件夹或知识库分享给该群并设为"
        "可编辑；多维表格若开启了高级权限，请给应用“可管理”权限。",
    )


def unreachable(root: str, cause: str) -> ServiceFailure:
    return ServiceFailure(
        "feishu_unreachable",
        f"No usable answer came from {root} ({cause}). Check the network, any proxy and the domain, then sync again: "
        "it goes on where it stopped.",
        f"{root} 没有给出可用的应答（{cause}）。请检查网络、代理和域名后再同步，会从中断处继续。",
    )
