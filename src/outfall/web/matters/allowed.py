"""The interview behind "Is this allowed?": which question comes next, and the actions that keep its verdict."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from outfall.law import Rulebook, Verdict, judge_discharge
from outfall.law.discharge import read_facts
from outfall.law.values import Value, text_of
from outfall.web.matters import actions, journal
from outfall.web.matters.models import Entry, Matter
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role

Answers = Mapping[str, Value | None]
"""None is "I don't know"."""


@dataclass(frozen=True)
class Interview:
    asked: Answers
    """The answers that were called for, in the order of their questions."""
    verdict: Verdict
    waiting: list[str]
    """The questions that could still change the verdict. The first is the one to ask."""

    @property
    def facts(self) -> dict[str, Value]:
        return _known(self.asked)


def interview(book: Rulebook, readings: Mapping[str, str], answers: Answers) -> Interview:
    """Go through the questions from the start, so that an answer which a change has made pointless drops out."""
    asked: dict[str, Value | None] = {}
    while True:
        verdict = judge_discharge(book, _known(asked), readings)
        assumed = sorted(verdict.assumed, key=list(book.discharges.facts).index)
        waiting = [name for name in dict.fromkeys([*verdict.missing, *assumed]) if name not in asked]
        if not waiting or waiting[0] not in answers:
            return Interview(asked, verdict, [name for name in waiting if name not in answers])
        asked[waiting[0]] = answers[waiting[0]]


def already_kept(actor: Actor, matter: Matter, facts: Mapping[str, Any]) -> Entry | None:
    """The case's latest verdict, if these facts would only say the same again."""
    book = actor.town.rules
    known = read_facts(book, facts)
    verdict = judge_discharge(book, known, actor.town.readings)
    kept = Entry.objects.filter(matter__in=matter.family_keys, kind=Entry.Kind.VERDICT, superseded_by=None).last()
    same = {
        "facts": {name: text_of(one) for name, one in known.items()},
        "verdict": verdict.verdict,
        "cite": verdict.cite,
    }
    return kept if kept and same.items() <= kept.values.items() else None


@action(Role.INSPECTOR)
def keep_once(actor: Actor, matter: Matter, facts: Mapping[str, Any]) -> Entry:
    matter = journal.current(actor, matter, closed_too=True)
    return already_kept(actor, matter, facts) or actions.keep_verdict(actor, matter, facts)


@action(Role.INSPECTOR)
def open_with_verdict(actor: Actor, facts: Mapping[str, Any], *, place: Property | str, summary: str) -> Matter:
    matter = actions.open_case(actor, place=place, summary=summary, source=Matter.Source.STAFF, assignee=actor.user)
    actions.keep_verdict(actor, matter, facts)
    return matter


def _known(answers: Answers) -> dict[str, Value]:
    return {name: value for name, value in answers.items() if value is not None}
