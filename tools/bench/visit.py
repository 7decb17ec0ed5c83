"""A visit sends inputs to an engine as the bridge would, and times each message that they cause."""

import base64
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from selenium.webdriver import Chrome

from shapeshadow.cli.server import SiteFile

from ..messages import message

SITE = "https://example.test/"

_START = """
const [url, done] = arguments;
const worker = (window.timedWorker = new Worker(url, { type: "module", name: "resume" }));
window.askTimedWorker = (order) => new Promise((resolve) => {
  worker.onmessage = ({ data }) => data.type === "progress" || resolve(data);
  worker.postMessage(order);
});
askTimedWorker({ order: "broadcast", channel: "unheard" }).then(() => done());
"""
# Only a few fields come back, because a frame may run to megabytes.
_ASK = """
const [message, done] = arguments, began = performance.now();
askTimedWorker(message).then(({ json }) => {
  const ms = performance.now() - began;
  const { again, needs, route, stepAfter, markup } = JSON.parse(json);
  const alert = markup?.match(/role="alert".{0,200}/)?.[0];
  done({ ms, again, needs, route, stepAfter, alert });
}).catch((error) => done({ ms: 0, alert: `The engine failed: ${error}` }));
"""


class Timed(NamedTuple):
    ms: float
    doing: str


class Visit:
    """Its storage starts empty. An error on the page stops the benchmark, unless it is expected."""

    def __init__(self, ask: Callable[[str], Mapping[str, Any]]) -> None:
        self._ask, self._needs = ask, ["play.", "earlier/"]
        self.times: list[Timed] = []
        self.route = ""
        self.may_be_refused = False

    def send(self, kind: str, doing: str, **fields: object) -> "Visit":
        """Sends a message, and then as many steps as the engine asks for at once."""
        frame = self._exchange(kind, doing, fields)
        while frame.get("stepAfter") == 0:
            frame = self._exchange("step", f"a step after {doing}", {})
        if frame.get("alert") and not self.may_be_refused:
            raise RuntimeError(f"After {doing}, the page says: {frame['alert']}")
        self.route = frame.get("route") or self.route
        return self

    def go(self, route: str) -> "Visit":
        return self.send("route", f"opening {route[:32]}", route=route)

    def press(self, command: str, **target: object) -> "Visit":
        named = {name: str(value) for name, value in target.items()}
        return self.send("press", f"pressing {command}", target={"command": command, **named})

    def key(self, name: str) -> "Visit":
        return self.send("key", f"the key {name}", name=name, repeat=False)

    def edit(self, field: str, value: str) -> "Visit":
        return self.send("edit", f"editing {field}", field=field, value=value)

    def upload(self, text: str) -> "Visit":
        file = {"name": "", "base64": base64.b64encode(text.encode()).decode()}
        return self.send("upload", f"taking in {len(text) // 1000} kB", files=[file])

    def _exchange(self, kind: str, doing: str, fields: Mapping[str, object]) -> Mapping[str, Any]:
        while True:
            news = {"loaded": self._needs, "seed": len(self.times), "site": SITE}
            frame = self._ask(message(kind, **news, **fields))
            self.times.append(Timed(frame["ms"], doing))
            self._needs = frame.get("needs") or []
            if not frame.get("again"):
                return frame


@contextmanager
def new_visit(driver: Chrome, files: Mapping[str, SiteFile]) -> Iterator[Visit]:
    """Starts a second engine, which has nothing in its caches."""
    driver.execute_async_script(_START, next(path for path in files if path.endswith("/worker.js")))
    yield Visit(lambda text: driver.execute_async_script(_ASK, text))
    driver.execute_script("timedWorker.terminate()")
