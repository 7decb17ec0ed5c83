"""What ships must work in the oldest browsers that we promise."""

import json
from pathlib import Path

from tools.environment import node
from tools.project import DIST, FLOOR, run

# Each is newer than the floor, or missing from one browser, and the site copes without it.
OPTIONAL = {
    "@property": "It only saves time.",
    "color-mix()": "The build gives each a plain colour to fall back on.",
    "@page": "Safari prints on the paper that its dialog chooses.",
    "size": "It is part of @page.",
    "print-color-adjust: exact": "Without it, a wrong mark prints with no tint.",
    "forced-color-adjust": "A browser that lacks it forces no colours.",
    "text-size-adjust": "Only phones need it.",
    "-webkit-tap-highlight-color": "Only those that highlight a tap need it.",
    "-webkit-touch-callout": "Only iOS has a callout.",
    "content-visibility": "Without it, the shelf takes longer to open.",
    "contain-intrinsic-size": "It goes with content-visibility.",
    "overflow-clip-margin": "It goes with content-visibility.",
    "text-wrap": "Without it, the lines of a short text are less even.",
    "share": "The page asks first.",
    "canShare": "The page asks first.",
    "Temporal": "The page asks first.",
    "Now": "It is part of Temporal.",
    "moveBefore": "Idiomorph asks first.",
    "install": "This is Workbox's method, and not the browser's.",
}


def too_new(css="", js=""):
    job = json.dumps({"floor": FLOOR, "css": css, "js": js})
    command = [node(), Path(__file__).with_name("too-new.mjs")]
    return set(json.loads(run("Looking up features", command, stdin=job)))


def shipped(*names):
    return "\n".join(next(DIST.rglob(name)).read_text(encoding="utf-8") for name in names)


def test_nothing_that_the_site_needs_is_newer_than_the_floor():
    found = too_new(shipped("app.css"), shipped("app.js", "worker.js", "service-worker.js"))
    assert found == set(OPTIONAL)


def test_every_colour_mix_has_a_fallback():
    styles = shipped("app.css")
    asked_about = 1
    assert styles.count("color-mix(") - asked_about == styles.count("var(--mixed,color-mix(") > 0


def test_new_styles_would_be_found_unless_the_sheet_asks_first():
    styles = """
        a { & b { color: light-dark(var(--a), red) } }
        a:has(b) { text-wrap: balance; height: 2lh; grid-template-rows: subgrid }
        @starting-style { a { opacity: 0 } }
        @supports (field-sizing: content) { a { field-sizing: content } }"""
    assert too_new(css=styles) == {
        *("nesting", "light-dark()", ":has", "text-wrap", "lh"),
        *("grid-template-rows: subgrid", "@starting-style"),
    }


def test_new_methods_and_properties_would_be_found():
    script = "a.ariaLabel = b.toSorted().with(0, URL.parse(c)); d.popover; e.findLast(f)"
    assert too_new(js=script) == {"ariaLabel", "toSorted", "with", "URL.parse", "popover"}
