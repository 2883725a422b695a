"""The addresses of pages. A case's page has a hundred, and Django would work out each from the start."""

from functools import lru_cache
from uuid import UUID, uuid4

from django.urls import get_script_prefix, reverse

# Drawn at random, so that no town's or step's name holds one.
_STAND_INS: dict[type, object] = {UUID: uuid4(), int: 10**17 + uuid4().int % 10**17}


def address(route: str, *args: object) -> str:
    """As ``reverse(route, args=args)``, which is called once for all the rows that a route serves."""
    if not all(isinstance(one, str) or _is_key(one) for one in args):
        return reverse(route, args=args)
    pattern = _pattern(get_script_prefix(), route, *(_STAND_INS.get(type(one), one) for one in args))
    return pattern.format(*filter(_is_key, args))


def _is_key(value: object) -> bool:
    return type(value) is UUID or (type(value) is int and value >= 0)


@lru_cache(maxsize=4096)
def _pattern(prefix: str, route: str, *args: object) -> str:
    pattern = reverse(route, args=args)  # It writes a brace as %7B.
    for stand_in in _STAND_INS.values():
        pattern = pattern.replace(str(stand_in), "{}")
    return pattern
