"""A solid is taken and measured alike, however it is given and wherever it is shown."""

import pytest

from shapeshadow import views
from shapeshadow.cli.main import main

from .seeing import numbers_in
from .tab import Tab

HOLLOW = "111/111/111 111/101/111 111/111/111"
DOME = "111/101/111 111/111/111"
CUP = "111/111/111 111/101/111"


def printed(capsys, *arguments):
    assert main(["views", *arguments]) == 0
    return capsys.readouterr().out


def address(layers):
    return "cubes-" + layers.replace("/", ".").replace(" ", "-")


@pytest.mark.parametrize(("rows", "columns"), [(1, 9), (9, 1), (10, 10)])
def test_a_plan_is_as_large_as_layers_may_be(rows, columns, capsys):
    layer = "/".join(["1" * columns] * rows)
    plan = layer.replace("1", "2")
    assert views(plan) == views(layers=[layer, layer])
    assert printed(capsys, plan) == printed(capsys, "--layers", layer, layer)
    tab = Tab(f"#/workbench/solid-{plan.replace('/', '.')}")
    assert tab.frame["markup"] == Tab(tab.frame["route"]).frame["markup"]
    tab.press("unfold", fold="facts")
    assert numbers_in(tab.select(".facts caption")[0].text)[0] == 2 * rows * columns


@pytest.mark.parametrize(("layers", "sealed"), [(HOLLOW, [6, 6]), (DOME, [0, 5]), (CUP, [0, 0])])
def test_an_area_is_the_painted_faces_and_those_said_to_be_in_a_hollow(layers, sealed, capsys):
    rows = Tab(f"#/workbench/{address(layers)}").select(".facts tbody tr")
    table = {row.th.text: [int(cell.text) for cell in row("td")] for row in rows}
    area, told = table.pop("Surface area"), table.pop("Of that, unpainted in a sealed hollow", None)
    painted = [sum(int(name[0]) * it[column] for name, it in table.items()) for column in (0, 1)]
    assert [whole - part for whole, part in zip(area, painted, strict=True)] == sealed
    assert told == (sealed if any(sealed) else None)

    lines = printed(capsys, "--layers", *layers.split()).splitlines()
    assert [numbers_in(line) for line in lines if "hollow" in line] == ([told] if told else [])

    _, *titles = Tab(f"#/present/{address(layers)}").select(".number-cards strong")
    assert ["hollow included" in title.text for title in titles] == list(map(bool, sealed))
