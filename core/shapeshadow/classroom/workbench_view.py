"""The workbench page: a question on one side, its answer on the other."""

from shapeshadow.game import Page
from shapeshadow.games.shadow_match.puzzle import Clues
from shapeshadow.games.shadow_match.view.board import turntable
from shapeshadow.games.shadow_match.view.plan import PlanView
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.words import counted
from shapeshadow.solids.views import Solid, block_count, views_of
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, choices, figures, link_button, text_field

from .questions import ClueError, Question
from .workbench import Bench, address, open_bench, summary, update

_LONGEST_RANK_SHOWN = 10**9


def _draw(bench: Bench) -> Markup:
    sources = {"views": "Enter the views", "solid": "Build a solid"}
    ask = el(
        "section.panel",
        el("h2.unseen", "Question"),
        choices("source", "Start from", sources, bench.source),
        _views_form(bench) if bench.source == "views" else _builder(bench),
    )
    answer = el("section.panel", el("h2", "Answer"), _answer(bench))
    return el("div.workbench", _gist(bench), ask, answer)


def _gist(bench: Bench) -> Markup:
    """For a phone, where the full answer is out of sight while one types."""
    question = bench.question
    answered = isinstance(question, Question) and question.count
    text = summary(question) if isinstance(question, Question) else str(question)
    return el("div.gist", el("p", text), cls=None if answered else "unanswered", aria_hidden=True)


def _views_form(bench: Bench) -> Markup:
    first_row = "back" if bench.side_from == "left" else "front"
    sides = {"left": "The left", "right": "The right"}
    fields = {
        "front": ("Front view", "Heights from left to right, up to 8 of them"),
        "side": ("Side view", f"Heights from left to right: {first_row} row first"),
        "top": ("Top view (optional)", "1 where there are blocks, back row first: 001/101/111"),
        "blocks": ("Block count (optional)", "Count only solids of this many"),
    }

    def field(name: str) -> Markup:
        label, note = fields[name]
        problem = bench.question
        at_fault = isinstance(problem, ClueError) and problem.clue == name
        box = text_field(name, label, getattr(bench, name), note, aria_invalid=at_fault)
        return fragment(box, el("div.problem", at_fault and alert(str(problem))))

    viewpoint = choices("side-from", "Side view seen from", sides, bench.side_from)
    return fragment(field("front"), field("side"), viewpoint, field("top"), field("blocks"))


def _builder(bench: Bench) -> Markup:
    plan = PlanView(
        Clues("custom", views_of(bench.solid)), bench.solid, bench.cursor.cell, checked=False
    )
    changes = {
        "more-rows": "Add row",
        "fewer-rows": "Remove row",
        "more-columns": "Add column",
        "fewer-columns": "Remove column",
        "clear": "Clear",
    }
    return fragment(
        el("div.plan-frame", plan.draw()),
        el("p.note", "Tap or Enter raises a square. A digit sets its height, up to 9."),
        el(
            "div.button-row",
            button("lower", "Lower one", "lower"),
            (button("resize", label, data_change=change) for change, label in changes.items()),
        ),
    )


def _answer(bench: Bench) -> Markup | None:
    question = bench.question
    if isinstance(question, PuzzleError):
        return el("p.note", "The answer appears as soon as the views can be read.")
    if not (count := question.count):
        return alert(summary(question))
    fewest, most = question.fewest_and_most
    position, solid = _on_show(bench, question)
    name = f"{position}: {counted(block_count(solid), 'block')}"
    tallest = max(1, *question.views.front)
    ways = {"fewest": "Fewest", "previous": "Previous", "next": "Next", "most": "Most"}
    return fragment(
        figures(
            [("Solids", f"{count:,}"), ("Fewest blocks", str(fewest)), ("Most blocks", str(most))]
        ),
        el(
            "div.specimen",
            turntable(solid, bench.cursor.angle, tallest, name, shadows=True),
            _heights(solid),
        ),
        el("div.button-row", (button(way, label) for way, label in ways.items()))
        if count > 1
        else None,
        _invitation(question, fewest),
    )


def _on_show(bench: Bench, question: Question) -> tuple[str, Solid]:
    if bench.shows_own_build:
        return "Your build", bench.solid
    rank = bench.rank or 0
    return f"No. {rank + 1:,}" if rank < _LONGEST_RANK_SHOWN else "This one", question.solid(rank)


def _heights(solid: Solid) -> Markup:
    rows = (el("tr", (el("td", height, data_empty=not height) for height in row)) for row in solid)
    return el("table.heights", el("caption", "Heights, back row first"), el("tbody", rows))


def _invitation(question: Question, fewest: int) -> Markup:
    if board := question.board_id():
        return link_button(f"#/shadow-match/{board}", "Play this drawing", "forward", cls="primary")
    if board := Question(question.views, fewest).board_id():
        label = f"Play it with {counted(fewest, 'block')}"
        return link_button(f"#/shadow-match/{board}", label, "forward", cls="primary")
    return el("p.note", "A drawing with exactly one answer can be played and shared as a board.")


WORKBENCH = Page(
    slug="workbench",
    title="Workbench",
    blurb="Solve any three-view exercise, or make your own",
    symbol="cube",
    game="shadow-match",
    open=open_bench,
    address=address,
    update=update,
    draw=_draw,
)
