"""A new kind of question is one module and one line in a list, and changes no released code."""

from collections import defaultdict
from math import prod

import pytest

from shapeshadow import PuzzleError, deal
from shapeshadow.kit.codes import for_print
from shapeshadow.solids.cubes import box_around
from shapeshadow.solids.layouts import LAYOUTS
from shapeshadow.solids.styles import STYLES

from .later_release import LaterRelease, all_pins
from .pinned import PINS, meaning, printed_at, questions_of, slips_of
from .seeing import heights_in
from .solving import BOARDS, give
from .tab import Tab
from .teaching import add_own, follow, link_of, new_set, paste, restyle, sit, table_in

LIST, KIND = "exercises/kinds/__init__.py", "exercises/kinds/cuboid.py"


def with_cuboids(folder, listed_before="COUNT"):
    later = LaterRelease(folder).add(KIND, "cuboid_kind.py")
    later.edit(LIST, "from .count import", "from .cuboid import CUBOID\nfrom .count import")
    return later.edit(LIST, f"({listed_before}, ", f"(CUBOID, {listed_before}, ")


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    return with_cuboids(tmp_path_factory.mktemp("later"))


def volume_on_screen(tab):
    """Multiplies the sides of the solid, as a screen reader is given it."""
    heights = heights_in(tab.select(".asked svg")[0]["aria-label"])
    return prod((len(heights), len(heights[0]), max(map(max, heights))))


def take_the_course():
    def stop(grade):
        (link,) = tab.go("#/course").edit("level", grade).select("[href*=cuboid].course-step")
        return link

    tab, ends = Tab(), []
    example = tab.go(stop("medium")["href"]).select(".worked h2")[0].text
    route = tab.select(".worked a")[0]["href"]
    for slip in (0, 0, 1, 0, 0, 0, 0, 0):
        tab.go(route)
        ends.append(give(tab, (volume_on_screen(tab) + slip,)).game["status"])
    return example, ends, [stop(it).text.strip() for it in ("easy", "medium", "hard")]


def test_a_new_kind_is_in_the_course(later):
    assert later.run(take_the_course) == [
        "Cuboids",
        ["won", "won", "lost", *["won"] * 5],
        ["Cuboids Up to 3", "Cuboids Up to 5 Ticked off", "Cuboids Up to 8"],
    ]


def set_and_mark_work():
    teacher = new_set(2, "cuboid", "-easy", "hard")
    restyle(teacher, layout="third-right", style="oblique-outline").press("swap", question="1")
    link = link_of(follow(add_own(teacher, "solid-31.10", task="cuboid/"), "#/assign/"))
    codes = questions_of(link)
    first, second, own = (volume_on_screen(Tab(f"#/code/{code}")) for code in codes)
    hand_in = sit(Tab(link), "Ada", [(first,), (second + 1,), (own,)])
    sheet = follow(teacher, "#/print/")
    return {
        "link": link,
        "codes": codes,
        "looks": [BOARDS.look_of(BOARDS.read(code)) for code in codes[:2]],
        "paper": (sheet.text.count("fill its box?"), printed_at(sheet.frame["route"])),
        "rows": table_in(paste(teacher.go("#/results"), hand_in)),
        "heads": [head["title"] for head in teacher.select("th[title]")],
    }


@pytest.fixture(scope="module")
def work(later):
    return later.run(set_and_mark_work)


def test_a_new_kind_is_in_a_set_on_paper_and_in_results(work):
    assert work["looks"] == [["third-right", "oblique-outline"]] * 2
    assert work["paper"] == [3, " ".join(map(for_print, work["codes"]))]
    assert work["rows"] == [["Ada", 2, "+-+"]]
    assert work["heads"] == ["Cuboids · Hard", "Cuboids · Hard", "Cuboids"]


def test_a_release_without_the_kind_asks_for_an_update(work):
    for route in (work["link"], *(f"#/code/{code}" for code in work["codes"])):
        (alert,) = Tab(route).select("[role=alert]")
        assert alert.text.startswith("This needs a newer version of the app.")


def meanings(codes):
    return list(map(meaning, codes))


def test_its_codes_outlive_another_dealer_and_another_place_in_the_course(later, work, tmp_path):
    other = with_cuboids(tmp_path, listed_before="DRAW_VIEWS")
    other.edit(KIND, "rng.below(_LONGEST[grade])", "7 - rng.below(2)")
    assert other.run(meanings, work["codes"]) == later.run(meanings, work["codes"])


def deal_in_every_look():
    found = []
    for layout in LAYOUTS:
        for style in STYLES.values():
            (code,) = deal("exercises", mode="cuboid", layout=layout, seed=1, **style._asdict())
            found.append((code, BOARDS.look_of(BOARDS.read(code)) == (layout, style.slug)))
    return found


def test_its_codes_are_printed_codes_that_hold_their_look(later):
    codes, keeps_its_look = zip(*later.run(deal_in_every_look), strict=True)
    assert (len(set(codes)), set(keeps_its_look)) == (36, {True})
    assert set("".join(codes)) <= set("0123456789abcdefghjkmnpqrstvwxyz")
    assert {len(code) for code in codes} <= set(range(8, 13))


def slips_that_open(code):
    def opens(slip):
        try:
            return bool(BOARDS.read(slip))
        except PuzzleError:
            return False

    return list(filter(opens, [code, *slips_of(code)]))


def test_every_slip_in_its_code_is_caught(later, work):
    assert later.run(slips_that_open, work["codes"][0]) == work["codes"][:1]


def sides_by_code():
    codes = deal("exercises", mode="cuboid", level="hard", count=300, seed=1)
    return {code: box_around(BOARDS.read(code).question.solid) for code in codes}


def test_no_character_of_its_code_tells_one_of_its_numbers(later):
    seen = defaultdict(list)
    for code, sides in later.run(sides_by_code).items():
        for at, character in enumerate(reversed(code)):
            seen[at, character].append(sides)
    often = [sides for sides in seen.values() if len(sides) >= 10]
    assert len(often) > 30
    assert min(len(set(side)) for sides in often for side in zip(*sides, strict=True)) > 2


def count_is_dealt_by():
    (code,) = deal("exercises", mode="count")
    return str(BOARDS.read(code).question.task), all_pins()


def test_a_new_kind_and_a_better_dealer_for_an_old_one_change_nothing_released(tmp_path):
    later = with_cuboids(tmp_path)
    better = "QUESTION_DEALERS = {'count': CUBOID.dealer._replace(number=62)} | {"
    later.edit(LIST, "QUESTION_DEALERS = {", better)
    assert later.run(count_is_dealt_by) == ["How many cubes fill its box?", PINS]


def test_more_layouts_and_higher_limits_change_nothing_released(tmp_path):
    later = LaterRelease(tmp_path)
    later.edit("solids/layouts.py", '"third", "row"]', '"third", "row", "column"]')
    later.edit("solids/stacks.py", "LARGEST_SIDE = 8", "LARGEST_SIDE = 10")
    later.edit("solids/stacks.py", "TALLEST_STACK = 9", "TALLEST_STACK = 10")
    assert later.run(all_pins) == PINS
