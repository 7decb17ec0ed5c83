"""Which shapes fold, what `fold` answers, and how a net is painted, against real turns in space."""

import json
import random
from collections import Counter
from itertools import combinations

import pytest

from shapeshadow import PuzzleError, fold
from shapeshadow.cli.main import main
from shapeshadow.solids.nets import rolling
from shapeshadow.solids.nets.drawing import flat_net, folding_picture
from shapeshadow.solids.nets.motifs import MOTIFS
from shapeshadow.solids.nets.net import Design, Folding, Net

from ..sweeps import sweep
from . import net_folder, rays
from .cube_sets import size_of
from .folding_reader import FoldingPicture
from .markup_reader import parse
from .net_folder import folds, hexominoes, hingings, opposite_pairs, turns_and_flips
from .net_reader import Print, read_net

CROSS = ".A../BCDE/.F.."
CROSS_PAIRS = (("A", "F"), ("B", "D"), ("C", "E"))
EDGE = 160
FULL_WIDTH = 0xFEE0
"""A full-width character comes this far after its usual form."""


def shape_of(typed):
    rows = enumerate(typed.split("/"))
    return frozenset((r, c) for r, row in rows for c, it in enumerate(row) if it != ".")


def test_11_of_the_35_shapes_of_six_squares_fold():
    free = set(map(turns_and_flips, hexominoes()))
    assert (len(hexominoes()), len(free)) == (216, 35)
    for judge in (folds, rolling.folds):
        verdicts = Counter(frozenset(map(judge, alike)) for alike in free)
        assert verdicts == {frozenset([True]): 11, frozenset([False]): 24}


def test_the_oracle_has_24_turns_and_knows_the_cross_from_a_strip():
    assert len({net_folder.turned(it, (1, 2, 3)) for it in net_folder.TURNS}) == 24
    assert opposite_pairs(shape_of(CROSS)) == set(map(shape_of, (".A/./.F", "./B.D", "./.C.E")))
    assert [folds(shape_of(it)) for it in (CROSS, "ABCDEF", "ABC/DEF")] == [True, False, False]


def test_every_shape_folds_as_real_turns_fold_it():
    assert set(rolling.shapes_of(6)) == set(hexominoes())
    for shape in hexominoes():
        assert rolling.folds(shape) == folds(shape), sorted(shape)
        if folds(shape):
            assert set(map(frozenset, rolling.opposite_pairs(shape))) == opposite_pairs(shape)


def land_together(shape, one, other):
    landings = (net_folder.faces_of(shape, hinges) for hinges in hingings(shape))
    return one != other and any(faces[one] == faces[other] for faces in landings)


def test_fold_gives_the_opposite_faces_or_two_squares_that_clash():
    rng = random.Random(1)
    for shape in hexominoes():
        squares = dict(zip(rng.sample("UVWXYZ", 6), shape, strict=True))
        labels, (rows, columns) = {at: it for it, at in squares.items()}, size_of(shape)
        typed = ["".join(labels.get((r, c), ".") for c in range(columns)) for r in range(rows)]
        folded = fold(typed)
        assert (folded, folded.folds) == (fold("/".join(typed)), folds(shape)), typed
        if folded.folds:
            pairs = [frozenset(map(squares.get, pair)) for pair in folded.opposite]
            assert (len(pairs), set(pairs), folded.reason) == (3, opposite_pairs(shape), None)
        elif net_folder.blocks_in(shape):
            assert folded.reason.startswith("Four squares lie round one point"), typed
        else:
            one, _, other, *rest = folded.reason.split()
            assert (folded.opposite, " ".join(rest)) == (None, "land on the same face.")
            assert land_together(shape, squares[one], squares[other]), typed


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("A", "It has 1 square, and a cube has 6 faces."),
        (".A../BCDE", "It has 5 squares, and a cube has 6 faces."),
        (".A.G/BCDE/.F..", "It has 7 squares, and a cube has 6 faces."),
        ("A..../.BCDE/.F...", "Its squares are not all joined side to side."),
        (".A../BCDE/..../.F..", "Its squares are not all joined side to side."),
    ],
)
def test_fold_says_why_other_squares_make_no_cube(typed, reason):
    folded = fold(typed)
    assert (folded.folds, folded.opposite, folded.reason) == (False, None, reason)


@pytest.mark.parametrize(
    "typed",
    [
        ".A/BCDE/.F",
        ".A..|BCDE|.F..",
        ".A.. BCDE .F..",
        ".A..,BCDE,.F..",
        " .A.. / BCDE / .F.. ",
        "/.A../BCDE/.F../",
        "\n.A..\nBCDE\n.F..\n",
        ".A..\r\nBCDE\r\n.F..\r\n",
        "    .A..\n    BCDE\n    .F..",
        ". A . .\nB C D E\n. F . .",
        "_A__/BCDE/-F--",
        "....../..A.../.BCDE./..F...",
        "\tA\t\t\nB\tC\tD\tE\n\tF\t\t\n",
        "\tA\r\nB\tC\tD\tE\r\n\tF",
        ",A,,\nB,C,D,E\n,F,,",
        "".join(chr(ord(it) + FULL_WIDTH) for it in CROSS),
        "。A。。\u3000BCDE\u3000。F。。",
        "\ufeff.A../BC\u200bDE/.F..",
        (".A..", "BCDE", ".F.."),
    ],
    ids=ascii,
)
def test_a_net_may_be_typed_or_pasted_in_many_ways(typed):
    assert fold(typed).opposite == CROSS_PAIRS


def test_a_label_may_be_a_word_or_in_any_script():
    assert fold(".上../左前右后/.下..").opposite == (("上", "下"), ("左", "右"), ("前", "后"))
    assert fold("\ttop\nleft\t10\tright\t11\n\tbase").opposite == (
        ("top", "base"),
        ("left", "right"),
        ("10", "11"),
    )


@pytest.mark.parametrize(
    "typed",
    ["", " \n", "..../....", ".A../BCDE/.A..", ".#../####/.#..", "A" + "." * 1000, " A\nBCDE\n F"],
    ids=lambda typed: ascii(typed[:20]),
)
def test_what_cannot_be_read_for_certain_is_an_error(typed):
    with pytest.raises(PuzzleError):
        fold(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "  A\nB C D E\n  F",
        " A  \nBCDE\n F  ",
        " A../BCDE/.F..",
        ".A..\nBCDE\n F",
        "\u3000A\nBCDE\n\u3000F",
        "\xa0A\nBCDE\n\xa0F",
        ".A..\rBCDE\r.F..",
        ".A..\u2028BCDE\u2028.F..",
        ".A..\\BCDE\\.F..",
        ".A..\t\nBCDE\n.F..",
        ".A..,\nBCDE,\n.F..",
        "\t.A..\n\tBCDE\n\t.F..",
        ".A..;BCDE\n.F..",
        ".A…/BCDE/.F…",
        "0A00/BCDE/0F00",
        "'.A../BCDE/.F..'",
    ],
    ids=ascii,
)
def test_a_doubtful_cross_is_read_as_the_cross_or_else_refused(typed):
    try:
        folded = fold(typed)
    except PuzzleError:
        return
    assert (folded.opposite, folded.reason) == (CROSS_PAIRS, None)


def test_an_empty_line_between_rows_does_not_join_them_in_a_table():
    """A spreadsheet writes an empty row as its tabs."""
    assert not fold("\tA\t\t\nB\tC\tD\tE\n\t\t\t\n\tF\t\t").folds


@pytest.mark.parametrize("net", [None, 6, [[".", "A"]], b".A../BCDE/.F.."])
def test_fold_takes_only_text(net):
    with pytest.raises((PuzzleError, TypeError), match=r"net|row"):
        fold(net)


@pytest.mark.parametrize(
    ("rows", "status", "answer"),
    [
        ([CROSS], 0, [True, list(map(list, CROSS_PAIRS)), None]),
        (CROSS.split("/"), 0, [True, list(map(list, CROSS_PAIRS)), None]),
        (["ABCDE/F...."], 1, [False, None, "A and E land on the same face."]),
    ],
)
def test_the_command_answers_in_json(capsys, rows, status, answer):
    assert main(["fold", *rows, "--json"]) == status
    out, err = capsys.readouterr()
    assert (json.loads(out), err) == (
        dict(zip(("folds", "opposite", "reason"), answer, strict=True)),
        "",
    )


def test_the_command_answers_in_words(capsys):
    assert [main(["fold", it]) for it in (CROSS, "ABC")] == [0, 1]
    assert capsys.readouterr().out.splitlines() == [
        "It folds into a cube.",
        *(f"{one} is opposite {other}." for one, other in CROSS_PAIRS),
        "It does not fold into a cube. It has 3 squares, and a cube has 6 faces.",
    ]


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize("typed", ["....", ".A../BCDE/.A..", " A\nBCDE\n F"], ids=ascii)
def test_the_command_fails_on_what_it_cannot_read_and_shows_how_to_write_it(capsys, typed, options):
    assert main(["fold", typed, *options]) == 2
    out, err = capsys.readouterr()
    assert (out, CROSS in err) == ("", True)


def test_each_motif_has_as_many_looks_as_its_drawing_and_looks_like_no_other():
    def drawn(motif, turns=0):
        return read_net(parse(flat_net(Net.of({(0, 0): Design(motif, turns)})).content)).prints[
            0, 0
        ]

    for name, motif in MOTIFS.items():
        upright = drawn(name)
        assert sum(upright.is_like(upright, 1j**n) for n in range(4)) * motif.looks == 4, name
        assert all(upright.is_like(drawn(name, n), 1j**n) for n in range(motif.looks)), name
    assert not any(drawn(one).is_a_turn_of(drawn(other)) for one, other in combinations(MOTIFS, 2))


def decorated(shape, rng):
    motifs = (Design(it, rng.randrange(MOTIFS[it].looks)) for it in rng.sample(sorted(MOTIFS), 3))
    designs = [*motifs, Design(label="F"), Design(label="7", paint="r"), Design()]
    return Net.of(dict(zip(sorted(shape), rng.sample(designs, 6), strict=True)))


def painted(folding, yaw, pitch, share):
    """Gives the picture, the flat net as it is drawn, and each way in which it could be hinged."""
    frame, markup = folding_picture(folding, yaw, pitch, share)
    picture, camera = FoldingPicture(parse(markup)), rays.orbiting(yaw, pitch, EDGE)
    for corner in (corner for face in picture.faces for corner in face.paper.points):
        assert 0 < corner.real - frame.left < frame.width, "the frame cuts the net"
        assert 0 < corner.imag - frame.top < frame.height, "the frame cuts the net"
    flat = read_net(parse(flat_net(folding.net).content))
    ways = hingings(flat.shape)
    return picture, flat, [picture.placed(it, folding.root, share, camera) for it in ways]


@pytest.mark.parametrize("makes_a_cube", [True, False])
def test_a_folding_net_agrees_with_a_ray_cast_at_any_stage_from_any_angle(makes_a_cube):
    rng, met = random.Random(makes_a_cube), Counter()
    shapes = [shape for shape in hexominoes() if folds(shape) == makes_a_cube]
    for shape in rng.sample(shapes, sweep(24, 64)):
        cells = sorted(shape)
        folding = Folding(decorated(shape, rng), frozenset(rng.sample(cells, 2)), rng.choice(cells))
        for share in (0, rng.uniform(0.05, 0.6), rng.uniform(0.6, 0.99), 1):
            yaw, pitch = rng.uniform(-180, 180), rng.choice((1, 1, -1)) * rng.uniform(3, 87)
            picture, flat, stances = painted(folding, yaw, pitch, share)
            stance = next((it for it in stances if picture.has_squares(flat, it)), None)
            assert stance, (folding, yaw, pitch, share)
            picture.check(flat, stance)
            assert picture.lights(folding.lit, stance)
            met.update(("outer" if stance.area(it) > 0 else "inner") for it in cells)
            met["holes"] += any(face.holes for face in picture.faces)
    assert set(+met) == {"outer", "inner"} | (set() if makes_a_cube else {"holes"})


def test_a_wrong_picture_of_a_folding_net_would_be_caught():
    cells = sorted(shape_of(CROSS))
    designs = [Design("arrow"), *(Design(label=it) for it in "BCDEF")]
    folding = Folding(Net.of(dict(zip(cells, designs, strict=True))), root=(1, 1))
    picture, flat, (stance,) = painted(folding, 160, 35, 0.7)
    picture.check(flat, stance)
    arrow = flat.prints[0, 1]
    upside_down = Print("", tuple(tuple(-it for it in part) for part in arrow.outlines))
    for prints in ({(0, 1): upside_down}, {(1, 1): flat.prints[1, 2]}, {(1, 1): Print()}):
        assert not picture.has_squares(flat._replace(prints=flat.prints | prints), stance)
    for share in (0.65, -0.7):
        assert not picture.has_squares(flat, picture.placed(*stance[:2], share, stance.camera))
    assert not picture.lights({(1, 1)}, stance)
    picture.faces.reverse()
    with pytest.raises(AssertionError, match="painted over"):
        picture.check(flat, stance)
    picture.faces.reverse()
    inner = next(face for face in picture.faces if not face.marks)
    inner.marks.extend(picture.faces[-1].marks)
    assert not picture.has_squares(flat, stance)
