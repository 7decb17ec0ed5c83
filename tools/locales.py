"""The catalogues in `locales/`: collecting what there is to translate, and compiling them."""

import io
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from shapeshadow.text import Language
from shapeshadow.text.catalogues import AFTER_CONTEXT, BETWEEN_FORMS, BETWEEN_MESSAGES, Catalogue
from shapeshadow.text.messages import FromCldr

from . import cldr
from .project import CORE, LOCALES, ROOT, WEB, StepError

TEMPLATE = LOCALES / "shapeshadow.pot"
COMPILED = CORE / "shapeshadow/text/compiled.py"

_PROJECT = "Shape & Shadow"
_PAGE_SOURCES = sorted((WEB / "src").rglob("*.js"))
# For each kind of source: its language, and which arguments of which calls are text.
_ENGINE = ("python", {"Message": (1,), "Plural": (1, 2), "Label": ((1, "c"), 2)})
_PAGE = ("javascript", {"translate": (1,)})


@cache
def collect_messages() -> Catalog:
    engine = sorted(set(CORE.rglob("*.py")) - {COMPILED})
    return _extract([*engine, ROOT / "tools/stills.py", *_PAGE_SOURCES])


def template_text() -> bytes:
    """The template has no date or line numbers, so that it changes only when the text does."""
    return _po_text(collect_messages(), is_template=True)


def update_locales(new_code: str | None = None) -> None:
    begun = {new_code: _empty_catalogue(new_code)} if new_code else {}
    TEMPLATE.write_bytes(template_text())
    for code, catalogue in (begun | read_catalogues()).items():
        catalogue.update(collect_messages(), no_fuzzy_matching=True, update_creation_date=False)
        (LOCALES / f"{code}.po").write_bytes(_po_text(catalogue, is_template=False))


@cache
def read_catalogues() -> dict[str, Catalog]:
    """Read each `.po` file, under the language code that is its name."""
    return {
        path.stem: read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        for path in sorted(LOCALES.glob("*.po"))
    }


def write_compiled() -> None:
    english, translations = _compile(read_catalogues())
    tables = {"ENGLISH": english, "TRANSLATIONS": translations, **cldr.regional_habits()}
    tables["COUNTRIES_OF_ZONES"] = cldr.countries_of_zones()
    source = "# Made by build.py.\n" + "".join(f"{name} = {it!r}\n" for name, it in tables.items())
    if not COMPILED.exists() or COMPILED.read_text(encoding="utf-8") != source:
        COMPILED.write_text(source, encoding="utf-8")


def languages(catalogues: Mapping[str, Catalog] | None = None) -> list[Language]:
    english, translations = _compile(read_catalogues() if catalogues is None else catalogues)
    return [Language(code, Catalogue(english, *each)) for code, each in translations.items()]


def page_translations(sources: Iterable[Path] = _PAGE_SOURCES) -> dict[str, dict[str, str]]:
    """The few sentences that the page needs before, or without, the engine."""
    english = sorted({str(it.id) for it in _extract(sources) if it.id})
    return {
        code: {text: catalogue.gettext(text) for text in english} for code, catalogue in languages()
    }


def _extract(paths: Iterable[Path]) -> Catalog:
    catalogue = Catalog(project=_PROJECT)
    for path in paths:
        method, keywords = _ENGINE if path.suffix == ".py" else _PAGE
        place = path.relative_to(ROOT).as_posix()
        for _, message, _, context in extract_from_file(method, path, keywords):
            catalogue.add(message, locations=[(place, 0)], context=context)
    return catalogue


def _empty_catalogue(code: str) -> Catalog:
    try:
        return Catalog(Locale.parse(code, sep="-"), project=_PROJECT, fuzzy=False)
    except (ValueError, UnknownLocaleError):
        raise StepError(f"{code} is not a language code such as it or pt-BR.") from None


def _compile(catalogues: Mapping[str, Catalog]) -> tuple[bytes, dict[str, tuple[str, bytes]]]:
    """Pack the catalogues into the form that `shapeshadow.text.catalogues` reads."""
    finished = {code: _finished_translations(catalogue) for code, catalogue in catalogues.items()}
    keys = list(dict.fromkeys(key for words in finished.values() for key in words))
    return _packed(keys), {
        code: (catalogues[code].plural_expr, _packed(words.get(key, "") for key in keys))
        for code, words in finished.items()
    }


def _finished_translations(catalogue: Catalog) -> dict[str, str]:
    standard = cldr.translations(Locale.parse(catalogue.locale)).items()
    messages = [*(Message(*pair, context=FromCldr.CONTEXT) for pair in standard), *catalogue]
    return {_key(each): _forms(each.string) for each in messages if _is_finished(each)}


def _is_finished(message: Message) -> bool:
    has_every_form = all(_forms(message.string).split(BETWEEN_FORMS))
    return bool(message.id) and has_every_form and not message.fuzzy


def _key(message: Message) -> str:
    return (message.context + AFTER_CONTEXT if message.context else "") + _forms(message.id)


def _forms(text: str | Iterable[str] | None) -> str:
    return text if isinstance(text, str) else BETWEEN_FORMS.join(text or ())


def _packed(texts: Iterable[str]) -> bytes:
    return BETWEEN_MESSAGES.join(texts).encode()


def _po_text(catalogue: Catalog, is_template: bool) -> bytes:
    """Only the template says where each message is, so that moving code changes one file."""
    text = io.BytesIO()
    write_po(
        text,
        catalogue,
        width=100,
        omit_header=is_template,
        no_location=not is_template,
        ignore_obsolete=True,
        include_lineno=False,
    )
    return text.getvalue()
