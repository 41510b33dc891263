import re
from collections import Counter

import pytest

from inkledger.actions.notes import Decision, decide_note
from inkledger.bible.model import Dated
from inkledger.changes.change import open_change
from inkledger.changes.chapters import NewChapter, add_chapters
from inkledger.changes.text import set_body
from inkledger.context.assemble import budget_of
from inkledger.errors import BadInput
from inkledger.llm.calls import Limits
from inkledger.manuscript.model import ContextSettings, Plan, Style
from inkledger.text.length import count_han
from tests.support.auditor import audit_now, raised, told
from tests.support.books import entry, make_book
from tests.support.context import context_of, filler, prompt_of, state

BOTH = pytest.mark.parametrize("profile", ["lean", "full"])
PEOPLE = [entry("沈舟", "小舟", note="船家之子。"), entry("顾遥", note="游方郎中。"), entry("秦岳", note="镖头。")]


def test_the_lean_prompt_has_its_parts_in_order(library):
    plan = Plan(goal="渡河", conflict="船家不肯开船", cast=["小舟"])
    entries = [*PEOPLE, entry("无人会飞。", kind="redline")]
    make_book(library, "沈舟伤了左臂。天黑了。", "", entries=entries, plans={2: plan}, genre="玄幻", intent="写少年。")
    state(library, 1, subject="沈舟", attribute="injury", other="左臂", value="受伤", quote="沈舟伤了左臂。")
    context = context_of(library, guidance="下雨", length=500)
    prompt = context.manifest.prompt
    parts = [
        "无人会飞。",
        "船家之子。",
        "沈舟 受伤 左臂",
        "渡河",
        "船家不肯开船",
        "下雨",
        "越级取胜",
        "天黑了。",
        "500",
    ]
    assert list(map(prompt.index, parts)) == sorted(map(prompt.index, parts))
    assert (prompt, context.preceding) == (f"{context.system}\n\n{context.user}", "沈舟伤了左臂。天黑了。")
    assert "游方郎中" not in prompt
    assert "写少年" not in prompt
    assert "写少年" in context_of(library, profile="full").system


@BOTH
def test_a_fact_under_an_open_high_note_is_sent_as_in_doubt(library, model, profile):
    make_book(library, "沈舟伤了左臂。", "沈舟捂着右臂的旧伤。他捡起了铜铃。", entries=PEOPLE)
    model.facts = [
        told("伤了左臂", "沈舟", "injury", "左臂"),
        told("捂着右臂的旧伤", "沈舟", "injury", "右臂"),
        told("捡起了铜铃", "沈舟", "possession", "铜铃"),
    ]
    model.findings = [raised("沈舟捂着右臂的旧伤。", against=["沈舟伤了左臂。"])]
    [note] = audit_now(library)

    def doubted():
        return [line for line in context_of(library, profile=profile).manifest.prompt.splitlines() if "存疑" in line]

    assert ["右臂" in line for line in doubted()] == [True]
    decide_note(library, "book", note.id, Decision(decision="rejected"))
    assert doubted() == []


def test_without_an_outline_the_cast_is_from_the_guidance_and_the_previous_chapter(library):
    make_book(library, "秦岳走了。", "小舟在补网。", entries=PEOPLE)
    assert context_of(library, guidance="顾遥上门").manifest.cast == ["顾遥", "沈舟"]


def test_an_english_book_gets_an_english_prompt(library):
    make_book(library, "Maud came by the night train.", entries=[entry("Maud", note="An inspector.")], genre="mystery")
    prompt = prompt_of(library, profile="full")
    assert not count_han(prompt)
    assert "- Maud: An inspector." in prompt
    assert "chain of clues" in prompt


@pytest.mark.parametrize(("genre", "styled"), [("都市", True), ("奇幻", False), ("推理", False)])
def test_lean_style_is_a_slice_and_only_for_some_genres(library, genre, styled):
    make_book(library, "雨停了。", genre=genre, style=Style(dialogue="短句，多打岔。", notes=filler(0, 60)))
    tokens = {item.slot: item.tokens for item in context_of(library).manifest.items}
    assert 100 < tokens["style"] < 260 if styled else "style" not in tokens


@BOTH
def test_a_continuation_follows_its_own_text_and_knows_its_own_facts(library, profile):
    own = "## 渡口\n顾遥死在了渡口。\n沈舟没有哭。\n作者有话说：求票。"
    make_book(library, "天亮了。", own, entries=PEOPLE, target_length=1000)
    state(library, 2, subject="顾遥", attribute="death", quote="顾遥死在了渡口。")
    context = context_of(library, 2, profile)
    assert context.preceding.endswith("沈舟没有哭。")
    assert context.length == 1000 - len("顾遥死在了渡口。沈舟没有哭。")
    assert "顾遥 已死" in context.user
    assert "求票" not in context.user
    assert context.user.index("天亮了") < context.user.index("沈舟没有哭") < context.user.index("续写")
    assert ("已写的场景\n- 渡口" in context.user) == (profile == "full")


@BOTH
def test_rewriting_chapter_one_knows_nothing_of_a_later_death_alias_or_sample(library, profile):
    revealed = PEOPLE[1].model_copy(
        update={"aliases": [Dated(text="鬼医", since=3)], "statements": [Dated(text="其实是内奸。", since=3)]}
    )
    entries = [revealed, entry("黑水寨", kind="place", note="匪巢。", since=2), entry("攻寨", kind="event", due=3)]
    plans = {1: Plan(goal="顾遥路过黑水寨，想着攻寨", cast=["顾遥"])}
    style = Style(samples=["顾遥死在了渡口的芦苇丛里。"])
    bodies = ["", "顾遥到了黑水寨。", "顾遥死在了渡口的芦苇丛里。"]
    make_book(library, *bodies, entries=entries, plans=plans, genre="都市", style=style)
    state(library, 3, subject="顾遥", attribute="death", quote="顾遥死在了渡口")
    early, late = (context_of(library, n, profile, guidance="顾遥在黑水寨").manifest.model_dump_json() for n in (1, 4))
    for secret in ("已死", "芦苇", "鬼医", "内奸", "匪巢"):
        assert secret not in early
        assert secret in late


def test_plans_dreams_and_strangers_are_not_offered_as_fact(library):
    plan = Plan(cast=["沈舟", "秦岳", "路人甲"], beats=["? 沈舟已拿到虎符", "✗ 沈舟投敌", "过河"])
    make_book(library, "沈舟梦见自己得了宝剑。", "", entries=PEOPLE, plans={2: plan})
    state(library, 1, subject="沈舟", attribute="possession", other="宝剑", telling="dream", quote="得了宝剑")
    state(library, 1, subject="沈舟", attribute="possession", other="玉佩", status="unwritten")
    manifest = context_of(library, profile="full").manifest
    assert "沈舟已拿到虎符（尚未发生）" in manifest.prompt
    assert "秦岳（读者尚未见过）" in manifest.prompt
    assert "沈舟（又称小舟）" in manifest.prompt
    assert not any(words in manifest.prompt for words in ("投敌", "持有", "玉佩"))
    assert [one.title for one in manifest.excluded] == ["沈舟投敌"]
    assert any("路人甲" in one.reason for one in manifest.missing)


def test_only_the_foreshadows_that_this_chapter_touches_are_sent(library):
    def foreshadow(name, **fields):
        return entry(name, kind="foreshadow", note=f"{name}的来历。", **fields)

    entries = [foreshadow("到期", due=3), foreshadow("还早", due=90), foreshadow("本章", planted=3)]
    entries += [foreshadow("已收", due=3), foreshadow("将来", planted=9), foreshadow("点名", due=90)]
    make_book(library, "风起了。", "雨停了。", entries=entries)
    for name in ("到期", "还早", "已收", "点名"):
        state(library, 1, subject=name, attribute="foreshadow", quote="风起了。")
    state(library, 2, subject="已收", attribute="foreshadow", phase="ends", quote="雨停了。")
    documents = context_of(library, guidance="点名，再谈将来").manifest.documents
    assert [one.title for one in documents if one.slot == "foreshadows"] == ["点名", "本章", "到期"]


def test_front_matter_and_side_stories_do_not_lead_up_to_a_chapter(library):
    make_book(library, "沈舟上了船。", "", entries=PEOPLE)
    with open_change(library.database, "book", "test") as change:
        first, second = (heading.id for heading in change.contents.headings)
        add_chapters(change, [NewChapter("front", texts=["简介：沈舟最后当了皇帝。"])], before=first)
        add_chapters(change, [NewChapter("extra", "番外", texts=["厨娘养了一只猫。"])], before=second)
    context = context_of(library, 2, "full", guidance="沈舟想当皇帝")
    assert context.preceding == "沈舟上了船。"
    assert "最后当了" not in context.user


def test_red_lines_may_take_the_lean_bundle_past_its_limit_and_the_manifest_says_so(library):
    rules = [entry(f"第{number}条：{'不可过河。' * 20}", kind="redline") for number in range(30)]
    make_book(library, "沈舟上了船。", entries=[*rules, *PEOPLE])
    manifest = context_of(library).manifest
    assert all(rule.name in manifest.prompt for rule in rules)
    assert "3,000" in manifest.notices[0]
    assert "沈舟" in [one.title for one in manifest.excluded]
    assert "沈舟上了船。" in manifest.prompt


def test_protected_text_that_cannot_fit_is_refused_with_the_amount_the_slots_and_the_cure(library):
    make_book(library, "雨停了。", background="很久以前。" * 900)
    with pytest.raises(BadInput, match=r"tokens over the budget of 2,560 \(Background 6,7.*lean profile") as refusal:
        context_of(library, profile="full", limits=Limits(4096, 1024))
    assert refusal.value.fields["over"] == sum(refusal.value.fields["slots"].values()) - 2560
    assert context_of(library, limits=Limits(4096, 1024)).preceding == "雨停了。"


@pytest.mark.parametrize(
    ("window", "reserve", "budget"),
    [(8192, 2048, 5632), (4096, 4096, 1536), (40_000, 8000, 30_800), (10**6, 8000, 40_000), (512, 128, 0)],
)
def test_the_budget(window, reserve, budget):
    assert budget_of(Limits(window, reserve), "full", ContextSettings()) == budget


def test_cuts_keep_the_start_of_a_profile_and_the_end_of_the_previous_chapter(library):
    note, previous = filler("甲", 100).replace("\n", ""), filler("乙", 100).replace("\n", "") + "沈舟醒了。"
    make_book(library, previous, entries=[entry("沈舟", note=note)])
    context = context_of(library, profile="full", limits=Limits(4096, 1024))
    cut = {one.slot: one.characters_after for one in context.manifest.documents if one.state == "cut"}
    assert f"沈舟：{note[: cut['profiles']]}\n" in context.user
    assert note[cut["profiles"] - 1] == previous[-cut["preceding"] - 1] == "。"
    assert context.preceding == previous[-cut["preceding"] :]
    assert context.manifest.tokens > 0.9 * context.manifest.budget


def test_style_is_kept_first_up_to_half_the_optional_room(library):
    make_book(library, filler(1, 300), entries=[], style=Style(notes=filler("文", 150)))
    manifest = context_of(library, profile="full", limits=Limits(8192, 2048)).manifest
    tokens = {item.slot: item.tokens for item in manifest.items if not item.protected}
    assert 0.5 < tokens["style"] / sum(tokens.values()) < 0.75


@BOTH
def test_no_sentence_is_sent_twice(library, profile):
    sentence = "沈舟把那枚青铜钥匙交给了渡口的老船夫。"
    bodies = [f"{filler(number, 3)}\n{sentence}" if number in (2, 30) else filler(number, 3) for number in range(1, 31)]
    entries = [*PEOPLE, entry("青铜钥匙", kind="item")]
    make_book(library, *bodies, entries=entries, genre="都市", style=Style(samples=[sentence]))
    with open_change(library.database, "book", "test") as change:
        set_body(change, change.contents.find(2).id, [filler(2, 3), "沈舟捡到青铜钥匙。"])
    prompt = prompt_of(library, None, profile, guidance="沈舟取回青铜钥匙")
    assert prompt.count(sentence) == prompt.count("沈舟捡到青铜钥匙。") == 1
    assert max(Counter(re.findall("第[0-9]+日的第[0-9]+阵风", prompt)).values()) == 1


@BOTH
def test_the_system_message_is_the_same_for_every_chapter(library, profile):
    make_book(
        library, "沈舟走了。", "顾遥来了。", entries=[*PEOPLE, entry("无人会飞。", kind="redline")], intent="少年"
    )
    assert context_of(library, 2, profile).system == context_of(library, 3, profile, guidance="秦岳").system


def test_a_book_can_replace_a_prompt(library):
    make_book(library, "雨停了。", prompts={"draft.task.next": "写{chapter}，{length}字，要押韵。"})
    assert prompt_of(library, length=100).endswith("100字，要押韵。")
