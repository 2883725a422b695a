"""Numbers, amounts of money and yes-or-no answers, as people in the United States type them."""

import re
from decimal import Decimal

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import tidy

_NUMBER = re.compile(r"\+?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,2})?", re.ASCII | re.I)
_LARGEST = Decimal(10) ** 10
_ANSWERS = {"true": True, "yes": True, "y": True, "1": True, "false": False, "no": False, "n": False, "0": False}
CENT = Decimal("0.01")


def read_number(text: str) -> Decimal:
    """A number that is zero or more, with or without commas between thousands."""
    typed = tidy(text)
    if re.fullmatch(r"[-\u2212(] ?\$?[\d.,]+\)?", typed):
        raise InputError(f"{quoted(text)} is below zero. It must be zero or more.")
    if not _NUMBER.fullmatch(typed):
        raise InputError(f"{quoted(text)} is not a number. Use digits, with a point for any decimals.")
    number = Decimal(typed.replace(",", ""))
    if number >= _LARGEST:
        raise InputError(f"{quoted(text)} is too large.")
    return number


def read_float(text: str) -> float:
    """A measurement, which may be below zero as an elevation can."""
    typed = tidy(text)
    try:
        return -float(read_number(typed[1:])) if typed[:1] in ("-", "\u2212") else float(read_number(text))
    except InputError as error:
        raise InputError(error.message.replace(quoted(typed[1:]), quoted(text))) from None


def read_count(text: str) -> int:
    """A whole number that is zero or more."""
    number = read_number(text)
    if number != number.to_integral_value():
        raise InputError(f"{quoted(text)} is not a whole number.")
    return int(number)


def read_money(text: str) -> Decimal:
    """Dollars and cents, with or without the dollar sign."""
    amount = read_number(re.sub(r"^(?:US)?\$ ?|^USD ?| ?(?:USD|dollars|\$)$", "", tidy(text), flags=re.I))
    if amount != amount.quantize(CENT):
        raise InputError(f"{quoted(text)} has a fraction of a cent. Write it like 1,250.50.")
    return amount.quantize(CENT)


def read_flag(text: str) -> bool:
    """A yes or a no."""
    try:
        return _ANSWERS[tidy(text).lower()]
    except KeyError:
        raise InputError(f"{quoted(text)} is neither true nor false. Write true or false.") from None
