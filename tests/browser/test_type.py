"""All text can be read, and a question stays still while it is answered, in every language."""

import pytest

from tools.locales import read_catalogues

from ..engine.solving import KINDS, question_route
from ..engine.teaching import assignment
from ..sweeps import sweep
from .answering import by_keys
from .test_languages import in_browser_that_speaks, screens

LANGUAGES = ["en", *read_catalogues()]

# A sheet's preview is a picture of paper. Labels get their size just before the page is painted.
UNREADABLE = """
const scope = document.querySelector('dialog[open]') ?? document.body;
const boxOf = (it) => it.getBoundingClientRect();
const isClipped = (it) =>
  it && (/^inset\\(50%/.test(getComputedStyle(it).clipPath) || isClipped(it.parentElement));
const isSeen = (it) =>
  it.checkVisibility({visibilityProperty: true, opacityProperty: true}) && boxOf(it).width > 1 &&
  !it.closest('.sheet') && !isClipped(it);
const all = (selector) => [...scope.querySelectorAll(selector)].filter(isSeen);
const wordsOf = (it, part) => part
  ? getComputedStyle(it, part).content.replace(/^(none|normal)$|"/g, '').trim()
  : [...it.childNodes].map((node) => node.nodeType === 3 ? node.data : '').join('').trim() ||
    it.value;
const scaleOf = (it, m = it.getScreenCTM?.()) => (m ? Math.hypot(m.a, m.b) : 1);

function* tooSmall() {
  for (const it of all('*')) for (const part of [null, '::before', '::after']) {
    const size = parseFloat(getComputedStyle(it, part).fontSize) * scaleOf(it);
    if (size < 11.95 && wordsOf(it, part)) yield `${wordsOf(it, part)} is ${size.toFixed(1)} px`;
  }
}
// A line of text is higher than its letters, so only its middle half counts.
const spotsOf = ({x, y, width, height}) => [0.3, 0.5, 0.7].flatMap((down) =>
  [0, 0.2, 0.4, 0.6, 0.8, 1].map((across) => new DOMPoint(x + across * width, y + down * height)));
const holds = (box, {x, y}) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
const covers = (it, spot) => holds(boxOf(it), spot) &&
  (it.tagName !== 'path' || it.isPointInFill(spot.matrixTransform(it.getScreenCTM().inverse())));

function* misplaced() {
  const others = all(`text, .task, .button .icon, figcaption, .option, .squares, .view-squares,
    .view-area, .view-grid, .ground, .front-arrow, .cubes path, .slab-top`);
  for (const label of all('text.label')) {
    const spots = spotsOf(boxOf(label)), words = label.textContent;
    const {left, right} = boxOf(label.closest('.exercise, dialog, html'));
    if (spots.some(({x}) => x < left || x > right)) yield `${words} is cut off`;
    const under = others.find((it) => !it.contains(label) && spots.some((at) => covers(it, at)));
    if (under) yield `${words} lies over ${under.tagName}.${under.getAttribute('class')}`;
  }
}
const frame = () => new Promise(requestAnimationFrame);
return frame().then(frame).then(() => [...new Set([...tooSmall(), ...misplaced()])]);
"""
# This notes where each part of the question is after every redraw, until the answer is checked.
WATCH_PLACES = """
const parts = '.stage, .task, .shown svg, .option, .answer-box, .squares, [data-solid]';
const note = () => game.dataset.status === 'playing' && places.push(
  [...document.querySelectorAll(parts)].map((it) => it.getBoundingClientRect().toJSON()));
window.watcher?.disconnect();
window.places = [];
window.watcher = new MutationObserver(note);
watcher.observe(app, {subtree: true, childList: true, attributes: true, characterData: true});
note();
"""


def faults_on(page, name):
    return [f"{name}: {fault}" for fault in page.js(UNREADABLE)]


@pytest.mark.parametrize("code", sweep(["es"], LANGUAGES))
@pytest.mark.parametrize("size", sweep([(360, 640)], [(360, 640), (1440, 900)]), ids=str)
def test_no_text_is_under_12_px_and_no_label_is_cut_off_or_covered(page, code, size):
    in_browser_that_speaks(page, code).resize(*size).open("#/records")
    faults = [fault for name, _ in screens(page, 2) for fault in faults_on(page, name)]
    hard_set = assignment(len(KINDS), *KINDS, "hard", "-easy")
    room = page.go("#/shadow-match/totals/expert").idle()
    if room.find("[data-command=flip]").is_displayed():
        faults += faults_on(room.command("flip"), "the largest room")
    faults += faults_on(page.go(hard_set.replace("assignment", "assign")).idle(), "a set's cards")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("code", sweep(["fr"], LANGUAGES))
@pytest.mark.parametrize("layout", sweep(["row"], ["first", "third", "row"]))
def test_a_questions_labels_can_be_read_in_any_layout_as_the_window_changes(page, code, layout):
    def in_each_window(name):
        sizes = sweep([(1440, 900), (360, 640)], [(1440, 900), (820, 1180), (390, 844), (360, 640)])
        return [it for size in sizes for it in faults_on(page.resize(*size), f"{name} at {size}")]

    faults = []
    in_browser_that_speaks(page, code).open("#/records")
    for kind in sweep(["pick-solid", "build", "fewest-most"], KINDS):
        page.go(question_route(kind, layout=layout))
        faults += in_each_window(kind)
        by_keys(page, rightly=False)
        faults += in_each_window(f"{kind}, explained")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("code", sweep(["de"], LANGUAGES))
def test_a_solids_labels_keep_clear_of_it_from_every_side(page, code):
    by_keys(in_browser_that_speaks(page, code).open(question_route("pick-solid")), rightly=False)
    faults = [it for n, key in enumerate("ttttvvvvvv") for it in faults_on(page.keys(key), n)]
    assert not faults, "\n".join(faults)


def questions(page, where):
    """Shows one question of each kind in turn, and yields its number."""
    kinds = sweep(["count", "build", "lines"], KINDS)
    link = assignment(len(kinds), *kinds)
    if where == "set":
        page.go(link).idle().command("next").idle()
    for number, kind in enumerate(kinds, 1):
        if where == "course":
            page.go(question_route(kind, "hard"))
        elif where == "projector":
            page.go(f"{link.replace('assignment', 'projector')}/{number}").idle()
        elif number > 1:
            page.command("next")
        yield number


@pytest.mark.parametrize("code", sweep(["de"], LANGUAGES))
@pytest.mark.parametrize(
    ("where", "size"), [("course", (360, 640)), ("set", (360, 640)), ("projector", (1280, 720))]
)
def test_a_question_never_moves_while_it_is_answered(page, code, where, size):
    in_browser_that_speaks(page, code).resize(*size).open("#/records")
    for number in questions(page, where):
        page.js(WATCH_PLACES)
        # A check that comes too early is refused in words, and a step moves the cursor.
        assert by_keys(page.keys("kda"), rightly=False).game["status"] == "lost"
        first, *later = page.js("return places")
        assert later, f"question {number}"
        for places in later:
            assert places == first, f"question {number}"
