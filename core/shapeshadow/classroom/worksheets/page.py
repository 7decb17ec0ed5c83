"""The page that sets up, previews and prints a worksheet."""

from typing import NamedTuple

from shapeshadow.games import EXERCISES, PUZZLES, SHADOW_MATCH
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Progress, Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press, command_of
from shapeshadow.text import Label, Message, Verbatim
from shapeshadow.ui.fields import choices, menu
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button

from .. import own
from ..deck import Deck
from ..drafts import keep_draft, take_draft
from ..order import Order, count_field, edited, exercise_fields, title_field
from ..selection import MIXED, MOST_BOARDS, Mix
from .links import Job, read_link, write_link
from .proof import MOST_VERSIONS, Proof
from .sheets import PAPERS, sheets

_GAMES = {game.slug: game for game in (EXERCISES, *PUZZLES)}
_PAPER_NAMES = {"a4": Label("paper size", "A4"), "letter": Label("paper size", "Letter")}
_VERSIONS = {str(number): Verbatim(number) for number in range(1, MOST_VERSIONS + 1)}
_ONE_PAGE, _TWO_PAGES = 6, 12


class Worksheet(NamedTuple):
    job: Job
    proof: Proof | PuzzleError


def open_sheet(detail: str, services: Services) -> Worksheet:
    if detail not in ("", EXERCISES.slug):
        return _begun(read_link(detail), services)
    if draft := take_draft(services, "worksheets", read_link):
        return _begun(
            draft._replace(order=draft.order._replace(own=own.newest(services))), services
        )
    order = Order.of_exercises(_TWO_PAGES - len(own.newest(services)), services)
    if not (detail or order.own):
        order = order._replace(mix=Mix.named(SHADOW_MATCH, None, None), number=str(_ONE_PAGE))
    return _begun(Job(order, services.paper if services.paper in PAPERS else "a4"), services)


def _begun(job: Job, services: Services, earlier: Proof | PuzzleError | None = None) -> Worksheet:
    try:
        deck = Deck(job.order.read(), job.versions)
    except PuzzleError as error:
        return Worksheet(job, error)
    if isinstance(earlier, Proof):
        retitled = earlier.deck.selection._replace(title=deck.selection.title)
        kept = earlier.deck._replace(selection=retitled)
        if kept._replace(cards=(), stream=None) == deck:  # A new title or paper needs no new deal.
            return Worksheet(job, earlier._replace(deck=kept))
    return Worksheet(job, Proof(deck, services.site))


def address(sheet: Worksheet) -> str | None:
    return write_link(sheet.job) if isinstance(sheet.proof, Proof) else None


def reply(sheet: Worksheet, event: Input, services: Services) -> Reply[Worksheet]:
    job = sheet.job
    match event:
        case Edit("paper", paper) if paper in PAPERS:
            job = job._replace(paper=paper)
            services.choose_paper(paper)
        case Edit("versions", versions) if versions in _VERSIONS:
            job = job._replace(versions=int(versions))
        case Edit("game" | "mode" | "level" as field, value):
            job = job._replace(order=job.order._replace(mix=_chosen(job.order.mix, field, value)))
        case Press({"command": "to-workbench"}):
            keep_draft(services, "worksheets", address(sheet))
        case _:
            job = job._replace(order=edited(job.order, event, services))
    said = Message("Dealing other questions.") if command_of(event) == "redeal" else None
    return Reply(_begun(job, services, sheet.proof), say=said)


def _chosen(mix: Mix, field: str, value: str) -> Mix:
    game = _GAMES.get(value, mix.game) if field == "game" else mix.game
    if game is EXERCISES:
        return mix if mix.game is EXERCISES else Mix.named(EXERCISES, MIXED, None)
    modes = [value] if field == "mode" else dict(mix.modes)
    grades = [value] if field == "level" else dict(mix.grades)
    levels = (level for level in game.boards.levels if level.dealt)
    # As much of the old choice as still applies.
    return Mix.of(game, max(levels, key=lambda it: (it.mode.slug in modes, it.name.slug in grades)))


def progress(sheet: Worksheet) -> Progress | None:
    return sheet.proof.deck.progress if isinstance(sheet.proof, Proof) else None


def advance(sheet: Worksheet) -> Worksheet:
    assert isinstance(sheet.proof, Proof)
    return sheet._replace(proof=sheet.proof.with_another())


def draw(sheet: Worksheet, services: Services) -> Markup:
    job, proof = sheet
    order, is_ready = job.order, isinstance(proof, Proof) and not proof.deck.progress
    titles = {slug: game.title for slug, game in _GAMES.items()}
    note = Message("Up to {most}, six to a page. The answers follow.", most=MOST_BOARDS)
    has_exercises = order.mix.game is EXERCISES
    if order.own and has_exercises:
        note = Message("Up to {most}. Your own come after them.", most=MOST_BOARDS)
    form = el(
        "section.panel",
        menu("game", Message("What to print"), titles, order.mix.game.slug),
        exercise_fields(order, services) if has_exercises else _puzzle_fields(order.mix),
        count_field(order, note),
        title_field(order),
        choices("versions", Message("Different versions"), _VERSIONS, str(job.versions)),
        choices("paper", Message("Paper"), dict(_PAPER_NAMES), job.paper),
        el(
            "div.button-row.always-in-view",
            alert(proof.cause) if isinstance(proof, PuzzleError) else None,
            button("print", Message("Print"), "print", cls="primary", disabled=not is_ready),
            button("redeal", Message("Other questions"), "shuffle"),
        ),
    )
    preview = sheets(proof, job.paper) if isinstance(proof, Proof) and is_ready else None
    return el("div.worksheets", form, el("div.sheets", preview))


def _puzzle_fields(mix: Mix) -> Markup:
    level, modes = mix.level_at(0, 1), dict(mix.game.boards.modes)
    levels = dict(other.name for other in mix.game.boards.levels_in(level.mode))
    return fragment(
        choices("mode", Message("Mode"), modes, level.mode.slug) if len(modes) > 1 else None,
        choices("level", Message("Level"), levels, level.name.slug) if len(levels) > 1 else None,
    )
