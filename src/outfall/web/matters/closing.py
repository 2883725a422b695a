"""What a case's dockets say against closing it."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from outfall.law import Docket, words
from outfall.law.ledger.parties import ledger, standings
from outfall.web.matters.dockets import Dossier, shared_costs
from outfall.web.matters.models import Party


def loose_ends(dossier: Dossier, dockets: Sequence[tuple[Party | None, Docket]], now: datetime) -> list[str]:
    """What closing the case would take off Today, or leave unsettled."""
    ends = []
    for party, docket in dockets:
        whose = f"{party}: " if party else ""
        for clock in docket.clocks:
            if clock.awaited:
                due = f", due {words.deadline(clock.due)}" if clock.due else ""
                ends.append(f"{whose}{clock.label} ({clock.status}{due})")
        if any(penalty.running for penalty in docket.penalties):
            ends.append(f"{whose}The violation is not on record as corrected")
        if docket.fines and docket.fines.owed:
            ends.append(f"{whose}{words.money(docket.fines.owed)} in fines is unpaid")
    if (costs := shared_costs(dockets)) and (owed := costs.balance):
        ends.append(f"{words.money(owed)} in costs is unpaid")
    return list(dict.fromkeys([*ends, *_other_debts(dossier, now)]))


def _other_debts(dossier: Dossier, now: datetime) -> Iterator[str]:
    """Fees and bills are in the ledger alone, and a docket shows one only if it has a clock."""
    accounts = dossier.book.ledger.accounts
    if {rule.charged_by for rule in accounts.values()}.isdisjoint(step.name for step in dossier.steps):
        return
    for one in ledger(standings(dossier.book, {side: dossier.case_for(side) for side in dossier.sides}, now)):
        if one.account in accounts and one.owed:
            whose = f"{one.who}: " if one.who else ""
            yield f"{whose}{words.money(one.owed)} is unpaid ({words.lower_first(one.label)})"


def lacks_correction(dockets: Sequence[tuple[Party | None, Docket]]) -> bool:
    """Whether deadlines or penalties are being counted for a violation that has no end on record."""
    return any((docket.clocks or docket.penalties) and not docket.corrected for _, docket in dockets)
