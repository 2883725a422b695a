"""How far a town has come, as one member of its staff sees it."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q
from django.urls import reverse

from outfall.web.starting.models import Choice
from outfall.web.starting.steps import STAGES, Step
from outfall.web.towns.access import Actor
from outfall.web.towns.models import LogEntry

NEW_FOR = timedelta(days=60)
ON_TODAY = ""
"""In place of a step's key, the choice of having the checklist on Today."""


@dataclass(frozen=True)
class Item:
    step: Step
    url: str
    done: bool
    skipped: bool
    lacks: list[str]

    @property
    def is_left(self) -> bool:
        return not self.done and not self.skipped


@dataclass(frozen=True)
class Progress:
    stages: dict[str, list[Item]]

    @property
    def items(self) -> list[Item]:
        return [item for items in self.stages.values() for item in items]

    @property
    def left(self) -> list[Item]:
        return [item for item in self.items if item.is_left]

    @property
    def done(self) -> int:
        return sum(item.done for item in self.items)

    @property
    def skipped(self) -> int:
        return sum(item.skipped for item in self.items)


def choices_of(actor: Actor) -> dict[str, bool]:
    own = Choice.objects.visible_to(actor).filter(Q(member=None) | Q(member__user=actor.user))
    return dict(own.values_list("step", "wanted"))


def is_on_today(actor: Actor, choices: dict[str, bool]) -> bool:
    """As they chose, or else while the town is new."""
    if ON_TODAY in choices:
        return choices[ON_TODAY]
    return LogEntry.objects.visible_to(actor).filter(number=1, at__gt=actor.now - NEW_FOR).exists()


def progress_of(actor: Actor, choices: dict[str, bool]) -> Progress:
    stages = {
        name: [_item(actor, step, choices) for step in steps if step.page.is_for(actor)]
        for name, steps in STAGES.items()
    }
    return Progress({name: items for name, items in stages.items() if items})


def _item(actor: Actor, step: Step, choices: dict[str, bool]) -> Item:
    lacks = step.lacks(actor) if step.lacks else []
    done = step.done(actor) if step.done else not lacks
    if step.address:
        url = step.address(actor)
    else:
        url = reverse(step.page.route, args=[actor.town.slug]) + (step.query and f"?{step.query}")
    return Item(step, url, done, not done and not choices.get(step.key, True), lacks)
