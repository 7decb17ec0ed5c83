"""How the shell names a board and a result."""

from shapeshadow.play.run import Run
from shapeshadow.text import Message, Plural, Sentences, Text

PRACTICE_NOTES = {
    "restarted": Message("Practice, as you restarted: no record."),
    "hinted": Message("Practice, as you took a hint: no record."),
    "replayed": Message("Practice, as this is a replay: no record."),
}


def board_title(run: Run) -> Text:
    if run.daily:
        return Message("Daily {date}", date=run.daily)
    boards = run.game.boards
    return boards.title_of(run.states[0]) or boards.level_title(run.level)


def spoken_result(run: Run) -> Text:
    score = run.standing.score
    if run.standing.status == "won":
        return Plural("Solved: {count} point.", "Solved: {count} points.", score)
    return Plural("Not this time: {count} point.", "Not this time: {count} points.", score)


def share_text(run: Run) -> Text:
    """The result, with nothing in it that gives the board away."""
    names = {"game": run.game.title, "board": board_title(run)}
    if not run.standing.over:
        return Message("Try this board of {game} ({board}):", **names)
    moves = run.standing.moves
    return Sentences(
        Message("{game} ({board}).", **names),
        spoken_result(run),
        Plural("{count} move.", "{count} moves.", moves) if moves else None,
        Message("It was practice.") if run.practice else None,
    )
