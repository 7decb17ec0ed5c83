"""A student who doubts each step of a worked example. Nothing here imports the engine.

They may turn the solid, to see all of it. A sentence or a sum that no check knows is a failure.
"""

import re
from collections import Counter
from functools import cached_property
from itertools import product

from . import net_folder, rays, solid_finder, student, view_solver
from .cube_sets import mirrored, moved, overhangs, rotations, size_of, turns_about
from .ink import cross, having, marks_of
from .marked_answer import Turntable, drawings_in, net_table_in, read_plan
from .markup_reader import captioned, with_class
from .net_reader import read_net
from .painted_faces import free_faces, is_among, is_painting_of
from .picture_reader import loose_picture_in
from .sentence_checks import Checks
from .view_reader import Figure, check_layout, figure_from, read_figure, read_figures, squares_from

CHECKS = Checks()

_ROOM = list(product(range(5), repeat=3))


class Step:
    """`turned` is the same step after a turn to some corner. `steps` holds all three."""

    def __init__(self, page, turned, steps, layout, lines):
        self.page, self.turned, self.steps = page, turned, steps
        self.layout, self.lines = layout, lines
        self.task = page.css_first(".worked h2").text()
        self.words = page.css_first(".worked [aria-current=step] span").text()
        self.working = "".join(it.text() for it in page.css(".worked .working"))
        (self.picture,) = drawings_in(page, ".worked svg.turntable-picture")
        self.sums_read = []

    def neighbour(self, offset):
        index = self.steps.index(self) + offset
        assert index in range(len(self.steps)), "the sentence leans on a step that is not there"
        return self.steps[index]

    @cached_property
    def figure(self):
        figures = drawings_in(self.page, ".worked .shown svg")
        assert figures, "no figure stands beside the solid"
        return figures[0]

    @cached_property
    def table(self):
        return Turntable(self.picture)

    @cached_property
    def solid(self):
        """Reads stacks from their tops, or layers from plans. Both pictures must agree."""
        (turned,) = drawings_in(self.turned, ".worked svg.turntable-picture")
        camera = Turntable(turned).camera
        tops = [it.centre for it in having(_faces_in(turned), "top-face")]
        highest = (it for it in _ROOM if is_among(camera.project(moved(it, (0.5, 0.5, 1))), tops))
        solid = frozenset((r, c, level) for r, c, top in highest for level in range(top + 1))
        if self.page.css(".layer-plan") and not is_painting_of(solid, _faces_in(turned), camera):
            solid = read_plan(self.figure)
        # A stack may have one gap, under a cube that overhangs.
        with_a_gap = (solid - {it} for it in solid if moved(it, (0, 0, 1)) in solid)
        fitting = (
            it for it in (solid, *with_a_gap) if is_painting_of(it, _faces_in(turned), camera)
        )
        solid = next(fitting, solid)
        assert is_painting_of(solid, _faces_in(turned), camera), "another solid is drawn"
        assert is_painting_of(solid, _faces_in(self.picture), self.table.camera)
        return solid

    @property
    def lit(self):
        """Gives the cubes that show a lit face."""
        faces = free_faces(self.solid, self.table.camera)
        spots = [face.centre for face in self.table.lit_faces]
        return frozenset(cube for cube, spot in faces if is_among(spot, spots))

    def lights(self, cubes):
        """Tells whether just these cubes are lit, as far as they have faces towards the eye."""
        towards = {cube for cube, _ in free_faces(self.solid, self.table.camera)}
        return bool(self.lit) and self.lit == towards & set(cubes)

    def has_in_sight(self, cube):
        camera = self.table.camera
        spots = (spot + 3 + 7j for it, spot in free_faces(self.solid, camera) if it == cube)
        hits = (
            rays.first_hit(self.solid, camera.point_under(it), camera.towards_eye) for it in spots
        )
        return any(hit[0] == cube for hit in hits)

    @property
    def side(self):
        return self.layout[1]

    @cached_property
    def figures(self):
        check_layout(captioned(self.figure), self.layout)
        return read_figures(self.figure)

    @property
    def views(self):
        return {name: figure.squares for name, figure in self.figures.items()}

    def has_its_views(self, lines="grid"):
        return self.figures == {it: figure_from(self.solid, it, lines) for it in self.figures}

    def is_seen_from(self, where, lines="grid"):
        """The solid is face-on, and the figure is that view."""
        is_drawn = read_figure(self.figure) == figure_from(self.solid, where, lines)
        return is_drawn and self.table.faces(where)


def _faces_in(picture):
    marks = having(marks_of(picture), "cubes")
    return [it for it in marks if any("-face" in name for name in it.classes)]


def check(step):
    assert step.words, "the step says nothing"
    step.sums_read.clear()
    CHECKS.check_words(step, step.words)
    assert step.working == "".join(step.sums_read), f"untrue sum: {step.working}"


def says(sentence, working=lambda _step: ""):
    """`working` writes the sum that the step's drawing calls for."""

    def register(holds):
        def check_with_sum(step):
            is_true = holds(step)
            step.sums_read.append(working(step))
            return is_true

        CHECKS[re.escape(sentence)] = check_with_sum
        return holds

    return register


def _added(*terms):
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"


def _stacks(solid):
    return Counter(cube[:2] for cube in sorted(solid))


def _stacks_added(step):
    return _added(*_stacks(step.solid).values())


def _tallest(solid, axis):
    """Gives the tallest stack of each row, or of each column."""
    lines = range(size_of(solid)[axis])
    return [max(cube[2] + 1 for cube in solid if cube[axis] == line) for line in lines]


def _heights_drawn(squares):
    floor, columns = 1 + max(row for row, _ in squares), sorted({it for _, it in squares})
    return [floor - min(row for row, at in squares if at == column) for column in columns]


def _is_one_stack(step):
    squares = {cube[:2] for cube in step.lit}
    stack = {cube for cube in step.solid if cube[:2] in squares}
    is_from_behind = step.table.camera.towards_eye[0] < 0
    is_whole = len(squares) == 1 and step.lit == stack and len(stack) == 3
    return is_from_behind and is_whole and all(map(step.has_in_sight, stack))


def _has_front_at_the_bottom(step):
    row = step.table.camera.axes[0]
    return step.table.faces("top") and abs(row.real) < 1 < row.imag


# Count the cubes, and Fill in the plan


@says("Here each cube that is off the floor rests on another, even where you cannot see it.")
def _rests(step):
    is_as_asked = step.table.camera.towards_eye[0] > 0 and not step.page.css(".worked .shown")
    hides_some = not all(map(step.has_in_sight, step.solid))
    return is_as_asked and hides_some and not overhangs(step.solid)


@says("So write down each stack’s height. From behind, you see all 3 cubes of the lit one.")
def _one_stack(step):
    return _is_one_stack(step) and read_plan(step.figure) == step.solid == step.neighbour(-1).solid


@says(
    "Count the cubes that are there layer by layer, because some overhang.",
    lambda step: _added(*Counter(sorted(cube[2] for cube in step.solid)).values()),
)
def _there(step):
    return read_plan(step.figure) == step.solid and overhangs(step.solid)


@says("Add up the heights.", _stacks_added)
def _heights(step):
    return read_plan(step.figure) == step.solid == step.neighbour(-1).solid


@says("From above, each stack covers one square, with the front row at the bottom.")
@says("From above, shade each square that has a cube, with the front at the bottom.")
def _from_above(step):
    return step.is_seen_from("top") and _has_front_at_the_bottom(step)


@says("Count each stack from the floor up. From behind, you see all 3 cubes of the lit one.")
def _from_the_floor(step):
    return _is_one_stack(step) and read_figure(step.figure).squares == set(_stacks(step.solid))


@says("Write each height on its square, and leave a square with no cube empty.")
def _written(step):
    (numerals,) = with_class(step.figure, "numerals")
    rows, columns, _ = size_of(step.solid)
    has_a_gap = len(numerals) == len(_stacks(step.solid)) < rows * columns
    return has_a_gap and read_plan(step.figure) == step.solid == step.neighbour(-1).solid


# The same solid, turned


def _loose(step):
    """Gives the solid and its lit cubes, as they stand in the picture."""
    picture, faces = loose_picture_in(step.picture), _faces_in(step.picture)
    solid = solid_finder.only(solid_finder.loose(picture))
    corners = [[moved(cube, it) for it in product((0, 1), repeat=3)] for cube in solid]
    camera = picture.camera.fitted(corners, faces)
    lit = [face.centre for face in having(faces, "lit")]
    return solid, {cube for cube, spot in free_faces(solid, camera) if is_among(spot, lit)}


def _lights_the_longest_arm(step):
    solid, lit = _loose(step)
    arms = [
        {it for it in solid if all(it[n] == cube[n] for n in range(3) if n != axis)}
        for cube, axis in product(solid, range(3))
    ]
    return lit in arms and all(len(arm) < len(lit) for arm in arms if arm != lit)


says("Find a part that is easy to follow, such as the longest arm.")(_lights_the_longest_arm)


@says("Turn the solid in your mind, a quarter at a time, and follow that arm.")
def _quarter_turn(step):
    before, now = (_loose(it)[0] for it in (step.neighbour(-1), step))
    quarters = [it for axis in range(3) for it in turns_about(axis, before)[1::2]]
    return now != before and now in quarters and _lights_the_longest_arm(step)


@says("Check where the other cubes sit. The second solid is a mirror image, which no turn gives.")
def _mirror_image(step):
    second, turns = student.read_cubes(step.figure, "No cube is hidden"), rotations(_loose(step)[0])
    return second not in turns and mirrored(second) in turns and _quarter_turn(step)


# Pick the view, Pick the solid, The missing view, and Draw the views


@says("Stand where the question says, here at the arrow.")
def _at_the_arrow(step):
    (arrow,) = having(marks_of(step.picture), "front-arrow")
    row, column, _ = step.table.camera.axes
    assert cross(row, column), "the floor is seen from its edge, which hides the arrow"
    rows = cross(arrow.centre - step.table.camera.origin, column) / cross(row, column)
    return "from the front" in step.task and rows > size_of(step.solid)[0]


def _heights_listed(step):
    return ", ".join(map(str, _heights_drawn(read_figure(step.figure).squares)))


@says("From there, each column rises to its top cube.", _heights_listed)
def _no_depth(step):
    heights = _heights_drawn(read_figure(step.figure).squares)
    return step.is_seen_from("front", step.lines) and heights == _tallest(step.solid, 1)


@says(
    "From there, each column rises to its top cube, and overhangs may leave gaps.", _heights_listed
)
def _leaves_a_gap(step):
    squares = read_figure(step.figure).squares
    has_a_gap = len(squares) < sum(_heights_drawn(squares))
    return _no_depth(step) and overhangs(step.solid) and has_a_gap


def _has_the_view_asked_for(step):
    is_front = read_figure(step.figure) == figure_from(step.solid, "front", step.lines)
    return is_front and "from the front" in step.task


@says("A line inside marks a change of depth: the lit cubes are nearer.")
def _change_of_depth(step):
    front_row = {cube for cube in step.solid if cube[0] == size_of(step.solid)[0] - 1}
    figure = read_figure(step.figure)
    has_lines = step.lines != "grid" and figure.full > _outline_of(figure.squares)
    return has_lines and _has_the_view_asked_for(step) and step.lights(front_row)


says("Dashes mark a hidden edge.")(lambda step: read_figure(step.figure).dashed)


@says("Each lit cube gives one square, however far back it stands.")
def _square_for_square(step):
    nearest = {cube[1:]: cube for cube in sorted(step.solid)}.values()
    return step.lines == "grid" and _has_the_view_asked_for(step) and step.lights(nearest)


def _has_three_views(step, where):
    return len(step.views) == 3 and step.has_its_views(step.lines) and step.table.faces(where)


@says("Start with the top view, which shows the squares that have cubes.")
def _top_view(step):
    return _has_three_views(step, "top") and step.views["top"] == set(_stacks(step.solid))


@says("The front view gives the tallest stack of each column.")
def _front_view(step):
    heights = _heights_drawn(step.views["front"])
    return _has_three_views(step, "front") and heights == _tallest(step.solid, 1)


def _rows_from_the_side(step):
    return _tallest(step.solid, 0)[:: 1 if step.side == "left" else -1]


@says("The third view gives the tallest of each row, and a solid must fit all three.")
def _third_view(step):
    heights = _heights_drawn(step.views[step.side])
    return _has_three_views(step, step.side) and heights == _rows_from_the_side(step)


def _size_of_the_missing_view(step):
    assert f"from the {step.side}" in step.task, "the task asks for another view"
    assert set(step.views) == {"front", "top"}
    assert step.has_its_views()
    return size_of(squares_from(step.solid, step.side))


@says("The front view says how high the missing view must be.")
def _how_high(step):
    height, _ = _size_of_the_missing_view(step)
    return step.table.faces("front") and size_of(step.views["front"])[0] == height


@says("The top view says how wide it must be: one square for each row.")
def _how_wide(step):
    _, width = _size_of_the_missing_view(step)
    return step.table.faces("top") and size_of(step.views["top"])[0] == width


@says("Then test each option: every square needs a cube that fits the other views.")
def _each_option(step):
    has_the_rest = step.neighbour(-1).views.items() < step.views.items()
    return has_the_rest and step.has_its_views() and step.table.faces(step.side)


@says("From the front, shade each square that has a cube anywhere behind it.")
def _shade_the_front(step):
    heights = _heights_drawn(read_figure(step.figure).squares)
    return step.is_seen_from("front") and heights == _tallest(step.solid, 1)


@says("From the left or the right, do the same.")
def _shade_the_side(step):
    heights = _heights_drawn(read_figure(step.figure).squares)
    return step.is_seen_from(step.side) and heights == _rows_from_the_side(step)


# Build the solid, and Fewest and most


@says("Put one cube on each square of the top view.")
def _floor(step):
    return step.solid == {(*square, 0) for square in step.views["top"]}


@says("Raise each stack as far as both other views allow.")
def _raised(step):
    is_full = step.solid == view_solver.fullest(step.views) and len(step.views) == 3
    return is_full and step.lights(step.solid - step.neighbour(-1).solid)


@says("Look at your solid from each of the three directions, and compare.")
def _compared(step):
    is_as_built = step.solid == step.neighbour(-1).solid and len(step.views) == 3
    return is_as_built and step.has_its_views() and any(map(step.table.faces, step.views))


@says("For the most, make each stack as high as every view allows.", _stacks_added)
def _most(step):
    return step.has_its_views() and step.solid == view_solver.fullest(step.views)


@says("For the fewest, keep only the tall stacks that the views need, and lower the rest.")
def _thinned(step):
    fewest = step.neighbour(1).solid
    rows, columns = (_tallest(step.solid, axis) for axis in (0, 1))
    serve_two = all(n == 1 or n == rows[r] == columns[c] for (r, c), n in _stacks(fewest).items())
    return serve_two and step.has_its_views() and step.lights(step.solid - fewest)


@says("Each square of the top view keeps at least one cube.", _stacks_added)
def _fewest(step):
    smallest = view_solver.smallest(step.views, may_overhang=False, is_joined=False)
    is_covered = step.views["top"] == set(_stacks(step.solid))
    return is_covered and step.has_its_views() and len(step.solid) == len(smallest)


# Surface and paint


def _looking(step, *ways):
    return [sum(moved(cube, way) not in step.solid for cube in step.solid) for way in ways]


def _front_and_back(step):
    return _looking(step, (1, 0, 0), (-1, 0, 0))


def _left_and_right(step):
    return _looking(step, (0, -1, 0), (0, 1, 0))


def _whole_surface(step):
    around = sum(_front_and_back(step)), sum(_left_and_right(step))
    return _added(*around, *_looking(step, (0, 0, 1), (0, 0, -1)))


@says(
    "Count the faces that look to the front, and as many again for the back.",
    lambda step: _added(*_front_and_back(step)),
)
def _front_faces(step):
    return step.is_seen_from("front") and len(set(_front_and_back(step))) == 1


@says(
    "Do the same for left and right, with any faces that hide in a gap.",
    lambda step: _added(*_left_and_right(step)),
)
def _side_faces(step):
    return step.is_seen_from(step.side) and step.solid == step.neighbour(-1).solid


@says("Add the faces on top, and as many underneath if the base counts.", _whole_surface)
def _top_faces(step):
    is_same = step.solid == step.neighbour(-1).solid and not overhangs(step.solid)
    return is_same and step.is_seen_from("top")


def _touching(step, cube):
    return sum(sum(map(abs, moved(cube, [-n for n in it]))) == 1 for it in step.solid)


def _unpainted(step, cube):
    """Counts the faces that touch cubes, and then the one on the floor, if there is one."""
    return [_touching(step, cube), *([1] if cube[2] == 0 else [])]


def _faces_left(step):
    (cube,) = step.lit
    lost = _unpainted(step, cube)
    return f"{' − '.join(map(str, (6, *lost)))} = {6 - sum(lost)}"


says("A cube has 6 faces. Take away those that touch a cube, as for the lit one.", _faces_left)(
    lambda step: [cube[2] > 0 for cube in step.lit] == [True]
)
says("If the base is not painted, as here, a cube on the floor loses one more.", _faces_left)(
    lambda step: [cube[2] for cube in step.lit] == [0]
)


@says(
    "Do that for each cube, and count those that are left with 4. They are lit.",
    lambda step: _added(*(1 for _ in step.lit)),
)
def _with_four(step):
    found = {cube for cube in step.solid if sum(_unpainted(step, cube)) == 2}
    is_in_sight = step.lit == found and all(map(step.has_in_sight, found))
    return is_in_sight and "exactly 4" in step.task and read_plan(step.figure) == step.solid


# Draw the lines


def _outline_of(squares):
    sides = (
        line
        for row, column in squares
        for line in (
            ((row, column), "up"),
            ((row, column), "left"),
            ((row + 1, column), "up"),
            ((row, column + 1), "left"),
        )
    )
    return frozenset(line for line, count in Counter(sides).items() if count == 1)


@says("Look straight at the part, and draw its outline.")
def _outline(step):
    squares = squares_from(step.solid, "front")
    is_outline = read_figure(step.figure) == Figure(squares, _outline_of(squares))
    return is_outline and step.table.faces("front")


@says("Add a line wherever the depth changes, and none across a flat face.")
def _inner_lines(step):
    before, now = (read_figure(it.figure).full for it in (step.neighbour(-1), step))
    is_drawn = read_figure(step.figure) == figure_from(step.solid, "front", "outline")
    return is_drawn and before < now


@says("If hidden edges are asked for, dash them, as in this view from behind.")
def _dashed_lines(step):
    return step.is_seen_from("back", "hidden") and read_figure(step.figure).dashed


# Nets of a cube, and Fold the cube


def _folding(step):
    """Gives the flat net, and the ways in which the table can be taken to show it."""
    net = read_net(step.figure)
    stances = net_table_in(step.page).showing(net)
    assert stances, "the table shows another net, or lights other squares"
    return net, stances


@says("Keep one square still, here C, and fold the others down around it.")
def _keep_still(step):
    net, (stance, *_) = _folding(step)
    return {stance.root} == {net.square_with("C")} == net.lit and stance.share > 0


@says("In a straight row, squares with one between them land opposite, like B and D.")
def _two_apart(step):
    net, _ = _folding(step)
    (row, column), other = pair = sorted(map(net.square_with, "BD"))
    is_in_a_row = other == (row, column + 2) and (row, column + 1) in net.shape
    return is_in_a_row and set(pair) == net.lit and net.lit in net_folder.opposite_pairs(net.shape)


@says("It is a net if each square gets a face of its own, as here, so that the cube closes.")
def _closes(step):
    net, (stance, *_) = _folding(step)
    return net_folder.folds(net.shape) and stance.share == 1


def _name_of(printed):
    """Knows a symbol by its outlines, and by how many of their corners are far from the middle."""
    reaches = [[round(abs(spot)) for spot in outline] for outline in printed.outlines]
    if all(len(it) > 12 and max(it) - min(it) <= 1 for it in reaches):
        return {1: "disc", 2: "ring"}.get(len(reaches))
    is_the_same_all_round = printed.is_like(printed, 1j)
    far = sum(reach == max(reaches[0]) for reach in reaches[0])
    names = {(12, 8, True): "cross", (7, 1, False): "arrow"}
    return names.get((len(printed.spots), far, is_the_same_all_round))


def _squares_with(net, *names):
    squares = [[at for at, it in net.prints.items() if _name_of(it) == name] for name in names]
    assert all(len(it) == 1 for it in squares), "a symbol is not on just one square"
    return [at for (at,) in squares]


@says("Opposite faces, like the ring and the cross, never show together on a cube.")
def _never_together(step):
    net, _ = _folding(step)
    pair = set(_squares_with(net, "ring", "cross"))
    return pair == net.lit and pair in net_folder.opposite_pairs(net.shape)


@says("Three faces keep their order: arrow, cross and disc go clockwise round a corner.")
def _clockwise(step):
    net, (stance, *_) = _folding(step)
    three = _squares_with(net, "arrow", "cross", "disc")
    a, b, c = map(stance.spot, three)
    is_a_corner = stance.share == 1 and all(map(stance.is_in_sight, three))
    return is_a_corner and set(three) == net.lit and cross(b - a, c - a) > 0


@says("A symbol keeps pointing at the same neighbour, as the arrow does at the cross.")
def _keeps_pointing(step):
    net, (stance, *_) = _folding(step)
    arrow, target = pair = _squares_with(net, "arrow", "cross")
    tip = max(net.prints[arrow].spots, key=abs)
    way = tip / abs(tip)
    points_when_flat = target == (arrow[0] + round(way.imag), arrow[1] + round(way.real))
    still_points = abs(stance.spot(arrow, 50 * way) - stance.spot(target, -50 * way)) < 1
    is_shown = set(pair) == net.lit and all(map(stance.is_in_sight, pair))
    return points_when_flat and still_points and is_shown
