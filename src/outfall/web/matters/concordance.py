"""Finds the cases whose ``search_text`` holds some words, without reading every case's, on either database.

Every case is either ``Unshelved`` or rightly on its ``Shelf``. A shelf's ``words`` are a line each. Its ``cases`` are
two-byte numbers: for each word how many cases hold it, and then for each word those cases, counted from ``first``.
"""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import accumulate, chain
from secrets import token_hex
from struct import error as Uneven
from struct import pack, unpack

from outfall.web.matters.models import Matter, Shelf, Unshelved
from outfall.web.towns.acting import give_way, locked
from outfall.web.towns.models import Town
from outfall.web.towns.prepared import prepared

RUN = 1024
SHELVE_AT = 200
"""So many unshelved cases are quicker to read than to shelve, and a town with no more has no shelves."""
FEW_READ, MOST_READ = 500, 2000
"""Reading so few cases is quicker than looking up another word. With more to read, the shelves are no help."""

_texts = prepared(lambda keys: Matter.objects.filter(pk__in=keys).order_by().values_list("pk", "search_text"))


class _Opened:
    def __init__(self, shelf: Shelf) -> None:
        self.first, self.words, packed = shelf.first, bytes(shelf.words), bytes(shelf.cases)
        lengths = [len(word) + 1 for word in self.words.splitlines()]
        numbers = array("H", unpack(f"<{len(packed) // 2}H", packed))
        self.starts = array("I", accumulate(lengths, initial=0))
        self.edges, self.cases = array("I", accumulate(numbers[: len(lengths)], initial=0)), numbers[len(lengths) :]

    def holding(self, part: bytes) -> Iterator[int]:
        found, at = set[int](), self.words.find(part)
        while at >= 0:
            line = bisect_right(self.starts, at)
            found.update(self.cases[self.edges[line - 1] : self.edges[line]])
            at = self.words.find(part, self.starts[line])
        return map(self.first.__add__, found)

    def pairs(self) -> Iterator[tuple[bytes, int]]:
        for word, start, end in zip(self.words.splitlines(), self.edges, self.edges[1:], strict=False):
            yield from ((word, self.first + case) for case in self.cases[start:end])


_opened: dict[int, dict[str, _Opened]] = {}
"""By town and then by hash, so that a shelf which any process has made anew is never taken for the old one."""


def holding(town: Town, phrases: Sequence[Sequence[str]]) -> set[int] | None:
    """The keys of the cases that hold every word of any phrase. None if the shelves are no help."""
    # In this order, since a case that is shelved between the two is then still found.
    unsure = set(Unshelved.objects.filter(town=town).values_list("matter", flat=True)[: MOST_READ + 1])
    if len(unsure) > MOST_READ or not all(phrases) or not (shelves := _open(town)):
        return None

    @cache
    def shelved(word: str) -> set[int]:
        return set(chain.from_iterable(shelf.holding(_bytes(word)) for shelf in shelves))

    def commonness(word: str) -> tuple[int, int]:
        """Judged by one shelf, at a small part of the cost of looking the word up."""
        return RUN + 1 if _is_everywhere(word) else len([*shelves[len(shelves) // 2].holding(_bytes(word))]), -len(word)

    sure: set[int] = set()
    for phrase in phrases:
        *words, rarest = sorted(phrase, key=commonness, reverse=True)
        if _is_everywhere(rarest):
            return None
        found = shelved(rarest)
        while words and len(found) > FEW_READ and not _is_everywhere(words[-1]):
            found = found & shelved(words.pop())
        (unsure if words else sure).update(found)
    if len(unsure) > MOST_READ:
        return None
    keys = list(unsure)
    read = (row for start in range(0, len(keys), 512) for row in _texts(keys[start : start + 512]))
    return sure - unsure | {key for key, text in read if any(all(word in text for word in one) for one in phrases)}


def note_changed(matters: list[Matter]) -> None:
    Unshelved.objects.bulk_create(
        (Unshelved(town_id=one.town_id, matter=one) for one in matters), ignore_conflicts=True
    )


def shelve(town: Town) -> None:
    waiting = Unshelved.objects.filter(town=town)
    if waiting.count() < SHELVE_AT:
        return
    for first in sorted({key - key % RUN for key in waiting.values_list("matter", flat=True)}):
        with locked(town):
            Shelf.objects.update_or_create(town=town, first=first, defaults=contents(town, first))
            waiting.filter(matter__gte=first, matter__lt=first + RUN).delete()
        give_way()


def contents(town: Town, first: int) -> dict[str, object]:
    holders = defaultdict(list)
    run = Matter.objects.filter(town=town, pk__gte=first, pk__lt=first + RUN).order_by("pk")
    for key, text in run.values_list("pk", "search_text"):
        for word in dict.fromkeys(text.split()):
            holders[word].append(key - first)
    numbers = [*map(len, holders.values()), *chain.from_iterable(holders.values())]
    words, cases = _bytes("".join(f"{word}\n" for word in holders)), pack(f"<{len(numbers)}H", *numbers)
    return {"words": words, "cases": cases, "sha256": sha256(b"%d\n%b%b" % (first, words, cases)).hexdigest()}


def runs(town: Town) -> list[int]:
    """The first key of each shelf that a search relies on, whether or not it is there."""
    if not (held := set(Shelf.objects.filter(town=town).values_list("first", flat=True))):
        return []
    keys = Matter.objects.filter(town=town).order_by().values_list("pk", flat=True)
    return sorted(held | {key - key % RUN for key in keys.iterator()})


def is_right(town: Town, first: int) -> bool:
    """Whether a shelf holds the words of its cases and no others, those that are unshelved apart. Hold the lock."""
    waiting = set(Unshelved.objects.filter(town=town).values_list("matter", flat=True))
    shelves = (Shelf.objects.filter(town=town, first=first).first(), Shelf(first=first, **contents(town, first)))
    try:
        held, wanted = (set(_Opened(one).pairs() if one else ()) for one in shelves)
    except Uneven:
        return False
    return all(key in waiting for _, key in held ^ wanted)


def mend(town: Town, first: int) -> None:
    """Under a new hash, since a server may have opened the wrong shelf under the right one."""
    Shelf.objects.update_or_create(town=town, first=first, defaults=contents(town, first) | {"sha256": token_hex(32)})


def _open(town: Town) -> list[_Opened]:
    shelves, known = Shelf.objects.filter(town=town), _opened.get(town.pk, {})
    hashes = dict(shelves.values_list("first", "sha256"))
    current = {mark: known[mark] for mark in hashes.values() if mark in known}
    if new := [first for first, mark in hashes.items() if mark not in known]:
        current |= {shelf.sha256: _Opened(shelf) for shelf in shelves.filter(first__in=new).iterator(10)}
    _opened[town.pk] = current
    return list(current.values())


def _is_everywhere(word: str) -> bool:
    """Whether it is part of too many words to be looked up."""
    return len(word) < (2 if word.isalpha() else 3)


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
