"""What a teacher and a class do, in pretend tabs."""

from .solving import attempt_in, give, shared_route, wrong_entries
from .tab import Tab, as_file

SITE = "https://example.test/"


def new_set(count=2, *ticks, tab=None, **fields):
    """Opens the editor on a new set. With no ticks, its questions are of every kind, at Easy."""
    look = {part: fields.pop(part) for part in ("layout", "style") if part in fields}
    tab = with_settings(tab, **look).go("#/assign")
    for field, value in fields.items():
        tab.edit(field, value)
    for name in ticks:
        tab.edit(f"tick-{name.lstrip('-')}", "" if name.startswith("-") else "on")
    return tab.edit("count", str(count)).press("add") if count else tab


def follow(tab, start):
    (route,) = {link["href"] for link in tab.having("href") if link["href"].startswith(start)}
    return tab.go(route)


def link_of(editor):
    """Gives the route that students get. The editor does not learn that it has been given out."""
    (route,) = (it["href"] for it in editor.having("href") if it["href"].startswith("#/hand-out/"))
    return shared_route(Tab(route))


def assignment(count=2, *ticks, **fields):
    return link_of(new_set(count, *ticks, **fields))


def add_own(tab, address, **fields):
    follow(tab.go(f"#/workbench/{address}"), "#/ask/")
    for field, value in fields.items():
        tab.edit(field, value)
    return tab.press("add")


def all_sets(tab):
    tab.go("#/sets")
    while tab.tree.css("[data-command=older]"):
        tab.press("older")
    return tab


def set_routes(tab):
    return [link["href"] for link in all_sets(tab).select(".link-cards a")]


def cards(tab):
    return [card.html for card in tab.tree.css(".question-card")]


def keys_in(tab):
    """Reads each card's key, as a screen reader is given it."""
    return [key["aria-label"] for key in tab.select(".answers .right svg")]


def sit(tab, name, marks):
    """Takes each question in turn: `+` is right, `-` wrong, `.` skipped, and a tuple is given."""
    tab.edit("name", name).press("next")
    for mark in marks:
        question, is_test = attempt_in(tab).question, not tab.tree.css("[data-command=check]")
        entries = {"+": question.answer, "-": wrong_entries(question), ".": None}.get(mark, mark)
        if entries:
            give(tab, entries, then_check=not is_test)
        tab.press("next")
    if not tab.having("data-hand-in"):
        tab.press("hand-in").press("hand-in-confirmed")
    return hand_in_of(tab)


def hand_in_of(tab):
    (summary,) = tab.having("data-hand-in")
    return summary["data-hand-in"]


def route_in(link):
    return link.removeprefix(SITE)


def paste(tab, *flavours):
    return tab.send("upload", files=list(map(as_file, flavours)))


def choose_files(tab, files):
    return tab.send("upload", files=[as_file(content, name) for name, content in files.items()])


def problems_in(tab):
    lines = "p[role=alert], [role=alert] li > span, [role=alert] li:not(:has(span))"
    return [problem.text for problem in tab.select(lines)]


def table_in(tab):
    """Reads the rows as a teacher would: each name, its number right, and its marks."""
    signs = str.maketrans("✓✗–", "+-.")
    rows = ([cell.text() for cell in row.css("th, td")] for row in tab.tree.css("tbody tr"))
    return [(name, int(right), "".join(marks).translate(signs)) for name, right, *marks in rows]


def with_settings(tab=None, **choices):
    """Makes choices in Settings, from another tab of the same browser."""
    tab = tab or Tab()
    settings = Tab("#/settings", tab.storage)
    for field, value in choices.items():
        settings.edit(field, value)
    return tab.send("sync")


def restyle(tab, **choices):
    """Chooses a layout or a style in Settings, and brings what the tab shows in line with it."""
    return with_settings(tab, **choices).press("match-settings")
