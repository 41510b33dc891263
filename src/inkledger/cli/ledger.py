"""Commands for the ledger."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.books import describe_change
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterOption, open_library, show
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.facts import Facts, FactView

commands = typer.Typer()
fact = typer.Typer(help=say("Add, correct, refute or delete a fact.", "添加、更正、否定或删除一条事实。"))
commands.add_typer(fact, name="fact")

Before = Annotated[str | None, option("As it stood before that chapter.", "截至该章之前。", metavar="N")]
_KNOWN = "location, injury, possession, appearance, number, ability, knowledge, relationship, death"
_ATTRIBUTES = say(f"Any word. The rules know these, among others: {_KNOWN}.", f"任意词。规则认得的有：{_KNOWN} 等。")
Other = Annotated[str | None, option("The item, part or person concerned.", "涉及的物品、部位或对方。")]
Phase = Literal["begins", "holds", "ends"]
Telling = Literal["fact", "memory", "dream", "lie", "rumour"]


@commands.command(
    help=say("List facts: ✓ written, ? unwritten, ✗ refuted, = given.", "列出事实：✓ 已写，? 未写，✗ 否定，= 既定。")
)
def facts(book: BookName, before: Before = None, chapter: ChapterOption = None, as_json: AsJson = False) -> None:
    from inkledger.actions.facts import list_facts

    with open_library() as library:
        found = list_facts(library, book, before, chapter)
    show(found, _describe_facts(found, book), as_json)


@commands.command(help=say("Show how a person or thing stands.", "查看某个人物或事物的状态。"))
def state(
    book: BookName,
    name: Annotated[str | None, argument("By default, the most recent.", "默认为最近出场的。")] = None,
    before: Before = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.facts import get_state, get_world

    with open_library() as library:
        if name is None:
            world = get_world(library, book, before)
            blocks = ("\n  ".join([one.name, *map(_describe_fact, one.facts)]) for one in world)
            show({"world": world}, "\n".join(blocks) or say("No facts.", "没有记录。"), as_json)
            return
        found = get_state(library, book, name, before)
    near = " / ".join(found.suggestions)
    hint = say(f"\nDid you mean {near}?", f"\n是不是要找：{near}？") if near else ""
    show(found, _describe_facts(found, book) + hint, as_json)


@fact.command(
    help=say("State a fact. With a quote from its chapter it is written.", "添加事实。附上该章原文即为“已写”。")
)
def add(
    book: BookName,
    subject: Annotated[str, option("Who or what it is about.", "关于谁，或什么。")],
    attribute: Annotated[str, typer.Option(help=_ATTRIBUTES)],
    value: Annotated[str, option("What is so.", "事实的内容。")],
    chapter: ChapterOption = None,
    quote: Annotated[str, option("The chapter's exact words.", "该章的原文。")] = "",
    other: Other = None,
    phase: Annotated[
        Phase, option("Whether it begins, holds or ends here.", "在此处开始、持续，还是结束。")
    ] = "begins",
    telling: Annotated[Telling, option("How the story tells it.", "叙述方式：事实、回忆、梦境、谎言、传闻。")] = "fact",
    given: Annotated[bool, option("Backstory: true, though untold.", "既定背景：未写但为真。", "--given")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.facts import NewFact, add_fact

    new = NewFact(
        subject=subject,
        attribute=attribute,
        value=value,
        other=other or "",
        chapter=chapter,
        quote=quote,
        phase=phase,
        telling=telling,
        given=given,
    )
    with open_library() as library:
        added = add_fact(library, book, new)
    show(added, _describe_fact(added), as_json)


@fact.command(
    help=say("Correct a fact. Reading the chapter again leaves it so.", "更正一条事实；重读正文也不会改回去。")
)
def correct(
    book: BookName,
    fact_id: Annotated[str, argument("As `facts` lists it.", "事实的 id，见 `facts`。")],
    subject: Annotated[str | None, option("Who or what it is about.", "关于谁，或什么。")] = None,
    attribute: Annotated[str | None, option("Such as location or injury.", "属性，如 location、injury。")] = None,
    value: Annotated[str | None, option("What is so.", "事实的内容。")] = None,
    quote: Annotated[str | None, option("The chapter's exact words.", "该章的原文。")] = None,
    other: Other = None,
    phase: Annotated[
        Phase | None, option("Whether it begins, holds or ends here.", "在此处开始、持续，还是结束。")
    ] = None,
    telling: Annotated[
        Telling | None, option("How the story tells it.", "叙述方式：事实、回忆、梦境、谎言、传闻。")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.facts import Correction, correct_fact

    correction = Correction(
        subject=subject, attribute=attribute, value=value, quote=quote, other=other, phase=phase, telling=telling
    )
    with open_library() as library:
        corrected = correct_fact(library, book, fact_id, correction)
    show(corrected, describe_change(_describe_fact(corrected), corrected), as_json)


@fact.command(help=say("Mark a fact as not true. It stays on record.", "否定一条事实；记录仍会保留。"))
def refute(
    book: BookName,
    fact_id: Annotated[str, argument("As `facts` lists it.", "事实的 id，见 `facts`。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.facts import Correction, correct_fact

    with open_library() as library:
        refuted = correct_fact(library, book, fact_id, Correction(status="refuted"))
    show(refuted, describe_change(_describe_fact(refuted), refuted), as_json)


@fact.command(help=say("Delete a fact or correction of your own.", "删除自己添加的事实或更正。"))
def delete(
    book: BookName,
    fact_id: Annotated[str, argument("As `facts` lists it.", "事实的 id，见 `facts`。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.facts import delete_fact

    with open_library() as library:
        changed = delete_fact(library, book, fact_id)
    show(changed, describe_change(say("Removed.", "已删除。"), changed), as_json)


def _describe_facts(found: "Facts", book: str) -> str:
    lines = [_describe_fact(one) for one in found.facts] or [say("No facts.", "没有记录。")]
    if count := len(found.unread):
        en = f"Chapters not read yet: {count}. `inkledger audit {book} --facts-only` reads them."
        lines.append(say(en, f"还有 {count} 章未读入台账，可运行 `inkledger audit {book} --facts-only`。"))
    return "\n".join(lines)


def _describe_fact(one: "FactView") -> str:
    from inkledger.ledger.model import MARKS

    return "  ".join(filter(None, [MARKS[one.status], one.label, one.text, one.quote and f"“{one.quote}”", one.id]))
