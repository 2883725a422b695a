from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """As ``itertools.batched``, which Python 3.11 lacks, but in lists."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
