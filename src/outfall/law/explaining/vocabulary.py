"""The fixed words, numbers and dates of a rulebook, as the account says them."""

from outfall.law import words
from outfall.law.schema import basics
from outfall.readers.dates import MONTHS

STATUSES = {
    "open": "still running",
    "met": "met in time",
    "late": "met late",
    "overdue": "overdue",
    "lapsed": "lapsed",
    "stayed": "stayed",
    "moot": "no longer needed",
}
ALSO = {"late": "late", "defective": "defective", "presumed": "only presumed"}
CORRECTED = {"claimed": "on record as corrected", "confirmed": "confirmed as corrected"}
LIMITS = {"above": "more than", "at_least": "at least", "below": "less than", "at_most": "at most"}
DATE_LIMITS = {"above": "after", "at_least": "on or after", "below": "before", "at_most": "on or before"}
CASE_FACTS = {
    "respondent": "the kind of respondent",
    "violations": "the number of violations",
    "prior_offenses": "the number of prior offenses",
}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return "last" if number < 0 else _ORDINALS[max(number, 1) - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def day_of_year(written: str) -> str:
    month, day = map(int, written.split("-"))
    return f"{MONTHS[month - 1].title()} {day}"


def period(length: basics.Period) -> str:
    return words.count(length.length, length.unit)


def letter(place: int) -> str:
    return chr(ord("A") + place) if place < 26 else str(place + 1)
