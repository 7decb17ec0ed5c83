"""Holds all that the matching games say."""

from shapeshadow.protocol import Action
from shapeshadow.text import Label, Message, Plural, Sentences, Spoken, Text, all_of

from .controls import piece_keys, silhouette_keys
from .rules import MatchingState

_MATCHED = Label("a picture", "matched")


def prompt(state: MatchingState) -> Text:
    if state.kind == "turned":
        return Message(
            "Each shadow is rotated, never flipped. Choose a piece, and then its shadow."
        )
    return Message("Drag a piece onto its silhouette, or choose the piece and then the silhouette.")


def piece_label(state: MatchingState, key: str, shape: str) -> Text:
    return Message("Piece {key}: {name}", key=key, name=_what(state, shape))


def silhouette_label(state: MatchingState, key: str, shape: str) -> Text:
    return Message("Silhouette {key}: {name}", key=key, name=_what(state, shape))


def _what(state: MatchingState, shape: str) -> Text:
    picture = state.pictures[shape]
    return _MATCHED if shape in state.matched else picture.in_words or picture.name


def _name(state: MatchingState, shape: str) -> Text:
    """Shapes with no names of their own go by their keys."""
    picture = state.pictures[shape]
    if picture.in_words is None:
        return picture.name
    keys = piece_keys(state) | silhouette_keys(state)
    key = next(key for key, other in keys.items() if other == shape)
    return Label("a shape and its key", "{name} {key}", name=picture.name, key=key)


def narrate(before: MatchingState, action: Action, after: MatchingState) -> Text:
    verb, shape = map(str, action)
    name = _name(before, shape)
    if shape in before.matched:
        return Spoken(Message("Already matched: {name}.", name=name))
    if verb == "select":
        return Spoken(Message("Selected: {name}.", name=name))
    if before.selected is None:
        return Message("Choose a piece first, and then its silhouette.")
    piece = _name(before, before.selected)
    if shape in after.matched:
        left = len(after.pieces) - after.pairs_made
        to_go = Plural("{count} pair to go.", "{count} pairs to go.", left) if left else None
        return Spoken(Sentences(Message("A match: {name}.", name=piece), to_go))
    if after is before:
        return Message("You have tried that pair. It costs nothing more.")
    is_last_chance = after.status == "playing" and not after.forgives_all
    return Sentences(
        Spoken(Message("No match: {piece} and {silhouette}.", piece=piece, silhouette=name)),
        Message("A different wrong pair ends the board.") if is_last_chance else None,
    )


def describe(state: MatchingState) -> Text:
    pieces, silhouettes = (
        {key: shape for key, shape in keys.items() if shape not in state.matched}
        for keys in (piece_keys(state), silhouette_keys(state))
    )
    if state.kind == "turned":  # Each is a list of squares, so it needs a sentence of its own.
        labels = [
            *(piece_label(state, *slot) for slot in pieces.items()),
            *(silhouette_label(state, *slot) for slot in silhouettes.items()),
        ]
        return Sentences(
            *(Label("a label as a sentence", "{label}.", label=label) for label in labels)
        )

    def column(slots: dict[str, str]) -> Text:
        return all_of(
            Label("a key and its picture", "{key} {name}", key=key, name=_name(state, shape))
            for key, shape in slots.items()
        )

    return Sentences(
        Message("Pieces: {pieces}.", pieces=column(pieces)),
        Message("Silhouettes: {silhouettes}.", silhouettes=column(silhouettes)),
    )


def verdict(state: MatchingState) -> Text:
    if state.status == "lost":
        return Message("That was a second wrong pair, so this board is over.")
    if state.forgives_all:
        return Message("Every picture has found its shadow.")
    if state.wrong_pairs:
        return Message("All five pairs, with one mistake.")
    return Message("All five pairs, with no mistakes.")
