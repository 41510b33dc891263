"""What holds for every rule: exact quotes, evidence, rewrites, no knowledge of the future, any input."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkledger.finding import Evidence
from inkledger.manuscript.model import Plan
from inkledger.rules.checking import check_chapter
from inkledger.rules.lexicon import rules_for
from inkledger.rules.memory import Memory
from inkledger.rules.observing import observe
from tests.rules.stories import bible_of, chapter_of, check_story, paragraphs_of

PEOPLE = bible_of({"name": "沈砚", "gender": "male"}, {"name": "陆长风", "gender": "male"})
ENGLISH = bible_of({"name": "Owen Marsh", "gender": "male"}, {"name": "Clara Voss", "gender": "female"})


def memory_of(*chapters):
    memory = Memory(PEOPLE, "zh")
    for number, text in enumerate(chapters, 1):
        memory.add(f"c{number}", number, observe([text], PEOPLE, "zh"))
    return memory


def test_a_contradiction_cites_the_earlier_sentence_and_offers_the_repair():
    [(number, found)] = check_story("下雨了。沈砚左眉有一道疤。 § 天晴了。沈砚摸了摸右眉的疤。", "zh", PEOPLE)
    assert (number, found.start, found.quote) == (2, 4, "沈砚摸了摸右眉的疤。")
    assert found.rewrite == "沈砚摸了摸左眉的疤。"
    assert found.against == (Evidence("c1", "沈砚左眉有一道疤。"),)
    assert "第1章" in found.message


def test_a_repair_keeps_the_script_and_the_case_of_the_text():
    [(_, chinese)] = check_story("路長風點了點頭。", "zh", PEOPLE)
    [(_, english)] = check_story("Clara put down the lamp. He was very tired.", "en", ENGLISH)
    assert (chinese.rewrite, english.rewrite) == ("陸長風點了點頭。", "She was very tired.")


def test_one_slip_does_not_put_the_right_mentions_after_it_in_the_wrong():
    story = "沈砚左眉有疤。 § 沈砚右眉有疤。 § 沈砚左眉有疤。"
    assert [number for number, _ in check_story(story, "zh", PEOPLE)] == [2]


def test_what_the_bible_says_from_a_later_chapter_does_not_bind_an_earlier_one():
    bible = bible_of({"name": "沈砚", "statements": [{"text": "左眉有疤。", "since": 2}]})
    assert [number for number, _ in check_story("沈砚右眉有疤。 § 沈砚笑了。", "zh", bible)] == []
    assert [number for number, _ in check_story("沈砚笑了。 § 沈砚右眉有疤。", "zh", bible)] == [2]


def test_checking_leaves_the_memory_as_it_was():
    memory = memory_of("陆长风死了。沈砚左眉有疤。")
    chapter = chapter_of(2, ["陆长风推门进来。沈砚右眉有疤。"])
    first = check_chapter(chapter, memory)
    assert [found.kind for found in first] == ["dead_acts", "appearance"]
    assert check_chapter(chapter, memory) == check_chapter(chapter, memory) == first


def test_a_death_is_remembered_a_thousand_chapters_later():
    memory, quiet = memory_of("陆长风死了。"), observe(["沈砚走了一天。"], PEOPLE, "zh")
    for number in range(2, 1001):
        memory.add(f"c{number}", number, quiet)
    [found] = check_chapter(chapter_of(1001, ["陆长风推门进来。"]), memory)
    assert found.against == (Evidence("c1", "陆长风死了。"),)


def test_someone_who_goes_on_acting_is_taken_to_be_alive():
    story = "陆长风死了。" + " § 陆长风推门进来。陆长风坐下。陆长风笑了。" * 4
    assert {number for number, _ in check_story(story, "zh", PEOPLE)} == {2, 3}


@pytest.mark.parametrize("heading", [{"kind": "extra", "number": None}, {"kind": "front"}, {"title": "十年前"}])
def test_the_dead_may_act_outside_the_order_of_the_story(heading):
    chapter = chapter_of(2, ["陆长风推门进来。"])
    chapter = replace(chapter, heading=replace(chapter.heading, **heading))
    assert check_chapter(chapter, memory_of("陆长风死了。")) == []


def test_scene_titles_and_author_notes_are_not_checked_but_keep_their_places():
    story = "## 本章目标：路长风 ¶ 路长风笑了。 ¶ 作者有话说：下一章回收伏笔。"
    assert [(found.kind, found.paragraph) for _, found in check_story(story, "zh", PEOPLE)] == [("name_slip", 1)]


def test_the_plan_names_the_viewpoint():
    story = "Owen coiled the rope. ¶ Clara wondered whether he had guessed."
    assert [found.kind for _, found in check_story(story, "en", ENGLISH, Plan(viewpoint="Owen"))] == ["viewpoint"]
    assert check_story(story, "en", ENGLISH, Plan(viewpoint="Clara")) == []


def test_the_goal_copied_into_the_prose_is_a_planning_note():
    goal = "两人在码头重逢，旧日的误会由此解开"
    [(_, found)] = check_story(f"天亮了。{goal}。", "zh", plan=Plan(goal=goal))
    assert (found.kind, found.quote) == ("plan_leak", f"{goal}。")


def test_without_a_bible_names_and_deaths_come_from_the_text():
    story = "韩松涛点了点头。韩松涛坐下。韩松涛死了。 § 韩松涛推门进来。 § 韩松滔笑了。"
    assert [found.kind for _, found in check_story(story, "zh")] == ["dead_acts", "name_slip"]


@pytest.mark.parametrize(("chapters_between", "kinds"), [(9, ["name_slip"]), (10, [])])
def test_a_name_that_the_bible_lacks_is_forgotten_once_the_story_has_left_it(chapters_between, kinds):
    story = "韩松涛点了点头。韩松涛坐下。韩松涛笑了。" + " § 雨还在下。" * chapters_between + " § 韩松滔笑了。"
    assert [found.kind for _, found in check_story(story, "zh")] == kinds


@pytest.mark.parametrize(
    ("text", "rewrite"),
    [
        ("韩松滔笑了。" + "街上的灯都灭了，只有药铺还开着门。" * 3 + "門", "韩松涛笑了。"),
        ("韓松滔笑了。街上的燈都滅了。", "韓松濤笑了。"),
    ],
)
def test_a_stray_traditional_character_does_not_set_the_script_of_a_rewrite(text, rewrite):
    [(_, found)] = check_story(f"韩松涛点了点头。韩松涛坐下。韩松涛笑了。 § {text}", "zh")
    assert found.rewrite == rewrite


@pytest.mark.parametrize(
    ("text", "rewrites"),
    [("门开了，江晚和端着药进来。", ["门开了，江晚荷端着药进来。"]), ("江晚和他进了门。江晚坐下。", [])],
)
def test_a_listed_name_may_slip_into_a_word_of_grammar(text, rewrites):
    people = bible_of({"name": "江晚荷"})
    assert [found.rewrite for _, found in check_story(text, "zh", people)] == rewrites


def test_a_looping_draft_gets_a_bounded_number_of_notes():
    found = check_story("（此处补一段打斗）" * 300 + "沈砚他左手三个疤" * 300, "zh", PEOPLE)
    assert 0 < len(found) <= 30


def pieces(language):
    stories = [story for rule in rules_for(language) for story in rule.examples.flags]
    parts = [part for story in stories for part in story.replace("⟦", "⟧").split("⟧")]
    return st.sampled_from([*parts, " § ", " ¶ ", "## x ¶ ", "***", "“", '"', "İß", "𠮷😀", "０", "9" * 30, "(", " "])


@pytest.mark.parametrize(("language", "bible"), [("zh", PEOPLE), ("en", ENGLISH), ("zh", None), ("en", None)])
@settings(max_examples=150, deadline=None, derandomize=True)
@given(data=st.data())
def test_every_quote_stands_where_its_note_says(language, bible, data):
    story = "".join(data.draw(st.lists(pieces(language) | st.text(max_size=3), max_size=14)))
    story = story.replace("\n", " ").replace("⟦", "").replace("⟧", "")
    chapters = paragraphs_of(story)
    for number, found in check_story(story, language, bible):
        assert found.quote
        assert chapters[number - 1][found.paragraph][found.start : found.end] == found.quote
        for evidence in found.against:
            assert any(evidence.quote in text for text in chapters[int(evidence.chapter_id[1:]) - 1])
