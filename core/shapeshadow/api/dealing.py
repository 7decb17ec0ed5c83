"""These public functions deal new questions."""

from collections.abc import Sequence

from shapeshadow.classroom.sets.question_set import NUMBERS, QuestionSet, SetQuestion, read_own
from shapeshadow.classroom.typed import read_count, read_title
from shapeshadow.classroom.worksheets.examples import worked_examples
from shapeshadow.classroom.worksheets.printing import printed_set, read_site, read_versions
from shapeshadow.classroom.worksheets.recipe import Recipe
from shapeshadow.classroom.worksheets.sheets import whole_page
from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Look
from shapeshadow.text import Message, speaking

from .arguments import check_types, find_layout, find_style
from .dealing_arguments import find_language, find_mix, find_paper

MOST_DEALT = 10_000


def deal(
    game: str,
    *,
    mode: str | None = None,
    level: str | None = None,
    seed: int | str = 0,
    count: int = 1,
    layout: str | None = None,
    side_from: str | None = None,
    picture: str | None = None,
    lines: str = "grid",
) -> list[str]:
    """Deals board IDs. Within one release, the same arguments give the same boards.

    Sculptures come in the order of their journey, whatever the seed.
    """
    check_types(int | str, seed=seed)
    check_types(int, count=count)
    mix, rng = find_mix(game, mode, level), Rng(seed)
    look = Look(find_layout(layout, side_from).slug, find_style(picture, lines).slug)
    if journey := mix.game.journey:
        (only,) = mix.levels(1)
        boards = [it for it, key in journey.levels.items() if level is None or key == only.key]
        return boards[: read_count(int(count), most=len(boards))]
    levels = mix.levels(read_count(int(count), most=MOST_DEALT))
    return [mix.game.boards.id_of(mix.game.deal(level, rng, look=look)) for level in levels]


def worksheet(
    *,
    game: str = "shadow-match",
    mode: str | None = None,
    level: str | None = None,
    seed: int | str = 0,
    count: int = 6,
    paper: str = "a4",
    title: str = "",
    versions: int = 1,
    own: Sequence[str] = (),
    layout: str | None = None,
    side_from: str | None = None,
    site: str = "",
    language: str = "en",
    picture: str | None = None,
    lines: str = "grid",
    examples: bool = False,
    codes: bool = True,
) -> str:
    """Makes a self-contained HTML page of questions to print, with answers after them."""
    check_types(int | str, seed=seed, count=count, versions=versions)
    check_types(str, paper=paper, title=title, site=site, language=language)
    check_types(list | tuple, own=own)
    check_types(bool, examples=examples, codes=codes)
    mix, ours = find_mix(game, mode, level), read_own(map(str, own))
    if ours and mix.game is not EXERCISES:
        raise PuzzleError(Message("Your own exercises go on a worksheet of exercises."))
    if (examples or not codes) and mix.game is not EXERCISES:
        raise PuzzleError(
            Message("Only a worksheet of exercises can have examples, or leave out its codes.")
        )
    dealt, paper_size = read_count(count, fewest=0 if ours else 1), find_paper(paper)
    title, versions, site = read_title(title), read_versions(versions), read_site(site)
    speaker = find_language(language)
    views_layout = find_layout(layout, side_from, speaker)
    style, rng = find_style(picture, lines, speaker), Rng(seed)
    with speaking(speaker):
        if mix.game is EXERCISES:
            chosen = QuestionSet(rng.below(NUMBERS), views_layout, style).dealt_from(
                mix, dealt, rng
            )
            chosen = chosen.spliced(dealt, dealt, *(SetQuestion(it.source) for it in ours))
            questions = printed_set(chosen, chosen.later_versions(versions), site, codes)
            above = list(worked_examples(chosen)) if examples else []
        else:
            (only_level,) = mix.levels(1)
            questions = Recipe(mix.game, only_level, dealt, seed, versions=versions).printed(site)
            above = []
        return whole_page(mix, title, list(questions), versions, paper_size, above)
