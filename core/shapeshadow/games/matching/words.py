"""What the matching games say."""

from shapeshadow.game import Action
from shapeshadow.kit.words import counted, listed

from .controls import PIECE_KEYS, SILHOUETTE_KEYS
from .rules import PAIR_SCORE, MatchingState

HOW_TO_PLAY = (
    "Each piece on the left fits one silhouette on the right. Drag it there, or choose the piece "
    "and then the silhouette.",
    "A pair scores 200, and all five make 1,000.",
    "Your first wrong pair is forgiven, and trying that same pair again costs nothing. Any other "
    "wrong pair is a deadlock, which ends the board.",
    "Restart clears this layout. Shuffle deals another.",
)


def prompt(_: MatchingState) -> str:
    return "Drag a piece onto its silhouette, or choose one and then the other."


def narrate(before: MatchingState, action: Action, after: MatchingState) -> str:
    verb, shape = action
    if shape in before.matched:
        return f"The {shape} is already matched."
    if verb == "select":
        return f"The {shape} is selected."
    if before.selected is None:
        return "Choose a piece first."
    if shape in after.matched:
        left = len(after.pieces) - len(after.matched)
        return f"The {shape} fits: {PAIR_SCORE} points.{f' {left} to go.' if left else ''}"
    if after is before:
        return "You have tried that pair. It costs nothing more."
    warning = " A different wrong pair ends the board." if after.status == "playing" else ""
    return f"The {before.selected} does not fit the {shape}.{warning}"


def describe(state: MatchingState) -> str:
    def column(shapes: tuple[str, ...], keys: tuple[str, ...]) -> str:
        slots = zip(keys, shapes, strict=True)
        return listed(f"{key} {shape}" for key, shape in slots if state.in_play(shape))

    return (
        f"Pieces: {column(state.pieces, PIECE_KEYS)}. "
        f"Silhouettes: {column(state.silhouettes, SILHOUETTE_KEYS)}."
    )


def verdict(state: MatchingState) -> str:
    if state.status == "lost":
        return f"Deadlock: a second wrong pair, with {counted(len(state.matched), 'pair')} made."
    return f"All five pairs, with {'one mistake' if state.wrong_pairs else 'no mistakes'}."
