"""Every sentence and every sum of a worked example is true of what its step draws."""

from itertools import count, product

import pytest
from selectolax.lexbor import LexborHTMLParser

from shapeshadow.solids.layouts import LAYOUTS
from shapeshadow.solids.styles import STYLES

from ..sweeps import sweep
from . import cuboid_examples, example_reader  # noqa: F401 - it adds its checks
from .cube_sets import overhangs
from .solving import KINDS, question_route
from .tab import Tab

FROM_A_QUESTION = {
    "box": ("count", "hard", "full box"),
    "area": ("volume", "medium", "surface area"),
    "length": ("volume", "medium", "missing length"),
    "step": ("volume", "hard", "volume? Two cuboids"),
    "notch": ("volume", "hard", "volume? The notch"),
    "painted": ("surface", "hard", "painted"),
}
"""These examples open only from a question of a kind and a level, with such words in it."""
OVERHUNG = ["pick-view/hard", "draw-views/hard", "missing-view/hard"]
EXAMPLES = [*KINDS, *FROM_A_QUESTION, *OVERHUNG]
LOOKS = sweep(list(zip(LAYOUTS, STYLES, strict=True)), list(product(LAYOUTS, STYLES)))


def pages_of(kind, layout="first-left", style="isometric-grid"):
    """Gives each step as it comes to rest, and as it is after a turn to a corner."""
    tab = Tab("#/settings").edit("layout", layout).edit("style", style)
    if kind in FROM_A_QUESTION:
        *level, words = FROM_A_QUESTION[kind]
        look = {"layout": layout, **STYLES[style]._asdict()}
        routes = (question_route(*level, seed=seed, **look) for seed in count())
        next(it for it in map(tab.go, routes) if words in it.text).press("example")
    else:
        tab.go(f"#/example/{kind}")
    for number in range(len(tab.tree.css(".worked li"))):
        at_rest = tab.press("example-step", step=str(number)).frame["markup"]
        yield at_rest, tab.turn(23, 500).turn(0, -80).frame["markup"]


def steps_on(pages, layout="first-left", style="isometric-grid"):
    steps = []
    for pair in pages:
        trees = map(LexborHTMLParser, pair)
        steps.append(example_reader.Step(*trees, steps, layout.split("-"), style.split("-")[1]))
    return steps


@pytest.mark.parametrize("kind", EXAMPLES)
def test_each_step_is_true_in_every_layout_and_style(kind):
    for look in LOOKS:
        steps = steps_on(pages_of(kind, *look), *look)
        assert len({step.words for step in steps}) == 3
        for step in steps:
            try:
                example_reader.check(step)
            except AssertionError as fault:
                pytest.fail(f"{kind}, {look}: {step.words}\n{fault}")


@pytest.mark.parametrize(("kind", "task"), [("count", "full box"), ("surface", "painted faces")])
def test_the_page_of_a_hard_example_sets_the_task_that_hard_does(kind, task):
    assert task in Tab(f"#/example/{kind}/hard").select(".worked h2")[0].text


@pytest.mark.parametrize("level", OVERHUNG)
def test_a_hard_example_on_views_shows_an_overhang(level):
    assert all(overhangs(step.solid) for step in steps_on(pages_of(level)))


def is_caught(step):
    """A drawing of another sort may be too strange to read at all."""
    try:
        example_reader.check(step)
    except (AssertionError, ValueError, IndexError):
        return True
    return False


@pytest.mark.parametrize("kind", EXAMPLES)
def test_a_step_that_has_the_next_ones_sentence_and_sum_would_be_caught(kind):
    steps = steps_on(pages_of(kind))
    said = [(step.words, step.working) for step in steps]
    for step, (words, working) in zip(steps, said[1:] + said[:1], strict=True):
        step.words, step.working = words, working
    assert sum(map(is_caught, steps)) >= 2


@pytest.mark.parametrize(
    ("kind", "true", "planted", "fault"),
    [
        ("count", "2 + 1 = 11", "2 + 1 = 12", "untrue sum"),
        ("surface", "4 + 4 = 8", "3 + 5 = 8", "untrue sum"),
        ("pick-view", "2, 3, 1", "1, 3, 2", "untrue sum"),
        ("plan", '<p class="working">', '<p class="working">1 + 1 = 2', "untrue sum"),
        ("volume", "4 cm<", "5 cm<", "another solid"),
        ("nets", ">C<", ">G<", "not enough values"),
        ("build", "Put one cube", "Put two cubes", "no check knows"),
    ],
)
def test_a_planted_mistake_would_be_caught(kind, true, planted, fault):
    pages = [[page.replace(true, planted) for page in pair] for pair in pages_of(kind)]
    with pytest.raises((AssertionError, ValueError), match=fault):
        list(map(example_reader.check, steps_on(pages)))
