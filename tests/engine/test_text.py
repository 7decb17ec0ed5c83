"""All text goes through the catalogue, as whole sentences."""

import json

import pytest

import shapeshadow
from shapeshadow.text import Message, Plural, Sentences, Spoken, all_of, places, speaking
from tools.locales import TEMPLATE, collect_messages, template_text

from . import pseudo, tour
from .tab import CLASSIC, Tab

BAD_CALLS = [
    ("deal", {"game": "x"}),
    ("deal", {"game": "block-fit", "count": "3"}),
    ("deal", {"game": "block-fit", "mode": "x"}),
    ("deal", {"game": "shadow-match", "level": "hard"}),
    ("worksheet", {"paper": "x"}),
    ("worksheet", {"site": "x"}),
    ("worksheet", {"language": "x"}),
    ("worksheet", {"own": ["m0xg06"]}),
    ("worksheet", {"title": "7" * 99}),
    ("worksheet", {"examples": True}),
    *(("fold", {"net": it}) for it in ("1" * 1001, "11", "...")),
    ("views", {}),
    *(
        ("solve", {"free": True, **dict(zip(names.split(), ("11/11", "1"), strict=True))})
        for names in ("front side", "front top", "side top")
    ),
    *(("views", {"layers": it}) for it in ([], ["11/1"], ["1", "11"], ["1" * 11], "11 11")),
    ("solve", {"front": 1.5, "side": "1"}),
    ("solve", {"front": "", "side": "1"}),
    ("solve", {"front": None, "side": "1"}),
    ("solve", {"front": "1", "side": "1", "side_from": "x"}),
]
# Limits on work that only a contrived board could reach.
UNREACHED = {
    "No board turned up for this seed. Try another.",
    "It has too many arrangements to check.",
    "It has too many routes to check.",
    "Its clues are too tangled to check.",
}


@pytest.fixture(scope="module")
def toured():
    """The pseudo-language, and all that was said and drawn in it."""
    language = pseudo.language()
    tab = Tab(storage=dict(tour.SPOILT_STORAGE), language=language)
    tour.everything(tab)
    frames = [frame for frame in map(json.loads, tab.replies) if "markup" in frame]
    markup = {frame[part] or "" for frame in frames for part in ("markup", "dialog")}
    words = {frame[part] for frame in frames for part in ("say", "title")}
    with speaking(language), pytest.MonkeyPatch.context() as patch:
        patch.setattr("shapeshadow.api.dealing_arguments.closest_language", {"en": language}.get)
        markup.add(shapeshadow.worksheet())
        markup.add(shapeshadow.worksheet(game="exercises", mode="mixed", count=2))
        words.add(shapeshadow.solve("10/01", top="10/10", free=True).reason)
        words.add(shapeshadow.solve("101", "1", free=True, joined=True).reason)
        words.add(shapeshadow.fold("12/34/56").reason)
        for function, arguments in BAD_CALLS:
            with pytest.raises(shapeshadow.PuzzleError) as refusal:
                getattr(shapeshadow, function)(**arguments)
            words.add(str(refusal.value))
    return language, markup, words


def test_no_screen_or_error_has_stray_english(toured):
    _, markup, words = toured
    assert pseudo.strays(" ".join(words)) == set()
    assert set().union(*map(pseudo.strays_in, markup)) == set()


def test_the_tour_meets_every_message_of_the_engine(toured):
    ours = (m for m in collect_messages() if any(at.startswith("core/") for at, _ in m.locations))
    unmet = {(message.context, message.id) for message in ours} - toured[0].catalogue.asked
    assert {english for _, english in unmet} == UNREACHED


def test_stray_english_would_be_found():
    assert pseudo.strays_in('<p title="Undo">ŕóŵ 1 of f310-s231</p>') == {"Undo", "of"}


def test_remembered_drawings_do_not_carry_one_language_into_another():
    english = Tab(CLASSIC).frame["markup"]
    assert pseudo.strays_in(Tab(CLASSIC, language=pseudo.language()).frame["markup"]) == set()
    assert Tab(CLASSIC).frame["markup"] == english


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes() == template_text(), "Run: python3 build.py messages"


def test_an_error_carries_its_numbers():
    with pytest.raises(shapeshadow.PuzzleError) as refusal:
        shapeshadow.deal("block-fit", count=0)
    assert refusal.value.cause.values["most"] == 10_000


@pytest.mark.parametrize(
    ("text", "english"),
    [
        (Plural("{count} move", "{count} moves", 1), "1 move"),
        (Plural("{count} move", "{count} moves", 12_000), "12,000 moves"),
        (Message("Got {what}.", what="{braces}"), "Got {braces}."),
        (all_of([1, 2, 3]), "1, 2 and 3"),
        (all_of([]), "none"),
        (places([(1, 0), (0, 2), (0, 1)]), "row 1, columns 2 and 3; row 2, column 1"),
        (Sentences(Message("A."), None, Spoken(Message("B."))), "A. B."),
        (Sentences(Message("A."), Sentences(Spoken(Message("B.")))).on_screen(), "A."),
    ],
)
def test_english(text, english):
    assert str(text) == english
