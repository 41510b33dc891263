"""Cards, scenes, the text to post, and how notes name chapters."""

import pytest

from inkledger.actions import audits, cards, facts
from inkledger.bible.model import Dated, Entry
from tests.support.books import entry, make_book


def test_a_card_holds_nothing_from_later_chapters(library, cli):
    shen = Entry(
        kind="character",
        name="沈砚",
        note="镖师。",
        aliases=[Dated(text="小沈"), Dated(text="鬼面", since=3)],
        statements=[Dated(text="其实是皇子。", since=3)],
        stages=[Dated(text="怕事", since=1), Dated(text="担当", since=3), Dated(text="登基")],
    )
    stages = [Dated(text="同路", since=2), Dated(text="反目", since=3)]
    pair = Entry(kind="relationship", name="二人", people=["沈砚", "阿禾"], stages=stages)
    bodies = "鬼面来过。小沈捞起了剑。\n鬼面走了。", "沈砚到了渡口。", "沈砚死在对岸。"
    make_book(library, *bodies, entries=[shen, entry("阿禾"), entry("国师", since=3), pair])
    for n, attribute, value, quote in (
        (1, "possession", "剑", "小沈捞起了剑"),
        (2, "location", "渡口", "到了渡口"),
        (3, "location", "对岸", "死在对岸"),
    ):
        facts.add_fact(
            library, "book", facts.NewFact(subject="沈砚", attribute=attribute, value=value, chapter=n, quote=quote)
        )

    ran = cli("card", "book", 2, "小沈", "--json")
    card = ran.json
    assert not [word for word in ("鬼面", "皇子", "担当", "登基", "反目", "对岸") if word in str(card)]
    assert (card["name"], card["stage"], card["relationships"]) == ("沈砚", "怕事", [{"name": "阿禾", "stage": "同路"}])
    assert [[fact["value"] for fact in card[part]] for part in ("state", "here")] == [["剑"], ["渡口"]]
    assert card["last_seen"]["quote"] == "小沈捞起了剑。"
    assert cards.list_names(library, "book", "2").names == ["沈砚", "小沈", "阿禾"]
    assert cli("card", "book", 2, "鬼面").status == 2
    assert "皇子" in cli("card", "book", 3, "鬼面").out


def test_scenes_are_listed_and_added(library, cli):
    make_book(library, "雨下了三天。\n船开了。\n船靠岸了。")
    assert cli("scenes", "book", 1, "--add", "过河", "--at", "船", "--json").json["error"]["code"] == "bad_scene_start"
    cli("scenes", "book", 1, "--add", "过河", "--at", "船开")
    scenes = cli("scenes", "book", 1, "--add", "集市", "--json").json["scenes"]
    assert [(one["title"], one["length"]) for one in scenes] == [("", 6), ("过河", 9), ("集市", 0)]


def test_the_text_to_post_is_clean_and_its_slips_are_named(library, cli):
    make_book(library, "## 渡口\n雨停了,船开了。\n## 对岸\n集市开张了。", "")
    posting = cli("ready", "book", 1, "--json").json
    assert (posting["heading"], posting["text"]) == (
        "第一章",
        "\u3000\u3000雨停了,船开了。\n\n\u3000\u3000集市开张了。",
    )
    assert [one["kind"] for one in posting["findings"]] == ["half_width"]
    plain = cli("ready", "book", 1, "--no-indent")
    assert plain.out == "雨停了,船开了。\n\n集市开张了。\n"
    assert "雨停了," in plain.err
    assert cli("ready", "book", 2, "--json").json["error"]["code"] == "nothing_to_export"


@pytest.mark.parametrize(
    ("labels", "death", "arrival"),
    [
        (("第一章", "第二章"), "第1章", "第5章"),
        (("第一百零一章", "第一百零二章"), "第一百零一章", "第105章"),
        (("12、", "13、"), "第12章", "第16章"),
        (("第一〇一章", ""), "第一〇一章", "第5章"),
    ],
)
def test_a_note_names_a_chapter_as_it_is_printed(library, cli, labels, death, arrival):
    make_book(
        library, "陆长风死了。", "陆长风推门进来。\n国师笑了。", entries=[entry("陆长风"), entry("国师", since=5)]
    )
    for n, label in enumerate(labels, 1):
        cli("chapter", "set", "book", n, "--label", label)
    messages = " ".join(note.message for note in audits.check_rules(library, "book").notes)
    assert death in messages
    assert arrival in messages
