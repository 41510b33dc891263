import pytest

from inkledger.text.length import count_han, count_length, detect_language


@pytest.mark.parametrize(
    ("text", "language", "length"),
    [
        ("\u3000\u3000雨停了。\n他 走了", "zh", 7),
        ("𠮷OK", "zh", 3),
        ("It's a well-known fact — 3,000 people can’t be wrong.", "en", 9),
        ("She ran—and fell... * * *", "en", 4),
        ("Zoe\u0308's nai\u0308ve cafe\u0301", "en", 3),
        (" \n", "zh", 0),
    ],
)
def test_length(text, language, length):
    assert count_length(text, language) == length


def test_han_includes_rare_characters_and_no_marks():
    assert count_han("𠮷，二〇二六 ok。") == 5


def test_the_language_is_that_of_the_body():
    licence = "This file may be copied freely. " * 1000
    assert detect_language(licence + "他打开 iPhone 看了一眼。" * 8000 + licence) == "zh"
    assert detect_language("The sign read 客栈, and she went in.") == "en"
