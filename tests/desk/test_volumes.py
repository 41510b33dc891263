from itertools import groupby

import pytest

from inkledger.actions import books, chapters, volumes
from tests.support.books import entry, make_book


def shape(library):
    """`1|23|4` for four chapters, as first labelled, in three volumes."""
    runs = groupby(books.get_book(library, "book").chapters, lambda one: one.volume_id)
    return "|".join("".join(one.label.split()[-1] for one in run) for _, run in runs)


@pytest.fixture
def divided(library):
    make_book(library, *(f"Day {word}." for word in ("one", "two", "three", "four", "five", "six")))
    for first in "135":
        volumes.add_volume(library, "book", volumes.NewVolume(first=first))
    assert shape(library) == "12|34|56"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("volume add book --from 4", "12|3|4|56"),
        ("volume add book", "12|34|56|7"),
        ("volume delete book 2", "1234|56"),
        ("volume move book 3 --before 1", "56|12|34"),
        ("volume move book 1", "34|56|12"),
        ("volume take book 2 6 1", "2|1346|5"),
        ("volume take book 1 3 5", "1235|4|6"),
        ("volume take book 1 3 4", "1234|56"),
        ("chapter move book 3 --after 2", "123|4|56"),
        ("chapter move book 2 --before 3", "1|234|56"),
        ("chapter move book 1 --after 4", "2|341|56"),
    ],
)
def test_each_arrangement_is_one_undo(library, divided, cli, command, expected):
    assert cli(*command.split()).status == 0
    assert shape(library) == expected
    cli("undo", "book")
    assert shape(library) == "12|34|56"
    cli("redo", "book")
    assert shape(library) == expected


def test_volumes_are_labelled_renamed_and_listed(divided, cli):
    cli("volume", "rename", "book", 2, "--title", "North", "--label", "Part II")
    cli("volume", "add", "book", "--from", 4)
    listed = cli("volume", "list", "book", "--json").json["volumes"]
    assert [(one["label"], one["title"], one["chapters"]) for one in listed[:3]] == [
        ("Volume 1", "", [1, 2]),
        ("Part II", "North", [3]),
        ("Part III", "", [4]),
    ]


def test_a_refusal_changes_nothing(library, divided, cli):
    cli("chapter", "set", "book", 2, "--status", "published")
    for command, code in (
        (["add", "book", "--from", 3], "volume_exists"),
        (["delete", "book", 4], "no_such_volume"),
        (["rename", "book", 1, "--label", " "], "no_title"),
        (["move", "book", 1], "published"),
    ):
        assert cli("volume", *command, "--json").json["error"]["code"] == code
    assert shape(library) == "12|34|56"


@pytest.mark.parametrize(("volume", "before"), [("1", None), ("2", "1")])
def test_a_moved_volume_shows_what_now_comes_too_early(library, volume, before):
    make_book(
        library, "天亮了。", "沈砚捞起青铜剑。", "雨停了。", "沈砚拔出青铜剑。", entries=[entry("青铜剑", kind="item")]
    )
    for first in "13":
        volumes.add_volume(library, "book", volumes.NewVolume(first=first))
    moved = volumes.move_volume(library, "book", volume, volumes.VolumeMove(before=before))
    assert [one.quote for one in moved.affected] == ["沈砚拔出青铜剑。"]


def test_naming_a_far_volume_moves_the_chapter_there(library, divided):
    last = volumes.list_volumes(library, "book").volumes[-1]
    chapters.update_chapter(library, "book", "1", chapters.ChapterChanges(volume_id=last.id))
    assert shape(library) == "2|34|156"


def test_renumbering_stops_where_a_volume_starts_again(library, divided, cli):
    for n, label in ((2, 9), (3, 7), (5, 1), (6, 8)):
        cli("chapter", "set", "book", n, "--label", f"Chapter {label}")
    cli("chapter", "renumber", "book", 1)
    assert shape(library) == "12|34|18"


def test_the_shelf_shows_progress_and_archiving_is_no_edit(library, cli):
    make_book(library, "Rain.", "Snow.", "", genre="mystery", mode="coach")
    cli("chapter", "set", "book", 1, "--status", "final")
    assert cli("archive", "book", "--json").json["archived"]
    [card] = cli("books", "--json").json["books"]
    assert [card[name] for name in ("chapter_count", "finished", "planned", "mode")] == [2, 1, 1, "coach"]
    assert card["genre_name"] != card["genre"]
    assert "archived" in cli("books").out
    cli("archive", "book", "--restore")
    cli("undo", "book")
    [card] = books.list_shelf(library).books
    assert (card.archived, card.finished) == (False, 0)
