"""Runs inside Pyodide, with the engine installed, because only that Python writes its bytecode.

Reads /build/in and writes /build/out: the standard library cut down to what is imported, and the
two wheels with bytecode in place of source. Compiling at start-up is what makes stock slow.
"""

import collections
import dataclasses
import sys
from types import CodeType
from typing import Any

# The code that dataclasses and named tuples write for the engine, by its source.
GENERATED: dict[str, CodeType] = {}


def run_and_keep(source: str, mode: str, *scopes: dict[str, Any]) -> object:
    GENERATED[source] = compile(source, "<string>", mode, dont_inherit=True)
    return eval(GENERATED[source], *scopes)


vars(collections)["eval"] = lambda source, *scopes: run_and_keep(source, "eval", *scopes)
vars(dataclasses)["exec"] = lambda source, *scopes: run_and_keep(source, "exec", *scopes)
import shapeshadow.browser  # noqa: E402

shapeshadow.browser.load_everything()
del vars(collections)["eval"], vars(dataclasses)["exec"]

# In the order in which they finished loading.
IMPORTED = {name: getattr(module, "__spec__", None) for name, module in sys.modules.copy().items()}

# These are imported late, so that they are not mistaken for what the page needs.
import ast  # noqa: E402
import base64  # noqa: E402
import hashlib  # noqa: E402
import importlib.util  # noqa: E402
import io  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

from compression import zstd  # type: ignore[import-not-found]  # noqa: E402

IN, OUT = Path("/build/in"), Path("/build/out")
# These are imported only in case they are wanted, by modules that cope without them.
OPTIONAL = ("bz2.", "lzma.", "compression/", "ssl.", "_ssl.")
# These are large, and imported for work that never comes up here, so a stand-in replaces each.
# The build installs the engine with what is left, and stops if that fails.
UNUSED = (
    *("ipaddress.", "locale.", "selectors.", "socket.", "subprocess.", "tarfile."),
    *("html/parser.", "_markupbase.", "pyodide/http/"),
    *("asyncio/base_events.", "asyncio/base_subprocess.", "asyncio/graph.", "asyncio/locks."),
    *("asyncio/protocols.", "asyncio/queues.", "asyncio/selector_events.", "asyncio/sslproto."),
    *("asyncio/staggered.", "asyncio/streams.", "asyncio/subprocess.", "asyncio/taskgroups."),
    *("asyncio/transports.", "asyncio/trsock."),
)
STAND_IN = b"""
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (Exception,), {})
"""
# Python is told not to compare the bytecode with a source, so it needs no hash of one.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def bytecode(source: bytes, name: str) -> bytes:
    tree = ast.parse(source)
    is_pyodide = name.startswith(("pyodide/", "_pyodide/"))
    if is_pyodide:
        shorten_docstrings(tree)
    if name.startswith("shapeshadow/"):
        drop_annotations(tree)
    move_to_line(tree, 1)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if is_pyodide else 2)
    return _HEADER + marshal.dumps(code)


def move_to_line(node: ast.AST, line: int) -> None:
    """Puts each function on its first line, because exact lines are a ninth of the bytecode."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        line = node.lineno
    if hasattr(node, "lineno"):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    for child in ast.iter_child_nodes(node):
        move_to_line(child, line)


def shorten_docstrings(tree: ast.Module) -> None:
    """Pyodide reads its own docstrings, so each must stay, but a word will do."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = "Cut."


def drop_annotations(tree: ast.Module) -> None:
    """Python would compile them into a second function beside each function, class and module.

    Dataclasses and named tuples need only the names of their fields, so each keeps a blank one.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
            node.annotation = ast.copy_location(ast.Name("object"), node)


def zipped(files: dict[str, bytes]) -> bytes:
    """The files are not compressed one by one, because an archive compresses better as a whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def source_of(file: str, library: zipfile.ZipFile) -> bytes:
    if file == "html/entities.py":  # `html.unescape` looks in this table.
        return b"html5 = {}"
    return STAND_IN if file.startswith(UNUSED) else library.read(file)


def compile_modules(names: list[str]) -> dict[str, bytes]:
    """Those of the named modules that came from the standard library's archive."""
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    origins = {spec.origin for name in names if (spec := IMPORTED[name])}
    with zipfile.ZipFile(path) as library:
        return {
            f"{file}c": bytecode(source_of(file, library), file)
            for file in library.namelist()
            if f"{path}/{file}" in origins and not file.startswith(OPTIONAL)
        }


def trim_library() -> None:
    """Python reads its first few modules itself. Then `sitecustomize` unpacks all the others."""
    names = list(IMPORTED)
    after_site = names.index("site") + 1
    first, others = compile_modules(names[:after_site]), compile_modules(names[after_site:])
    start_up = bytecode((IN / "sitecustomize.py").read_bytes(), "sitecustomize.py")
    packed = zstd.compress(zipped(others), level=19)
    files = {**first, "sitecustomize.pyc": start_up, "library.zip.zst": packed}
    (OUT / "python_stdlib.zip").write_bytes(zipped(files))


def compile_wheel(path: Path, added: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()} | added
    for name in [name for name in files if name.endswith(".py")]:
        source = files.pop(name)
        if not name.startswith("micropip/") or was_imported(name):
            files[f"{name}c"] = bytecode(source, name)
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    lines = [
        record_line(name, content) for name, content in sorted(files.items()) if name != record
    ]
    files[record] = "\n".join([*lines, f"{record},,", ""]).encode()
    (OUT / path.name).write_bytes(zipped(files))


def was_imported(file: str) -> bool:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in IMPORTED


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}"


trim_library()
compile_wheel(next(IN.glob("micropip-*.whl")), {})
generated = {"shapeshadow/generated.marshal": marshal.dumps(GENERATED)}
compile_wheel(next(IN.glob("shapeshadow-*.whl")), generated)
