"""A schedule's tasks and their dates. These are the plan's own, so they never move for a closed day."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Literal, NotRequired, TypedDict

from outfall.law import words
from outfall.law.calendar import shift
from outfall.law.schema.basics import Period

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNTS = {word: number for number, word in enumerate(_NUMBERS, 1)} | {"other": 2}
_UNITS: dict[str, tuple[int, Literal["day", "month", "year"]]] = {
    "day": (1, "day"),
    "week": (7, "day"),
    "month": (1, "month"),
    "year": (1, "year"),
}
_SEASON = "(?:spring|summer|fall|autumn|winter)"
_PHRASES = {
    "weekly|once a week": "1 week",
    "monthly|once a month": "1 month",
    "quarterly|(?:four|4) times a year|every quarter": "3 months",
    "(?:three|3) times a year": "4 months",
    "twice (?:a year|yearly|annually)|(?:two|2) times a year|semi-?annual(?:ly)?": "6 months",
    "(?:every |in )?(?:spring and (?:fall|autumn)|summer and winter)": "6 months",
    f"yearly|annual(?:ly)?|once a year|every {_SEASON}": "1 year",
}


class Task(TypedDict):
    work: str
    often: str
    by: str
    due: NotRequired[str]
    """The date that staff gave. Later ones are counted from it, so that the 31st outlasts February."""
    rounds: NotRequired[int]
    """How many of its dates are behind it."""
    done: NotRequired[str]


def period_of(often: str) -> Period | None:
    """Only wording that can mean one thing. What is also done after a storm keeps its regular dates."""
    text = often.casefold().rstrip(".").replace(" per ", " a ").replace("each ", "every ")
    text = re.sub(r"^at least |,? (?:and|or) (?:after .*|as needed)$", "", text)
    text = next((f"every {said}" for phrase, said in _PHRASES.items() if re.fullmatch(phrase, text)), text)
    found = re.fullmatch(rf"(?:once )?every (?:([1-9][0-9]?|{'|'.join(_COUNTS)}) )?(day|week|month|year)s?", text)
    if not found:
        return None
    length = _COUNTS.get(found[1]) or int(found[1] or 1)
    times, unit = _UNITS[found[2]]
    return Period(length=length * times, unit=unit)


def next_due(task: Task) -> date | None:
    if "due" not in task or (period := period_of(task["often"])) is None:
        return None
    return shift(date.fromisoformat(task["due"]), period, task.get("rounds", 0))


def last_done(task: Task) -> date | None:
    return date.fromisoformat(task["done"]) if "done" in task else None


def done_on(task: Task, day: date) -> Task:
    """Work answers for every date up to its day or, if none was waiting, for the next, when that is the nearer."""
    done: Task = {**task, "done": day.isoformat()}
    if "due" not in task or (period := period_of(task["often"])) is None:
        return done
    start, rounds = date.fromisoformat(task["due"]), task.get("rounds", 0)
    if shift(start, period, rounds) - day > day - shift(start, period, rounds - 1):
        return done
    return {**done, "rounds": next(later for later in count(rounds + 1) if shift(start, period, later) > day)}


def in_words(schedule: Sequence[Task]) -> list[str]:
    lines = []
    for task in schedule:
        due = f"; next due {words.long_day(day)}" if (day := next_due(task)) else ""
        lines.append(f"{task['work']} ({task['often']}; {task['by']}{due})")
    return lines


@dataclass(frozen=True)
class Dated:
    """A task as the pages show it."""

    task: Task

    @property
    def due(self) -> date | None:
        return next_due(self.task)

    @property
    def done(self) -> date | None:
        return last_done(self.task)
