"""Five pieces, five silhouettes, and one forgiven mistake."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from shapeshadow.protocol import Action
from shapeshadow.protocol.standing import Standing, Status

PAIR_SCORE = 200

Pair: TypeAlias = tuple[str, str]
"""A piece's shape ID, then a silhouette's."""


@dataclass(frozen=True)
class MatchingState:
    pieces: tuple[str, ...]
    silhouettes: tuple[str, ...]
    matched: frozenset[str] = frozenset()
    selected: str | None = None
    wrong_pairs: tuple[Pair, ...] = ()

    @property
    def status(self) -> Status:
        if len(self.wrong_pairs) > 1:
            return "lost"
        return "won" if len(self.matched) == len(self.pieces) else "playing"

    def in_play(self, shape: str) -> bool:
        return shape in self.pieces and shape not in self.matched


def reduce(state: MatchingState, action: Action) -> MatchingState:
    if state.status != "playing":
        return state
    match action:
        case ("select", str(piece)) if state.in_play(piece) and piece != state.selected:
            return replace(state, selected=piece)
        case ("match", str(silhouette)) if state.selected and state.in_play(silhouette):
            return _try_pair(state, state.selected, silhouette)
    return state


def _try_pair(state: MatchingState, piece: str, silhouette: str) -> MatchingState:
    if piece == silhouette:
        return replace(state, matched=state.matched | {piece}, selected=None)
    if (piece, silhouette) in state.wrong_pairs:
        return state
    return replace(state, wrong_pairs=(*state.wrong_pairs, (piece, silhouette)))


def standing(state: MatchingState) -> Standing:
    return Standing(state.status, PAIR_SCORE * len(state.matched), mistakes=len(state.wrong_pairs))


def pairing(piece: str, silhouette: str) -> tuple[Action, Action]:
    return ("select", piece), ("match", silhouette)


def solve(state: MatchingState) -> list[Action]:
    return [action for shape in state.pieces for action in pairing(shape, shape)]


def retrace(state: MatchingState) -> list[Action]:
    pairs = [*state.wrong_pairs, *((shape, shape) for shape in sorted(state.matched))]
    route = [action for pair in pairs for action in pairing(*pair)]
    return [*route, ("select", state.selected)] if state.selected else route
