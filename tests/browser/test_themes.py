"""The build lowers light-dark() to variables, which must still follow what it followed."""

import pytest

from .page import MATCHING

LIGHT_INK, DARK_INK = "#23233f", "#f3eee2"


def token(page, selector, name):
    return page.js(
        "return getComputedStyle(document.querySelector(arguments[0]))"
        ".getPropertyValue(arguments[1]).trim()",
        selector,
        name,
    )


def choose(page, theme):
    return page.go("#/settings").click(f"[name=theme][value={theme}]").wait_root("theme", theme)


def test_the_setting_overrules_the_system_and_forced_colours_overrule_both(page):
    inks = {"light": LIGHT_INK, "dark": DARK_INK}
    page.open()
    for theme in ("light", "dark", "auto"):
        choose(page, theme)
        for system, systems_ink in inks.items():
            page.emulate(prefers_color_scheme=system)
            assert token(page, "body", "--ink") == inks.get(theme, systems_ink), (theme, system)
            page.emulate(prefers_color_scheme=system, forced_colors="active")
            assert token(page, "body", "--ink") == systems_ink, (theme, system)


def test_covers_and_silhouettes_keep_dark_ink_in_the_dark_theme(page):
    lights = token(page.open(MATCHING), "body", "--soft-ink")
    choose(page, "dark").go(MATCHING)
    assert token(page, "[data-target] kbd", "--soft-ink") == lights
    assert token(page, "[data-source] kbd", "--soft-ink") != lights
    assert token(page.go("#/"), ".cover", "--ink") == LIGHT_INK


@pytest.mark.parametrize(
    ("route", "control", "ring"),
    [
        ("#/settings", "[name=theme]:checked", ("[name=theme]:checked + span", None)),
        ("#/settings", ".switch input", (".switch input", None)),
        ("#/settings", "[type=file]", ("label.button", None)),
        ("#/", ".tile h2 a", (".tile h2 a", "::after")),
    ],
)
def test_the_keyboards_place_shows_on_a_control_inside_another(page, route, control, ring):
    def outline():
        return page.js(
            "return getComputedStyle(document.querySelector(arguments[0]), arguments[1])"
            ".outlineStyle",
            *ring,
        )

    page.open(route).keys("\t")
    before = outline()
    page.js("document.querySelector(arguments[0]).focus()", control)
    assert (before, outline()) == ("none", "solid")
