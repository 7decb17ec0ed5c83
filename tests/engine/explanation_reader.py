"""A student who doubts every explanation. They see the screen and the sentence, and nothing else.

Nothing here imports the engine. A sentence that no check knows is a failure.
"""

import re
from collections import Counter
from itertools import product

from . import net_explanations, view_solver, volume_explanations
from .cube_sets import STEPS, in_corner, mirrored, moved, neighbours, overhangs, rotations, size_of
from .ink import having, marks_of
from .marked_answer import drawings_in, read_plan, signs_in
from .markup_reader import squares_of, with_class
from .painted_faces import cubes_with_a_face
from .picture_reader import loose_picture_in, pictures_in
from .sentence_checks import Checks
from .view_reader import Figure, figure_from, read_figure, square_of, squares_from

CHECKS = Checks(net_explanations.CHECKS | volume_explanations.CHECKS)
says = CHECKS.says

_VIEW = r"(Front|Back|Left|Right|Top) view"
_SQUARES = r"((?:row \d+, columns? [\d, and]+(?:; )?)+)"


def check(screen):
    """Fails unless all that is said is so, and the answer given can be seen."""
    CHECKS.check_words(screen, screen.words)
    shown = re.sub(r"^The answer is option \d\. ", "", screen.words)
    assert shown, "no reason is given"
    assert set(shown.split(". ")[:-1]) <= set(screen.spoken.split(". ")), "it is not all spoken"
    for mark in screen.marks_drawn:
        assert re.search(rf"\b{mark}", shown), f"nothing says what “{mark}” means"
    check_own_answer(screen)
    CHECKS.check_words(screen, screen.spoken)


def check_own_answer(screen):
    entries, page = screen.entries, screen.page
    if page.css(".turntable .option.is-wrong"):
        (correct,) = drawings_in(page, ".option.is-right .drawing")
        before = screen.asked.options[screen.option_that_is("right")]
        is_beside = _outlines_in(correct) == _outlines_in(before)
        shown = is_beside and screen.turntable.shows(screen.your_solid)
    elif screen.options:
        before, after = screen.asked.options[entries[0]], screen.both_options[0]
        shown = _outlines_in(after) == _outlines_in(before)
    elif boxes := page.css(".answer-box strong"):
        shown = tuple(int(box.text()) for box in boxes) == entries
    elif screen.asked.paper is not None:
        shown = net_explanations.shows_your_square(screen)
    elif screen.sheets:
        pens = zip(screen.places_for_lines, entries, strict=True)
        drawn = {line: ("full", "dashed")[pen - 1] for line, pen in pens if pen}
        shown = screen.sheets == [screen.asked.given_lines[0] | drawn, _true_lines(screen)]
    elif screen.grids:
        shown = tuple(_entry_in(it) for grid in screen.grids.values() for it in grid.values())
        shown = shown == entries
    else:
        shown = screen.turntable.shows(screen.your_solid)
    assert shown, "the student's own answer is not to be seen beside the right one"


def _outlines_in(option):
    marks = (it for it in marks_of(option) if not it.classes & {"plus", "cross", "lit-faces"})
    return Counter(mark.points for mark in marks)


def _entry_in(square):
    if struck := square.css_first("s"):
        return int(struck.attrs["data-number"])
    if (text := square.text()).isdigit():
        return int(text)
    return {"+": 0, "×": 1}.get(text, int("shaded" in square.attrs["class"]))


def _agrees(count, plural):
    return count > 0 and bool(plural) == (count > 1)


def _cells(listed):
    rows = (re.findall(r"\d+", row) for row in listed.split(";"))
    return {(int(row) - 1, int(column) - 1) for row, *columns in rows for column in columns}


def _square(cube, where, box):
    """Gives a cube's square in the view of a box."""
    last = tuple(side - 1 for side in box)
    corner = map(min, square_of((0, 0, 0), where), square_of(last, where))
    return tuple(a - b for a, b in zip(square_of(cube, where), corner, strict=True))


def _behind(squares, where, cubes, box):
    return {cube for cube in cubes if _square(cube, where, box) in squares}


@says(r"The answer is option (\d)\.")
def _right_option(screen, number):
    return screen.option_that_is("right") == number - 1 != screen.entries[0]


# Count the cubes


@says(
    r"The lit (?:cube is hidden, but it holds another"
    r"|(cubes) are hidden, but they hold others) up\."
)
def _hidden(screen, plural):
    solid = screen.asked.solid
    lit = screen.turntable.lit_among(solid)
    eyes = [picture.camera.towards_eye for picture in pictures_in(screen.asked.given)]
    in_front = [
        it for it in STEPS for eye in eyes if any(a * b > 0 for a, b in zip(it, eye, strict=True))
    ]
    is_covered = all(moved(cube, step) in solid for cube in lit for step in in_front)
    return (0, 0, 1) in in_front and is_covered and _agrees(len(lit), plural)


@says(r"Add up the (stacks|layers|plan’s rows): (\d+(?: \+ \d+)+) = (\d+)\.")
def _sum(screen, parts, terms, total):
    solid, terms = screen.asked.solid, list(map(int, terms.split("+")))
    if parts == "stacks":
        counts = list(Counter(cube[:2] for cube in sorted(solid)).values())
    else:
        axis = 2 if parts == "layers" else 0
        counts = [sum(cube[axis] == at for cube in solid) for at in range(size_of(solid)[axis])]
    is_on_the_plan = (parts == "layers") == bool(with_class(screen.plan, "layer-plan"))
    is_drawn = is_on_the_plan and read_plan(screen.plan) == solid and screen.turntable.shows(solid)
    return is_drawn and terms == counts and [sum(terms)] == [total] == screen.right_numbers


@says(r"There is one stack, and its height is (\d+)\.")
def _one_stack(screen, height):
    return screen.asked.solid == {(0, 0, level) for level in range(height)}


@says(r"The box holds (\d+), and the lit cube(?: is|(s) are) missing: (\d+) − (\d+) = (\d+)\.")
def _box(screen, holds, plural, *numbers):
    solid = screen.asked.solid
    box = set(product(*map(range, size_of(solid))))
    gaps = box - solid
    adds_up = (holds, *numbers) == (len(box), len(box), len(solid), *screen.right_numbers)
    return adds_up and screen.turntable.lights(gaps) and _agrees(len(gaps), plural)


# Fill in the plan


def _miscounted(screen):
    """Gives the corrected squares that have cubes, and those cubes."""
    solid = screen.asked.solid
    counts = Counter(cube[:2] for cube in solid)
    entries = zip(screen.grids["top"], screen.entries, strict=True)
    wrong = {cell: (entry, counts[cell]) for cell, entry in entries if entry != counts[cell]}
    assert screen.corrections == wrong, "the wrong squares are not corrected"
    return [it for it in wrong.values() if it[1]], {cube for cube in solid if cube[:2] in wrong}


@says(r"Count what is lit: (\d) cube(s)?, not (\d)\.")
def _one_miscounted(screen, count, plural, yours):
    squares, cubes = _miscounted(screen)
    return squares == [(yours, count)] and screen.turntable.lights(cubes) and _agrees(count, plural)


@says(r"The lit cubes are over the squares that you miscounted\.")
def _several_miscounted(screen):
    squares, cubes = _miscounted(screen)
    return len(squares) > 1 and screen.turntable.lights(cubes)


@says(r"The square(?: that is corrected to 0 has|(s) that are corrected to 0 have) no cube\.")
def _empty_squares(screen, plural):
    squares, cubes = _miscounted(screen)
    is_in_sight = cubes or screen.turntable.faces("top")
    return is_in_sight and _agrees(len(screen.corrections) - len(squares), plural)


# The same solid, turned


def _both_solids(screen):
    return screen.your_solid, screen.asked.solids_offered[screen.option_that_is("right")]


@says(r"Yours is the mirror image, which no turn can give\.")
def _mirrored_solid(screen):
    turns = rotations(screen.asked.solid)
    return mirrored(screen.your_solid) in turns and screen.your_solid not in turns


@says(r"Yours has (\d+) cube(s)?, not (\d+)\.")
def _other_count(screen, yours, plural, right):
    return len(screen.your_solid) == yours != right == len(screen.asked.solid) and _agrees(
        yours, plural
    )


@says(r"Yours has the lit cube(?: in another place|(s) in other places)\. The rest is the same\.")
def _moved_cubes(screen, plural):
    solids = _both_solids(screen)
    lit = list(map(_lit_in_option, screen.both_options, solids))
    your_rest, right_rest = (solid - cubes for solid, cubes in zip(solids, lit, strict=True))
    is_same = in_corner(your_rest) in rotations(right_rest) and len(lit[0]) == len(lit[1])
    return is_same and solids[0] not in rotations(solids[1]) and _agrees(len(lit[0]), plural)


def _lit_in_option(option, solid):
    """Each cube shows a whole face. Of places that look alike, the nearest to the eye is seen."""
    camera, marks = loose_picture_in(option).camera, having(marks_of(option), "cubes")
    corners = [[moved(cube, it) for it in product((0, 1), repeat=3)] for cube in solid]
    return cubes_with_a_face(having(marks, "lit"), solid, camera.fitted(corners, marks))


# Pick the view, and Draw the views


@says(r"Yours is the mirror image\.(?: Its left and right are swapped\.)?")
def _mirrored_figure(screen):
    yours, right = screen.both_figures
    last = size_of(right.squares)[1] - 1

    def flipped(lines):
        return {((r, last - c + (side == "left")), side) for (r, c), side in lines}

    squares = {(row, last - column) for row, column in right.squares}
    return yours == Figure(squares, flipped(right.full), flipped(right.dashed)) != right


@says(r"Yours has a (width|height) of (\d+), not (\d+)\.")
def _other_size(screen, measure, *sizes):
    drawn = tuple(size_of(it.squares)[measure == "width"] for it in screen.both_figures)
    return drawn == sizes and sizes[0] != sizes[1]


def _slips(screen):
    """For each view, gives its box, the squares with a plus and those with a cross."""
    solid, found = screen.asked.solid, {}
    if screen.options:
        yours, where = screen.both_options[0], screen.asked.direction
        signs = (signs_in(yours, name) for name in ("plus", "cross"))
        drawn = {where: (size_of(solid), read_figure(yours).squares, *signs)}
    else:
        entries, drawn = iter(screen.entries), {}
        box = (*size_of(solid)[:2], size_of(screen.grids["front"])[0])
        for where, grid in screen.grids.items():
            signs = ({cell for cell, it in grid.items() if it.text() == sign} for sign in "+×")
            drawn[where] = box, {cell for cell in grid if next(entries)}, *signs
    for where, (box, shaded, pluses, crosses) in drawn.items():
        true = {_square(cube, where, box) for cube in solid}
        assert (pluses, crosses) == (true - shaded, shaded - true), "the wrong squares are marked"
        found[where] = box, pluses, crosses
    assert screen.turntable.shows(solid)
    assert any(screen.turntable.faces(it) for it in found if any(found[it][1:]))
    return found


@says(r"A plus marks a square that you missed\.")
def _missed_square(screen):
    return any(pluses for _, pluses, _ in _slips(screen).values())


@says(r"A cross marks a square too many: the solid has no cube there\.")
def _extra_square(screen):
    return any(crosses for _, _, crosses in _slips(screen).values())


@says(rf"{_VIEW}: what you missed there is lit\.")
def _missed_and_lit(screen, name):
    box, pluses, _ = _slips(screen)[where := name.lower()]
    cubes = _behind(pluses, where, screen.asked.solid, box)
    return screen.turntable.faces(where) and screen.turntable.lights(cubes)


@says(r"At a plus, yours lacks a square, which is lit on the solid\.")
def _lacks_a_square(screen):
    return _missed_and_lit(screen, screen.asked.direction)


@says(rf"(?:{_VIEW}\. )?(Ringed|Crossed|With a plus), from the top row: {_SQUARES}\.")
def _marks_for_the_ear(screen, name, mark, squares):
    figures = [screen.views_drawn[name.lower()]] if name else screen.views_drawn.values()
    sign = {"Ringed": "rings", "Crossed": "cross", "With a plus": "plus"}[mark]
    return _cells(squares) in [signs_in(it, sign) for it in figures or screen.both_options]


# The missing view


@says(r"Yours does not fit: a cube at the ring would also show at a cross, which is empty\.")
def _ruled_out(screen):
    drawn, missing = screen.views_drawn, screen.asked.direction
    views = {name: squares_of(view) for name, view in drawn.items()}
    assert views == screen.asked.views | {missing: screen.both_figures[0].squares}
    assert [name for name, view in drawn.items() if "Yours" in "".join(view.itertext())] == [
        missing
    ]
    rings, crosses = (
        {(name, cell) for name, view in drawn.items() for cell in signs_in(view, sign)}
        for sign in ("rings", "cross")
    )
    ((name, cell),), box = rings, view_solver.box_of(views)
    places = _behind({cell}, name, product(*map(range, box)), box)
    shadows = [{(where, _square(place, where, box)) for where in views} for place in places]
    are_empty = all(square not in views[where] for where, square in crosses)
    are_met = all(it & crosses for it in shadows) and crosses <= set().union(*shadows)
    return cell in views[name] and are_empty and are_met


# Pick the solid, and Build the solid


def _your_view(screen, where):
    assert screen.turntable.shows(screen.your_solid), "that is not the student's solid"
    assert screen.turntable.faces(where), "the solid rests at another view"
    box = view_solver.box_of(screen.asked.views)
    return {cube: _square(cube, where, box) for cube in screen.your_solid}


@says(rf"{_VIEW}: what is lit on your solid sticks out\.")
def _sticks_out(screen, name):
    wanted, yours = screen.asked.views[name.lower()], _your_view(screen, name.lower())
    return screen.turntable.lights({cube for cube, it in yours.items() if it not in wanted})


@says(rf"{_VIEW}: your solid has no cube where a ring is\.")
def _falls_short(screen, name):
    uncast = screen.asked.views[name.lower()] - set(_your_view(screen, name.lower()).values())
    return uncast and uncast == signs_in(screen.views_drawn[name.lower()], "rings")


@says(r"It has the views, but what is lit has no cube under it\.")
def _unsupported(screen):
    yours = screen.your_solid
    hanging = {it for it in yours if it[2] and moved(it, (0, 0, -1)) not in yours}
    return view_solver.has_views(yours, screen.asked.views) and screen.turntable.lights(hanging)


@says(r"It has the views, but with (\d+) cubes\. The fewest is (\d+)\.")
def _wasteful(screen, built, fewest):
    is_counted = len(screen.your_solid) == built > fewest == len(read_plan(screen.plan))
    return is_counted and view_solver.has_views(screen.your_solid, screen.asked.views)


@says(r"The plan shows a correct solid\.")
def _right_plan(screen):
    is_fewest = "fewest" in screen.asked.task
    return view_solver.is_right_build(read_plan(screen.plan), screen.asked.views, is_fewest)


# Fewest and most


def _rule(screen):
    return "may overhang" in screen.asked.task, "joined" in screen.asked.task


def _largest(screen):
    """Gives a solid with the most cubes. The turntable must show it."""
    largest = view_solver.largest(screen.asked.views, *_rule(screen))
    assert screen.turntable.shows(largest), "the turntable shows another solid"
    assert len(largest) == screen.right_numbers[1]
    return largest


@says(r"The plan shows a solid with the fewest, (\d+)\.")
def _fewest(screen, fewest):
    cubes, views = read_plan(screen.plan), screen.asked.views
    may_overhang, _ = _rule(screen)
    fits = view_solver.has_views(cubes, views) and (may_overhang or not overhangs(cubes))
    return fits and len(cubes) == fewest == screen.right_numbers[0]


@says(r"The lit cube(?: changes no view, and makes|(s) change no view, and make) the most, (\d+)\.")
def _most(screen, plural, most):
    spare = _largest(screen) - read_plan(screen.plan)
    adds_up = screen.right_numbers[0] + len(spare) == most
    return adds_up and screen.turntable.lights(spare) and _agrees(len(spare), plural)


@says(r"That is also the most: one more would change a view\.")
def _no_more(screen):
    return _largest(screen) == read_plan(screen.plan) == view_solver.fullest(screen.asked.views)


# Surface and paint


def _free_faces(solid, steps=STEPS):
    return [(cube, step) for cube in solid for step in steps if moved(cube, step) not in solid]


def _outside(solid):
    """Gives the places that air can reach, from all round the solid."""
    room = set(product(*(range(-1, side + 1) for side in size_of(solid)))) - solid - {(-1, -1, -1)}
    reached = [(-1, -1, -1)]
    for place in reached:
        reached += (beside := room.intersection(neighbours(place)))
        room -= beside
    return set(reached)


@says(
    r"Front and back: (\d+) each\. Left and right: (\d+) each\. "
    r"Top(?: and underside: (\d+) each|: (\d+))\. In all: (\d+)\."
)
def _area(screen, front, side, top_and_under, top, area):
    counts = Counter(step for _, step in _free_faces(screen.asked.solid))
    said = {(1, 0, 0): front, (-1, 0, 0): front, (0, 1, 0): side, (0, -1, 0): side}
    said |= {(0, 0, 1): top} if top else dict.fromkeys([(0, 0, 1), (0, 0, -1)], top_and_under)
    in_views = 2 * sum(len(squares_from(screen.asked.solid, it)) for it in ("front", "left", "top"))
    assert (counts.total() > in_views) == ("no view shows" in screen.words), "a gap is left out"
    is_as_asked = bool(top) == ("Do not count the base" in screen.asked.task)
    adds_up = [sum(said.values())] == [area] == screen.right_numbers
    return is_as_asked and adds_up and said.items() <= counts.items()


@says(r"That includes (\d+) faces between the lit cubes, which no view shows\.")
def _gaps(screen, count):
    solid = screen.asked.solid
    facing = [
        cube
        for cube, step in _free_faces(solid)
        if any(
            moved(cube, [far * it for it in step]) in solid
            for far in range(max(size_of(solid)))
            if far
        )
    ]
    assert (_sealed_in(solid) > 0) == ("sealed" in screen.words) == ("sealed" in screen.asked.task)
    return len(facing) == count > 1 and screen.turntable.lights(set(facing))


def _sealed_in(solid):
    outside = _outside(solid)
    return sum(moved(*face) not in outside for face in _free_faces(solid))


@says(r"Of those, (\d+) are sealed inside\.")
def _sealed(screen, count):
    return _sealed_in(screen.asked.solid) == count > 1


@says(
    r"(\d+) cube(?: has that many painted faces\. It is"
    r"|(s) have that many painted faces\. They are) lit\."
)
def _painted(screen, count, plural):
    solid, task = screen.asked.solid, screen.asked.task
    wet = {it for it in _outside(solid) if it[2] >= 0 or "painted too" in task}
    faces = int(re.search(r"exactly (\d)", task)[1])
    cubes = {cube for cube in solid if len(wet.intersection(neighbours(cube))) == faces}
    is_counted = [len(cubes)] == [count] == screen.right_numbers
    return is_counted and screen.turntable.lights(cubes) and _agrees(count, plural)


# Draw the lines


def _true_lines(screen):
    style = "hidden" if "dashed" in screen.asked.task else "outline"
    figure = figure_from(screen.asked.solid, screen.asked.direction, style)
    return dict.fromkeys(figure.full, "full") | dict.fromkeys(figure.dashed, "dashed")


def _lines_with(screen, sign):
    """Gives the right pen of each line with this sign. Each slip must have its own sign."""
    yours, right = screen.sheets[0], _true_lines(screen)
    slips = {
        "+": right.keys() - yours.keys(),
        "×": yours.keys() - right.keys(),
        "": {line for line in yours.keys() & right.keys() if yours[line] != right[line]},
    }
    assert {it: screen.lines_marked(it) for it in slips} == slips, "the wrong lines are marked"
    return {line: right.get(line) for line in slips[sign]}


@says(r"Each plus marks an edge that you missed\.( It is lit on the part\.)?")
def _missed_edge(screen, is_lit):
    missed = _lines_with(screen, "+")
    return missed and (not is_lit or _lines_lit(screen) == set(missed))


@says(
    r"A ringed edge (?:is hidden, so it should be (dashed)|is in sight, so it should be (full)"
    r"|needs the other pen: dashed only if hidden)\.( It is lit on the part\.)?"
)
def _wrong_pen(screen, dashed, full, is_lit):
    ringed = _lines_with(screen, "")
    pens = {dashed or full} if dashed or full else {"dashed", "full"}
    return set(ringed.values()) == pens and (not is_lit or _lines_lit(screen) == set(ringed))


@says(r"At a cross(?:, you see no edge from there| there is no edge, not even a (hidden) one)\.")
def _extra_line(screen, hidden):
    return _lines_with(screen, "×") and bool(hidden) == ("dashed" in screen.asked.task)


@says(r"In the grid, each of those places is called corrected\.")
def _called_corrected(screen):
    (places,) = screen.grids.values()
    return all(
        bool(it.css("b")) == ("corrected" in it.attrs["aria-label"]) for it in places.values()
    )


def _lines_lit(screen):
    """Gives the lines of the view on which the lit edges fall."""
    solid, where = screen.asked.solid, screen.asked.direction
    corners = tuple(side + 1 for side in size_of(solid))
    lit = screen.turntable.lit_among_edges(list(_edges_of(solid, corners)))
    ends = (sorted(_square(end, where, corners) for end in edge) for edge in lit)
    return {(start, "up" if start[0] == end[0] else "left") for start, end in ends}


def _edges_of(solid, corners):
    """Four places meet along each unit of length. It is an edge unless they make a flat surface."""
    for start, axis in product(product(*map(range, corners)), range(3)):
        around = product(*((0,) if n == axis else (-1, 0) for n in range(3)))
        a, b, c, d = (moved(start, step) in solid for step in around)
        if (a, b) != (c, d) and (a, c) != (b, d):
            yield start, moved(start, [n == axis for n in range(3)])
