import pytest
from sqlalchemy import select

from inkledger.actions import editing, facts
from inkledger.actions.replacing import Replacement, preview_replacement, replace_text
from inkledger.errors import BadInput, Conflict
from inkledger.settings import update_settings
from inkledger.store.tables.work import JobRow
from inkledger.text.replacing import Replacer
from tests.support.books import entry, make_book


@pytest.mark.parametrize(
    ("text", "find", "new", "options", "expected"),
    [
        ("Rain, rain and grain.", "rain", "snow", "", "Snow, snow and gsnow."),
        ("Rain, rain and grain.", "rain", "snow", "case", "Rain, snow and gsnow."),
        ("Rain, rain and grain.", "rain", "snow", "words", "Snow, snow and grain."),
        ("他用AI写，不用AIR。", "AI", "笔", "words", "他用笔写，不用AIR。"),
        ("a.b axb (c)", "a.b", r"\1$&", "", r"\1$& axb (c)"),
        ("𠮷田来了", "𠮷", "吉", "words", "吉田来了"),
    ],
)
def test_words_are_literal(text, find, new, options, expected):
    assert Replacer(find, new, match_case=options == "case", whole_words=options == "words").apply(text)[0] == expected


def test_a_preview_then_one_change_and_one_undo(library, cli):
    bodies = ["他捞起青铜剑。\n青铜剑很沉，青铜剑很冷。", "天亮了。", "他拔出青铜剑。", "青铜剑断了。"]
    make_book(library, *bodies, entries=[entry("青铜剑", kind="item")])
    cli("chapter", "set", "book", 4, "--status", "published")
    stated = facts.NewFact(subject="他", attribute="possession", value="剑", chapter=1, quote="他捞起青铜剑")
    facts.add_fact(library, "book", stated)

    def state():
        [fact] = facts.list_facts(library, "book", chapter="1").facts
        return [cli("read", "book", n).out.strip() for n in range(1, 5)], fact.status

    preview = cli("replace", "book", "青铜剑", "铁刀", "--json").json
    assert (preview["count"], preview["chapter_count"], len(preview["warnings"])) == (4, 2, 2)
    assert state() == (bodies, "written")
    assert cli("replace", "book", "青铜剑", "铁刀", "--yes").status == 0
    assert state() == (["他捞起铁刀。\n铁刀很沉，铁刀很冷。", "天亮了。", "他拔出铁刀。", "青铜剑断了。"], "unwritten")
    cli("undo", "book")
    assert state() == (bodies, "written")


def test_only_what_was_previewed_and_chosen_is_replaced(library, cli):
    make_book(library, "Rain one.\nRain two.", "Rain three.")
    wanted = Replacement(find="Rain", replacement="Snow", chapters="1")
    first, _ = preview_replacement(library, "book", wanted).paragraphs
    wanted = wanted.model_copy(update={"skip": [first.paragraph_id], "expected": 1})
    editing.replace_body(library, "book", "1", editing.Body(text="Rain one.\nRain two.\nRain anew."))
    with pytest.raises(Conflict):
        replace_text(library, "book", wanted)
    editing.undo_change(library, "book")
    replace_text(library, "book", wanted)
    assert [cli("read", "book", n).out for n in (1, 2)] == ["Rain one.\nSnow two.\n", "Rain three.\n"]


@pytest.mark.parametrize(("find", "new"), [("", "x"), ("a\nb", "x"), ("Rain", "x\n")])
def test_nothing_to_find_and_line_breaks_are_refused(library, find, new):
    make_book(library, "Rain.")
    with pytest.raises(BadInput):
        replace_text(library, "book", Replacement(find=find, replacement=new))


@pytest.mark.parametrize(("chapters", "queued"), [("1-2", 2), ("", 0)])
def test_a_wide_replacement_spends_nothing(model, library, chapters, queued):
    make_book(library, *["Rain fell."] * 8)
    update_settings(library.home, auto_audit=True)
    replace_text(library, "book", Replacement(find="Rain", replacement="Snow", chapters=chapters))
    with library.database.read() as session:
        assert len(session.scalars(select(JobRow).where(JobRow.kind == "audit")).all()) == queued
