"""Commands for the tokens that let others use the server."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, progress, show
from inkledger.cli.tables import table
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.access import Token

commands = typer.Typer(name="token", help=say("Give others access to books.", "给其他人发放访问令牌。"))
_Name = Annotated[str, argument("Its holder's name.", "持有人的名字。")]


@commands.command(help=say("Make a token, and print it this once.", "新建令牌，只显示这一次。"))
def add(
    name: _Name,
    *,
    book: Annotated[list[str] | None, option("May be repeated.", "可重复给出。")] = None,
    all_books: Annotated[bool, option("Future ones too.", "含以后新建的。", "--all-books")] = False,
    write: Annotated[bool, option("Default: read-only.", "默认只读。", "--write")] = False,
    owner: Annotated[bool, option("All the owner's rights.", "主人的全部权限。", "--owner")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.access import NewToken, add_token

    new = NewToken(
        name=name, level="owner" if owner else "write" if write else "read", books=book or [], all_books=all_books
    )
    with open_library() as library:
        issued = add_token(library, new)
    progress(say("Copy it now: it cannot be shown again.", "请现在复制：令牌不会再次显示。"))
    show(issued, issued.secret, as_json)


@commands.command("list", help=say("List the tokens, without their secrets.", "列出令牌（不含密文）。"))
def list_tokens(as_json: AsJson = False) -> None:
    from inkledger.actions import access

    with open_library() as library:
        listed = access.list_tokens(library)
    none = say("No tokens. Make one with `inkledger token add`.", "还没有令牌。可用 `inkledger token add` 新建。")
    show(listed, table(map(_describe, listed.tokens)) or none, as_json)


@commands.command(
    help=say(
        "Stop a token at once. `author` replaces the one that `serve` prints.",
        "立即停用令牌。名字为 `author` 时，更换 `serve` 显示的那个令牌。",
    )
)
def revoke(name: _Name, as_json: AsJson = False) -> None:
    from inkledger.actions.access import revoke_token

    with open_library() as library:
        show(revoke_token(library, name), say(f"Revoked: {name}.", f"已撤销：{name}。"), as_json)


def _describe(token: "Token") -> str:
    levels = {"read": say("read-only", "只读"), "write": say("read-write", "读写"), "owner": say("owner", "主人")}
    books = say("all books", "全部的书") if token.books is None else ", ".join(token.books)
    moment = token.revoked_at or token.used_at
    event = say("revoked", "撤销于") if token.revoked_at else say("used", "最近使用")
    last = f"{event} {datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}" if moment else say("never used", "尚未使用")
    return "\t".join((token.id, token.name, levels[token.level], books, last))
