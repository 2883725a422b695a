"""The rulebook's call list together with the town's own numbers and contacts."""

from collections.abc import Collection
from dataclasses import dataclass

from outfall.law.spills import rule_of
from outfall.web.spills.models import Contact
from outfall.web.spills.phones import Phone
from outfall.web.towns.access import Actor


@dataclass(frozen=True)
class Callee:
    name: str
    phones: tuple[Phone, ...] = ()
    note: str = ""
    agency: str = ""
    """Its key, if the rulebook names it."""
    contact: Contact | None = None

    @property
    def key(self) -> str:
        """What a form posts for it."""
        return f"contact-{self.contact.pk}" if self.contact and not self.agency else self.agency

    @property
    def values(self) -> dict[str, str]:
        """The fields by which a recorded call names it."""
        return {"agency": self.agency} if self.agency else {"called": self.name}


@dataclass(frozen=True)
class Directory:
    agencies: dict[str, Callee]
    own: list[Callee]
    office: Callee

    @classmethod
    def of(cls, actor: Actor) -> "Directory":
        rule = rule_of(actor.town.rules)
        rows = list(Contact.objects.visible_to(actor).filter(removed=False))
        agencies = {}
        for key, agency in rule.agencies.items():
            row = next((one for one in rows if one.agency == key), None)
            phones = [Phone(agency.phone, "built in")] if agency.phone else []
            if row and row.phone and Phone(row.phone).link != Phone(agency.phone).link:
                phones.append(Phone(row.phone))
            if key == rule.office and not phones and actor.town.phone:
                phones.append(Phone(actor.town.phone, "from the letterhead"))
            note = " ".join(filter(None, [agency.note, row.note if row else ""]))
            agencies[key] = Callee(agency.label, tuple(phones), note, key, row)
        own = [Callee(row.name, (Phone(row.phone),), row.note, contact=row) for row in rows if not row.agency]
        return cls(agencies, own, agencies[rule.office])

    @property
    def everyone(self) -> list[Callee]:
        return [*self.agencies.values(), *self.own]

    def required(self, agencies: Collection[str]) -> list[Callee]:
        return [callee for key, callee in self.agencies.items() if key in agencies]

    def further(self, *, urgent: bool) -> list[Callee]:
        return [one for one in self.own if urgent or (one.contact and one.contact.scope == Contact.Scope.EVERY)]
