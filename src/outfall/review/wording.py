"""Figures and names as they stand in a finding."""


def figure(value: float) -> str:
    """``43,560`` or ``2.5``: as it was typed, so that one just under a limit never reads as the limit."""
    return f"{value:,.12g}"


def apart(first: float, second: float, places: int = 2) -> tuple[str, str]:
    """Both with ``places`` decimals, or as many more as it takes to show that they differ."""
    for digits in range(places, 8):
        if (pair := (f"{first:,.{digits}f}", f"{second:,.{digits}f}"))[0] != pair[1]:
            return pair
    return f"{first:,.{places}f}", f"{second:,.{places}f}"


def distribution_name(key: str) -> str:
    """``Type III`` for ``type_III``, and ``N10 C`` for ``n10_C``."""
    family, _, member = key.partition("_")
    return f"{family.title() if family == 'type' else family.upper()} {member}".strip()


def method_name(key: str) -> str:
    return {"tr20": "TR-20", "tr20_smoothed": "smoothed TR-20"}[key]
