"""What each printed code of six or seven characters deals.

Such a code holds a seed, so a dealer that is listed here never changes, and there will be no third
edition. A new puzzle or level adds rows at the end. A new kind of exercise needs none, because its
codes describe their questions.
"""

from typing import NamedTuple

from .kit.codes import DEALT_CODE_LENGTHS, mistyped, read_dealt_code, seeds_in, write_dealt_code
from .kit.errors import TooNewError


class Dealer(NamedTuple):
    """A dealer deals one level of a game. The exercises have had two editions of theirs."""

    slot: int
    game: str
    level: str
    edition: int
    looks: int
    """It takes this many slots in a row: 1 for a puzzle, or 36 for six layouts in six styles."""

    @property
    def seeds(self) -> int:
        return seeds_in(self.slot)

    def code(self, seed: int, look_number: int = 0) -> str:
        return write_dealt_code(self.slot + look_number, seed)


def _rows(
    slot: int, game: str, modes: str, grades: str, edition: int = 1, looks: int = 1
) -> list[Dealer]:
    levels = (f"{mode}/{grade}" for mode in modes.split() for grade in grades.split())
    return [Dealer(slot + n * looks, game, it, edition, looks) for n, it in enumerate(levels)]


_THREE = "easy medium hard"
_FIRST_KINDS = "count pick-view draw-views plan pick-solid missing-view fewest-most surface"

DEALERS = (
    *_rows(0, "exercises", _FIRST_KINDS, _THREE, looks=6),
    *_rows(144, "shape-matching", "classic", "standard mixed"),
    *_rows(146, "shape-matching", "first-steps turned", _THREE),
    *_rows(168, "shadow-match", "classic", "any gentle steady tight"),
    *_rows(172, "shadow-match", "fewest totals", "easy medium hard expert"),
    *_rows(192, "shadow-matching", "classic", "standard mixed"),
    *_rows(194, "shadow-matching", "first-steps turned", _THREE),
    *_rows(216, "mirror-fold", "classic", _THREE),
    *_rows(240, "block-fit", "classic", _THREE),
    *_rows(264, "grid-paint", "classic", _THREE),
    *_rows(288, "tilt-maze", "classic", _THREE),
    *_rows(312, "exercises", f"{_FIRST_KINDS} build turned lines", _THREE, edition=2, looks=36),
    *_rows(1500, "sculptures", "classic", "light counts hollows covers chains layers"),
    # New rows go here, from slot 1506 on. The gaps above stay empty.
)
"""Each grade of each mode has a row. Sets' links rely on this order."""

NEWEST_EDITION = 2


def dealer_for(game: str, level: str, edition: int) -> Dealer:
    """Finds the dealer that a level had in an edition, or its first one if the level came later."""
    rows = [each for each in DEALERS if each.game == game and each.level == level]
    assert rows, f"DEALERS has no row for {game} {level}"
    return next((each for each in reversed(rows) if each.edition <= edition), rows[0])


def modes_in(game: str, edition: int) -> list[str]:
    """Lists the modes that a game had in an edition, in the order that links rely on."""
    levels = (each.level for each in DEALERS if each.game == game and each.edition <= edition)
    return list(dict.fromkeys(level.partition("/")[0] for level in levels))


def look_up(code: str) -> tuple[Dealer, int, int]:
    """Gives the dealer, the seed and the number of the look that a plain code names."""
    slot, seed = read_dealt_code(code)
    for dealer in DEALERS:
        if slot - dealer.slot in range(dealer.looks):
            return dealer, seed, slot - dealer.slot
    raise TooNewError() if len(code) > min(DEALT_CODE_LENGTHS) else mistyped()


def known_edition(edition: int) -> int:
    """Refuses the edition of a link from a later release."""
    if edition > NEWEST_EDITION:
        raise TooNewError
    return edition
