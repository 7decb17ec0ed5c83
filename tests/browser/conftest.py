import pytest

from tools.browsers import start_chromium

from .hand import Hand
from .host import Host
from .page import Page
from .printer import Printer, other_printer

# Work that pays off only in a long visit, and was nearly half the cost of a test's short one.
# Tests that start a browser of their own still meet it as a player has it.
SHORT_VISIT_FLAGS = (
    "--js-flags=--liftoff-only",  # WebAssembly is compiled once, and not again to optimise it.
    "--disable-site-isolation-trials",
    "--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
)


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with start_chromium(tmp_path_factory.mktemp("profile"), *SHORT_VISIT_FLAGS) as driver:
        yield driver


@pytest.fixture(scope="session")
def visited_url(chromium):
    """A site that was visited once and whose server is gone, so most tests run offline."""
    host = Host()
    Page(chromium, host.url).open().wait_root("offline", "ready")
    host.stop()
    return host.url


@pytest.fixture
def page(chromium, visited_url):
    """A phone-sized page with nothing stored."""
    page = Page(chromium, visited_url)
    chromium.get("about:blank")
    page.cdp(
        "Storage.clearDataForOrigin",
        origin=visited_url.rstrip("/"),
        storageTypes="local_storage,indexeddb",
    )
    page.resize(360, 640).emulate(prefers_reduced_motion="reduce", prefers_color_scheme="light")
    chromium.get_log("browser")
    yield page
    page.drop_scripts()
    faults = [
        line
        for line in chromium.get_log("browser")
        if line["source"] in {"javascript", "security"} or "PythonError" in line["message"]
    ]
    for extra in chromium.window_handles[1:]:
        chromium.switch_to.window(extra)
        chromium.close()
    chromium.switch_to.window(chromium.window_handles[0])
    assert faults == []


def pytest_generate_tests(metafunc):
    if "printer" in metafunc.fixturenames:
        others = ["firefox", "webkit"] if metafunc.config.getoption("--all-browsers") else []
        metafunc.parametrize("printer", ["chromium", *others], indirect=True)


@pytest.fixture
def printer(request, tmp_path):
    """Its `page` has nothing stored. Only Chromium's can be resized, or take other CDP commands."""
    if request.param == "chromium":
        yield Printer(request.getfixturevalue("page"), tmp_path)
    else:
        with other_printer(request.param, tmp_path) as printer:
            yield printer


@pytest.fixture
def hand(page):
    page.cdp("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=10)
    yield (hand := Hand(page))
    hand.lift_all()
    page.cdp("Emulation.setTouchEmulationEnabled", enabled=False)


@pytest.fixture
def new_host(page):
    """Makes a host that the browser has never seen, and points the page at it."""
    hosts = []

    def start(*prefixes, **options):
        hosts.append(Host(*prefixes, **options))
        page.url = hosts[-1].url
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()
