"""No message has its singular and its plural the wrong way round."""

import re
import unicodedata

import pytest

from tools.locales import collect_messages, read_catalogues

ENDINGS = {
    "de": ">e >s >n >en >er >ern es>e t>n t>en ist>sind hat>haben ihn>sie den>die",
    "es": ">s >es >n z>ces es>son io>ieron",
    "fr": ">s >x >nt t>ent al>aux est>sont a>ont",
}
"""How a singular word ends, and how its plural then ends. Accents are left out."""
IRREGULAR = {"is": "are", "was": "were", "it": "they", "this": "these", "that": "those"}


def words(text):
    letters = unicodedata.normalize("NFD", re.sub(r"\{\w+\}", "", text.lower()))
    return re.findall(r"\w+", "".join(it for it in letters if not unicodedata.combining(it)))


def words_made_plural(first, second, code):
    lost = {word for word in words(first) if words(first).count(word) > words(second).count(word)}
    endings = [pair.split(">") for pair in ENDINGS[code].split()]
    return sum(
        word.endswith(old) and word.removesuffix(old) + new in words(second)
        for word in lost
        for old, new in endings
    )


def is_in_order(singular, plural, code):
    """It cannot hold both ways round, so it would find any two forms that were swapped."""
    return words_made_plural(singular, plural, code) > words_made_plural(plural, singular, code)


@pytest.mark.parametrize("code", ENDINGS)
def test_the_second_form_is_the_plural_of_the_first(code):
    pairs = [message.string for message in read_catalogues()[code] if message.pluralizable]
    different = [pair for pair in pairs if pair[0] != pair[1]]
    assert len(different) > len(pairs) / 2
    wrong = [pair for pair in different if not is_in_order(*pair, code)]
    assert wrong == [], "These are swapped, or they need an ending that ENDINGS lacks."


def test_in_english_the_first_word_that_changes_becomes_a_plural():
    for singular, plural in (message.id for message in collect_messages() if message.pluralizable):
        changed = (a for a, b in zip(words(singular), words(plural), strict=False) if a != b)
        if word := next(changed, None):
            forms = {f"{word}s", f"{word}es", f"{word[:-1]}ies", IRREGULAR.get(word)}
            assert forms & set(words(plural)), singular
