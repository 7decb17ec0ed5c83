"""Ships in the browser's standard library as `sitecustomize`, so it runs as Python starts."""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # `importlib` itself is still packed.

import _zstd  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

_LIBRARY = "/tmp/library.zip"
_ZIP_HEADER, _PYC_HEADER = 30, 16


class ArchiveImporter:
    """Imports bytecode from a zip file that is not compressed, faster than `zipimport` does."""

    def __init__(self, path: str) -> None:
        self._path, self._file = path, os.open(path, os.O_RDONLY)
        self._places: dict[str, tuple[int, int]] = {}
        offset = 0
        while (header := os.pread(self._file, _ZIP_HEADER + 255, offset)).startswith(b"PK\3\4"):
            size, name_end = int.from_bytes(header[22:26], "little"), _ZIP_HEADER + header[26]
            self._places[f"{path}/{header[_ZIP_HEADER:name_end].decode()}"] = (
                size,
                offset + name_end,
            )
            offset += name_end + size

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{self._path}/{name.replace('.', '/')}"
        for origin, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if origin in self._places:
                spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """Gives `None`, so that Python makes a plain module."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(self.get_data(str(module.__file__))[_PYC_HEADER:]), vars(module))

    def get_data(self, path: str) -> bytes:
        return os.pread(self._file, *self._places[path])


def import_from_wheel(path: str) -> None:
    """Each dataclass and named tuple writes source and compiles it. The wheel has the results."""
    import collections  # These two are still packed when this module loads.
    import dataclasses

    sys.meta_path.insert(0, importer := ArchiveImporter(path))
    compiled = marshal.loads(importer.get_data(f"{path}/shapeshadow/generated.marshal"))
    vars(collections)["eval"] = lambda source, *scopes: eval(compiled.get(source, source), *scopes)
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(compiled.get(source, source), *scopes)


def prepare_for_snapshot() -> None:
    """Loads all that may be needed later, because a snapshot resumes with no files."""
    # Pyodide expects a snapshot to hold these two, which the modules that we skip would import.
    for module, name in (("pyodide_js._api", "scheduleCallback"), ("pyodide_js", "loadedPackages")):
        globals()[name] = getattr(__import__(module, fromlist=[name]), name)
    _colours_on_first_use("get_theme")
    sys.meta_path[:] = [each for each in sys.meta_path if not isinstance(each, ArchiveImporter)]
    sys.path.clear()


def _unpack_library() -> None:
    packed = __loader__.get_data("library.zip.zst")  # type: ignore[name-defined]
    stream = _zstd.ZstdDecompressor()
    with open(_LIBRARY, "wb") as file:  # noqa: PTH123 - `pathlib` is still packed.
        while not stream.eof:  # A piece at a time, so that little of it lingers in a snapshot.
            file.write(stream.decompress(packed, 2**16))
            packed = b""
    sys.meta_path.insert(0, ArchiveImporter(_LIBRARY))


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(contents)


def _colours_on_first_use(name: str) -> object:
    """Swaps the stand-in for the real `_colorize`, and gives that attribute of it."""
    if name.startswith("__"):  # Python asks for these as it imports the stand-in.
        raise AttributeError(name)
    stand_in = sys.modules.pop("_colorize")
    vars(stand_in).update(vars(__import__("_colorize")))
    del stand_in.__getattr__
    return getattr(stand_in, name)


def _skip_what_the_engine_never_uses() -> None:
    """Pyodide imports an event loop and a package loader, which only micropip needs."""
    _stand_in("asyncio")
    _stand_in("_colorize", __getattr__=_colours_on_first_use)  # Only a traceback needs it.
    _stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
    folders = {"SITE_PACKAGES": object(), "DSO_DIR": object()}
    _stand_in("pyodide._package_loader", init_loaded_packages=lambda: None, **folders)


gc.disable()  # Importing makes next to no garbage. `boot.js` turns the collector back on.
_unpack_library()
if "ENGINE_ONLY" in os.environ:
    _skip_what_the_engine_never_uses()
