"""A later release may store fields and values that this one does not know. They pass through."""

from typing import Any


def carried_over(stored: Any, as_read: Any, changed: Any) -> Any:  # noqa: ANN401 - any JSON
    """Makes in `stored` just the changes that led from `as_read` to `changed`.

    If {"best": 900, "stars": 2} was read as {"best": 900}, and that was changed to {"best": 1000},
    this gives {"best": 1000, "stars": 2}.
    """
    if changed == as_read:
        return stored
    match stored, as_read, changed:
        case dict(), dict(), dict():
            unknown = {name: value for name, value in stored.items() if name not in as_read}
            return unknown | _each_carried_over(stored, as_read, changed)
        case list(), list(), list() if all(isinstance(it, dict) for it in (*stored, *changed)):
            return list(_each_carried_over(*map(_by_key, (stored, as_read, changed))).values())
    return changed


def _each_carried_over(
    stored: dict[Any, Any], as_read: dict[Any, Any], changed: dict[Any, Any]
) -> dict[Any, Any]:
    return {
        name: carried_over(stored[name], as_read[name], value)
        if name in stored and name in as_read
        else value
        for name, value in changed.items()
    }


def _by_key(objects: list[dict[str, Any]]) -> dict[str, Any]:
    """An object in a list is known by its `key`, as a student is, or else by its place."""
    return {str(it.get("key", f"at {place}")): it for place, it in enumerate(objects)}
