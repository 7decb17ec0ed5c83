"""What the matching games say."""

from shapeshadow.protocol import Action
from shapeshadow.text import Label, Message, Plural, Sentences, Text, all_of

from .artwork import Artwork
from .controls import PIECE_KEYS, SILHOUETTE_KEYS
from .rules import PAIR_SCORE, MatchingState

HOW_TO_PLAY = (
    Message(
        "Each piece on the left fits one silhouette on the right. Drag it there, or choose the "
        "piece and then the silhouette."
    ),
    Message("A pair scores 200, and all five make 1,000."),
    Message(
        "Your first wrong pair is forgiven, and trying that same pair again costs nothing. Any "
        "other wrong pair is a deadlock, which ends the board."
    ),
    Message("Restart clears this layout. Shuffle deals another."),
)


def prompt(_: MatchingState) -> Text:
    return Message("Drag a piece onto its silhouette, or choose the piece and then the silhouette.")


def narrate(art: Artwork, before: MatchingState, action: Action, after: MatchingState) -> Text:
    verb, shape = map(str, action)
    if shape not in before.pieces:
        return prompt(before)
    name = art[shape].name
    if shape in before.matched:
        return Message("Already matched: {name}.", name=name)
    if verb == "select":
        return Message("Selected: {name}.", name=name)
    if before.selected is None:
        return Message("Choose a piece first, and then its silhouette.")
    if shape in after.matched:
        left = len(after.pieces) - len(after.matched)
        return Sentences(
            Message("A match: {name}, for {points} points.", name=name, points=PAIR_SCORE),
            Plural("{count} pair to go.", "{count} pairs to go.", left) if left else None,
        )
    if after is before:
        return Message("You have tried that pair. It costs nothing more.")
    return Sentences(
        Message(
            "No match: {piece} and {silhouette}.", piece=art[before.selected].name, silhouette=name
        ),
        Message("A different wrong pair ends the board.") if after.status == "playing" else None,
    )


def describe(art: Artwork, state: MatchingState) -> Text:
    def column(shapes: tuple[str, ...], keys: tuple[str, ...]) -> Text:
        return all_of(
            Label("a key and its picture", "{key} {name}", key=key, name=art[shape].name)
            for key, shape in zip(keys, shapes, strict=True)
            if state.in_play(shape)
        )

    return Sentences(
        Message("Pieces: {pieces}.", pieces=column(state.pieces, PIECE_KEYS)),
        Message(
            "Silhouettes: {silhouettes}.", silhouettes=column(state.silhouettes, SILHOUETTE_KEYS)
        ),
    )


def verdict(state: MatchingState) -> Text:
    if state.status == "lost":
        return Plural(
            "Deadlock: a second wrong pair, with {count} pair made.",
            "Deadlock: a second wrong pair, with {count} pairs made.",
            len(state.matched),
        )
    if state.wrong_pairs:
        return Message("All five pairs, with one mistake.")
    return Message("All five pairs, with no mistakes.")
