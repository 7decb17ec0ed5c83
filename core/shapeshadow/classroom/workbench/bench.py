"""The workbench's state holds the views that were typed or tapped in, or the solid being built."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from shapeshadow.exercises.ids import fits_a_code
from shapeshadow.exercises.kind import Task
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Look
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import Box, Cubes, cubes_of
from shapeshadow.solids.directions import DIRECTIONS, VIEWS, Direction
from shapeshadow.solids.free.answer import FreeAnswer, Misfit, solve_free
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.reading.free_views import read_free_views
from shapeshadow.solids.reading.stack_views import ClueError, read_question
from shapeshadow.solids.reading.typed_numbers import is_blank
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.stacks import Stacks, size_of, trimmed
from shapeshadow.solids.styles import PLAIN, Style
from shapeshadow.solids.views import spell_top
from shapeshadow.solids.words import SIDE_VIEWS
from shapeshadow.text import Message
from shapeshadow.turntable import Pose

from .brush import Brush
from .builder import Builder
from .figures import FigureChoice, FigurePanel
from .sculpture import Sculpting, Verdict, verdict_on
from .solid_text import fits_a_plan
from .tracing import Tracing

EXAMPLE = {"front": "3 2 2", "side": "2 3 2", "top": "001/101/111", "blocks": ""}
EXAMPLE_BUILDER = Builder(Solid.of_stacks(((0, 0, 2), (3, 0, 1), (1, 2, 1))))

_MOST_CUBES_FOR_SHUT_FOLDS = 64
_WRONG_SIZE = ClueError(Message("The top view does not have the size of the other views."), "top")


@dataclass(frozen=True)
class Bench:
    layout: Layout
    source: Literal["views", "solid"] = "solid"
    typed: Mapping[str, str] = field(default_factory=EXAMPLE.copy)
    tracing: Tracing = field(default_factory=Tracing)
    is_top_tapped: bool = False
    has_own_views: bool = False
    """If true, the views were entered on this device, and `#/workbench/views` opens on them."""
    joined: bool = False
    rank: int = 0
    """Of the solids that fit the views, this one is on show. Free cubes have only 0 and 1."""
    builder: Builder = EXAMPLE_BUILDER
    is_by_layers: bool = False
    """If this is true, the address spells the solid in layers even while it is stacks."""
    pose: Pose = field(default_factory=Pose)
    is_hidden: bool = False
    is_question: bool = False
    """If the page opened with its answer hidden, what is asked stands at the top."""
    task: Task = TASKS["draw-views/"]
    """A link without the answer asks this about the built solid."""
    style: Style = PLAIN
    figure: FigureChoice = field(default_factory=FigureChoice)
    settings_seen: Look = field(default_factory=Look)
    """Settings had this look when the page last drew, so that it can follow a change there."""
    is_for_a_set: bool = False
    """If true, the teacher came from a question set, so the main button leads into a set."""
    sculpting: Sculpting = field(default_factory=Sculpting)
    unfolded: frozenset[str] = frozenset()
    """The folds with these names have been opened."""

    def fills_fold(self, name: str) -> bool:
        """Every tap on a large solid would be slow if its folds were filled while still shut."""
        return name in self.unfolded or len(self.solid.cubes) <= _MOST_CUBES_FOR_SHUT_FOLDS

    @property
    def is_free(self) -> bool:
        return self.tracing.is_free

    @cached_property
    def question(self) -> Conditions | FreeViews | PuzzleError:
        """Reads the views that are entered."""
        front, side, top = (
            None if is_blank(self.typed[view]) else self.typed[view] for view in VIEWS
        )
        side_from, blocks = self.layout.side_from, self.typed["blocks"]
        side_view = SIDE_VIEWS[side_from]
        try:
            if self.is_free:
                return read_free_views(front, side, top, side_from, side_view)
            found = read_question(front, side, top, blocks, side_from, self.joined, side_view)
        except ClueError as error:
            return _WRONG_SIZE if self.is_top_tapped and error.clue == "top" else error
        except PuzzleError as error:
            return error
        # Typed digits may be one long row, to be cut up. A tapped figure must keep its shape.
        if top and self.is_top_tapped and spell_top(found.views, "/") != top:
            return _WRONG_SIZE
        return found

    @property
    def free_answer(self) -> FreeAnswer | Misfit | None:
        question = self.question
        return solve_free(question, self.joined) if isinstance(question, FreeViews) else None

    @cached_property
    def solid_on_show(self) -> Stacks | None:
        """Gives one of the solids of stacks that fit the views."""
        if not isinstance(self.question, Conditions) or not self.question.solids:
            return None
        return self.question.solid(self.rank)

    @cached_property
    def shown(self) -> tuple[Cubes, Box] | None:
        """Gives the solid on show as cubes, whether it was built or solved from views."""
        if self.source == "solid":
            return self.builder.solid.cubes, self.builder.solid.box
        if isinstance(self.question, FreeViews) and isinstance(self.free_answer, FreeAnswer):
            cubes = self.free_answer.largest if self.rank else self.free_answer.smallest
            return cubes, self.question.box
        if (solid := self.solid_on_show) is None:
            return None
        return cubes_of(solid), (*size_of(solid), max(1, *map(max, solid)))

    @property
    def solid(self) -> Solid:
        """Gives the solid on show with its floor. Only one that was built can have paints."""
        if self.source == "solid":
            return self.builder.solid
        return Solid.in_box(*self.shown or (frozenset(), self.builder.solid.box))

    @property
    def directions(self) -> tuple[Direction, ...]:
        """The turntable offers these views. An answer stands in a room, which has only three."""
        return DIRECTIONS if self.source == "solid" else self.layout.directions

    @property
    def has_cubes(self) -> bool:
        return self.shown is not None and bool(self.shown[0])

    @property
    def figure_panel(self) -> FigurePanel:
        box = self.shown[1] if self.shown else (1, 1, 1)
        return FigurePanel(self.solid, box, self.layout, self.style, self.figure)

    @property
    def verdict(self) -> Verdict | None:
        """Says whether the built solid makes a sculpture, but only while that part is on show."""
        is_on_show = self.sculpting.is_open and self.source == "solid" and not self.is_hidden
        return verdict_on(self.builder.solid.cubes) if is_on_show else None

    @property
    def doubtful(self) -> Cubes:
        return self.verdict.doubtful if self.verdict else frozenset()

    @cached_property
    def small_stacks(self) -> Stacks | None:
        """Gives the built solid with no empty border, if it is stacks that the solvers take."""
        solid = self.builder.solid
        stacks = trimmed(solid.stacks) if solid.cubes and solid.stacks else None
        return stacks if stacks and fits_a_plan(stacks) else None

    @cached_property
    def cubes(self) -> Cubes:
        """Gives the solid on show, moved to row 0, column 0 and the floor."""
        return self.solid.cropped.cubes if self.shown else frozenset()

    @property
    def can_be_asked(self) -> bool:
        return self.has_cubes and fits_a_code(self.cubes)

    @property
    def asks_for_count(self) -> bool:
        """Tells whether the number of cubes is asked, which a number plan would give away."""
        return self.task is TASKS["count/"]

    def own_question(self, task: Task) -> OwnQuestion:
        picture, side_from = self.style.picture, self.layout.side_from
        return OwnQuestion.clearest(self.cubes, task, picture, side_from)

    def as_exercise(self) -> Attempt | None:
        """Gives what a link without the answer asks, if the question screen can ask just that."""
        if self.source != "solid":
            views = self.question
            if isinstance(views, Conditions) and views.blocks is None and self.has_cubes:
                return Attempt.at(views, self.layout)
            return None
        built = self.builder.solid.cubes
        # An own question stands on the floor, which would give a floating solid a base.
        if not (self.can_be_asked and any(level == 0 for _, _, level in built)):
            return None
        own = self.own_question(self.task)
        if self.asks_for_count and not own.corners:
            return None
        try:
            return Attempt.at(own, self.layout, self.style)
        except PuzzleError:
            return None

    def as_built(self) -> "Bench":
        """Puts the solid on show into the builder. If there is none, the floor is empty."""
        if self.source == "solid":
            return self
        return replace(self, source="solid", builder=Builder(self.solid))

    def as_presented(self) -> "Bench":
        """Present covers the answers with its own cards. It neither paints nor makes sculptures."""
        built = self.as_built()
        builder = built.builder._replace(brush=Brush())
        return replace(built, builder=builder, is_hidden=False, sculpting=Sculpting())
