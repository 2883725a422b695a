"""A case as the engine takes it: one party's events, and the facts that bear on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from outfall.law import words
from outfall.law.schema.rulebook import Rulebook
from outfall.law.values import Moment, Value, show_value

Respondent = Literal["individual", "business", "state"]
LONGEST_DETAIL = 120


@dataclass(frozen=True, eq=False)
class Event:
    """Something that happened. ``at`` is a bare date, or an instant in the town's zone."""

    name: str
    at: Moment
    values: Mapping[str, Value] = field(default_factory=dict)
    id: str | None = None
    answers: str | None = None
    history: bool = False
    """Kept and shown, but computing nothing."""
    place: str = ""
    """Where it stands in its file, for messages."""
    undated: bool = False
    """History whose day the file does not give, so that ``at`` means nothing."""
    known_by: datetime | None = None
    """When a step with a bare date was recorded. It cannot have happened after anything later than that."""

    def shown(self, rulebook: Rulebook, name: str | None) -> str:
        """One field's value in words, or nothing if it was not recorded."""
        rule, value = rulebook.events[self.name].fields.get(name or ""), self.values.get(name or "")
        return show_value(rule, value) if rule and value is not None else ""

    def details(self, rulebook: Rulebook) -> list[tuple[str, str]]:
        """The label and value of each field that was recorded, in words."""
        fields = rulebook.events[self.name].fields
        shown = [
            (rule.label, show_value(rule, self.values[name])) for name, rule in fields.items() if name in self.values
        ]
        return [*shown, ("Accepted although late", "yes")] if self.values.get("accepted") else shown

    def describe(self, rulebook: Rulebook) -> str:
        """``Notice served on Mon, Mar 2, 2026 (method: by hand)``."""
        rule = rulebook.events[self.name]
        # Names, dates and what somebody typed keep their capitals.
        common = {label for one in rule.fields.values() for label in one.choices.values() if label[1:].islower()}
        details = "; ".join(
            f"{words.lower_first(label)}{'' if label.endswith('?') else ':'} "
            f"{value.lower() if value in common else _brief(value)}"
            for label, value in self.details(rulebook)
        )
        when = "a day not recorded" if self.undated else words.when(self.at)
        return f"{rule.label} on {when}" + (f" ({details})" if details else "")


def _brief(text: str) -> str:
    """A step is named in the working of every date that it starts, where a page of reasons would bury the count."""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_DETAIL else f"{text[:LONGEST_DETAIL].rsplit(' ', 1)[0]}…"


@dataclass(frozen=True)
class Case:
    events: Sequence[Event] = ()
    respondent: Respondent = "individual"
    violations: int = 1
    prior_offenses: Sequence[date] = ()
    closures: Mapping[date, str] = field(default_factory=dict)
    """Further days on which the town's offices were closed, each with its reason if one is known."""
    readings: Mapping[str, str] = field(default_factory=dict)
    """The options that the town has chosen. Any other reading takes its default."""
    costs_decided: Mapping[str, Decimal] = field(default_factory=dict)
    """Shared costs as they were decided for another party, by the ``id`` of the event that incurred them."""


def without(case: Case, event: Event) -> Case:
    return replace(case, events=[one for one in case.events if one is not event])
