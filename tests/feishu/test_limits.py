import pytest

from inkledger.changes.bible import add_entries, update_entry
from inkledger.changes.chapters import NewChapter, add_chapters
from inkledger.changes.facts import add_fact
from inkledger.errors import InkledgerError
from inkledger.feishu import documents
from inkledger.ledger.model import AuthorFact
from tests.support.books import entry
from tests.support.feishu.parts import Error


def test_a_long_book_keeps_within_the_limits_and_an_idle_sync_opens_nothing(unlinked, feishu, monkeypatch):
    monkeypatch.setattr(documents, "SHELF", 10)
    feishu.drive.most_in_folder, feishu.token_lasts = 10, 320
    long = [f"第{number}行。" for number in range(520)]
    with unlinked.change() as change:
        add_chapters(
            change, [NewChapter(title=f"之{rank}", texts=["雨停了。"] if rank else long) for rank in range(12)]
        )
        add_entries(change, [entry(f"事{number}", kind="event") for number in range(510)])
    connections = []
    feishu.before = lambda _: connections.append(unlinked.library.database.engine.pool.checkedout())
    unlinked.link().sync_once()
    assert sum(one.path.endswith("/internal") for one in feishu.requests) > 2
    assert (feishu.refusals, feishu.document("之0").texts, len(feishu.base["事件"].rows)) == ([], long, 511)
    feishu.document("之0").write(519, "末行。")
    unlinked.sync()
    assert (unlinked.texts(5)[-1], set(connections)) == ("末行。", {0})
    feishu.requests.clear()
    unlinked.sync_once()
    opened = [one.path.rpartition("/")[2] for one in feishu.requests]
    assert opened == ["internal", "tables", "files", "files", "batch_query"]


def test_a_full_table_keeps_the_authors_facts_and_says_what_is_left_out(team, feishu):
    states = feishu.base["人物状态"]
    states.put({f"rec_other{number}": {} for number in range(19_998)})
    with team.change() as change:
        add_fact(change, AuthorFact(subject="老周", attribute="death", status="given"), None)
    [warning] = team.sync_once().warnings
    assert "“人物状态” is full at 20,000 records" in warning and "left out: 1." in warning
    assert (len(states.rows), [row["对象"] for row in states.rows.values() if row]) == (20_000, ["阿青", "老周"])
    assert (feishu.refusals, len(team.facts)) == ([], 3)


def test_a_lower_limit_and_an_overlong_cell_stop_nothing_else(team, feishu):
    feishu.bitable.most_records = 4
    with team.change() as change:
        add_entries(change, [entry(name) for name in "甲乙丙"])
        update_entry(change, team.entries["铜铃"].model_copy(update={"note": "长" * 100_001, "due": 9}))
    full, long = team.sync().warnings
    assert ("left out: 3" in full, "100,000 characters" in long) == (True, True)
    assert (feishu.base["伏笔"].row("铜铃")["回收章"], len(team.entries["铜铃"].note)) == (9, 100_001)


@pytest.mark.parametrize(("code", "status"), [(1254290, 200), (1254291, 200), (99991400, 429), (99991663, 400)])
def test_a_passing_refusal_is_tried_again_and_a_lasting_one_is_reported(team, feishu, code, status):
    refused = set()

    def refuse(request):
        if request.writes and request not in refused:
            refused.update([request] * passes)
            raise Error(code, "not now", status)

    feishu.before, passes = refuse, False
    team.write(1, "雨停了。")
    with pytest.raises(InkledgerError, match=f"{code} not now.*goes on where it stopped"):
        team.sync()
    passes = True
    team.sync()
    assert feishu.document("第一章 雨").texts == ["雨停了。"]
    assert feishu.base["章节"].row("第一章 雨")["字数"] == 4


def test_a_sync_straight_after_a_write_does_not_take_the_old_text_for_an_edit(team, feishu):
    for text in ("雨停了。", "雨又下了。"):
        team.write(1, text)
        with team.change() as change:
            update_entry(change, team.entries["沈舟"].model_copy(update={"voice": text}))
        feishu.clock.sleep(-feishu.lag)
        assert team.sync_once().pulled == 0
    assert (team.sync().pulled, team.texts(1), team.entries["沈舟"].voice) == (0, ["雨又下了。"], "雨又下了。")
