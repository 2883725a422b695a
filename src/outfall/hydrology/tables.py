"""The reference tables in ``data``, and the constants of units."""

import csv
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from outfall.readers.errors import InputError, quoted, suggestion
from outfall.readers.text import identifier

Array = NDArray[np.float64]

SQFT_PER_ACRE = 43_560.0
GRAVITY_FPS2 = 32.2


@cache
def rows(table: str) -> list[dict[str, str]]:
    return list(csv.DictReader(files(__package__).joinpath("data", f"{table}.csv").read_text("utf-8").splitlines()))


@cache
def column(table: str, name: str) -> Array:
    return np.array([float(row[name]) for row in rows(table)])


def look_up(table: str, name: str) -> dict[str, str]:
    """The row whose first cell is ``name``, however that is spelled."""
    by_name, plain = _by_name(table), identifier(name.replace(",", " "))
    if (row := by_name.get(plain)) is None:
        raise InputError(f"{quoted(name)} is not known here. {suggestion(plain, by_name)}")
    return row


def distribution_names() -> list[str]:
    return list(rows("distributions")[0])[1:]


def distribution_named(name: str) -> str:
    """``Type III`` as the table spells it."""
    known = _distributions()
    if identifier(name) not in known:
        raise InputError(f"{quoted(name)} is not known here. {suggestion(name, known.values())}")
    return known[identifier(name)]


@cache
def _distributions() -> dict[str, str]:
    return {identifier(key): key for key in distribution_names()}


@cache
def _by_name(table: str) -> dict[str, dict[str, str]]:
    return {next(iter(row.values())): row for row in rows(table)}
