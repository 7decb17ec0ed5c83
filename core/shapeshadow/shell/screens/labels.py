"""How the shell names a level, a board and a result."""

from shapeshadow.game import AnyGame, Level
from shapeshadow.kit.words import counted

from ..run import Run

PRACTICE_NOTES = {
    "restarted": "Practice, as you restarted: no record.",
    "hinted": "Practice, as you took a hint: no record.",
    "replayed": "Practice, as this is a replay: no record.",
}


def level_label(game: AnyGame, level: Level) -> str:
    name = level.name.capitalize()
    return f"{level.mode.capitalize()} · {name}" if len(game.modes) > 1 and level.dealt else name


def board_label(run: Run) -> str:
    if run.daily:
        return f"Daily {run.daily}"
    if run.game.default_board:
        return "Default layout" if run.board == run.game.default_board else "Shuffled layout"
    return level_label(run.game, run.level)


def headline(run: Run) -> str:
    return "Solved" if run.standing.status == "won" else "Not this time"


def share_text(run: Run) -> str:
    """The result, with nothing in it that gives the board away."""
    standing, name = run.standing, f"{run.game.title} ({board_label(run)})"
    if not standing.over:
        return f"Try this board of {name}:"
    outcome = "solved" if standing.status == "won" else "not solved"
    moves = f" in {counted(standing.moves, 'move')}" if standing.moves else ""
    practice = ", as practice" if run.practice else ""
    return f"{name}: {outcome}{moves}, {counted(standing.score, 'point')}{practice}."
