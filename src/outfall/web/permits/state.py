"""A permit as its page and its panels see it."""

from dataclasses import dataclass
from functools import cached_property

from outfall.law import Docket, Event, Rulebook
from outfall.law.permits import Position, of_the_permit, position
from outfall.law.schema import permits as steps
from outfall.law.schema.construction import INSPECTED
from outfall.law.standing import Standing
from outfall.law.timeline import comes_after
from outfall.web.letters.models import Letter
from outfall.web.letters.service import service_of
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.layout import MOST_BUTTONS, Button, in_turn, step_button
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.steps import role_for
from outfall.web.permits.application import Application
from outfall.web.towns.access import Actor
from outfall.web.towns.prepared import prepared
from outfall.web.ui.addresses import address

_FIRST = (steps.REQUIRED, steps.RECEIVED, steps.ISSUED)
_OWN_PAGES = {
    steps.ITEM_WAIVED: "permits:waive",
    steps.REPORTED: "permits:report",
    steps.TRANSFER_NOTICE: "permits:transfer_notice",
    steps.TRANSFERRED: "permits:transfer",
    steps.NEW_HOLDER: "permits:transfer",
}
_latest_letter = prepared(
    lambda matter, party: (
        Letter.objects.filter(matter=matter, party=party, issue__isnull=False)
        .select_related("party", "issue__entry")
        .order_by("-issue__pk")[:1]
    )
)


@dataclass(frozen=True)
class Permit:
    actor: Actor
    dossier: Dossier
    docket: Docket
    """The holder's."""

    @classmethod
    def load(cls, actor: Actor, matter: Matter) -> "Permit":
        dossier = Dossier.load(matter)
        return cls(actor, dossier, dossier.docket(dossier.holder, actor.now))

    @property
    def matter(self) -> Matter:
        return self.dossier.matter

    @property
    def book(self) -> Rulebook:
        return self.dossier.book

    @property
    def holder(self) -> Party | None:
        """The applicant, or whoever it has since passed to."""
        return self.dossier.holder

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By the ID of their events."""
        return {str(step.origin): step for step in self.dossier.steps}

    @cached_property
    def standing(self) -> Standing:
        return self.dossier.standing(self.holder, self.actor.now)

    @cached_property
    def position(self) -> Position | None:
        return position(self.standing)

    @cached_property
    def application(self) -> Application:
        return Application(self.dossier, self.docket, self.standing)

    def events(self, *names: str) -> list[Event]:
        """The holder's steps of those kinds that stand, oldest first."""
        return self.application.events(*names)

    def last(self, *names: str) -> Event | None:
        return self.application.last(*names)

    @property
    def pending_transfer(self) -> Event | None:
        planned, done = self.last(steps.TRANSFER), self.last(steps.TRANSFERRED)
        return None if planned and done and not comes_after(planned.at, done.at) else planned

    @property
    def awaits_new_holder(self) -> bool:
        """Whether a transfer stands, as it does once it is approved, and the permit has yet to pass."""
        return len(self.events(steps.TRANSFERRED)) > len(self.events(steps.NEW_HOLDER))

    def button(self, name: str, **values: str) -> Button | None:
        """For whoever may take that step now."""
        if name not in self.book.events or not self.matter.is_open or self.actor.role < role_for(self.book, name):
            return None
        if name == INSPECTED and self.book.construction:
            url = address("construction:inspect", self.actor.town.slug)
            return Button(self.book.events[name].action, f"{url}?permit={self.matter.pk}")
        if name in _OWN_PAGES and self.holder:
            url = address(_OWN_PAGES[name], self.actor.town.slug, self.matter.pk)
            return Button(self.book.events[name].action, url)
        return step_button(self.actor, self.matter, name, self.holder, values)

    @property
    def buttons(self) -> list[Button]:
        """The likely next steps. Those of a complaint wait under "All steps" until a violation is on record."""
        stage = self.position.stage if self.position else None
        called_for = [steps.NEW_HOLDER] if self.awaits_new_holder else []
        called_for += in_turn(self.book, self.docket, [name for name in self.docket.next if self._belongs(name)])
        # The docket tries each step empty, and an empty report does not stand.
        dated = sorted((one for one in self.docket.clocks if one.awaited and one.due), key=lambda one: str(one.due))
        if reports := [one for one in dated if one.id in self.book.met_by(steps.REPORTED)]:
            called_for.insert(0 if reports[0] is dated[0] else 1, steps.REPORTED)
        likely = [*stage.likely, *called_for, *stage.possible] if stage else _FIRST
        names = sorted(dict.fromkeys(likely), key=self._is_a_right)
        offered = (name for name in names if not (stage and name in stage.not_offered))
        return list(filter(None, map(self.button, offered)))[:MOST_BUTTONS]

    @cached_property
    def offered(self) -> list[Button]:
        """The serving of the holder's latest letter, if it waits, and then the likely steps."""
        latest = _latest_letter(self.matter.pk, self.holder.pk) if self.holder else []
        serving = [
            Button(self.book.events[str(self.book.letters[letter.kind].served_by)].action, service.url)
            for letter, service in zip(latest, service_of(self.actor, self.dossier, latest), strict=True)
            if service.wanted and service.url
        ]
        return serving + [one for one in self.buttons if one.label not in [first.label for first in serving]]

    def _is_a_right(self, name: str) -> bool:
        """Few rights are used, so their steps come last."""
        return {self.book.clocks[one].kind for one in self.book.met_by(name)} == {"right"}

    def _belongs(self, name: str) -> bool:
        book, rule = self.book, self.book.events[name]
        waiting = [one for one in self.docket.clocks if one.awaited and one.id in book.met_by(name)]
        too_soon = waiting and all(one.opens and comes_after(one.opens, self.actor.now) for one in waiting)
        # A holder may always give notice of a transfer, which does not make it likely.
        if name == steps.TRANSFER_NOTICE and not waiting:
            return False
        if too_soon or rule.annuls is True or name == book.correction.found:
            return False
        of_a_hearing = any(name == phase.next for one in book.hearings.values() for phase in one.phases)
        if waiting or of_a_hearing or of_the_permit(book, name) or self.events(book.correction.found):
            return True
        return any(one.served_by == name and self.events(one.event) for one in book.letters.values())
