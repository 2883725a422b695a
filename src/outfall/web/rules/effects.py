"""What a change of closures, readings or rules would do to the open cases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from outfall.law import Docket, judge_discharge, words
from outfall.law.discharge import read_facts
from outfall.law.results import Clock
from outfall.web.matters.actions import VERDICTS, day_judged
from outfall.web.matters.dockets import Dossier, Law
from outfall.web.matters.models import OPEN, Entry, Matter, Party
from outfall.web.towns.access import Actor
from outfall.web.towns.canonical import digest

Dockets = Sequence[tuple[Party | None, Docket]]

_STATUSES = {"late": "done late", "lapsed": "not used in time", "moot": "not needed"}


@dataclass(frozen=True)
class Difference:
    whose: str
    label: str
    section: str
    before: str
    after: str


@dataclass(frozen=True)
class Effects:
    checked: int
    """How many open cases were tried."""
    cases: list[tuple[Matter, list[Difference]]]

    @property
    def mark(self) -> str:
        """Stands for what was shown, so that a confirmation can be held to it."""
        return digest(self.cases)


@dataclass(frozen=True)
class _Result:
    """One line of a docket in words. ``otherwise`` is what to say where a docket lacks it."""

    label: str
    cite: str
    text: str
    otherwise: str


def at_stake(actor: Actor) -> QuerySet[Matter]:
    """The open cases, and the closed ones that may prove an offense against a party to another."""
    proofs = [name for rule in actor.town.rules.proven for name in rule.on.event]
    steps = Entry.objects.visible_to(actor).filter(kind=Entry.Kind.STEP, name__in=proofs)
    proving = Q(pk__in=steps.values("matter")) | Q(pk__in=steps.values("matter__merged_into"))
    return Matter.objects.visible_to(actor).filter(OPEN | proving, merged_into=None)


def differences(dossier: Dossier, law: Law, before: Dockets, after: Dockets) -> list[Difference]:
    return [*(() if after is before else _differences(dossier, before, after)), *_verdict(dossier, law)]


def _differences(dossier: Dossier, before: Dockets, after: Dockets) -> Iterator[Difference]:
    for (party, old_docket), (_, new_docket) in zip(before, after, strict=True):
        old, new = dict(_results(old_docket)), dict(_results(new_docket))
        for key, result in (old | new).items():
            was, would = (side[key].text if key in side else result.otherwise for side in (old, new))
            if was != would:
                yield Difference(str(party or ""), result.label, dossier.book.section(result.cite), was, would)


def _results(docket: Docket) -> Iterator[tuple[object, _Result]]:
    repeats = Counter[object]()
    for clock in docket.clocks:
        repeats[key := (clock.id, clock.started_by)] += 1
        yield ("clock", key, repeats[key]), _Result(clock.label, clock.cite, _clock(clock), "No such deadline")
    for defect in docket.defects:
        yield ("defect", defect.id, defect.event), _Result(defect.label, defect.cite, "Does not stand", "No defect")
    for warning in docket.warnings:
        yield ("warning", warning.id, warning.event), _Result(warning.label, warning.cite, "A warning", "No warning")
    for penalty in docket.penalties:
        text = f"{words.money_range(penalty.min, penalty.max)} for {words.count(penalty.offenses, 'offense')}"
        yield ("penalty", penalty.id), _Result(penalty.label, penalty.cite, text, "No penalty")
    if fines := docket.fines:
        credit = f", {words.money(fines.credit)} overpaid" if fines.credit else ""
        yield "fines", _Result("Fines", "", f"{words.money(fines.owed)} unpaid{credit}", "No fine")
    if costs := docket.costs:
        text = f"{words.money(costs.principal)} and {words.money(costs.interest)} in interest"
        text += ", a lien" if costs.lien else ""
        text += f", {words.money(costs.credit)} overpaid" if costs.credit else ""
        yield "costs", _Result("Costs", costs.cite, text, "No costs")
    for day in docket.proven_offenses:
        yield ("proven", day), _Result(f"The offense of {words.day(day)}", "", "Proven", "Not proven")


def _clock(clock: Clock) -> str:
    due = f"Due {words.deadline(clock.due)}" if clock.due else "No date"
    opens = f", not before {words.deadline(clock.opens)}" if clock.opens else ""
    return f"{due}{opens} ({_STATUSES.get(clock.status, clock.status)})"


def _verdict(dossier: Dossier, law: Law) -> Iterator[Difference]:
    """A kept verdict is never changed, but staff should know when the same answers would give another."""
    if dossier.verdict and (law.readings != dossier.law.readings or law.rulebook.history or dossier.book.history):
        facts = read_facts(dossier.book, dossier.verdict.values["facts"])
        day = day_judged(dossier.verdict.values, dossier.verdict.happened_on)
        old, new = (judge_discharge(one.rulebook, facts, one.readings, day) for one in (dossier.law, law))
        if old.verdict != new.verdict:
            label = "The discharge, if the questions are asked again"
            yield Difference("", label, dossier.book.section(new.cite), VERDICTS[old.verdict], VERDICTS[new.verdict])
