"""Stores the views that were last entered, just as they were typed, whole or not."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

from shapeshadow.protocol import Services
from shapeshadow.solids.layouts import LAYOUTS

from ..left_off import leave_off, left_off
from .bench import Bench
from .tracing import Tracing

_LATEST = "workbench-views"


def keep_views(before: Bench, after: Bench, services: Services) -> Bench:
    """Stores the views if they have changed, and so makes them the user's own."""
    if (fields := _fields(after)) == _fields(before):
        return after
    leave_off(services, _LATEST, urlencode(fields, errors="replace"))
    return replace(after, has_own_views=True)


def with_own_views(bench: Bench, services: Services) -> Bench:
    """Views that were copied from the other side bring their layout, once they are on show."""
    if not (fields := left_off(services, _LATEST, lambda link: dict(parse_qsl(link)))):
        return bench
    layout = LAYOUTS.get(fields.get("layout", ""), bench.layout)
    is_other_side = layout.side_from != bench.layout.side_from
    return replace(
        bench,
        layout=layout if bench.source == "views" and is_other_side else bench.layout,
        typed={name: fields.get(name, "") for name in bench.typed},
        tracing=Tracing(is_free="free" in fields),
        joined="joined" in fields,
        is_top_tapped="tapped" in fields,
        has_own_views=True,
    )


def _fields(bench: Bench) -> dict[str, str]:
    switches = {"free": bench.is_free, "joined": bench.joined, "tapped": bench.is_top_tapped}
    on = {name: "on" for name, is_on in switches.items() if is_on}
    return {**bench.typed, **on, "layout": bench.layout.slug}
