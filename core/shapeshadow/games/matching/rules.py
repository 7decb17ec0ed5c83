"""Five pieces, five silhouettes, and one forgiven mistake."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from ...game import Action
from ...kit.standing import Standing, Status

PAIR_SCORE = 200

Pair: TypeAlias = tuple[str, str]
"""A piece's shape ID, then a silhouette's."""


@dataclass(frozen=True)
class Table:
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


def reduce(table: Table, action: Action) -> Table:
    if table.status != "playing":
        return table
    match action:
        case ("select", str(piece)) if table.in_play(piece) and piece != table.selected:
            return replace(table, selected=piece)
        case ("match", str(silhouette)) if table.selected and table.in_play(silhouette):
            return _try_pair(table, table.selected, silhouette)
    return table


def _try_pair(table: Table, piece: str, silhouette: str) -> Table:
    if piece == silhouette:
        return replace(table, matched=table.matched | {piece}, selected=None)
    if (piece, silhouette) in table.wrong_pairs:
        return table
    return replace(table, wrong_pairs=(*table.wrong_pairs, (piece, silhouette)))


def standing(table: Table) -> Standing:
    return Standing(table.status, PAIR_SCORE * len(table.matched), mistakes=len(table.wrong_pairs))


def pairing(piece: str, silhouette: str) -> tuple[Action, Action]:
    return ("select", piece), ("match", silhouette)


def solve(table: Table) -> list[Action]:
    return [action for shape in table.pieces for action in pairing(shape, shape)]


def retrace(table: Table) -> list[Action]:
    pairs = [*table.wrong_pairs, *((shape, shape) for shape in sorted(table.matched))]
    route = [action for pair in pairs for action in pairing(*pair)]
    return [*route, ("select", table.selected)] if table.selected else route
