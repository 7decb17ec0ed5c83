"""The rules pair pieces with silhouettes, and say what a wrong pair costs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from shapeshadow.protocol import Action, Standing
from shapeshadow.protocol.standing import FULL_SCORE, Status

from .artwork.picture import Picture

BoardKind: TypeAlias = Literal["", "mixed", "first", "turned"]
"""A board's ID begins with its kind. The standard five pictures have none."""
Pair: TypeAlias = tuple[str, str]
"""A pair is a piece's shape ID, and then a silhouette's."""


@dataclass(frozen=True)
class MatchingState:
    kind: BoardKind
    pieces: tuple[str, ...]
    silhouettes: tuple[str, ...]
    fits: Mapping[str, str] = field(hash=False)
    """Maps each piece to the one silhouette that it fits."""
    pictures: Mapping[str, Picture] = field(compare=False)
    matched: frozenset[str] = frozenset()
    """Holds both the pieces and the silhouettes that are matched."""
    selected: str | None = None
    wrong_pairs: tuple[Pair, ...] = ()

    @property
    def forgives_all(self) -> bool:
        """In First steps, `wrong_pairs` holds just the latest, and only until the next move."""
        return self.kind == "first"

    @property
    def pairs_made(self) -> int:
        return len(self.matched.intersection(self.pieces))

    @property
    def status(self) -> Status:
        if len(self.wrong_pairs) > 1:
            return "lost"
        return "won" if self.pairs_made == len(self.pieces) else "playing"

    def can_select(self, piece: str) -> bool:
        return piece in self.pieces and piece not in self.matched

    def can_match(self, silhouette: str) -> bool:
        return silhouette in self.silhouettes and silhouette not in self.matched


def reduce(state: MatchingState, action: Action) -> MatchingState:
    if state.status != "playing":
        return state
    match action:
        case ("select", str(piece)) if state.can_select(piece) and piece != state.selected:
            remembered = () if state.forgives_all else state.wrong_pairs
            return replace(state, selected=piece, wrong_pairs=remembered)
        case ("match", str(silhouette)) if state.selected and state.can_match(silhouette):
            return _try_pair(state, state.selected, silhouette)
    return state


def _try_pair(state: MatchingState, piece: str, silhouette: str) -> MatchingState:
    if state.fits[piece] == silhouette:
        return replace(state, matched=state.matched | {piece, silhouette}, selected=None)
    if state.forgives_all:
        return replace(state, selected=None, wrong_pairs=((piece, silhouette),))
    if (piece, silhouette) in state.wrong_pairs:
        return state
    return replace(state, wrong_pairs=(*state.wrong_pairs, (piece, silhouette)))


def standing(state: MatchingState) -> Standing:
    score = FULL_SCORE * state.pairs_made // len(state.pieces)
    return Standing(
        state.status, score, mistakes=0 if state.forgives_all else len(state.wrong_pairs)
    )


def pairing(piece: str, silhouette: str) -> tuple[Action, Action]:
    return ("select", piece), ("match", silhouette)


def solve(state: MatchingState) -> list[Action]:
    return [action for piece in state.pieces for action in pairing(piece, state.fits[piece])]


def retrace(state: MatchingState) -> list[Action]:
    made = [(piece, state.fits[piece]) for piece in state.pieces if piece in state.matched]
    pairs = [*made, *state.wrong_pairs] if state.forgives_all else [*state.wrong_pairs, *made]
    route = [action for pair in pairs for action in pairing(*pair)]
    return [*route, ("select", state.selected)] if state.selected else route
