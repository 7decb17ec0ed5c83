"""The examples in the docs are true."""

import doctest
import re
import shlex

import pytest

from shapeshadow import PuzzleError
from shapeshadow.cli.main import main
from tools.project import ROOT

from .tab import BY_SLUG

COMMAND_LINE = ROOT / "docs/command-line.md"
SESSIONS = re.findall(
    r"```console\n\$ shapeshadow (.*?)\n(.*?)```", COMMAND_LINE.read_text(encoding="utf-8"), re.S
)


def test_the_python_examples():
    failed, tried = doctest.testfile(str(COMMAND_LINE), module_relative=False, encoding="utf-8")
    assert tried > failed == 0


@pytest.mark.parametrize(("command", "output"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_the_command_examples(capsys, command, output):
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("slug", BY_SLUG)
def test_the_example_ids_open(slug):
    contract = (ROOT / "docs/contract.md").read_text(encoding="utf-8")
    rows = re.search(rf"^\| [^|]*`{slug}`.*\n(\| \|.*\n)*", contract, re.M)[0]
    examples = [row.split("|")[2].split("`")[1] for row in rows.splitlines()]
    game = BY_SLUG[slug]
    assert [game.boards.id_of(game.boards.read(example)) for example in examples] == examples


@pytest.mark.parametrize("slug", BY_SLUG)
def test_the_example_id_in_an_error_opens(slug):
    with pytest.raises(PuzzleError) as refusal:
        BY_SLUG[slug].boards.read("x")
    assert BY_SLUG[slug].boards.read(
        re.search(r"\w[\w.]*(-\w[\w.]*\w|-\w)+", str(refusal.value))[0]
    )
