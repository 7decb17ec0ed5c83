"""Answers the exercise that is on screen, with real input."""

from selenium.webdriver import Keys

from shapeshadow.exercises.question import Building, Choice, Lines, Numbers, Placing
from shapeshadow.solids.cubes import STEPS

from ..engine.solving import BOARDS, presses_for, wrong_entries

_SPOT_IN_SIGHT = """
const inSight = (face) => {
  const {x, y, width, height} = face.getBoundingClientRect();
  const spots = [[.5, .5], [.3, .5], [.7, .5], [.5, .3], [.5, .7]];
  const isClear = ([x, y]) =>
    [-3, 3].every((a) => [-3, 3].every((b) => document.elementFromPoint(x + a, y + b) === face));
  return spots.map(([u, v]) => [x + u * width, y + v * height].map(Math.round)).find(isClear);
};
return [...document.querySelectorAll(arguments[0])].map(inSight).find(Boolean);
"""


def question_on(page):
    return BOARDS.parse(page.game["board"]).question


def by_touch(page):
    form, entries = (question := question_on(page)).form, question.answer
    if isinstance(form, Choice):
        return page.tap(f'[data-option="{entries[0] + 1}"]')
    if isinstance(form, Building):
        _build_by_touch(page, form.cubes(entries))
    elif isinstance(form, Numbers):
        for index, entry in enumerate(entries):
            page.tap(f'[data-box="{index}"]', *(f'[data-digit="{digit}"]' for digit in str(entry)))
    else:
        targets = presses_for(form, entries)
        page.tap(*("".join(f'[data-{k}="{v}"]' for k, v in it.items()) for it in targets))
    return page.tap("[data-command=check]")


def _build_by_touch(page, cubes):
    """Builds on whichever face or square is in sight, and turns the solid if none is."""
    to_build = sorted(cubes, key=lambda cube: cube[0] + cube[2])
    for _ in range(4 * len(cubes)):
        spots = ((cube, page.js(_SPOT_IN_SIGHT, _ways_to_add(cube))) for cube in to_build)
        if found := next((it for it in spots if it[1]), None):
            page.tap_at(found[1]).answered()
            to_build.remove(found[0])
        elif to_build:
            page.tap("[data-command=turn-right]").answered()


def _ways_to_add(cube):
    row, column, level = cube
    ways = [
        f'[data-cube="{row - r},{column - c},{level - z}"][data-face={face}]'
        for face, (r, c, z) in STEPS.items()
    ]
    return ",".join(ways + [f'[data-ground="{row},{column}"]'] * (level == 0))


def by_keys(page, rightly=True):
    """For first angle, where the side view is right of the front view, and the top below it."""
    form = (question := question_on(page)).form
    entries = question.answer if rightly else wrong_entries(question)
    if isinstance(form, Choice):
        return page.keys(Keys.ARROW_RIGHT * entries[0] + Keys.ENTER)
    if isinstance(form, Numbers):
        return page.keys("".join(f"{entry}{Keys.ENTER}" for entry in entries))
    if isinstance(form, Building):
        return page.keys(_walk(dict.fromkeys(sorted(form.cubes(entries)), " ")) + "k")
    if isinstance(form, Placing):
        return page.keys(_walk({(*form.places[entries[0]], 0): " "}) + "k")
    if isinstance(form, Lines):
        lines = zip(form.edges, entries, strict=True)
        places = {
            (2 * row + (side == "left"), 2 * column + (side == "up"), 0): str(pen)
            for ((row, column), side), pen in lines
            if pen
        }
        return page.keys(_walk(places) + "k")
    return page.keys(_over_grids(form, entries) + "k")


def _walk(keys_at):
    """Steps from the first row, column and level to each place, and presses its key there."""
    keys, at = "", (0, 0, 0)
    for place, key in keys_at.items():
        for old, new, (less, more) in zip(at, place, ("ws", "ad", "qe"), strict=True):
            keys += less * (old - new) + more * (new - old)
        keys, at = keys + key, place
    return keys


def _over_grids(form, entries):
    keys, values = "", iter(entries)
    for view, (rows, columns) in form.sizes:
        front = dict(form.sizes).get("front", (0, 0))
        keys += "aaaaaaaawwwwwwww" + {"side": "d" * front[1], "top": "s" * front[0]}.get(view, "")
        lines = ("d".join(str(next(values)) for _ in range(columns)) for _ in range(rows))
        keys += ("a" * (columns - 1) + "s").join(lines)
    return keys
