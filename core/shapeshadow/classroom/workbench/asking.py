"""On this page a teacher makes a question of the workbench's solid, and adds it to a set."""

from dataclasses import dataclass, replace
from itertools import islice

from shapeshadow.exercises.kind import Task
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import PICTURINGS, OwnQuestion, check_options
from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.sources import Source
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.protocol import Moved, Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.solids.directions import Corner
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.text import Message, Text

from ..long_lists import AT_FIRST
from ..sets.editor import Editor
from ..sets.links import write_link
from ..sets.question_set import QuestionSet, SetQuestion, read_wording
from ..sets.saved import checksum_of, is_given_out, latest_version, save_change, saved_sets
from ..sets.words import before_a_change, title_of
from .bench import Bench
from .links import address, read_bench

NEW_SET = "new"
TOO_LARGE_TO_ASK = Message("A question takes a solid of up to 8 by 8, and 9 high.")
PICTURING_NAMES = {"+".join(corners) or "plans": corners for corners in PICTURINGS}

_FEWEST_AND_MOST = TASKS["fewest-most/"]


@dataclass(frozen=True)
class Asking:
    bench: Bench
    task: Task
    goes_to: QuestionSet
    corners: tuple[Corner, ...] | None = None
    """Until the teacher chooses, the solid is shown in whichever way decides it."""
    typed_wording: str = ""
    news: Text | None = None
    problem: Text | None = None

    @property
    def source(self) -> Source:
        """Views of stacks have their own fewest and most. All else is asked of one solid."""
        task, views = self.task, self.bench.question
        if (
            task is _FEWEST_AND_MOST
            and self.bench.source != "solid"
            and isinstance(views, Conditions)
        ):
            return views._replace(blocks=None)
        if self.corners is None or not task.shows_solid:
            return self.bench.own_question(task)
        return OwnQuestion(self.bench.cubes, task, self.bench.style.picture, self.corners)

    def preview(self) -> Attempt:
        """Gives the question as it will be in the set, or raises a `PuzzleError`."""
        attempt = self.goes_to.attempt(self.question())
        check_options(attempt.question)
        return attempt

    def question(self) -> SetQuestion:
        return SetQuestion(self.source, read_wording(self.typed_wording))

    @property
    def is_in_doubt(self) -> bool:
        return isinstance(self.source, OwnQuestion) and self.source.is_in_doubt


def for_a_set(opened: Bench, left: object) -> Bench:
    return replace(opened, is_for_a_set=True) if isinstance(left, Editor | Asking) else opened


def open_asking(detail: str, services: Services) -> Asking:
    bench = replace(read_bench(detail, services), is_hidden=False)
    if not bench.can_be_asked:
        if not detail:
            raise Moved("#/workbench")
        raise PuzzleError(TOO_LARGE_TO_ASK if bench.has_cubes else Message("No solid fits."))
    task = bench.task if bench.source == "solid" else _FEWEST_AND_MOST
    latest = next((saved.question_set for saved in saved_sets(services)), None)
    return Asking(bench, task, latest or _new_set(bench, services))


def _new_set(bench: Bench, services: Services) -> QuestionSet:
    return QuestionSet.new(services)._replace(layout=bench.layout, style=bench.style)


def asking_address(asking: Asking) -> str | None:
    return address(asking.bench)


def way_back(asking: Asking) -> tuple[str, Text]:
    return f"#/workbench/{address(asking.bench)}", Message("Workbench")


def reply(asking: Asking, event: Input, services: Services) -> Reply[Asking]:
    fresh = replace(asking, news=None, problem=None)
    match event:
        case Edit("task", name) if name in TASKS:
            return Reply(replace(fresh, task=TASKS[name]))
        case Edit("corners", name) if name in PICTURING_NAMES:
            return Reply(replace(fresh, corners=PICTURING_NAMES[name]))
        case Edit("wording", text):
            return Reply(replace(fresh, typed_wording=text))
        case Edit("set", name):
            chosen = sets_on_offer(services).get(name)
            return Reply(replace(fresh, goes_to=chosen or _new_set(asking.bench, services)))
        # While the news of an added question shows, Add does nothing, so a double click adds one.
        case Press({"command": "add" | "change-confirmed" as command}) if not asking.news:
            goes_to = latest_version(asking.goes_to, services)
            if command == "change-confirmed" or not is_given_out(goes_to, services):
                return _add(fresh, goes_to, services)
            services.ask(before_a_change())
    return Reply(asking)


def sets_on_offer(services: Services) -> dict[str, QuestionSet]:
    """Gives the sets that were changed last. A set's button "Make your own" puts it first."""
    latest = (saved.question_set for saved in islice(saved_sets(services), AT_FIRST))
    return {str(checksum_of(write_link(it))): it for it in latest}


def _add(asking: Asking, old: QuestionSet, services: Services) -> Reply[Asking]:
    try:
        asking.preview()
        new = old.with_question(asking.question())
    except PuzzleError as error:
        return Reply(replace(asking, problem=error.cause))
    save_change(old, new, services)
    news = Message(
        "It is question {number} of {title}.", number=new.length, title=quoted(title_of(new))
    )
    return Reply(replace(asking, goes_to=new, news=news), say=news, focus="#news")
