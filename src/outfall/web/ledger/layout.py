"""A matter's ledger, arranged for its page."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from operator import attrgetter
from urllib.parse import urlencode

from django.urls import reverse

from outfall.law import words
from outfall.law.accounts import NOTHING
from outfall.law.ledger import costs
from outfall.law.ledger.journal import REMITTANCE, Line
from outfall.law.ledger.parties import ledger
from outfall.law.ledger.party import Balance, balance, charging, collecting, is_shared, rule_of
from outfall.law.results import Penalty
from outfall.law.schema.money import account_names
from outfall.law.standing import Standing
from outfall.web.ledger import books
from outfall.web.ledger.books import Who
from outfall.web.matters import layout as case_layout
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.layout import Button
from outfall.web.matters.models import Entry
from outfall.web.towns.access import Actor


@dataclass(frozen=True)
class Row:
    line: Line[Who]
    details: list[tuple[str, str]]
    whose: Who
    """On a shared account, the party whose step it is."""
    entry: Entry | None
    """Set where the line is that entry's own, still counts, and may be mended."""


@dataclass(frozen=True)
class Section:
    balance: Balance[Who]
    shared: bool
    rows: list[Row]
    buttons: list[Button]


@dataclass(frozen=True)
class Exposure:
    party: Who
    penalties: tuple[Penalty, ...]
    imposed: Decimal


class Page:
    def __init__(self, actor: Actor, dossier: Dossier) -> None:
        self.actor, self.dossier, self.book = actor, dossier, dossier.book
        self.can_collect = actor.can_coordinate
        self.can_act = self.can_collect and dossier.matter.is_open
        self.standings = books.standings_of(dossier, actor.now)
        self.balances = ledger(self.standings, dossier.owner)
        self.entries = {str(step.origin): step for step in dossier.steps}
        self.items = [(item, self.entries.get(item.event.id or "")) for item in costs.items(self.everyone)]

    @property
    def everyone(self) -> list[Standing]:
        return list(self.standings.values())

    def totals(self) -> dict[str, Decimal]:
        postings = [posting for one in self.balances for posting in one.postings]
        return {
            "owed": sum((one.owed for one in self.balances), NOTHING),
            "received": NOTHING - sum(one.amount for one in postings if one.kind in ("payment", "refund")),
            "credit": sum((one.credit for one in self.balances), NOTHING),
            "unbilled": costs.not_billed(item for item, _ in self.items),
        }

    def sections(self) -> list[Section]:
        """An account all of whose lines were reversed is still shown."""
        found = {(one.account, one.who): one for one in self.balances}
        lines = books.lines_of(self.dossier)
        sections = []
        for account, who in dict.fromkeys([*found, *((line.account, line.who) for line in lines)]):
            one = found.get((account, who)) or self._empty(account, who)
            rows = [self._row(line) for line in lines if (line.account, line.who) == (account, who)]
            sections.append(Section(one, is_shared(self.book, account), rows, list(self._settling(one))))
        return sections

    def exposures(self) -> list[Exposure]:
        found = []
        for party in self.dossier.sides:
            docket = self.dossier.docket(party, self.actor.now)
            if penalties := case_layout.penalties_shown(self.dossier, party, docket):
                found.append(Exposure(party, penalties, docket.fines.imposed if docket.fines else NOTHING))
        return found

    def doubts(self) -> list[str]:
        debts = [(one.state, debt) for one in self.everyone for debt in one.account("fines").debts]
        unknown = [
            words.lower_first(state.describe(debt.step))
            for state, debt in debts
            if not (debt.moves or debt.step.presumed or state.annulment(debt.step))
        ]
        return [
            *costs.doubts(self.everyone),
            *(words.sentence(f"No amount is on record, so this is not in the balance: {one}") for one in unknown),
            *self._owner_doubts(),
            *self._unequal_interest(),
        ]

    def security(self) -> list[tuple[Entry, list[tuple[str, str]]]]:
        held = sorted(
            (one for one in self.dossier.steps if one.name in self.book.ledger.security), key=attrgetter("happened_on")
        )
        void = {step.event.id for one in self.everyone for step in one.named(*self.book.ledger.security) if step.void}
        notes = {key: [("Effect", "None, since this step does not stand")] for key in void}
        return [(one, [*self.dossier.event(one).details(self.book), *notes.get(str(one.origin), ())]) for one in held]

    def charges(self) -> list[tuple[Who, list[Button]]]:
        """What can be put on the ledger: for the place, and then for each party."""
        if not self.can_act:
            return []
        names = [name for account in account_names(self.book) for name in charging(self.book, account)]
        # A fee that the ordinance fixes comes with a step of the case, and is not charged from here.
        fixed = [rule.charged_by for rule in self.book.ledger.accounts.values() if rule.amount is not None]
        elsewhere = [*fixed, *self.book.ledger.security]
        names = [name for name in (self.book.ledger.itemized_by, *names) if name and name not in elsewhere]
        sides: list[Who] = [None, *self.dossier.parties]
        return [
            (who, [self.button(name, who) for name in names if self.book.events[name].of_place == (who is None)])
            for who in sides
        ]

    def bills(self) -> list[Button]:
        """For each party who has not been billed all of the costs that go on bills."""
        if not (self.can_act and (account := self.book.ledger.billed_in)):
            return []
        owing = (one for one in self.dossier.parties if one in self.standings)
        owing = (one for one in owing if costs.unbilled(self.standings[one]) > 0)
        return [self.button(charging(self.book, account)[0], party, named=True) for party in owing]

    def button(self, name: str, party: Who, amount: Decimal | None = None, named: bool = False) -> Button:
        """A step that has no letter comes back to the ledger."""
        matter = self.dossier.matter
        button = case_layout.step_button(self.actor, matter, name, party)
        label = f"{button.label}: {party}" if named and len(self.dossier.parties) > 1 else button.label
        if case_layout.letters_for(self.book, name):
            return Button(label, button.url)
        query = urlencode({key: one for key, one in {"party": party and party.pk, "amount": amount}.items() if one})
        url = reverse("ledger:record", args=[self.actor.town.slug, matter.pk, name])
        return Button(label, f"{url}?{query}" if query else url)

    def _empty(self, account: str, who: Who) -> Balance[Who]:
        return balance(self.standings.get(who) or self.everyone[0], account, who)

    def _row(self, line: Line[Who]) -> Row:
        event, kind = line.posting.event, line.posting.kind
        entry = self.entries.get(event.id or "")
        whose = (
            self.dossier.party_of(entry)
            if entry and line.who is None and kind not in ("interest", "late_fee")
            else None
        )
        shown = (*REMITTANCE, "grounds", "authority") if kind in ("payment", "refund", "waiver") else ()
        fields = self.book.events[event.name].fields
        details = [(fields[name].label, event.shown(self.book, name)) for name in shown if name in event.values]
        own = (
            kind not in ("interest", "late_fee", "discount", "cancellation")
            and not line.reverses
            and not line.reversed_on
        )
        own = own and not line.posting.borrowed
        allowed = self.can_collect if event.name in collecting(self.book) else self.can_act
        return Row(line, [] if line.reverses else details, whose, entry if own and allowed else None)

    def _settling(self, one: Balance[Who]) -> Iterator[Button]:
        rule = rule_of(self.book, one.account)
        if not self.can_collect or (one.who and one.who not in self.dossier.parties):
            return
        if one.account == "costs":
            yield from self._collecting(one)
        if one.credit and rule.refunded_by:
            yield self.button(rule.refunded_by, one.who, one.credit)
        if one.owed:
            yield self.button(rule.paid_by, one.who)
        if one.owed and rule.waived_by:
            yield self.button(rule.waived_by, one.who)

    def _collecting(self, one: Balance[Who]) -> Iterator[Button]:
        """The notice of costs, the lien certificate and its release, each for whoever is due one."""
        rule = self.book.costs
        assert rule
        # The lien is on the owner's property, so it rests on the owner's notice wherever the owner is a party.
        for party in self.dossier.parties:
            if (standing := self.standings.get(party)) is None:
                continue
            certified, released = (
                [step for step in standing.named(name) if not step.void]
                for name in (rule.certified_by, rule.released_by)
            )
            if self.can_act and one.owed and rule.noticed_by and costs.awaits_notice(standing):
                yield self.button(rule.noticed_by[0], party, named=True)
            liable = self.dossier.owner in (None, party) and balance(standing, "costs").lien
            if rule.certified_by and liable and not certified:
                yield self.button(rule.certified_by, party, named=True)
            if rule.released_by and len(certified) > len(released) and not balance(standing, "costs").owed:
                yield self.button(rule.released_by, party, named=True)

    def _unequal_interest(self) -> Iterator[str]:
        """One party's payoff can leave another owing, which would otherwise look like a mistake."""
        if not self.book.costs:
            return
        each = {party: balance(standing, "costs", party) for party, standing in self.standings.items()}
        owed = {party: one.owed for party, one in each.items() if one.told}
        if len(set(owed.values())) > 1:
            sums = ", and ".join(f"{party} owes {words.money(amount)}" for party, amount in owed.items())
            yield (
                f"Of the shared costs, {sums}. Interest runs from each party's own date, and the ledger shows the "
                "most. If the lesser sum is paid, collect the rest from the other party or waive it."
            )

    def _owner_doubts(self) -> Iterator[str]:
        rule, owner = self.book.costs, self.dossier.matter.place.owner
        if not (rule and rule.lien and any(one.account == "costs" and one.owed for one in self.balances)):
            return
        cite = self.book.section(rule.cite)
        needs = f"A lien falls on the owner's property, and the owner must be told of the costs ({cite})."
        own = [
            standing for party, standing in self.standings.items() if party and owner and party.person_id == owner.pk
        ]
        if owner is None:
            yield f"The property has no owner on record. {needs}"
        elif not own:
            yield f"{owner.name}, who owns the property, is not a party to the case. {needs}"
        elif costs.awaits_notice(own[0]):
            yield f"{owner.name}, who owns the property, has had no notice of the costs. {needs}"
