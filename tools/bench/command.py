"""Speed of the command, against the time that Python takes to start and do nothing."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

from ..project import CORE
from . import limits

_ROUNDS = 21
_SOLVE = "solve --front 3,2,2 --side 2,3,2 --top 001/101/111"
_OTHERS = (
    "solve --front 97869788 --side 88978697",
    "views 321/100",
    "fold .A../BCDE/.F..",
    "deal shadow-match",
    "worksheet --game exercises --mode mixed -o sheet.html",
)


def command() -> Iterator[str]:
    runs = {"": ["-c", "pass"]} | {
        words: ["-m", "shapeshadow", *words.split()] for words in (_SOLVE, *_OTHERS)
    }
    with tempfile.TemporaryDirectory() as scratch:
        # The first round writes the bytecode, as installing would.
        _, *rounds = (
            {words: _time(arguments, scratch) for words, arguments in runs.items()}
            for _ in range(_ROUNDS + 1)
        )
    bare, *times = (median(each[words] for each in rounds) for words in runs)
    for words, taken in zip((_SOLVE, *_OTHERS), times, strict=True):
        verdict = f" ({limits.SOLVE_COMMAND.judge(taken / bare)})" if words == _SOLVE else ""
        yield f"{words}: {taken:.0f} ms, bare {bare:.0f} ms, ratio {taken / bare:.1f}{verdict}"


def _time(arguments: list[str], folder: str) -> float:
    environment = os.environ | {
        "PYTHONPATH": str(CORE),
        "PYTHONPYCACHEPREFIX": folder,
        "PYTHONDONTWRITEBYTECODE": "",
    }
    began = time.perf_counter()
    run = [sys.executable, *arguments]
    subprocess.run(run, env=environment, cwd=folder, check=True, capture_output=True)
    return 1000 * (time.perf_counter() - began)
