"""What a process keeps of each case, for a list that only the rules can narrow. The index says whether it holds."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from django.utils import timezone

from outfall.web.matters.dockets import Law
from outfall.web.matters.models import Matter
from outfall.web.towns.access import Actor
from outfall.web.ui.lists import among

Item = TypeVar("Item")


@dataclass(frozen=True)
class _Held(Generic[Item]):
    stamp: tuple[object, ...]
    since: datetime
    until: datetime | None
    items: list[Item]


class Recalled(Generic[Item]):
    """``work`` gives the items of some cases, by case. They rest on the dockets' inputs, whoever asks.

    ``ends`` says when time alone changes an item, if it can while the dockets stay the same.
    """

    def __init__(
        self,
        work: Callable[[Actor, list[int]], Mapping[int, list[Item]]],
        ends: Callable[[Item], datetime | None] = lambda _: None,
    ) -> None:
        self._work, self._ends = work, ends
        self._towns: dict[int, tuple[object, dict[int, _Held[Item]]]] = {}

    def of(self, actor: Actor, cases: Collection[int]) -> list[Item]:
        """``cases`` are all that the list draws on, and any others are forgotten."""
        town, in_force = actor.town, Law.of(actor.town)
        law = (town.rulebook_id, in_force.readings, in_force.closures)
        under, before = self._towns.get(town.pk, (None, {}))
        stamps = Matter.objects.filter(among(cases)).order_by("pk")
        stamped = {row[0]: row for row in stamps.values_list("pk", "fingerprint", "version", "stale_at")}
        now = timezone.now()  # Only now, so that no step that the stamps stand for is still to come.
        held = {
            key: one
            for key, one in (before if under == law else {}).items()
            if one.stamp == stamped.get(key) and one.since <= now and (one.until is None or now < one.until)
        }
        if missing := [key for key in stamped if key not in held]:
            found = self._work(actor.at(now), missing)
            for key in missing:
                items, stale_at = found.get(key, []), stamped[key][-1]
                until = min(filter(None, [stale_at, *map(self._ends, items)]), default=None)
                held[key] = _Held(stamped[key], now, until, items)
        self._towns[town.pk] = law, held
        return [item for key in stamped for item in held[key].items]
