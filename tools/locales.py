"""The catalogues in `locales/`: collecting what there is to translate, and compiling them."""

import io
from gettext import GNUTranslations
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from shapeshadow.text import Language

from .project import CORE, LOCALES, ROOT, WEB

TEMPLATE = LOCALES / "shapeshadow.pot"

# For each kind of source: its files, and which arguments of which calls are text.
_ENGINE = ("python", {"Message": (1,), "Plural": (1, 2), "Label": ((1, "c"), 2)})
_PAGE = ("javascript", {"translate": (1,)})


def collect_messages() -> Catalog:
    catalogue = Catalog(project="Shape & Shadow")
    python = [*sorted(CORE.rglob("*.py")), ROOT / "tools/stills.py"]
    for (method, keywords), paths in ((_ENGINE, python), (_PAGE, _page_sources())):
        for path in paths:
            for _, message, _, context in extract_from_file(method, path, keywords):
                place = path.relative_to(ROOT).as_posix()
                catalogue.add(message, locations=[(place, 0)], context=context)
    return catalogue


def template_text() -> bytes:
    """With no date or line numbers, so that it changes only when the text does."""
    return _po_text(collect_messages(), omit_header=True)


def update_locales() -> None:
    LOCALES.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template_text())
    for path in _po_files():
        catalogue = _read(path)
        catalogue.update(collect_messages(), update_creation_date=False)
        path.write_bytes(_po_text(catalogue, omit_header=False))


def compile_catalogue(catalogue: Catalog) -> bytes:
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def compiled_catalogues() -> dict[str, bytes]:
    """By language code, which is the file's name."""
    return {path.stem: compile_catalogue(_read(path)) for path in _po_files()}


def language_from(code: str, compiled: bytes) -> Language:
    return Language(code, GNUTranslations(io.BytesIO(compiled)))


def languages() -> list[Language]:
    return [language_from(*entry) for entry in compiled_catalogues().items()]


def page_translations() -> dict[str, dict[str, str]]:
    """The few sentences that the page needs before, or without, the engine."""
    method, keywords = _PAGE
    english = sorted(
        {
            str(found[1])
            for path in _page_sources()
            for found in extract_from_file(method, path, keywords)
        }
    )
    return {
        code: {text: catalogue.gettext(text) for text in english} for code, catalogue in languages()
    }


def _page_sources() -> list[Path]:
    return sorted((WEB / "src").rglob("*.js"))


def _po_files() -> list[Path]:
    return sorted(LOCALES.glob("*.po"))


def _read(path: Path) -> Catalog:
    with path.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def _po_text(catalogue: Catalog, omit_header: bool) -> bytes:
    text = io.BytesIO()
    write_po(
        text,
        catalogue,
        width=100,
        omit_header=omit_header,
        ignore_obsolete=True,
        include_lineno=False,
    )
    return text.getvalue()
