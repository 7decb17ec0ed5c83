"""The app as a test drives it: real input, and waits on the public contract."""

import time

from selenium.common import JavascriptException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from tools.project import NODE_MODULES

CLASSIC = "#/shadow-match/f310-s231-t110100010"
CLASSIC_WIN = "  d safsd "
FEWEST = "#/shadow-match/fewest-f322-s232-t001101111"
MATCHING = "#/shape-matching"
MATCHING_WIN = "1928364057"
SHAPES = ("arch", "diamond", "hexagon", "chevron", "capsule")

_AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
_RUN_AXE = """
const rules = {'target-size': {enabled: true}};
const describe = ({id, nodes: [node]}) => `${id}: ${node.html} ${node.failureSummary}`;
axe.run({preload: false, resultTypes: ['violations'], rules})
  .then(({violations}) => arguments[0](violations.map(describe)));
"""
# The page watches for up to a second, which costs far less than asking it again and again.
_WATCH = """
const isMet = () => CONDITION, until = performance.now() + 1000;
return isMet() || new Promise((resolve) => {
  const timer = setInterval(() => {
    if (performance.now() < until && !isMet()) return;
    clearInterval(timer);
    resolve();
  }, 4);
}).then(isMet);
"""
# A browser says nothing of a link to the address that it is at, so the event is then made here.
_GO = """
window.left = document.querySelector('#app h1');
const oldURL = location.href;
location.hash = arguments[0];
const newURL = location.href;
if (newURL === oldURL) dispatchEvent(new HashChangeEvent('hashchange', {oldURL, newURL}));
"""
# Any frame removes the mark. So it is made only when the `sync` has reached the head of the queue.
_SYNC = """
window.undrawn = null;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (order) {
  post.call(this, order);
  if (!order.startsWith?.('{"type":"sync"')) return;
  Worker.prototype.postMessage = post;
  window.undrawn = app.appendChild(document.createElement('i'));
};
document.dispatchEvent(new Event('visibilitychange'));
"""
_FORGET = """
localStorage.clear();
return new Promise((done) => (indexedDB.deleteDatabase('shapeshadow').onsuccess = () => done()));
"""
_STORED = """
const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
return result(indexedDB.open('shapeshadow')).then(async (database) => {
  const texts = database.transaction('texts').objectStore('texts');
  const [keys, values] = await Promise.all([texts.getAllKeys(), texts.getAll()].map(result));
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
});
"""


class Page:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self._scripts = []

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def cdp(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def wait(self, condition, seconds=40):
        # A script ends in an error if its page is replaced, and is then tried on the new one.
        wait = WebDriverWait(self.driver, seconds, 0.01, [JavascriptException])
        return wait.until(lambda _: self.js(_WATCH.replace("CONDITION", condition)), condition)

    def wait_root(self, name, value):
        # On a busy machine, WebKit takes most of a minute to make its snapshot.
        self.wait(f"document.documentElement.dataset.{name} === '{value}'", seconds=150)
        return self

    def before_scripts(self, source):
        self._scripts.append(self.cdp("Page.addScriptToEvaluateOnNewDocument", source=source))

    def drop_scripts(self):
        while self._scripts:
            self.cdp("Page.removeScriptToEvaluateOnNewDocument", **self._scripts.pop())

    def resize(self, width, height):
        self.cdp(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=width < 800,
        )
        return self

    def emulate(self, **media):
        features = [
            {"name": name.replace("_", "-"), "value": value} for name, value in media.items()
        ]
        self.cdp("Emulation.setEmulatedMedia", features=features)

    def load(self, route=""):
        """A full page load, without waiting for the engine."""
        if self.driver.current_url != "about:blank":
            self.driver.get("about:blank")  # Or else a new route would keep the page.
        self.driver.get(self.url + route)
        return self

    def open(self, route=""):
        return self.load(route).wait_root("engine", "ready").settle()

    def go(self, route):
        """Follow a link. Navigation always replaces the heading, which shows that it is done."""
        self.js(_GO, route)
        self.wait("!left.isConnected")
        return self.settle()

    def settle(self):
        self.wait("!document.querySelector('[aria-busy], [data-gliding]')")
        return self

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def text(self, selector="#app"):
        return self.js("return document.querySelector(arguments[0]).textContent", selector)

    def every(self, attribute):
        return self.js(
            f"return [...document.querySelectorAll('[{attribute}]')]"
            f".map(element => element.getAttribute('{attribute}'))"
        )

    @property
    def game(self):
        return self.js("return {...document.getElementById('game').dataset}")

    @property
    def outcome(self):
        return self.game["status"], self.game["score"]

    @property
    def heights(self):
        return "".join(self.every("data-height"))

    @property
    def said(self):
        return self.text("#live")

    def has_focus(self, selector):
        return self.js("return document.activeElement.matches(arguments[0])", selector)

    def keys(self, keys):
        ActionChains(self.driver, duration=0).send_keys(keys).perform()
        return self.settle()

    def raw_key(self, key, code="", kinds=("keyDown", "keyUp"), **more):
        """A key as another layout, or a held finger, would send it."""
        for kind in kinds:
            self.cdp("Input.dispatchKeyEvent", type=kind, key=key, code=code, **more)
        return self.settle()

    def click(self, *selectors):
        for selector in selectors:
            self.find(selector).click()
            self.settle()
        return self

    def command(self, name):
        return self.click(f"[data-command={name}]")

    def unfold(self, name):
        return self.click(f"#{name}-fold summary")

    def dialog(self, name):
        """Opens one of the game screen's dialogs. During play, Share is in the chooser."""
        if name == "share":
            self.command("levels").wait("dialog.open")
        return self.command(name)

    def centre(self, selector):
        return self.js(
            "const box = document.querySelector(arguments[0]).getBoundingClientRect();"
            "return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)",
            selector,
        )

    def _gestures(self, kind, paths):
        builder = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        for first, *rest in paths:
            builder.pointer_action.move_to_location(*first).pointer_down()
            for point in rest:
                builder.pointer_action.move_to_location(*point)
            if rest:  # Come to rest: Chromium spends the tap after a fling on stopping it.
                builder.pointer_action.pause(0.12)
            builder.pointer_action.pointer_up()
        builder.perform()
        return self.settle()

    def _taps(self, kind, points):
        self.js("window.clicks = 0; document.onclick = () => clicks++")
        self._gestures(kind, [[point] for point in points])
        self.wait(f"clicks === {len(points)}")  # A tap's click follows its release.
        return self.settle()

    def tap(self, *selectors):
        return self._taps("touch", [self.centre(selector) for selector in selectors])

    def tap_at(self, point, kind="touch"):
        return self._taps(kind, [point])

    def drag(self, source, target, kind="touch"):
        start = self.centre(source)
        end = self.centre(target) if isinstance(target, str) else target
        path = [
            [round(a + (b - a) * step / 4) for a, b in zip(start, end, strict=True)]
            for step in range(5)
        ]
        return self._gestures(kind, [path])

    def double_click(self, selector):
        """Both clicks on one spot, with time between them for the page to redraw."""
        self.js("document.querySelector(arguments[0]).scrollIntoView({block: 'nearest'})", selector)
        return self.double_click_at(*self.centre(selector))

    def double_click_at(self, x, y):
        # Stamped, so that a busy machine cannot turn it into two single clicks.
        began = time.time()
        for count in (1, 2):
            for kind in ("mousePressed", "mouseReleased"):
                where = {"x": x, "y": y, "timestamp": began + 0.15 * count}
                self.cdp(
                    "Input.dispatchMouseEvent", type=kind, button="left", clickCount=count, **where
                )
            self.answered()
        return self

    def answered(self):
        """Waits until the engine has drawn all earlier input, on any screen."""
        self.js(_SYNC)
        self.wait("window.undrawn?.isConnected === false")
        return self.settle()

    def forget(self):
        """Clears what the app has stored, as the browser's own settings would."""
        self.js(_FORGET)
        return self.answered()

    def stored(self):
        """Reads the database, once every write that has begun is done."""
        return self.js(_STORED)

    def idle(self):
        """Waits until any long work, such as dealing, is over too."""
        self.answered().wait("!document.querySelector('#app .waiting')")
        return self

    def touches(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.cdp("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=fingers)
        return self.settle()

    def axe_findings(self):
        if not self.js("return 'axe' in window"):
            self.js(_AXE)
        return self.driver.execute_async_script(_RUN_AXE)
