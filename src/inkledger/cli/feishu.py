"""`inkledger feishu`: a book in Feishu or Lark."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.asking import can_ask, piped_secret
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, progress, show
from inkledger.errors import BadInput, ServiceFailure
from inkledger.messages import Message, say

if TYPE_CHECKING:
    from inkledger.actions.feishu import FeishuQuestion, FeishuStatus
    from inkledger.actions.library import Library

commands = typer.Typer(name="feishu", help=say("Keep a book in step with Feishu or Lark.", "与飞书（Lark）双向同步。"))

_EVERY = option(
    "Minutes between syncs while `serve` runs; 0 for none.",
    "`serve` 运行时每隔几分钟同步一次；0 为不定时。",
    min=0,
    max=1440,
)
_WINS = option("Who settles a conflict.", "冲突时以飞书为准，还是询问。", "--feishu-wins/--ask")
_NoWait = Annotated[bool, option("Only queue the sync.", "只排队，不等待同步完成。", "--no-wait")]
_KINDS = {
    "conflict": Message("changed on both sides", "两边都有改动"),
    "deleted": Message("deleted in Feishu", "在飞书里被删除"),
    "published": Message("published, and edited in Feishu", "已发布，却在飞书里被修改"),
    "refused": Message("an edit was not taken", "有一处修改未被采纳"),
}


@commands.command(
    help=say(
        "Set the app to act as. Its secret is asked for, or piped in.",
        "设置飞书应用。App Secret 随后输入，或由管道传入。",
    )
)
def login(
    app_id: Annotated[str, argument("From the app's page in the developer console.", "见开发者后台的应用页面。")],
    domain: Annotated[str, option("feishu, lark, or an address.", "feishu、lark 或私有化地址。")] = "feishu",
    as_json: AsJson = False,
) -> None:
    from pydantic import SecretStr

    from inkledger.actions.feishu import FeishuLogin, set_feishu_app

    secret = typer.prompt("App Secret", hide_input=True, err=True) if can_ask() else piped_secret()
    with open_library() as library:
        app = set_feishu_app(library, FeishuLogin(domain=domain, app_id=app_id, secret=SecretStr(secret)))
    show(app, say(f"Signed in as {app.app_id}.", f"已登录应用 {app.app_id}。"), as_json)


@commands.command(help=say("Forget the app and its secret.", "删除已保存的应用及其密钥。"))
def logout(as_json: AsJson = False) -> None:
    from inkledger.actions.feishu import forget_feishu_app

    with open_library() as library:
        show(forget_feishu_app(library), say("The app is forgotten.", "已删除。"), as_json)


@commands.command(help=say("Link a book to a folder or wiki space, and sync.", "把书关联到文件夹或知识库，并同步。"))
def link(
    book: BookName,
    url: Annotated[str, argument("The folder's or wiki's address.", "文件夹或知识库的链接。")],
    every: Annotated[int, _EVERY] = 0,
    feishu_wins: Annotated[bool, _WINS] = False,
    no_wait: _NoWait = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.feishu import FeishuPlace, link_feishu

    with open_library() as library:
        place = FeishuPlace(address=url, every=every, feishu_wins=feishu_wins)
        _see_through(library, link_feishu(library, book, place), no_wait, as_json)


@commands.command(help=say("Sync both ways now.", "立即双向同步。"))
def sync(
    book: BookName,
    whole: Annotated[bool, option("Open every document.", "逐一检查所有文档。", "--whole")] = False,
    no_wait: _NoWait = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.feishu import FeishuSync, sync_feishu

    with open_library() as library:
        _see_through(library, sync_feishu(library, book, FeishuSync(whole=whole)), no_wait, as_json)


@commands.command(help=say("The last sync, and what waits for your word.", "上次同步的结果，以及待你处理的事项。"))
def status(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.feishu import get_feishu

    with open_library() as library:
        found = get_feishu(library, book)
    show(found, _described(found), as_json)


@commands.command(help=say("Settle conflicts: say whose side stands.", "处理冲突：指明保留哪一边。"))
def settle(
    book: BookName,
    ids: Annotated[list[str], argument("From `feishu status`.", "见 `feishu status`。")],
    keep: Annotated[Literal["here", "feishu", "both"], option("The side that stands.", "以哪一边为准。")],
    no_wait: _NoWait = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.feishu import FeishuAnswers, answer_feishu

    with open_library() as library:
        _see_through(
            library, answer_feishu(library, book, FeishuAnswers(question_ids=ids, keep=keep)), no_wait, as_json
        )


@commands.command(help=say("Confirm deletions that were made in Feishu.", "确认飞书里的删除。"))
def confirm(
    book: BookName,
    ids: Annotated[list[str], argument("From `feishu status`.", "见 `feishu status`。")],
    no_wait: _NoWait = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.feishu import get_feishu

    with open_library(daily_backup=False) as library:
        others = [one.id for one in get_feishu(library, book).questions if one.id in ids and one.kind != "deleted"]
    if others:
        raise BadInput(
            "bad_answer",
            f"{others[0]} is not a deletion. Use `inkledger feishu settle`.",
            f"{others[0]} 不是删除。请用 `inkledger feishu settle`。",
        )
    settle(book, ids, "feishu", no_wait, as_json)


@commands.command("set", help=say("Set the timer, and who settles a conflict.", "设置定时同步，以及冲突时以谁为准。"))
def set_options(
    book: BookName,
    every: Annotated[int | None, _EVERY] = None,
    feishu_wins: Annotated[bool | None, _WINS] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.feishu import get_feishu, set_feishu_options

    given = {name: value for name, value in (("every", every), ("feishu_wins", feishu_wins)) if value is not None}
    with open_library() as library:
        found = set_feishu_options(library, book, get_feishu(library, book).options.model_copy(update=given))
    show(found, _described(found), as_json)


@commands.command(help=say("Make a book from its Base, on a new machine.", "在新电脑上，从多维表格重建一本书。"))
def rebuild(
    url: Annotated[str, argument("The Base's address.", "多维表格的链接。")],
    book: Annotated[str | None, option("The book's short name.", "书的简称。")] = None,
    every: Annotated[int, _EVERY] = 0,
    no_wait: _NoWait = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.feishu import FeishuRebuild, rebuild_from_feishu

    with open_library() as library:
        begun = rebuild_from_feishu(library, FeishuRebuild(address=url, name=book, every=every))
        _see_through(library, begun, no_wait, as_json)


@commands.command(help=say("Stop syncing. Nothing is deleted on either side.", "解除关联。两边的内容都不会删除。"))
def unlink(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.feishu import unlink_feishu

    with open_library() as library:
        found = unlink_feishu(library, book)
    show(found, _described(found), as_json)


def _see_through(library: "Library", asked: "FeishuStatus", no_wait: bool, as_json: bool) -> None:
    from inkledger.actions.feishu import get_feishu
    from inkledger.cli.waiting import wait_for

    if no_wait or not asked.job_id:
        return show(
            asked,
            say(
                "The sync is queued. It runs while `inkledger serve` does.",
                "同步已排队，`inkledger serve` 运行时会执行。",
            ),
            as_json,
        )
    progress(
        say(
            "Syncing. If this is stopped, the next sync goes on from there.", "正在同步。中途停止也无妨，下次会接着来。"
        )
    )
    wait_for(library, [asked.job_id])
    found = get_feishu(library, asked.book)
    if failure := found.failure:
        raise ServiceFailure(failure.code, failure.message, failure.message, **found.model_dump(exclude={"failure"}))
    return show(found, _described(found), as_json)


def _described(status: "FeishuStatus") -> str:
    book = status.book
    if status.state == "unlinked":
        return say(
            f"{book} is not linked to Feishu. Link it with `inkledger feishu link {book} FOLDER_URL`.",
            f"{book} 未关联飞书。可用 `inkledger feishu link {book} 文件夹链接` 关联。",
        )
    lines = [f"{book}  {status.url}"]
    if status.synced_at:
        when, pulled, pushed = _time(status.synced_at), status.pulled, status.pushed
        lines.append(
            say(
                f"Synced {when}: {pulled} taken in, {pushed} sent.",
                f"{when} 同步：读入 {pulled} 项，写出 {pushed} 项。",
            )
        )
    if status.state == "running":
        lines.append(say("Syncing now. ", "正在同步。") + "/".join(map(str, status.progress or ())))
    if status.next_at:
        lines.append(say(f"Next sync: {_time(status.next_at)}.", f"下次同步：{_time(status.next_at)}。"))
    if status.options.feishu_wins:
        lines.append(say("Feishu wins conflicts.", "冲突时以飞书为准。"))
    lines += [status.failure.message, *status.warnings] if status.failure else status.warnings
    lines += map(_asked, status.questions)
    if status.questions:
        lines.append(f"\ninkledger feishu settle {book} ID --keep here|feishu|both\ninkledger feishu confirm {book} ID")
    return "\n".join(lines)


def _asked(question: "FeishuQuestion") -> str:
    sides = ((say("here", "本地"), question.here), (say("Feishu", "飞书"), question.there))
    lines = [f"  {side}: {text or '—'}".replace("\n", "\n    ") for side, text in sides if question.kind != "deleted"]
    lines += [f"  {question.reason}"] * bool(question.reason)
    return "\n".join([f"\n{question.id}  {question.subject}: {_KINDS[question.kind]}", *lines])


def _time(moment: float) -> str:
    return datetime.fromtimestamp(moment).strftime("%Y-%m-%d %H:%M")
