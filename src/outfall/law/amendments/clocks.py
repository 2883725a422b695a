"""A clock runs under the version in force on the day of the step that starts it."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import TYPE_CHECKING

from outfall.law import words
from outfall.law.calendar import DAY
from outfall.law.clocks import Timer, start_timers
from outfall.law.schema.amendments import History, Version, said_pending
from outfall.law.schema.rulebook import Rulebook
from outfall.law.state import State
from outfall.law.timeline import Point, Step

if TYPE_CHECKING:
    from outfall.law.standing import Standing


def amended_timers(standing: Standing, history: History, name: str, steps: list[Step]) -> list[Timer]:
    """The timers that ``steps`` start, of a clock that an amendment touches."""
    key, timers = ("clocks", name), []
    for book, own in groupby(steps, lambda step: history.on(step.day)):
        starts = set(own)
        # Every step is tried, since one that may start a clock only once must not start it anew under a new version.
        timers += [one for one in _under(standing, book, name, steps) if one.start in starts]
    for timer in timers:
        timer.version = history.said(key, timer.start.day)
    for version in history.reaching_back(key, date.min, standing.state.today):
        timers = _recounted(standing, version, name, steps, timers)
    return timers


def _under(standing: Standing, book: Rulebook, name: str, steps: list[Step]) -> list[Timer]:
    if name not in book.clocks:
        return []
    return start_timers(name, book.clocks[name], [replace(standing.scope(step), version=book) for step in steps])


def _recounted(standing: Standing, version: Version, name: str, steps: list[Step], timers: list[Timer]) -> list[Timer]:
    """What was still running on the effective date is counted again. Nothing is revived, or made to have run out."""
    state, amendment = standing.state, version.amendment
    day = amendment.effective
    earlier = [step for step in state.steps if step.day < day]
    eve = state.once(
        ("eve", day), lambda: type(standing)(State(state.book, state.case, earlier, day - DAY, state.guesses))
    )
    ended = {
        (one.start, one.repeat)
        for one in eve.timers(name)
        if one.met_by or (one.mooted_by and one.mooted_by.day < day) or _due_before(one, day)
    }
    anew = [one for one in _under(standing, version.book, name, steps) if one.start.day < day]
    for timer in anew:
        timer.version = said_pending(amendment)
    found = []
    for step in steps:
        old = [one for one in timers if one.start is step]
        new = [one for one in anew if one.start is step and not _due_before(one, day)]
        if step.day >= day:
            found += old
        elif not old:
            found += [one for one in new if one.rule.kind != "at_once"]
        elif old[0].rule.every and name in version.book.clocks:
            past = [one for one in old if _due_before(one, day)]
            found += [replace(one, repeat=number) for number, one in enumerate([*past, *new])]
        elif done := [one for one in old if (step, one.repeat) in ended or one.rule.kind == "at_once"]:
            found += done
        elif too_soon := [one for one in anew if one.start is step and not new]:
            cause = f"Counted under {amendment.cite} it would have run out before {words.day(day)}"
            old[0].version += f" {cause}, so it keeps its date."
            found += old[: len(too_soon)]
        else:
            found += new
    return found


def _due_before(timer: Timer, day: date) -> bool:
    return isinstance(timer.due, Point) and timer.due.day < day
