import pytest

from inkledger.text.numbers import number_in

EXACT = {
    "十七": 17,
    "两百零三": 203,
    "三百五": 350,
    "一万二千": 12_000,
    "廿八": 28,
    "初九": 9,
    "三十有二": 32,
    "一九九八": 1998,
    "3万": 30_000,
    "1,200": 1200,
    "21st": 21,
    "forty-one": 41,
    "two hundred and six": 206,
    "twentieth": 20,
}


@pytest.mark.parametrize(("words", "value"), EXACT.items())
def test_exact_numbers(words, value):
    assert number_in(words) == value


@pytest.mark.parametrize("words", ["七八", "三四十", "几", "several", ""])
def test_rough_numbers_have_no_value(words):
    assert number_in(words) is None
