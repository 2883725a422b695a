"""Figures and names as the report and the comment letter write them."""

from collections.abc import Iterable, Sequence

from outfall.documents.report import Table

NONE = "–"


def figure(value: float | None, places: int = 2) -> str:
    return NONE if value is None else f"{round(value, places) + 0:,.{places}f}".replace("-", "−")


def given(value: float | None) -> str:
    """An input, with no more decimals than it has."""
    return figure(value, 4).rstrip("0").rstrip(".")


def places_for(flows: Iterable[float | None]) -> int:
    """Two decimals, or three for flows so small that two would say little."""
    return 3 if max((cfs or 0 for cfs in flows), default=0) < 0.1 else 2


def plain_name(name: str) -> str:
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]


def table(
    head: Sequence[str], rows: Sequence[Sequence[str]], columns: str, stressed: Sequence[int] = ()
) -> list[Table]:
    """Without the columns of figures that no row fills, and no table at all without rows."""
    kept = [at for at, kind in enumerate(columns) if kind != "r" or any(row[at] not in ("", NONE) for row in rows)]
    cells = [[row[at] for at in kept] for row in rows]
    return [Table([head[at] for at in kept], cells, "".join(columns[at] for at in kept), stressed)] if rows else []
