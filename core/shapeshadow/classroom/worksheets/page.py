"""This page deals, previews and prints a worksheet of any game."""

from typing import Any, NamedTuple

from shapeshadow.editions import NEWEST_EDITION
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.ids import read_id
from shapeshadow.games import PUZZLES, SHADOW_MATCH
from shapeshadow.kit.codes import SEEDS
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.solids.conventions import CONVENTIONS, chosen_or_usual
from shapeshadow.solids.styles import STYLES, chosen_style
from shapeshadow.text import Message, Text
from shapeshadow.ui.fields import choices, menu, text_field
from shapeshadow.ui.local_links import local_link_warning
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, link_button

from ..dealing import Dealing
from ..layouts import layout_fields
from ..left_off import take_left_form
from ..recipe import MIXED, MOST_BOARDS, Recipe
from ..sets.links import write_link as write_set_link
from ..sets.question_set import QuestionSet, SetQuestion
from .fields import VERSIONS, paper_fields, print_button
from .links import read_link, write_link
from .printing import PrintedQuestion, printed_questions
from .sheets import PAPERS, sheets, title_of

_GAMES = {game.slug: game for game in (*PUZZLES, EXERCISES)}
_ONE_PAGE, _TWO_PAGES = 6, 12


class Worksheet(NamedTuple):
    chosen: Recipe
    """These are the teacher's choices as they stand, which may not make sense yet."""
    typed_count: str
    paper: str
    dealt_from: Recipe | None = None
    dealing: Dealing[PrintedQuestion] | None = None
    """There is none while the choices make no sense."""

    def choosing(self, **changes: Any) -> "Worksheet":  # noqa: ANN401 - any field of the recipe
        return self._replace(chosen=self.chosen._replace(**changes))

    @property
    def recipe(self) -> Recipe:
        return self.chosen.checked(self.typed_count)

    @property
    def problem(self) -> Text | None:
        try:
            self.chosen.checked(self.typed_count)
        except PuzzleError as error:
            return error.cause
        return None


def open_sheet(detail: str, services: Services) -> Worksheet:
    if detail not in ("", EXERCISES.slug):
        recipe, paper = read_link(detail)
    else:
        left = take_left_form(services, "worksheets", read_link)
        recipe, paper = left or (_usual_recipe(bool(detail), services), services.paper)
    sheet = Worksheet(recipe, str(recipe.dealt_count), paper if paper in PAPERS else "a4")
    return _dealing(sheet, services)


def _usual_recipe(is_of_exercises: bool, services: Services) -> Recipe:
    game, mode = (EXERCISES, MIXED) if is_of_exercises else (SHADOW_MATCH, None)
    return Recipe.named(game, mode, None)._replace(
        dealt_count=_TWO_PAGES if is_of_exercises else _ONE_PAGE,
        seed=services.rng.below(SEEDS),
        convention=chosen_or_usual(services.layout),
        style=chosen_style(services.style),
    )


def _dealing(sheet: Worksheet, services: Services) -> Worksheet:
    """Begins to deal what is chosen. A new title or paper keeps what is dealt already."""
    if sheet.problem:
        return sheet._replace(dealt_from=None, dealing=None)
    wanted = sheet.recipe._replace(title="")
    if wanted == sheet.dealt_from:
        return sheet
    dealing = Dealing(wanted.length * wanted.versions, printed_questions(wanted, services.site))
    return sheet._replace(dealt_from=wanted, dealing=dealing)


def address(sheet: Worksheet) -> str | None:
    return None if sheet.problem else write_link(sheet.recipe, sheet.paper)


def reply(sheet: Worksheet, event: Input, services: Services) -> Reply[Worksheet]:
    said = None
    match event:
        case Edit("title", title):
            sheet = sheet.choosing(title=title)
        case Edit("count", count):
            sheet = sheet._replace(typed_count=count)
        case Edit("paper", paper) if paper in PAPERS:
            sheet = sheet._replace(paper=paper)
            services.choose_paper(paper)
        case Edit("versions", versions) if versions in VERSIONS:
            sheet = sheet.choosing(versions=int(versions))
        case Edit("layout", layout) if layout in CONVENTIONS:
            sheet = sheet.choosing(convention=CONVENTIONS[layout])
        case Edit("style", style) if style in STYLES:
            sheet = sheet.choosing(style=STYLES[style], edition=NEWEST_EDITION)
        case Edit("game" | "mode" | "level" as field, value):
            game, modes, grades, *_ = new = _after_choice(sheet.chosen, field, value)
            sheet = sheet.choosing(game=game, modes=modes, grades=grades, edition=new.edition)
        case Press({"command": "redeal"}):
            sheet = sheet.choosing(seed=services.rng.below(SEEDS), edition=NEWEST_EDITION)
            said = Message("Dealing other questions.")
    return Reply(_dealing(sheet, services), say=said)


def _after_choice(old: Recipe, field: str, value: str) -> Recipe:
    """Changes the game, the mode or the level, and keeps as much of the rest as still applies."""
    game = _GAMES.get(value, old.game) if field == "game" else old.game
    if game is EXERCISES:
        return old if old.is_of_exercises else Recipe.named(EXERCISES, MIXED, None)
    modes = [value] if field == "mode" else dict(old.modes)
    grades = [value] if field == "level" else dict(old.grades)
    levels = (level for level in game.boards.levels if level.dealt)
    level = max(levels, key=lambda it: (it.mode.slug in modes, it.name.slug in grades))
    return Recipe(game, (level.mode,), (level.name,))


def draw(sheet: Worksheet, services: Services) -> Markup:
    chosen, dealing = sheet.chosen, sheet.dealing
    dealt = dealing.questions if dealing and not dealing.progress else []
    titles = {slug: game.title for slug, game in _GAMES.items()}
    note = Message("Up to {most}, six to a page. The answers follow.", most=MOST_BOARDS)
    count = Message("Number of questions")
    fields = el(
        "section.panel",
        menu("game", Message("What to print"), titles, chosen.game.slug),
        _exercise_fields(sheet, dealt) if chosen.is_of_exercises else _puzzle_fields(chosen),
        text_field("count", count, sheet.typed_count, note, inputmode="numeric"),
        text_field("title", Message("Title"), chosen.title, Message("Optional")),
        paper_fields(chosen.versions, sheet.paper),
        local_link_warning(services.site),
        el(
            "div.button-row.always-in-view",
            alert(sheet.problem),
            print_button(bool(dealt)),
            button("redeal", Message("Other questions"), "shuffle"),
        ),
    )
    pages = sheets(title_of(sheet.recipe), dealt, chosen.versions, sheet.paper) if dealt else None
    return el("div.worksheets", fields, el("div.sheets", pages))


def _exercise_fields(sheet: Worksheet, dealt: list[PrintedQuestion]) -> Markup:
    """Exercises are chosen in a question set, so this leads to one that has the first version's."""
    chosen, link = sheet.chosen, ""
    if dealt:
        recipe = sheet.recipe
        questions = (SetQuestion(read_id(each.code)[0]) for each in dealt[: recipe.length])
        link = write_set_link(QuestionSet.from_recipe(recipe)._replace(questions=tuple(questions)))
    return fragment(
        link_button(f"#/assign/{link}", Message("Choose the questions in a set"), "pencil"),
        layout_fields(chosen.convention.slug, chosen.style.slug),
    )


def _puzzle_fields(chosen: Recipe) -> Markup:
    boards, level = chosen.game.boards, chosen.level_at(0)
    modes, levels = dict(boards.modes), dict(other.name for other in boards.levels_in(level.mode))
    return fragment(
        choices("mode", Message("Mode"), modes, level.mode.slug) if len(modes) > 1 else None,
        choices("level", Message("Level"), levels, level.name.slug) if len(levels) > 1 else None,
    )
