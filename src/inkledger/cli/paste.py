"""Commands for answering requests by hand."""

from pathlib import Path
from typing import Annotated

import typer

from inkledger.cli.files import TextOut, read_text, show_text
from inkledger.cli.options import argument
from inkledger.cli.output import AsJson, open_library, progress, show
from inkledger.cli.tables import table
from inkledger.messages import say

commands = typer.Typer(
    name="paste", help=say("Answer requests from any chat page, with no key.", "借任意聊天页面回答请求，无需密钥。")
)
RequestId = Annotated[str, argument("From `paste list`.", "见 `paste list`。", metavar="ID")]


@commands.command("list", help=say("List the requests that wait for a reply.", "列出等待回复的请求。"))
def list_(as_json: AsJson = False) -> None:
    from inkledger.actions.paste import list_paste_requests

    with open_library() as library:
        requests = list_paste_requests(library).requests
    lines = ["\t".join(filter(None, [one.id, one.role, one.purpose, one.problem])) for one in requests]
    listed = {"requests": [one.model_dump(exclude={"text"}) for one in requests]}
    show(listed, table(lines) or say("No request is waiting.", "没有等待回复的请求。"), as_json)


@commands.command("show", help=say("Print a request, to copy into a chat page.", "显示请求全文，供复制到聊天页面。"))
def show_(request_id: RequestId, out: TextOut = None, as_json: AsJson = False) -> None:
    from inkledger.actions.paste import show_paste_request

    with open_library() as library:
        request = show_paste_request(library, request_id)
    if request.problem:
        progress(request.problem)
    show_text(request, request.text, out, as_json)


@commands.command(help=say("Hand in the model's answer.", "交回模型的回答。"))
def reply(
    request_id: RequestId,
    file: Annotated[Path, argument("`-` reads standard input.", "`-` 表示从标准输入读取。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.paste import PastedReply, reply_to_paste_request

    pasted = PastedReply(reply=read_text(file))
    with open_library() as library:
        request = reply_to_paste_request(library, request_id, pasted)
    text = say(
        "Saved. If neither the server nor the command that asked is running, run that command again.",
        "已保存。若服务和发起请求的命令都没在运行，请再运行一次那条命令。",
    )
    show({"id": request.id, "role": request.role}, text, as_json)


@commands.command(help=say("Give up on a request.", "放弃一个请求。"))
def drop(request_id: RequestId, as_json: AsJson = False) -> None:
    from inkledger.actions.paste import drop_paste_request

    with open_library() as library:
        request = drop_paste_request(library, request_id)
    show({"id": request.id, "role": request.role}, say("Dropped.", "已放弃。"), as_json)
