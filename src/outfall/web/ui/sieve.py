"""Spares a search of a large table from reading every row."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.db.models import Q, QuerySet

from outfall.web.towns.access import Actor
from outfall.web.towns.remembered import remembered
from outfall.web.ui.lists import words_of

MOST = 300


class _Lines:
    """Each row's text, end to end."""

    def __init__(self, rows: QuerySet[Any], fields: tuple[str, ...]) -> None:
        self.keys, self.starts, self.text = array("q"), array("q", [0]), bytearray()
        for key, *texts in rows.order_by().values_list("pk", *fields).iterator():
            self.text += _folded(" ".join(texts) + " ")
            self.keys.append(key)
            self.starts.append(len(self.text))

    def holding(self, words: list[bytes]) -> Iterator[int]:
        """Each word in turn skips to the next row that has it, until all agree on one."""
        row, agreed = 0, 0
        while True:
            for word in words:
                if (at := self.text.find(word, self.starts[row])) < 0:
                    return
                if at >= self.starts[row + 1]:
                    row, agreed = bisect_right(self.starts, at) - 1, 0
                if (agreed := agreed + 1) == len(words):
                    yield self.keys[row]
                    row, agreed = row + 1, 0


def sifted(actor: Actor, model: Any, fields: tuple[str, ...], *queries: str) -> Q:
    """Leaves out only rows whose ``fields`` lack a word of each query. Where it would leave many, it leaves all."""
    rows = model.objects.visible_to(actor)
    phrases = {tuple(sorted(map(_folded, words_of(query)), key=len, reverse=True)) for query in queries}
    if () in phrases or not (lines := remembered(actor.town, rows, fields, lambda: _Lines(rows, fields))):
        return Q()
    keys = {key for words in phrases for key in islice(lines.holding(list(words)), MOST)}
    return Q(pk__in=keys) if len(keys) < MOST else Q()


def _folded(text: str) -> bytes:
    return text.upper().casefold().encode(errors="surrogatepass")  # PostgreSQL compares capitals.
