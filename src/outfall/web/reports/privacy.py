"""The report is public, so it must not show who complained."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from outfall.web.batching import batched
from outfall.web.complaints.models import Complaint
from outfall.web.matters.index import run_together
from outfall.web.matters.models import Complainant
from outfall.web.towns.access import Actor

WITHHELD = "Withheld"
_MOST_KNOWN = 30_000
_AT_A_TIME = 2000
_WORD = re.compile(r"[^\W\d_]{2,}")
_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(r"\d{7,}")
_HOUSE_NUMBER = re.compile(r"(?<!route )(?<!rte )(?<!rt )(?:#\s*)?(?<![\w-])\d[\d/-]*[a-z]?\b\s*", re.IGNORECASE)


class Complainants:
    """The whole names, phone numbers and e-mail addresses of everyone who has complained to a town."""

    def __init__(self, actor: Actor) -> None:
        self._marks: set[str] = set()
        for people in batched(_everyone(actor), _AT_A_TIME):
            names, phones, emails = (set(filter(None, column)) for column in zip(*people, strict=True))
            self._marks.update(email.casefold() for email in emails)
            self._marks.update(found[-7:] for found in _PHONE.findall(run_together("|".join(phones))))
            for parts in (_WORD.findall(name.casefold()) for name in names):
                if len(parts) > 1:
                    self._marks.update(map(" ".join, [parts[-3:], (parts[0], parts[-1]), (parts[-1], parts[0])]))
        self._known: dict[str, bool] = {}

    def are_in(self, text: str) -> bool:
        if text not in self._known:
            if len(self._known) > _MOST_KNOWN:
                self._known.clear()
            self._known[text] = bool(self._marks) and not self._marks.isdisjoint(_marks_in(text))
        return self._known[text]

    def kept_from(self, text: str) -> str:
        return WITHHELD if self.are_in(text) else text


def street_of(place: str, complainant: str) -> str:
    """People complain of their own doorstep, and may call it by their own name."""
    if complainant and set(_WORD.findall(complainant.casefold())) & set(_WORD.findall(place.casefold())):
        return WITHHELD
    return WITHHELD if "@" in place else _HOUSE_NUMBER.sub("", place).strip(" ,()")


def _everyone(actor: Actor) -> Iterator[Sequence[str]]:
    of_cases = Complainant.objects.visible_to(actor).order_by()
    yield from Complaint.objects.visible_to(actor).order_by().values_list("reporter", "phone", "email").iterator()
    yield from of_cases.values_list("name", "phone", "email").iterator()
    yield from (one for former in of_cases.exclude(former=[]).values_list("former", flat=True) for one in former)


def _marks_in(text: str) -> Iterator[str]:
    parts = _WORD.findall(text := text.casefold())
    yield from map(" ".join, pairwise(parts))
    yield from map(" ".join, zip(parts, parts[1:], parts[2:], strict=False))
    yield from _EMAIL.findall(text) if "@" in text else ()
    yield from (found[-7:] for found in _PHONE.findall(run_together(text)))
