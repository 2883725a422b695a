"""The interview behind "Is this allowed?": which question comes next, and the actions that keep its verdict."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from outfall.law import Rulebook, Verdict, judge_discharge, words
from outfall.law.discharge import read_facts
from outfall.law.schema.approvals import SOURCE
from outfall.law.values import Value, day_of, show_value, text_of
from outfall.web.approvals.consulting import PlaceFile
from outfall.web.approvals.records import OnFile
from outfall.web.matters import actions, journal
from outfall.web.matters.models import Entry, Matter
from outfall.web.places.models import Property
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.models import Role

Answers = Mapping[str, Value | None]
"""None is "I don't know"."""

NOT_KNOWN = "not-known"
# With their hyphens, these cannot be the names of a rulebook's choices or facts.
PLACE, DAY = "at-place", "on-day"


@dataclass(frozen=True)
class Interview:
    asked: Answers
    """The answers that were called for or are on file, in the order of their questions."""
    verdict: Verdict
    waiting: list[str]
    """The questions that could still change the verdict. The first is the one to ask."""
    file: PlaceFile | None
    filed: Mapping[str, tuple[Value, OnFile]]
    """What the file answers, whether or not staff have overridden it."""

    @property
    def facts(self) -> dict[str, Value]:
        return _known(self.asked)

    @property
    def source(self) -> Value | None:
        return self.asked.get(SOURCE)

    @property
    def answered_by(self) -> set[Entry]:
        return {record.entry for _, record in self.filed.values()}

    def overrides(self, name: str) -> bool:
        return name in self.filed and self.asked[name] != self.filed[name][0]

    @property
    def in_force(self) -> list[OnFile]:
        """The records that answered, and those that answer nothing but set conditions."""
        found = self.file.in_force(self.source) if self.file and self.source else []
        return [one for one in found if one.entry in self.answered_by or not one.approval.rule.answers]

    def basis(self) -> dict[str, Any]:
        """What a kept verdict records of the file."""
        if self.file is None:
            return {}
        file, facts = self.file, self.file.town.rules.discharges.facts
        passed = file.passed_over(self.source) if self.source else []
        why = []
        for name, (value, record) in self.filed.items():
            said = f'{record} says {words.lower_first(show_value(facts[name], value))} to "{facts[name].label}"'
            why.append(
                f"{'Overridden by staff' if self.overrides(name) else 'From the file'}: {words.lower_first(said)}"
            )
        for record in self.in_force:
            if conditions := " ".join(record.approval.conditions.split()):
                why.append(words.sentence(f"The conditions of the {words.lower_first(str(record))}: {conditions}"))
            why += filter(None, [record.approval.rule.caveat, file.same_day(record)])
        why += [f"Not used: {words.lower_first(str(record))}. {cause}" for record, cause in passed]
        why += file.lacking(self.source, self.verdict)
        head = words.sentence(f"The file of {file.place} was read as of {words.when(file.at)}")
        own = {name: value for name, value in self.asked.items() if name not in self.filed or self.overrides(name)}
        return {
            "why": [head, *why] if why else [],
            "day": day_of(file.at).isoformat(),
            "relied": [
                {
                    "label": str(one),
                    "matter": one.matter.pk,
                    "origin": str(one.entry.origin),
                    "entry": str(one.entry.pk),
                }
                for one in self.in_force
            ],
            "query": texts(own),
        }


def interview(
    book: Rulebook, readings: Mapping[str, str], answers: Answers, file: PlaceFile | None = None
) -> Interview:
    """Go through the questions from the start, so that an answer which a change has made pointless drops out."""
    filed = file.answers(answers.get(SOURCE)) if file else {}
    asked: dict[str, Value | None] = {SOURCE: answers[SOURCE]} if filed else {}
    asked |= {name: answers.get(name, value) for name, (value, _) in filed.items()}
    while True:
        verdict = judge_discharge(book, _known(asked), readings, day_of(file.at) if file else None)
        assumed = sorted(verdict.assumed, key=list(book.discharges.facts).index)
        waiting = [name for name in dict.fromkeys([*verdict.missing, *assumed]) if name not in asked]
        if not waiting or waiting[0] not in answers:
            return Interview(asked, verdict, [name for name in waiting if name not in answers], file, filed)
        asked[waiting[0]] = answers[waiting[0]]


def already_kept(actor: Actor, matter: Matter, facts: Mapping[str, Any], basis: Mapping[str, Any]) -> Entry | None:
    """The case's latest verdict, if these facts on this basis would only say the same again."""
    book = actor.town.rules
    known = read_facts(book, facts)
    verdict = judge_discharge(book, known, actor.town.readings, actions.day_judged(basis, actor.today))
    kept = Entry.objects.filter(matter__in=matter.family_keys, kind=Entry.Kind.VERDICT, superseded_by=None).last()
    same = {
        "facts": {name: text_of(one) for name, one in known.items()},
        "verdict": verdict.verdict,
        "cite": verdict.cite,
    }
    if kept is None or kept.values.get("relied", []) != basis.get("relied", []):
        return None
    return kept if same.items() <= kept.values.items() else None


@action(Role.INSPECTOR)
def keep_once(actor: Actor, matter: Matter, facts: Mapping[str, Any], basis: Mapping[str, Any]) -> Entry:
    matter = journal.current(actor, matter, closed_too=True)
    return already_kept(actor, matter, facts, basis) or actions.keep_verdict(actor, matter, facts, basis)


@action(Role.INSPECTOR)
def open_with_verdict(
    actor: Actor, facts: Mapping[str, Any], basis: Mapping[str, Any], *, place: Property | str, summary: str
) -> Matter:
    matter = actions.open_case(actor, place=place, summary=summary, source=Matter.Source.STAFF, assignee=actor.user)
    actions.keep_verdict(actor, matter, facts, basis)
    return matter


def texts(answers: Answers) -> dict[str, str]:
    """Answers as an address holds them."""
    return {name: NOT_KNOWN if value is None else text_of(value) for name, value in answers.items()}


def _known(answers: Answers) -> dict[str, Value]:
    return {name: value for name, value in answers.items() if value is not None}
