"""A player who doubts every hint. They see the drawn board and the sentence, and nothing else.

Nothing here imports the engine. A sentence that no check knows is a failure.
"""

import re

_LINE = r"((?:column|row) \d)"
_KINDS = ("column", "row")
_CHECKS = []


class Plan:
    """A Shadow Match board as it is drawn. Rows and columns count from 1, as the sentences do."""

    def __init__(self, page):
        squares = {self._place(square): square for square in page.css(".plan .square")}
        self.heights = {
            cell: int(it.css_first(".stack").text() or 0) for cell, it in squares.items()
        }
        self.top = [
            cell for cell, it in squares.items() if "view empty" not in it.attrs["aria-label"]
        ]
        self.bars = self._by_line(page, ".front-bars .reading", ".side-bars .reading")
        self.totals = self._by_line(page, *(f".{k}-totals .total > :first-child" for k in _KINDS))
        self.remaining = self._by_line(page, *(f".{k}-totals .total" for k in _KINDS), _remaining)
        self.lit_lines = self._by_line(page, ".front-bars .bar", ".side-bars .bar", _is_lit)
        self.lit_squares = [cell for cell, it in squares.items() if _is_lit(it)]
        self.lit_stacks = {cell for cell, it in squares.items() if "spoken-of" in it.attrs["class"]}
        count = page.css_first(".block-count")
        self.count = count and [int(number) for number in re.findall(r"\d+", count.text())]

    @staticmethod
    def _place(square):
        return tuple(int(number) + 1 for number in square.attrs["data-cell"].split(","))

    @staticmethod
    def _by_line(page, columns, rows, read=lambda element: int(element.text())):
        return {
            f"{kind} {number}": read(element)
            for kind, selector in zip(_KINDS, (columns, rows), strict=True)
            for number, element in enumerate(page.css(selector), 1)
        }

    def stacks(self, line):
        return [height for cell, height in self.heights.items() if line in lines_of(cell)]

    def to_build(self, line):
        return [cell for cell in self.top if line in lines_of(cell) and not self.heights[cell]]

    def to_go(self, line):
        left = self.totals[line] - sum(self.stacks(line))
        assert self.remaining[line] in {None, left}
        return left

    def spare(self, line):
        """The most that one square can take, if each of the others gets a cube."""
        return self.to_go(line) - (len(self.to_build(line)) - 1)

    def cap(self, cell):
        return min(self.bars[line] for line in lines_of(cell))

    def needs(self, line, height):
        return self.bars[line] == height and height not in self.stacks(line)

    def is_solved(self):
        return (
            all(max(self.stacks(line)) == bar for line, bar in self.bars.items())
            and all(sum(self.stacks(line)) == total for line, total in self.totals.items())
            and [cell for cell, height in self.heights.items() if height] == self.top
            and (not self.count or self.count == [sum(self.heights.values())] * 2)
        )


def _remaining(total):
    small = total.css_first(".remaining")
    return small and int(small.text())


def _is_lit(element):
    return "lit" in element.attrs["class"]


def lines_of(cell):
    return [f"column {cell[1]}", f"row {cell[0]}"]


def across(line, cell):
    (other,) = set(lines_of(cell)) - {line}
    return other


def check_hint(plan, answer, text):
    """Check every claim in a hint, and return the name of its argument."""
    verdict = re.match(r"Row (\d), column (\d) (\D+) (\d)(?:, not (\d))?\. ?(.*)", text)
    row, column, claim, height, built, reason = verdict.groups()
    cell, height = (int(row), int(column)), int(height)
    assert plan.lit_squares == [cell]
    assert all(plan.heights[other] for other in plan.lit_stacks)
    if claim == "must be":
        assert (answer[cell], plan.heights[cell]) == (height, int(built or 0))
        assert plan.heights[cell] != height
    else:
        truths = {"is too tall at": height > answer[cell], "is too low at": height < answer[cell]}
        assert plan.heights[cell] == height != answer[cell]
        assert claim in {"is not", "cannot be"} or truths[claim]
    for wanted, pattern, check in _CHECKS:
        if claim == wanted and (found := re.fullmatch(pattern, reason)):
            values = [int(part) if part.isdecimal() else part for part in found.groups()]
            check(plan, cell, height, *values)
            assert all(plan.lit_lines[line] for line in re.findall(_LINE, reason))
            return check.__name__
    raise AssertionError(f"No check knows this sentence: {text}")


def check_where_to_look(plan, answer, text):
    if text == "Compare your build with the top view.":
        assert any(height for cell, height in plan.heights.items() if cell not in plan.top)
        return
    (line,) = re.findall(_LINE, text)
    assert [each for each, is_lit in plan.lit_lines.items() if is_lit] == [line]
    assert not plan.lit_squares
    if text == f"Check what you have built in {line}.":
        built = [cell for cell in answer if line in lines_of(cell) and plan.heights[cell]]
        assert any(plan.heights[cell] != answer[cell] for cell in built)
    else:
        assert text == f"Look at {line}: a square there can be worked out."
        assert plan.to_build(line)


def argument(claim, sentence):
    """In the sentence, # stands for a number, @ for a line, and * for a list."""
    pattern = re.escape(sentence).replace(r"\#", r"(\d+)").replace("@", _LINE)

    def register(check):
        _CHECKS.append((claim, pattern.replace(r"\*", "([^.]+)"), check))
        return check

    return register


def every_argument():
    return {check.__name__ for _, _, check in _CHECKS}


@argument("cannot be", "The top view shows that square empty.")
def outside_top_view(plan, cell, _height):
    assert cell not in plan.top


@argument("cannot be", "The bar of @ is only #.")
def above_bar(plan, cell, height, line, bar):
    assert line in lines_of(cell)
    assert height > bar == plan.bars[line]


@argument("is too low at", "No lit square is left in @, but no stack reaches its bar of #.")
def below_bar(plan, cell, _height, line, bar):
    assert line in lines_of(cell)
    assert not plan.to_build(line)
    assert max(plan.stacks(line)) < bar == plan.bars[line]


@argument("is too tall at", "The stacks in @ add up to #, and its total is only #.")
def over_total(plan, cell, _height, line, built, total):
    assert line in lines_of(cell)
    assert sum(plan.stacks(line)) == built > total == plan.totals[line]


@argument("is too low at", "No lit square is left in @, but its stacks add up to #, not #.")
def under_total(plan, cell, _height, line, built, total):
    assert line in lines_of(cell)
    assert not plan.to_build(line)
    assert sum(plan.stacks(line)) == built < total == plan.totals[line]


@argument("is too tall at", "Your stacks add up to #, and the whole solid has only #.")
def over_count(plan, _cell, _height, built, wanted):
    assert plan.count == [built, wanted]
    assert sum(plan.heights.values()) == built > wanted


@argument("is not", "Clear it, and work it out again.")
def no_clue_broken(plan, _cell, _height):
    assert all(max(plan.stacks(line)) <= bar for line, bar in plan.bars.items())
    assert all(plan.to_go(line) >= 0 for line in plan.totals)
    assert not plan.count or plan.count[0] <= plan.count[1]


@argument("must be", "")
def being_built(plan, cell, _height):
    assert plan.heights[cell]


@argument(
    "must be", "Its front bar is # and its side bar is #, and a stack takes the lower of the two."
)
def minimum_rule(plan, cell, height, front, side):
    assert [plan.bars[line] for line in lines_of(cell)] == [front, side]
    assert height == min(front, side)
    assert not plan.totals


@argument("must be", "Its bars are # and #, so it has room for no more.")
def no_room(plan, cell, height, front, side):
    assert [plan.bars[line] for line in lines_of(cell)] == [front, side]
    assert height == min(front, side) == 1


@argument("must be", "A stack of # is still needed in @. This is the last square to build there.")
def last_to_build(plan, cell, height, bar, line):
    assert plan.needs(line, bar)
    assert (plan.to_build(line), height) == ([cell], bar)


@argument(
    "must be",
    "A stack of # is still needed in @. Every other square to build there has a lower bar.",
)
def only_one_tall_enough(plan, cell, height, bar, line):
    assert plan.needs(line, bar)
    assert len(plan.to_build(line)) > 1
    assert ([it for it in plan.to_build(line) if plan.cap(it) >= bar], height) == ([cell], bar)


@argument(
    "must be",
    "A stack of # is still needed in @. "
    "Only here would it also serve a second bar, that of @, which saves cubes.",
)
def serves_two_bars(plan, cell, height, bar, line, other):
    doubles = [it for it in plan.to_build(line) if plan.needs(across(line, it), bar)]
    assert plan.count
    assert plan.needs(line, bar)
    assert (doubles, other, height) == ([cell], across(line, cell), bar)


@argument(
    "must be",
    "A stack of # is still needed in @. "
    "It could otherwise go only in *, where the total leaves too few cubes.",
)
def only_one_with_cubes_left(plan, cell, height, bar, line, others):
    tall_enough = [it for it in plan.to_build(line) if plan.cap(it) >= bar]
    assert plan.needs(line, bar)
    assert (cell in tall_enough, height) == (True, bar)
    assert re.findall(_LINE, others) == [across(line, it) for it in tall_enough if it != cell]
    assert all(plan.spare(other) < bar for other in re.findall(_LINE, others))


@argument(
    "must be",
    "Its column already has its #, and its row has its #. More cubes here would be wasted.",
)
def both_bars_reached(plan, cell, height, front, side):
    for line, bar in zip(lines_of(cell), (front, side), strict=True):
        assert plan.bars[line] == bar
        assert any(line in lines_of(it) and plan.heights[it] == bar for it in plan.lit_stacks)
    assert (bool(plan.count), height) == (True, 1)


@argument(
    "must be",
    "There is already a # in @, and that bar is too low for the # that @ needs. "
    "More cubes here would be wasted.",
)
def too_low_for_the_other_bar(plan, cell, height, low, line, high, other):
    assert {line, other} == set(lines_of(cell))
    assert plan.bars[line] == low < high
    assert low in plan.stacks(line)
    assert plan.needs(other, high)
    assert (bool(plan.count), height) == (True, 1)


@argument("must be", "The total of @ is #, and its other squares hold #.")
def rest_of_the_total(plan, cell, height, line, total, built):
    assert (plan.totals[line], sum(plan.stacks(line))) == (total, built)
    assert (plan.to_build(line), height) == ([cell], total - built)


@argument("must be", "With # to go in @, and as many squares to build, each takes just one.")
def one_each(plan, cell, height, left, line):
    assert plan.to_go(line) == left == len(plan.to_build(line))
    assert (cell in plan.to_build(line), height) == (True, 1)


@argument(
    "must be", "With # to go in @, each square to build must be as tall as its bars allow: *."
)
def each_at_its_tallest(plan, cell, height, left, line, terms):
    caps = [plan.cap(it) for it in plan.to_build(line)]
    assert terms == " + ".join(map(str, caps))
    assert plan.to_go(line) == left == sum(caps)
    assert (cell in plan.to_build(line), height) == (True, plan.cap(cell))


@argument("must be", "To reach its total, @ needs at least # here, and @ can spare at most #.")
def between_two_totals(plan, cell, height, line, least, other, most):
    room = sum(plan.cap(it) for it in plan.to_build(line) if it != cell)
    assert {line, other} == set(lines_of(cell))
    assert plan.to_go(line) - room == least == height == most == plan.spare(other)
