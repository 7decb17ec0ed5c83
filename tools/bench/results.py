"""Speed of the results: from a paste of a class's links to their whole table."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from statistics import median

from shapeshadow.classroom.assignments.hand_in import HandIn, pack_answers
from shapeshadow.classroom.sets.links import write_link
from shapeshadow.classroom.sets.question_set import MOST_QUESTIONS, QuestionSet
from shapeshadow.cli.server import SiteFile
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.rng import Rng

from . import limits
from .largest import dealt_set
from .session import ready_page, wait_for

_CLASS = 40
_ROUNDS = 3
_PERCENT_RIGHT = 60

# Pastes as a browser would, and stops the clock in the frame after the last row is drawn.
_TIME_A_PASTE = """
const [text, rows, done] = arguments;
const clipboardData = new DataTransfer();
clipboardData.setData("text", text);
new MutationObserver((_, observer) => {
  if (document.querySelectorAll("tbody tr").length !== rows) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
}).observe(app, { childList: true, subtree: true });
const began = performance.now();
const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
document.querySelector("[name=pasted]").dispatchEvent(paste);
"""


def results_table(files: Mapping[str, SiteFile]) -> Iterator[str]:
    """Each round has other questions and a new engine, so that nothing is dealt ahead."""
    times: dict[int, list[float]] = {_CLASS: [], 10 * _CLASS: []}
    with ready_page(files) as (driver, url):
        for seed in range(_ROUNDS):
            for students, taken in times.items():
                chat = chat_about(dealt_set(seed), url, students)
                driver.get("about:blank")
                stored = {"origin": url.rstrip("/"), "storageTypes": "indexeddb"}
                driver.execute_cdp_cmd("Storage.clearDataForOrigin", stored)
                driver.get(f"{url}#/results")
                wait_for(driver, "document.documentElement.dataset.offline === 'ready'")
                taken.append(driver.execute_async_script(_TIME_A_PASTE, chat, students))
    one, ten = (median(taken) for taken in times.values())
    worst = max(times[_CLASS])
    judged = f"worst {worst:.0f} ms ({limits.RESULTS_MS.judge(worst)})"
    yield f"{_CLASS} students, {MOST_QUESTIONS} questions: median {one:.0f} ms, {judged}"
    yield f"{10 * _CLASS} students: median {ten:.0f} ms, which is {ten / one:.1f} times as long"


def chat_about(question_set: QuestionSet, site: str, students: int) -> str:
    """Writes a class's chat, in which each student hands in their link."""
    attempts = list(map(question_set.attempt, question_set.questions))
    link, rng = write_link(question_set), Rng(question_set.number)
    hand_ins = (
        HandIn(link, f"Student {key}", key, 1, pack_answers(_answered(it, rng) for it in attempts))
        for key in range(students)
    )
    return "\n".join(f"[9:00] {it.name}: done {site}{it.route}" for it in hand_ins)


def _answered(attempt: Attempt, rng: Rng) -> Attempt:
    entries, allowed = list(attempt.question.answer), attempt.question.allowed
    if not rng.chance(_PERCENT_RIGHT):
        entries[rng.below(len(entries))] = rng.below(min(allowed.stop, 20))
    return replace(attempt, entries=tuple(entries), is_checked=True)
