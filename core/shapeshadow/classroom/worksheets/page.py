"""This page deals, previews and prints a worksheet of puzzles."""

from typing import NamedTuple

from shapeshadow.editions import NEWEST_EDITION
from shapeshadow.exercises import EXERCISES
from shapeshadow.games.shadow_match.game import SHADOW_MATCH
from shapeshadow.kit.codes import SEEDS
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Moved, Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.puzzles import PUZZLES
from shapeshadow.text import Message, Text, Verbatim
from shapeshadow.text.regions import PaperSize
from shapeshadow.ui.fields import choices, menu, text_field
from shapeshadow.ui.local_links import local_link_warning
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, link_button

from ..dealing import Dealing
from ..folds import fold
from ..mix import MIXED, Mix
from ..released import worksheet_links
from ..sets.links import write_link as write_set_link
from ..sets.question_set import QuestionSet
from ..typed import MOST_BOARDS, read_count, read_title
from .fields import VERSIONS, paper_fields, print_button
from .links import read_link, write_link
from .printing import PrintedQuestion
from .recipe import Recipe
from .sheets import PAPERS, sheets

_GAMES = {game.slug: game for game in PUZZLES}
_ONE_PAGE, _TWO_PAGES = 6, 12


class Worksheet(NamedTuple):
    recipe: Recipe
    typed_count: str
    typed_title: str
    paper: PaperSize
    dealing: Dealing[PrintedQuestion]
    problem: Text | None = None
    """These words say why the count or the title cannot be used."""


def open_sheet(detail: str, services: Services) -> Worksheet:
    if detail == EXERCISES.slug:
        mix = Mix.named(EXERCISES, MIXED, None)
        new_set = QuestionSet.new(services).dealt_from(mix, _TWO_PAGES, services.rng)
        raise Moved(f"#/print/{write_set_link(new_set)}")
    if detail.startswith(worksheet_links.PREFIX):
        raise Moved(f"#/print/{detail}")
    level = SHADOW_MATCH.boards.levels[0]
    usual = Recipe(SHADOW_MATCH, level, _ONE_PAGE, services.rng.below(SEEDS))
    recipe, title, paper = read_link(detail) if detail else (usual, "", services.paper)
    return Worksheet(recipe, str(recipe.length), title, paper, _dealing(recipe, services))


def _dealing(recipe: Recipe, services: Services) -> Dealing[PrintedQuestion]:
    return Dealing(recipe.length * recipe.versions, recipe.printed(services.site))


def address(sheet: Worksheet) -> str | None:
    if sheet.problem:
        return None
    return write_link(sheet.recipe, read_title(sheet.typed_title), sheet.paper)


def reply(sheet: Worksheet, event: Input, services: Services) -> Reply[Worksheet]:
    recipe, said = sheet.recipe, None
    match event:
        case Edit("title", title):
            sheet = sheet._replace(typed_title=title)
        case Edit("count", count):
            sheet = sheet._replace(typed_count=count)
        case Edit("paper", paper) if paper in PAPERS:
            sheet = sheet._replace(paper=paper)
            services.choose_paper(paper)
        case Edit("versions", versions) if versions in VERSIONS:
            recipe = recipe._replace(versions=int(versions))
        case Edit("game" | "mode" | "level" as field, value):
            recipe = _after_choice(recipe, field, value)
        case Press({"command": "redeal"}):
            recipe = recipe._replace(seed=services.rng.below(SEEDS), edition=NEWEST_EDITION)
            said = Message("Dealing other questions.")
    problem = None
    try:
        recipe = recipe._replace(length=read_count(sheet.typed_count))
        read_title(sheet.typed_title)
    except PuzzleError as error:
        problem = error.cause
    dealing = sheet.dealing if recipe == sheet.recipe else _dealing(recipe, services)
    return Reply(sheet._replace(recipe=recipe, dealing=dealing, problem=problem), say=said)


def _after_choice(old: Recipe, field: str, value: str) -> Recipe:
    """Changes the game, the mode or the level, and keeps as much of the rest as still applies."""
    game = _GAMES.get(value, old.game) if field == "game" else old.game
    mode = value if field == "mode" else old.level.mode.slug
    grade = value if field == "level" else old.level.name.slug
    levels = (level for level in game.boards.levels if level.dealt)
    level = max(levels, key=lambda it: (it.mode.slug == mode, it.name.slug == grade))
    return old._replace(game=game, level=level, edition=NEWEST_EDITION)


def draw(sheet: Worksheet, services: Services) -> Markup:
    recipe, is_ready = sheet.recipe, not (sheet.problem or sheet.dealing.progress)
    titles = {slug: game.title for slug, game in _GAMES.items()}
    note = Message("Up to {most}, six to a page. The answers follow.", most=MOST_BOARDS)
    if recipe.game.paper.is_large:
        note = Message("Up to {most}, two to a page. The answers follow.", most=MOST_BOARDS)
    count = Message("Number of questions")
    from_course = Message("Print questions from the course")
    title = text_field("title", Message("Title"), sheet.typed_title, Message("Optional"))
    more = Message("Title, versions and paper")
    fields = el(
        "section.flat",
        link_button(f"#/worksheets/{EXERCISES.slug}", from_course, "list"),
        menu("game", Message("Or print a puzzle"), titles, recipe.game.slug),
        _level_fields(recipe),
        text_field("count", count, sheet.typed_count, note, inputmode="numeric"),
        el(
            "div.button-row",
            print_button(is_ready),
            button("redeal", Message("Other questions"), "shuffle"),
        ),
        fold("sheet", more, title, paper_fields(recipe.versions, sheet.paper)),
        alert(sheet.problem),
        local_link_warning(services.site),
    )
    return el("div.worksheets", fields, el("div.sheets", _pages(sheet) if is_ready else None))


def _pages(sheet: Worksheet) -> Markup:
    recipe, title = sheet.recipe, read_title(sheet.typed_title)
    heading = Verbatim(title) if title else Mix.of(recipe.game, recipe.level).title
    return sheets(heading, sheet.dealing.questions, recipe.versions, sheet.paper)


def _level_fields(recipe: Recipe) -> Markup:
    boards, level = recipe.game.boards, recipe.level
    modes, levels = dict(boards.modes), dict(other.name for other in boards.levels_in(level.mode))
    return fragment(
        choices("mode", Message("Mode"), modes, level.mode.slug) if len(modes) > 1 else None,
        choices("level", Message("Level"), levels, level.name.slug) if len(levels) > 1 else None,
    )
