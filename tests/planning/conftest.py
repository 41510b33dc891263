import pytest

from inkledger.actions.volumes import NewVolume, add_volume
from tests.support.books import entry, make_book

BODIES = ("沈舟在渡口遇见顾遥。", "沈舟和顾遥吵了一架。", "沈舟替顾遥挡了一刀。")


@pytest.fixture
def book(library):
    """Three chapters written, in one volume."""
    people = [entry("沈舟", "小舟", note="船家之子。"), entry("顾遥"), entry("秦岳", since=3)]
    make_book(library, *BODIES, entries=[*people, entry("人死不能复生。", kind="redline")], intent="写沈舟过河。")
    add_volume(library, "book", NewVolume(first="1", label="第一卷", title="南岸"))


@pytest.fixture
def run(cli, book):
    def succeeding(*arguments):
        ran = cli(*arguments, "--json")
        assert ran.status == 0, ran.out
        return ran.json

    return succeeding
