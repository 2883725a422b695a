"""Penalties that exclude each other."""

from collections.abc import Iterable
from dataclasses import replace

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.amendments.penalties import assess_by_day
from outfall.law.results import Penalty
from outfall.law.standing import Standing
from outfall.law.timeline import Step


def penalties(standing: Standing) -> list[Penalty]:
    """Each penalty that the record supports. One that another shuts out comes to nothing, and says why."""
    book = standing.book
    found = {name: one for name in book.every("penalties") if (one := assess_by_day(standing, name))}
    results = []
    for name, one in found.items():
        cause = bar(standing, name)
        if not cause and (best := governing(standing, name)) != name:
            cause = f"Only the greater penalty applies, and that is the {words.lower_first(found[best].label)}."
        if cause and one.offenses:
            alone = f"By itself it would be {words.money_range(one.min, one.max)}."
            one = replace(one, min=NOTHING, max=NOTHING, running=False, why=(cause, alone, *one.why), excluded=cause)
        elif others := [book.penalties[other].label for other in _rivals(standing, name, "excludes")]:
            either = f"A fine under this bars the {words.listing(map(words.lower_first, others))}, and the reverse."
            one = replace(one, why=(*one.why, either))
        results.append(one)
    return results


def bar(standing: Standing, name: str) -> str:
    """Why nothing can be imposed under a penalty, if that is so."""
    state, rule = standing.state, standing.book.penalties[name]
    steps = [scope.anchor for selector in rule.barred_by for scope in standing.chosen_by(selector)]
    if rivals := _rivals(standing, name, "excludes"):
        own = min((step.index for step in imposed(standing, name)), default=len(state.steps))
        steps += [step for other in rivals for step in imposed(standing, other) if step.index < own]
    first = min((step for step in steps if not state.annulment(step)), key=lambda step: step.index, default=None)
    return words.sentence(f"It is barred by this: {words.lower_first(state.describe(first))}") if first else ""


def governing(standing: Standing, name: str) -> str:
    """The greatest of the penalties with which this one is compared. A tie goes to the first in the rulebook."""
    if not (rivals := _rivals(standing, name, "greater_of")):
        return name
    keys = [key for key in standing.book.every("penalties") if key in (name, *rivals)]
    found = filter(None, (assess_by_day(standing, key) for key in keys if not bar(standing, key)))
    best = max(found, key=lambda one: (one.max, one.min), default=None)
    return best.id if best else name


def applying(standing: Standing, names: Iterable[str]) -> dict[str, str]:
    """The penalties that limit a fine under ``names``, each with the one of those that it stands for."""
    return {governing(standing, name): name for name in names if not bar(standing, name)}


def imposed(standing: Standing, penalty: str) -> list[Step]:
    """The fines under a penalty that stand."""
    ranges = standing.book.fines.ranges if standing.book.fines else {}
    steps = standing.named(*(name for name, rule in ranges.items() if penalty in rule.penalty))
    return [step for step in steps if not (step.void or standing.state.annulment(step))]


def _rivals(standing: Standing, name: str, key: str) -> list[str]:
    """Either of two penalties may name the other, and all that one names are rivals among themselves."""
    groups = [(one, *getattr(rule, key)) for one, rule in standing.book.penalties.items() if getattr(rule, key)]
    return list(dict.fromkeys(other for group in groups if name in group for other in group if other != name))
