"""The one error that bad input raises."""

_LONGEST_QUOTE = 40


class PuzzleError(ValueError):
    """Input that cannot be used. The message names the cause in words fit for a player."""


def quoted(text: str) -> str:
    """Quote someone's text in a message, short and printable whatever they sent."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return f"“{shown}…”" if len(text) > _LONGEST_QUOTE else f"“{shown}”"
