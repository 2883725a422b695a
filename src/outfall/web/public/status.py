"""How far a report has come, in words that give away nothing of a case."""

from dataclasses import dataclass

from django.db.models import Q

from outfall.web.complaints.models import Complaint

RELATED = ("complaint__matter__merged_into", "complaint__duplicate_of__matter__merged_into")
"""What ``status_of`` reads, from a report."""


@dataclass(frozen=True)
class Status:
    label: str
    meaning: str
    is_open: bool


RECEIVED = Status("Received", "The town has it, and will decide what to do.", True)
WORKING = Status("Being looked into", "Staff have read it and are looking into it.", True)
FINISHED = Status("Closed", "Staff have looked into it and closed it.", False)
REFERRED = Status("Passed on", "Staff have passed it to another office, which deals with such things.", False)
SET_ASIDE = Status("Closed", "Staff have read it, and found that it is not for the stormwater program.", False)


def status_of(complaint: Complaint) -> Status:
    """A duplicate fares as the complaint that it repeats."""
    first = complaint.duplicate_of or complaint
    if first.matter:
        return FINISHED if first.matter.going_on.closed_on else WORKING
    if first.set_aside:
        return REFERRED if first.referred_to else SET_ASIDE
    return WORKING if complaint.duplicate_of else RECEIVED


def _closed(path: str) -> Q:
    return (
        Q(**{f"{path}matter__merged_into__closed_on__isnull": False})
        | Q(**{f"{path}matter__merged_into": None, f"{path}matter__closed_on__isnull": False})
        | Q(**{f"{path}set_aside": True, f"{path}duplicate_of": None})
    )


CLOSED = _closed("complaint__") | _closed("complaint__duplicate_of__")
"""The reports whose status is not open."""
