"""The workbench page: a question on one side, its answer on the other."""

from shapeshadow.games.shadow_match import SHADOW_MATCH
from shapeshadow.games.shadow_match.ids import board_asking
from shapeshadow.games.shadow_match.puzzle import Clues
from shapeshadow.games.shadow_match.view.plan import PlanView
from shapeshadow.games.shadow_match.view.stage import LOWER_ONE, turntable
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Page
from shapeshadow.solids.question import Question
from shapeshadow.solids.reading import ClueError
from shapeshadow.solids.solid import Solid, block_count
from shapeshadow.solids.views import views_of
from shapeshadow.text import Label, Message, Plural, Text, Verbatim
from shapeshadow.ui.fields import choices, text_field
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, figures, link_button

from .workbench import Bench, reply, summary
from .workbench_links import address, open_bench

_LONGEST_RANK_SHOWN = 10**9

_SOURCES = {"views": Message("Enter the views"), "solid": Message("Build a solid")}
_VIEWPOINTS = {"left": Message("The left"), "right": Message("The right")}
_SIDE_NOTES = {
    "left": Message("Heights from left to right: back row first"),
    "right": Message("Heights from left to right: front row first"),
}
_RESIZES = {
    "more-rows": Message("Add row"),
    "fewer-rows": Message("Remove row"),
    "more-columns": Message("Add column"),
    "fewer-columns": Message("Remove column"),
    "clear": Label("verb", "Clear"),
}
_WAYS_TO_BROWSE = {
    "fewest": Label("which solid", "Fewest"),
    "previous": Label("which solid", "Previous"),
    "next": Label("which solid", "Next"),
    "most": Label("which solid", "Most"),
}


def _draw(bench: Bench) -> Markup:
    ask = el(
        "section.panel",
        el("h2.unseen", Message("Question")),
        choices("source", Message("Start from"), _SOURCES, bench.source),
        _views_form(bench) if bench.source == "views" else _builder(bench),
    )
    answer = el("section.panel", el("h2", Message("Answer")), _answer(bench))
    return el("div.workbench", ask, _gist(bench), answer)


def _gist(bench: Bench) -> Markup:
    """For a phone, where the full answer is out of sight while one types."""
    question = bench.question
    if isinstance(question, PuzzleError):
        return el("p.gist.unanswered", question.cause, aria_hidden=True)
    tone = None if question.solids else "unanswered"
    return el("p.gist", summary(question), cls=tone, aria_hidden=True)


def _views_form(bench: Bench) -> Markup:
    def field(name: str, label: Text, note: Text) -> Markup:
        problem = bench.question
        fault = problem.cause if isinstance(problem, ClueError) and problem.clue == name else None
        box = text_field(name, label, bench.typed[name], note, aria_invalid=fault is not None)
        return fragment(box, el("div.problem", alert(fault)))

    return fragment(
        field(
            "front", Message("Front view"), Message("Heights from left to right, up to 8 of them")
        ),
        field("side", Message("Side view"), _SIDE_NOTES[bench.side_from]),
        choices("side-from", Message("Side view seen from"), _VIEWPOINTS, bench.side_from),
        field(
            "top",
            Message("Top view (optional)"),
            Message("1 where there are blocks, back row first: 001/101/111"),
        ),
        field(
            "blocks", Message("Block count (optional)"), Message("Count only solids of this many")
        ),
    )


def _builder(bench: Bench) -> Markup:
    clues = Clues("custom", views_of(bench.solid))
    plan = PlanView(clues, bench.solid, bench.plan.cursor, follows_solid=True)
    resizes = (button("resize", label, data_change=change) for change, label in _RESIZES.items())
    return fragment(
        el("div.plan-frame", plan.draw()),
        el("p.note", Message("Tap or Enter raises a square. A digit sets its height, up to 9.")),
        el("div.button-row", button("lower", LOWER_ONE, "lower"), resizes),
    )


def _answer(bench: Bench) -> Markup | None:
    question = bench.question
    if isinstance(question, PuzzleError):
        return el("p.note", Message("The answer appears as soon as the views can be read."))
    if not question.solids:
        return alert(summary(question))
    fewest, most = question.fewest_and_most
    counts = [
        (Message("Solids"), Verbatim(question.solids)),
        (Message("Fewest blocks"), Verbatim(fewest)),
        (Message("Most blocks"), Verbatim(most)),
    ]
    solid = bench.solid if bench.shows_own_build else question.solid(bench.rank or 0)
    tallest = max(1, *question.views.front)
    picture = turntable(solid, bench.plan.angle, tallest, _caption(bench, solid), shadows=True)
    ways = (button(way, label) for way, label in _WAYS_TO_BROWSE.items())
    return fragment(
        figures(counts),
        el("div.specimen", picture, _heights(solid)),
        el("div.button-row", ways) if question.solids > 1 else None,
        _invitation(question, fewest),
    )


def _caption(bench: Bench, solid: Solid) -> Text:
    blocks, number = block_count(solid), (bench.rank or 0) + 1
    if bench.shows_own_build:
        return Plural("Your build: {count} block", "Your build: {count} blocks", blocks)
    if number > _LONGEST_RANK_SHOWN:
        return Plural("{count} block", "{count} blocks", blocks)
    return Plural(
        "No. {number}: {count} block", "No. {number}: {count} blocks", blocks, number=number
    )


def _heights(solid: Solid) -> Markup:
    rows = (el("tr", (el("td", height, data_empty=not height) for height in row)) for row in solid)
    return el("table.heights", el("caption", Message("Heights, back row first")), el("tbody", rows))


def _invitation(question: Question, fewest: int) -> Markup:
    if board := board_asking(question):
        label = Message("Play this drawing")
    elif board := board_asking(question._replace(blocks=fewest)):
        label = Plural("Play it with {count} block", "Play it with {count} blocks", fewest)
    else:
        note = Message("A drawing with exactly one answer can be played and shared as a board.")
        return el("p.note", note)
    return link_button(f"#/{SHADOW_MATCH.slug}/{board}", label, "forward", cls="primary")


WORKBENCH = Page(
    slug="workbench",
    title=Message("Workbench"),
    blurb=Message("Solve a three-view exercise, or make your own"),
    symbol="cube",
    game=SHADOW_MATCH.slug,
    open=open_bench,
    address=address,
    reply=reply,
    draw=_draw,
)
