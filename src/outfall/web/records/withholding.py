"""What a public-records version is searched for, and the account that it gives of what it leaves out."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum

from django.db.models import Q

from outfall.documents.record_withholding import Withholder, words_of
from outfall.readers.dates import MONTHS, WEEKDAYS
from outfall.web.complaints.inbox import reports
from outfall.web.matters.models import Complainant, Entry
from outfall.web.portal.links import codes_of
from outfall.web.records.selection import Choices, Selection
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import Membership


class Left(Enum):
    """What can be left out, and why."""

    COMPLAINANTS = "Complainants' names, phone numbers and e-mail addresses", "They show who complained."
    COMPLAINT = "The words of a complaint or first report", "They could show who complained."
    SENT = "Photos and files sent with a complaint", "They could show who complained."
    WORDS = (
        "Passages with words marked [withheld]",
        "The words could show who complained, or staff chose to withhold them.",
    )
    NOTES = "Internal notes, assignments and reminders", "They are staff's own working notes."
    TO_OTHERS = "Letters to counsel or another office", "They were not addressed to a party, and staff left them out."
    REPRINTED = (
        "Letters in the form in which they were issued",
        "They hold withheld words or a party's private link. The rest of each is given.",
    )
    NAMING = "Documents and scans that hold withheld words", "Words cannot be taken safely out of them."
    UNTICKED = "Other photos and documents", "A picture cannot be searched for a name, and staff did not clear these."
    UNFIT = "Files that cannot be copied or searched", "They could not be checked for a complainant's details."
    NAMES = "The names of files", "A file's name can show who sent it."


def account(left: Counter[Left]) -> list[tuple[str, str, str]]:
    """What, how many and why."""
    return [(one.value[0], f"{left[one]:,}", one.value[1]) for one in Left if left[one]]


def withholder_for(selection: Selection, choices: Choices) -> Withholder:
    dossier, town = selection.dossier, selection.actor.town
    people = _complainants(selection)
    calendar = [name[:length].lower() for name in (*MONTHS, *WEEKDAYS) for length in (3, None)]
    names = [name for name, _, _ in people]
    everyday = words_of(" ".join(names)) if choices.everyday else []
    return Withholder(
        names=names,
        phones=[phone for _, phone, _ in people],
        emails=[email for _, _, email in people],
        statements=_statements(selection),
        further=[*choices.words, *codes_of(selection.actor, dossier.family)],
        spared=[*_others(selection), town.name, *(one.place.address for one in dossier.family)],
        ordinary={*words_of(town.rulebook.content), *calendar, *everyday},
    )


def complainants_mark(selection: Selection) -> str:
    """Changes when the details to search for do."""
    return digest([_complainants(selection), sorted(set(_statements(selection)))])


def namesakes(selection: Selection) -> list[str]:
    """Parties and staff who also complained, so that the gaps in the record would point to them."""
    complained = {tuple(words_of(name)) for name, _, _ in _complainants(selection)}
    return sorted({name for name in _others(selection) if tuple(words_of(name)) in complained})


def _others(selection: Selection) -> list[str]:
    staff = Membership.objects.visible_to(selection.actor).values_list("user__name", flat=True)
    return [*staff, *(party.person.name for party in selection.dossier.all_parties)]


def _complainants(selection: Selection) -> list[tuple[str, str, str]]:
    """Those of other cases at the same place too, since notes speak of earlier calls."""
    family = selection.dossier.family
    near = Q(matter__in=family) | Q(matter__place__in=[one.place_id for one in family])
    rows = Complainant.objects.visible_to(selection.actor).filter(near).order_by("pk")
    return [details for row in rows for details in row.all_details]


def _statements(selection: Selection) -> Iterator[str]:
    """Each complaint as it was first taken down, and as it was edited."""
    sent = reports(selection.actor).filter(matter__in=selection.dossier.family).exclude(description="")
    yield from sent.order_by("pk").values_list("description", flat=True)
    for entry in selection.dossier.entries:
        if selection.tells_complaint(entry):
            yield entry.note
        elif entry.kind == Entry.Kind.CHANGE and entry.matter_id in selection.complaints:
            yield from (one["new"] for one in entry.values.get("changes", ()) if one.get("field") == "summary")
