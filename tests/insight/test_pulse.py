"""The heuristics, on model-written passages."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkledger.insight.cues import Story
from inkledger.insight.pulse import pulse_of
from inkledger.rules.chinese import traditional

BODY = {
    "zh": "周岚把账本摊在桌上，一页一页地对。窗台上搁着半碗米，墙角堆着去年的麻袋。\n" * 8,
    "en": "Ines spread the accounts on the table and went through them page by page. Sacks lay in the corner.\n" * 8,
}
CLIFFHANGERS = {
    "zh": [
        "她刚要合上账本，门外忽然响起了脚步声。\n这屋子本该只有她一个人。",
        "信封里只有一张照片。照片上的人，究竟是谁？",
        "“别动。”冰凉的枪口抵住了她的后腰。",
        "他接起电话，那头说：“你儿子在我们手上，天亮之前——”",
        "她还不知道，这是她最后一次见到父亲。",
        "盒子打开了。\n里面躺着的，不是她的戒指。",
    ],
    "en": [
        "She was closing the book when the handle began to turn.\nShe had locked that door herself.",
        "The envelope held a single photograph. Who had taken it?",
        '"Don\'t move." The muzzle was cold against her spine.',
        'He picked up. "We have your son," the caller said, "and if you—"',
        "She could not have known that it was the last time she would see her father.",
        "She lifted the lid.\nThe ring inside was not hers.",
    ],
}
FLAT = {
    "zh": [
        "她对完了账，吃了晚饭，洗了碗，早早睡下了。",
        "第二天和往常一样，铺子照常开门，日子就这样过去了。",
        "她把账本放回架子上，又把桌子擦了一遍，然后下楼去了。",
        "院里突然一声巨响，原来是猫碰翻了水桶。她笑了，回屋关了灯，很快就睡着了。",
        "路上没有危险，也没有人影，她顺着河堤走到了镇上。",
    ],
    "en": [
        "She finished the accounts, had her supper, washed the dishes and went to bed.",
        "The shop opened as usual the next morning, and the week went by like any other.",
        "She put the book back on its shelf, wiped the table and went down the stairs.",
        "A sudden crash came from the yard: the cat. She laughed, turned off the light and was soon asleep.",
        "There was no danger on the road, and she followed the river as far as the town.",
    ],
}


def pulse(text, language):
    return pulse_of(Story(text.splitlines(), language))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_cliffhanger_pulls_harder_than_every_flat_ending(language):
    sharp, flat = (
        {ending: pulse(BODY[language] + ending, language).hook for ending in endings[language]}
        for endings in (CLIFFHANGERS, FLAT)
    )
    assert not [pair for pair in product(sharp, flat) if sharp[pair[0]] < flat[pair[1]] + 0.1]


def test_traditional_script_and_what_follows_the_story_change_nothing():
    text = BODY["zh"] + CLIFFHANGERS["zh"][0]
    assert pulse(traditional(text), "zh").hook == pulse(text, "zh").hook
    assert pulse(f"{text}\n* * *\n（本章完）\n作者有话说：我去睡觉了，晚安。", "zh") == pulse(text, "zh")


@pytest.mark.parametrize(
    ("language", "won", "wished"),
    [
        ("zh", "她终于赢了，全场哗然。", "如果她赢了，全场哗然也不奇怪。"),
        ("en", "She had won at last, and the hall cheered.", "If she won at last, the hall would cheer."),
    ],
)
def test_a_payoff_must_happen_and_repeating_it_earns_little(language, won, wished):
    once = pulse(f"{won}\n{BODY[language]}", language)
    assert once.payoffs >= 1
    assert once.payoff_quotes == [won]
    assert pulse(f"{wished}\n{BODY[language]}", language).payoffs == 0
    assert pulse(f"{won}\n{BODY[language]}" * 10, language).payoffs < 4 * once.payoffs


@pytest.mark.parametrize(
    ("language", "fight"),
    [
        ("zh", "刺客扑了过来，匕首刺入她的肩头，她惨叫一声，拼命挣扎。"),
        ("en", "The killer lunged with a knife, and she screamed and struggled, bleeding."),
    ],
)
def test_tension_is_found_in_the_third_that_has_it(language, fight):
    found = pulse(f"{BODY[language]}{fight}\n{BODY[language]}", language).tension
    assert found.middle > max(found.opening, found.end) + 4
    assert found.quotes[1] == fight


@given(st.text("突然杀？…“”。\n aİ.!'#gun", max_size=400), st.sampled_from(["zh", "en"]))
def test_any_text_gives_figures_in_range_and_quotes_that_are_in_it(text, language):
    found = pulse(text, language)
    assert 0 <= found.hook <= 1
    assert all(quote in text for quote in (found.hook_quote, *found.payoff_quotes, *found.tension.quotes))


def test_a_quote_from_a_long_sentence_holds_whole_words():
    words = ("the harbourmaster walked slowly alongside everybody " * 12).split()
    story = Story([" ".join(words) + "."], "en")
    quoted = {word for at in range(len(story.text)) for word in story.quote_at(at).rstrip(".").split()}
    assert quoted == set(words)
