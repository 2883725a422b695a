"""Finding the first size that passes, among sizes that could be built."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import ceil

from outfall.review.site import Site

_VOLUME_STEPS_CUFT = (10, 50, 100, 500, 1000, 5000, 10_000, 50_000, 100_000, 500_000, 1_000_000)
_LARGEST_STEP = 0.025


@dataclass(frozen=True)
class Proposal:
    """A change that a search found, before it is confirmed. With no ``keys``, it says what cannot work."""

    name: tuple[str, ...]
    text: str
    why: tuple[str, ...] = ()
    keys: dict[str, object] = field(default_factory=dict)
    """The keys of the plan that it replaces."""
    confirm: Callable[[Site], str | None] = lambda changed: None
    """Of the site with those keys: what it then gives, in a sentence, or None if that does not meet the limit."""


def rounded_up(value: float, places: int) -> float:
    return float(ceil(round(value * 10**places, 3)) / 10**places)


def round_volume_cuft(cuft: float) -> int:
    """The first round volume that is no less."""
    return volumes_cuft(cuft - 1e-6, 0)[0]


def volumes_cuft(above: float, to: float) -> list[int]:
    """Round volumes, each 10 cubic feet or at most 2.5% larger than the last. The final one is ``to`` or more."""
    volumes = [int(above)]
    while len(volumes) == 1 or volumes[-1] < to:
        step = max((one for one in _VOLUME_STEPS_CUFT if one <= _LARGEST_STEP * volumes[-1]), default=10)
        volumes.append((volumes[-1] // step + 1) * step)
    return volumes[1:]


def first_passing(
    sizes: Sequence[float], excess: Callable[[float], float], strides: Sequence[int] = (25, 5, 1)
) -> float | None:
    """The first of ``sizes`` whose excess over the limit is not above zero.

    More is not always better: a smaller orifice sends water over the spillway, and a later peak can meet another.
    Halving would step over such a window. So this walks from the start, and looks closer wherever the excess dips.
    """
    at = cache(lambda place: excess(sizes[place]))

    def walk(first: int, last: int, strides: Sequence[int]) -> int | None:
        places, finer = [*range(first, last, strides[0]), last], strides[1:]
        for number, place in enumerate(places):
            before, after = places[max(number - 1, 0)], places[min(number + 1, len(places) - 1)]
            if at(place) <= 0:
                return walk(before, place, finer) if finer else place
            # Only a dip that is deep beside its neighbors can hide a size that passes.
            sides = at(before), at(after)
            dips = at(place) <= min(sides) and 3 * at(place) < 2 * max(sides)
            if finer and dips and (found := walk(before, after, finer)) is not None:
                return found
        return None

    found = walk(0, len(sizes) - 1, strides) if sizes else None
    return None if found is None else sizes[found]
