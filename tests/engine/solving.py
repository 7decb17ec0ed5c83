"""Answering exercises in a pretend tab."""

from shapeshadow import deal
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.question import Building, Choice, Lines, Numbers, Placing

BOARDS = EXERCISES.boards
KINDS = [mode.slug for mode in BOARDS.modes]


def question_route(kind, level="medium", **options):
    return f"#/exercises/{deal('exercises', mode=kind, level=level, **options)[0]}"


def attempt_in(tab):
    return BOARDS.parse(tab.game["board"])


def presses_for(form, entries):
    """Lists the `data-` attributes of what to press, in turn, to answer on a grid."""
    if isinstance(form, Placing):
        row, column = form.places[entries[0]]
        yield {"cell": f"{row},{column}"}
        return
    if isinstance(form, Lines):
        for ((row, column), side), entry in zip(form.edges, entries, strict=True):
            if entry and form.most > 1:
                yield {"command": "pen", "pen": str(entry)}
            if entry:
                yield {"cell": f"{2 * row + (side == 'left')},{2 * column + (side == 'up')}"}
        return
    for (view, (row, column)), entry in zip(form.squares, entries, strict=True):
        yield from [{"view": view, "cell": f"{row},{column}"}] * entry


def build(tab, cubes):
    """Builds in the layer editor, from its lowest layer."""
    for level in range(1 + max(cube[2] for cube in cubes)):
        for row, column, _ in sorted(cube for cube in cubes if cube[2] == level):
            tab.press(cell=f"{row},{column}")
        tab.press("layer-up")
    return tab


def give(tab, entries, then_check=True):
    """Answers by the controls on screen."""
    form = attempt_in(tab).question.form
    if isinstance(form, Choice):
        return tab.press(option=str(entries[0] + 1))
    if isinstance(form, Numbers):
        for index, entry in enumerate(entries):
            tab.press(box=str(index)).keys(str(entry))
    elif isinstance(form, Building):
        build(tab, form.cubes(entries))
    else:
        for target in presses_for(form, entries):
            tab.press(**target)
    return tab.press("check") if then_check else tab


def wrong_entries(question):
    """Changes the first entry. A solid to build becomes a single cube."""
    first, *rest = question.answer
    if isinstance(question.form, Building):
        return (1, *[0] * len(rest))
    if isinstance(question.form, Placing):  # Several places may work.
        return next((place,) for place in question.allowed if not question.accepts((place,)))
    return ((first + 1) % question.allowed.stop, *rest)


def answer(tab, rightly=True):
    question = attempt_in(tab).question
    return give(tab, question.answer if rightly else wrong_entries(question))


def shared_route(tab):
    link = tab.press("share").dialog.select_one("[data-command=copy-link]")["data-text"]
    tab.press("close")
    return link[link.index("#") :]
