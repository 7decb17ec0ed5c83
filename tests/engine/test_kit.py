from collections import Counter

from shapeshadow.kit.rng import Rng
from shapeshadow.ui.markup import el


def test_generator_matches_the_published_splitmix64_vectors():
    rng = Rng(1234567)
    assert [rng.next64() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_text_seeds_are_hashed_with_fnv1a():
    assert Rng("a").next64() == Rng(0xAF63DC4C8601EC8C).next64()


def test_shuffle_is_even():
    rng = Rng(1)
    counts = Counter(rng.shuffled("abc") for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_builder_escapes_text_and_attributes():
    assert (
        el("p", "<b>&", title='"><', cls='"')
        == '<p class="&quot;" title="&quot;&gt;&lt;">&lt;b&gt;&amp;</p>'
    )


def test_builder_spells_out_aria_states_and_drops_absent_things():
    built = el("i.a", None, False, 0, [el("br")], hidden=True, inert=False, aria_pressed=False)
    assert built == '<i class="a" hidden aria-pressed="false">0<br></i>'
