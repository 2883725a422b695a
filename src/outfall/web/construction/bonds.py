"""The bonds in a permit's file."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from outfall.law import Event
from outfall.law.schema import construction as steps
from outfall.law.values import day_of
from outfall.web.construction.site import Site
from outfall.web.permits.state import Permit

_TAKEN = (steps.REDUCED, steps.DRAWN)
_ENDED = (steps.RELEASED, steps.REPLACED)


@dataclass(frozen=True)
class Bond:
    permit: Permit
    posted: Event
    later: list[Event]
    """The steps under it that stand."""

    @property
    def said(self) -> dict[str, str]:
        return {name: self.posted.shown(self.permit.book, name) for name in self.posted.values}

    @property
    def posted_on(self) -> date:
        return _date(self.posted, "first_posted") or day_of(self.posted.at)

    @property
    def amount(self) -> Decimal:
        return _amount(self.posted)

    @property
    def drawn(self) -> Decimal:
        return sum(map(_amount, self._of(steps.DRAWN)), Decimal(0))

    @property
    def released(self) -> Decimal:
        return self.amount - self.drawn - self.balance

    @property
    def balance(self) -> Decimal:
        return self.journal[-1][-1]

    @property
    def journal(self) -> list[tuple[date, str, Decimal | None, Decimal]]:
        """Each step's day, what it was, the sum that it moved, and the balance after it."""
        book, balance = self.permit.book, self.amount
        rows: list[tuple[date, str, Decimal | None, Decimal]] = []
        for one in (self.posted, *self.later):
            moved = _amount(one) if one.name in _TAKEN else balance if one.name in _ENDED else None
            balance -= moved or 0
            detail = "".join(one.shown(book, name) for name in ("phase", "purpose"))
            label = ": ".join(filter(None, [book.events[one.name].label, detail]))
            rows.append((self.posted_on if one is self.posted else day_of(one.at), label, moved, balance))
        return rows

    @property
    def expires(self) -> date | None:
        return _date([self.posted, *self._of(steps.EXTENDED)][-1], "expires")

    @property
    def expired(self) -> bool:
        return bool(self.balance) and (self.expires or date.max) < self.permit.actor.today

    @property
    def form_approved(self) -> date | None:
        return next((day_of(one.at) for one in self._of(steps.FORM_APPROVED)), _date(self.posted, "form_approved"))

    @property
    def state(self) -> str:
        if self.balance:
            return "Expired" if self.expired else "Held"
        if self._of(steps.REPLACED):
            return "Replaced"
        return "Used up" if any(one.name == steps.DRAWN for one in self._of(*_TAKEN, *_ENDED)[-1:]) else "Released"

    def _of(self, *names: str) -> list[Event]:
        return [one for one in self.later if one.name in names]


def _amount(event: Event) -> Decimal:
    return Decimal(str(event.values["amount"]))


def _date(event: Event, name: str) -> date | None:
    return value if isinstance(value := event.values.get(name), date) else None


def bonds_of(site: Site) -> list[Bond]:
    names = (steps.FORM_APPROVED, steps.EXTENDED, *_TAKEN, *_ENDED)
    return [Bond(site.permit, one, site.works.under(one, *names)) for one in site.permit.events(steps.POSTED)]
