"""A worked sum is never broken, on screen or on paper, and has the same signs in any language."""

import re

import pytest

from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.rng import Rng
from shapeshadow.text import speaking
from shapeshadow.text.catalogues import LANGUAGES
from tools.locales import read_catalogues

from .solving import BOARDS, answer, question_route
from .tab import Tab, soup

SIGN = "[+−×÷=]"


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda it: it.code)
def test_a_printed_key_has_each_sum_whole_and_on_a_line_of_its_own(language):
    for seed in range(60):
        attempt = EXERCISES.deal(BOARDS.find_level("volume", "hard"), Rng(seed))
        with speaking(language):
            key = soup(str(EXERCISES.paper.answer(attempt).content))
            sums = re.findall(rf"\d(?:\d| {SIGN} )* = \d+", str(attempt.question.working))
        lines = [it.text for it in key.select(".words text") if re.search(SIGN, it.text)]
        assert sums
        assert all(it in line for it, line in zip(sums, lines, strict=True)), lines


@pytest.mark.parametrize("rightly", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_a_result_keeps_each_sum_in_one_piece(seed, rightly):
    (words,) = answer(Tab(question_route("volume", "hard", seed=seed)), rightly).select(".result p")
    sums = [it.extract().text for it in words.select(".sum")]
    assert ({it.count("=") for it in sums}, re.findall(SIGN, words.text)) == ({1}, [])


def test_a_translation_keeps_the_signs_that_the_other_sums_have():
    for catalogue in read_catalogues().values():
        for message in catalogue:
            for sign in (" × ", " ÷ "):
                if sign in message.id:
                    assert sign in message.string, message.string
