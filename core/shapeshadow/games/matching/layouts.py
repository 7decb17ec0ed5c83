"""Where the shapes stand: layout IDs and shuffling."""

from collections.abc import Sequence

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.ids import split_id
from shapeshadow.kit.rng import Rng
from shapeshadow.text import Message, Text

from .rules import MatchingState

DEFAULT_ID = "12345-35214"


def parse(shapes: Sequence[str], board_id: str) -> MatchingState:
    pieces, silhouettes = split_id(DEFAULT_ID if board_id == "default" else board_id, 2, DEFAULT_ID)
    return MatchingState(_column(shapes, pieces), _column(shapes, silhouettes))


def _column(shapes: Sequence[str], digits: str) -> tuple[str, ...]:
    if sorted(digits) != list("12345"):
        raise PuzzleError(
            Message("The part {part} must use each of 1 to 5 exactly once.", part=quoted(digits))
        )
    return tuple(shapes[int(digit) - 1] for digit in digits)


def layout_id(shapes: Sequence[str], state: MatchingState) -> str:
    return "-".join(
        "".join(str(shapes.index(shape) + 1) for shape in column)
        for column in (state.pieces, state.silhouettes)
    )


def title(shapes: Sequence[str], state: MatchingState) -> Text:
    is_default = layout_id(shapes, state) == DEFAULT_ID
    return Message("Default layout") if is_default else Message("Shuffled layout")


def shuffle(state: MatchingState, rng: Rng) -> MatchingState:
    """Permute both columns into a fresh, unplayed layout.

    A finished board stays as it is, even when this is called from code.
    """
    if state.status != "playing":
        return state
    return MatchingState(rng.shuffled(state.pieces), rng.shuffled(state.silhouettes))


def deal(shapes: tuple[str, ...], rng: Rng) -> MatchingState:
    def attempt() -> MatchingState | None:
        state = shuffle(MatchingState(shapes, shapes), rng)
        return None if state.pieces == state.silhouettes else state

    return first_accepted(attempt)
