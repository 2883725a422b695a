"""What a case's dockets say against closing it."""

from collections.abc import Sequence

from outfall.law import Docket, words
from outfall.web.matters.dockets import shared_costs
from outfall.web.matters.models import Party


def loose_ends(dockets: Sequence[tuple[Party | None, Docket]]) -> list[str]:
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
    return list(dict.fromkeys(ends))


def lacks_correction(dockets: Sequence[tuple[Party | None, Docket]]) -> bool:
    """Whether deadlines or penalties are being counted for a violation that has no end on record."""
    return any((docket.clocks or docket.penalties) and not docket.corrected for _, docket in dockets)
