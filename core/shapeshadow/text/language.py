"""The language in use, which is set for the length of one answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import Any, NamedTuple, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Language(NamedTuple):
    code: str
    """The code is written as in `<html lang>`, such as "zh-CN"."""
    catalogue: NullTranslations


ENGLISH = Language("en", NullTranslations())

_in_use = ContextVar("language", default=ENGLISH)


def language_in_use() -> Language:
    return _in_use.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    earlier = _in_use.set(language)
    try:
        yield
    finally:
        _in_use.reset(earlier)


def cached_per_language(
    size: int,
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Like `lru_cache`, but keeps each language's results apart."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @lru_cache(maxsize=size)
        def remembered(_language: Language, /, *arguments: Any, **options: Any) -> Result:  # noqa: ANN401
            return function(*arguments, **options)

        @wraps(function)
        def look_up(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result:
            return remembered(_in_use.get(), *arguments, **options)  # type: ignore[arg-type]

        return look_up

    return decorate
