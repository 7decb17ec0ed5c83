"""Checks what is said after a wrong answer on nets. Nothing here imports the engine."""

from itertools import combinations

from . import net_folder, net_reader
from .marked_answer import drawings_in, net_table_in
from .net_reader import FlatNet, Print, read_corner, read_net
from .sentence_checks import Checks

CHECKS = Checks()
says = CHECKS.says


def _is_captioned_yours(screen):
    return [it.text() for it in screen.page.css(".net-table figcaption")] == ["Yours"]


def _on_paper(screen):
    """Gives the paper as it was before the answer, and its squares as they are now."""
    (paper,) = drawings_in(screen.page, ".net-sheet")
    return net_reader.read_sheet(screen.asked.paper), net_reader.squares_on_screen(paper)


def shows_your_square(screen):
    sheet, squares = _on_paper(screen)
    given, chosen = (
        {cell for cell, it in squares.items() if name in it.get("class").split()}
        for name in ("given", "chosen")
    )
    return (given, chosen) == (sheet.shape, {sheet.places[screen.entries[0]]})


def _your_shapes(screen, lit=2):
    """On squared paper nothing is lit, so the table may light any of its squares."""
    if screen.options:
        return [read_net(screen.both_options[0])]
    sheet, _ = _on_paper(screen)
    prints = dict.fromkeys(sheet.shape | {sheet.places[screen.entries[0]]}, Print())
    return [FlatNet(prints, frozenset(it)) for it in combinations(prints, lit)]


@says(r"On yours, the two lit squares land on one face, so another face stays open\.")
def _clash(screen):
    table = net_table_in(screen.page)

    def clashes(net, hinges):
        faces = net_folder.faces_of(net.shape, hinges)
        return (len(faces), len(net.lit), len({faces[it] for it in net.lit})) == (6, 2, 1)

    return _is_captioned_yours(screen) and any(
        clashes(net, stance.hinges)
        for net in _your_shapes(screen)
        if not net_folder.blocks_in(net.shape)
        if any(clashes(net, hinges) for hinges in net_folder.hingings(net.shape))
        for stance in table.showing(net)
    )


@says(
    r"On yours, four lit squares lie round one point\. "
    r"A cube’s corner has only three faces\."
)
def _four_round_a_point(screen):
    table = net_table_in(screen.page)
    return _is_captioned_yours(screen) and any(
        all(map(stance.is_in_sight, net.lit))
        for net in _your_shapes(screen, lit=4)
        if net.lit in net_folder.blocks_in(net.shape)
        for stance in table.showing(net)
    )


@says(r"Each plus marks a place that works\.")
def _places_that_work(screen):
    sheet, squares = _on_paper(screen)
    pluses = {cell for cell, it in squares.items() if "+" in "".join(it.itertext())}
    return pluses and pluses == sheet.working


def _closed(screen, net):
    """Gives how the net stands on the table, which must show it closed and lit alike."""
    table = net_table_in(screen.page)
    assert net.lit, "nothing is lit on the flat net"
    assert table.share == 1, "the cube is not closed"
    stances = table.showing(net)
    assert stances, "the table shows another net, or lights other squares"
    return stances[0]


def _given_net(screen):
    (drawing,) = drawings_in(screen.page, ".asked svg")
    net = read_net(drawing)
    assert net.prints == read_net(screen.asked.given).prints, "the net has changed"
    assert not _is_captioned_yours(screen), "the given net is called the student's"
    return net


@says(r"The two lit squares land on opposite faces\. (\w) lands next to (\w)\.")
def _not_opposite(screen, yours, asked):
    net = _given_net(screen)
    chosen, right = (read_net(it).prints[0, 0].label for it in screen.both_options)
    pairs, stance = net_folder.opposite_pairs(net.shape), _closed(screen, net)
    beside = {net.square_with(yours), net.square_with(asked)}
    return (
        (yours, True) == (chosen, f"opposite {asked}?" in screen.asked.task)
        and net.lit == {net.square_with(right), net.square_with(asked)}
        and net.lit in pairs
        and len(beside) == 2
        and beside not in pairs
        and all(map(stance.is_in_sight, beside))
    )


def _net_and_cube(screen, is_net_yours):
    """Gives the net that folds on the table, the cube that it does not make, and its stance."""
    yours = screen.both_options[0]
    assert net_reader.is_flat(yours) == bool(is_net_yours), "the student chose something else"
    if is_net_yours:
        assert _is_captioned_yours(screen), "nothing says whose net it is"
        net, (pictured,) = read_net(yours), drawings_in(screen.page, ".asked svg")
        assert read_corner(pictured) == read_corner(screen.asked.given), "the cube has changed"
    else:
        net, pictured = _given_net(screen), yours
    return net, read_corner(pictured), _closed(screen, net)


@says(
    r"(?:The two lit faces are opposite, but your cube"
    r"|(Your net) puts the two lit faces opposite, but the picture) shows them side by side\."
)
def _side_by_side(screen, is_net_yours):
    net, corner, _ = _net_and_cube(screen, is_net_yours)
    pictured = set(net_reader.squares_for(net, corner).values())
    return net.lit in net_folder.opposite_pairs(net.shape) and net.lit <= pictured


@says(
    r"(?:The three lit faces meet at a corner, but your cube has them"
    r"|(Your net) puts the three lit faces) in mirror order\."
)
def _mirror_order(screen, is_net_yours):
    net, corner, stance = _net_and_cube(screen, is_net_yours)
    pairs = set(map(frozenset, combinations(net.lit, 2)))
    return (
        net.lit == set(net_reader.squares_for(net, corner).values())
        and pairs.isdisjoint(net_folder.opposite_pairs(net.shape))
        and not list(net_reader.misfits(net, corner))
        and all(map(stance.is_in_sight, net.lit))
    )


@says(
    r"On your cube, the symbol(?: of the lit face points another way"
    r"|(s) of the lit faces point other ways)\."
)
def _points_another_way(screen, plural, is_net_yours=False):
    net, corner, stance = _net_and_cube(screen, is_net_yours)
    return (
        list(net_reader.misfits(net, corner)) == [net.lit]
        and bool(plural) == (len(net.lit) > 1)
        and all(map(stance.is_in_sight, net.lit))
    )


@says(
    r"Your net makes the symbol(?: of the lit face point another way"
    r"|(s) of the lit faces point other ways)\."
)
def _is_made_to_point_another_way(screen, plural):
    return _points_another_way(screen, plural, is_net_yours=True)
