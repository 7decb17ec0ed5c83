"""A browser that is older than the floor is asked to update, and is given nothing else."""

import pytest

from .page import CLASSIC

# Each takes away what the version just below the floor lacks.
AGEING = {
    "chrome": "const ask = CSS.supports; CSS.supports = (...it) => !/cos/.test(it) && ask(...it)",
    "firefox": "delete HTMLElement.prototype.inert",
    "safari": """RegExp = new Proxy(RegExp, {
      construct: (Real, [source, flags]) => new Real(`${source}`.replace('(?<=', '(?!?'), flags),
    })""",
    "ancient": "delete window.CSS; delete window.WebAssembly",
}


@pytest.mark.parametrize("browser", AGEING)
def test_it_is_told_to_update_and_starts_no_engine(page, new_host, browser):
    new_host()
    page.before_scripts(AGEING[browser])
    page.before_scripts("Worker = class { constructor() { window.hasWorker = true; } }")
    assert page.load(CLASSIC).find("body").text.splitlines() == [
        "Please update your browser",
        "These puzzles need at least Chrome 112, Firefox 112 or Safari 16.4. "
        "On an iPad or iPhone, update the system.",
    ]
    assert (page.every("data-script"), page.js("return window.hasWorker")) == ([""], None)


def test_the_request_needs_neither_the_main_script_nor_the_styles(page, new_host):
    new_host().faults.update({"app.js": "missing", "app.css": "missing"})
    page.before_scripts(AGEING["firefox"])
    heading, _ = page.load().find("body").text.splitlines()
    assert heading == "Please update your browser"
