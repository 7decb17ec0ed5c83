"""A newcomer's first minute, by touch alone, and the typefaces that it is set in."""

from threading import Event

from tools.project import DIST

_NEXT_SQUARE = """
const bar = (kind, line) => app.querySelector(`[data-bar=${kind}][data-line="${line}"] .reading`);
for (const square of app.querySelectorAll('.square.wanted')) {
  const [row, column] = square.dataset.cell.split(',');
  const lower = Math.min(bar('row', row).textContent, bar('column', column).textContent);
  if (lower !== Number(square.textContent)) return [square.dataset.cell, lower];
}
"""
_AT_FIRST_PICTURE = """
window.ink = () => {
  const range = new Range();
  range.selectNodeContents(document.querySelector('.lead-words'));
  return [...range.getClientRects()].map((box) => box.toJSON());
};
window.typefacesCome = () =>
  performance.getEntriesByType('resource').filter(({name}) => name.endsWith('.woff2')).length;
new PerformanceObserver((paints) => {
  if (!paints.getEntriesByName('first-contentful-paint').length) return;
  window.atFirstPicture = [typefacesCome(), ink()];
  fetch('painted');
}).observe({type: 'paint'});
"""


def press_or_hold(hand, selector, holds):
    return hand.hold(selector) if holds else hand.tap(selector)


def follow_main_button(hand):
    page = hand.page
    page.js("window.left = app.querySelector('#game, .home').outerHTML")
    hand.tap(".primary").wait("app.querySelector('#game, .home').outerHTML !== left")
    page.answered()


def test_two_taps_place_a_cube_and_the_words_on_screen_win_todays_solid_at_par(page, hand):
    page.open()
    follow_main_button(hand)
    hand.tap(".callout")
    assert (page.heights, len(page.every("data-cube")) > 0) == ("1", True)
    while "lesson" in page.js("return location.hash"):
        if page.game["status"] == "won":
            follow_main_button(hand)
        else:
            press_or_hold(hand, ".callout", holds="Hold" in page.every("data-words")[0])
    assert page.text(".message") == (
        "Build each lit square as tall as the lower of its two bars. "
        "Tap to add a cube, or hold a lit square for three."
    )
    while page.game["status"] == "playing":
        cell, height = page.js(_NEXT_SQUARE)
        press_or_hold(hand, f"[data-cell='{cell}']", holds=height == 3)
    assert (page.outcome, "day in a row1" in page.text(".result")) == (("won", "1000"), True)


def test_the_typefaces_are_small():
    sizes = [path.stat().st_size for path in DIST.rglob("*.woff2")]
    assert (len(sizes), sum(sizes) <= 60_000) == (2, True)


def test_the_first_picture_waits_for_no_typeface_and_no_text_jumps_when_they_come(page, new_host):
    """The driver waits for the typefaces, so it is the page that lets them come."""
    host, arrival = new_host(), Event()
    host.faults = {path.name: arrival for path in DIST.rglob("*.woff2")} | {"painted": arrival.set}
    page.before_scripts(_AT_FIRST_PICTURE)
    page.open().wait("typefacesCome() === 2")
    assert page.js("return atFirstPicture") == [0, page.js("return ink()")]
