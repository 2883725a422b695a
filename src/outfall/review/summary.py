"""A quick check of a drainage report from its summary alone: each catchment is computed again and compared."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from outfall.hydrology import read_model, route, tables
from outfall.hydrology.results import Flow
from outfall.hydrology.storm_names import distribution_in, years_in
from outfall.readers.errors import InputError
from outfall.readers.text import lines_of, printable, tidy
from outfall.review.agreement import TOLERANCES
from outfall.review.summary_listing import is_listing, read_listing
from outfall.review.summary_rows import MOST_ROWS, OtherNode, Printed, Row, Unread
from outfall.review.summary_table import read_table

Status = Literal["agrees", "differs", "not_checked"]

MOST_CHARACTERS = 2_000_000

_WORDS = {
    "peak_cfs": ("peak", "cfs", 2),
    "volume_acft": ("volume", "acre-ft", 3),
    "runoff_in": ("runoff depth", "in", 2),
}
_USUAL_STEP_H = 0.05
_OTHER_STEPS_H = (0.01, 0.1)
_NOTABLE_LOSS = 0.02


@dataclass(frozen=True)
class Compared:
    stated: float
    tr20: float
    tr20_smoothed: float
    low: float
    high: float
    """From ``low`` to ``high`` is what the method and the rounding of the printed figures explain."""

    @property
    def agrees(self) -> bool:
        return self.low <= self.stated <= self.high


@dataclass
class Checked:
    """One catchment in one storm."""

    id: str
    name: str
    line: int
    storm: str
    distribution: str | None
    rain_in: float | None
    area_acres: float | None
    cn: float | None
    tc_min: float | None
    status: Status = "not_checked"
    figures: dict[str, Compared] = field(default_factory=dict)
    why: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class QuickCheck:
    catchments: list[Checked]
    not_checkable: list[OtherNode]
    """Ponds, reaches and links, whose results a summary gives without their make-up."""
    unread: list[Unread]
    notes: list[str]

    def plain(self) -> dict[str, Any]:
        found = asdict(self)
        for entry, one in zip(found["catchments"], self.catchments, strict=True):
            for key, figure in one.figures.items():
                entry["figures"][key] = {k: round(v, 6) for k, v in vars(figure).items()} | {"agrees": figure.agrees}
        return found


def quick_check(
    text: str, *, distribution: str | None = None, rain_in: Mapping[str, float] | None = None
) -> QuickCheck:
    """``distribution`` and ``rain_in`` stand in where the text states none.

    ``rain_in`` is by return period in years, or under ``""`` for every storm. Raises :class:`InputError`.
    """
    if len(text) > MOST_CHARACTERS:
        raise InputError("This is too long for a summary. Paste only the listing or the table.")
    lines = [printable(re.sub("[\v\f]", " ", line)) for line in lines_of(text)]
    summary = read_listing([tidy(line) for line in lines]) if is_listing(text) else read_table(lines)
    if not (summary.rows or summary.others):
        first = next(iter(summary.unread), None)
        cause = f"No catchment could be read. {first.why if first else 'Paste the whole listing or table.'}"
        raise InputError(cause, field=f"line {first.line}" if first else None)
    if len(summary.rows) > MOST_ROWS:
        raise InputError(f"It has more than {MOST_ROWS:,} rows. Check it in parts.")
    shape, rains = distribution and _distribution(distribution), rain_in or {}
    checked = []
    for row in summary.rows:
        rain = rains.get(years_in(row.storm.name) or "", rains.get(""))
        given = None if rain is None else Printed(rain, 0.005)
        row.storm = replace(row.storm, distribution=row.storm.distribution or shape, rain_in=row.storm.rain_in or given)
        checked.append(_check(row))
    return QuickCheck(checked, summary.others, summary.unread, [*summary.notes, *_spans(summary.rows, checked)])


def _distribution(typed: str) -> str:
    found = distribution_in(f"type {typed}")
    try:
        return tables.distribution_named(found[0] if found else typed)
    except InputError as error:
        raise InputError(error.message, field="distribution") from None


def _check(row: Row) -> Checked:
    storm = row.storm
    rain, area, tc = (round(one.value, 6) if one else None for one in (storm.rain_in, row.area_acres, row.tc_min))
    cn = round(sum(share * cn.value for share, cn in row.covers), 2) if row.covers else None
    checked = Checked(
        row.id or f"line {row.line}", row.name, row.line, storm.name, storm.distribution, rain, area, cn, tc
    )
    needed = {"area": area, "curve number": cn, "Tc": tc, "rain depth": rain, "distribution": storm.distribution}
    needed["result"] = next((one.value for one in (row.peak_cfs, row.volume_acft, row.runoff_in) if one), None)
    lacking = [name for name, value in needed.items() if value is None]
    if obstacle := row.obstacle or storm.obstacle or (lacking and f"No {' or '.join(lacking)} was found for it."):
        checked.why.append(str(obstacle))
        return checked
    try:
        checked.figures = _compare(row)
    except InputError as error:
        checked.why.append(f"It cannot be computed. {error.message}")
        return checked
    differing = [_difference(row, key, figure) for key, figure in checked.figures.items() if not figure.agrees]
    checked.status = "agrees" if not differing else "not_checked" if row.doubt else "differs"
    checked.why = [*differing, *([row.doubt] if differing and row.doubt else [])]
    if not row.peak_cfs:
        checked.status = "not_checked" if not differing else checked.status
        checked.why.append("No peak was found for it.")
    if row.cut_short and not row.span_h:
        checked.why.append("Its volume is not checked: the time span that cuts it short was not found.")
    return checked


def _compare(row: Row) -> dict[str, Compared]:
    step = row.step_h or _USUAL_STEP_H
    ours = {method: _run(row, method, step, 0) for method in TOLERANCES}
    ways = [("tr20_smoothed", one) for one in ([step] if row.step_h else _OTHER_STEPS_H)]
    ways += [] if row.listing else [("tr20", step)]
    lows, highs = ([(way[0], _run(row, *way, direction)) for way in ways] for direction in (-1, 1))
    figures = {}
    for key in ["peak_cfs"] if row.cut_short and not row.span_h else _WORDS:
        if stated := getattr(row, key):
            low = min(run[key] * (1 - TOLERANCES[way][key][0]) - TOLERANCES[way][key][1] for way, run in lows)
            high = max(run[key] * (1 + TOLERANCES[way][key][0]) + TOLERANCES[way][key][1] for way, run in highs)
            limits = max(low - stated.rounding, 0), high + stated.rounding
            figures[key] = Compared(stated.value, ours["tr20"][key], ours["tr20_smoothed"][key], *limits)
    return figures


def _run(row: Row, method: str, step_h: float, direction: int) -> dict[str, float]:
    """With every input at the end of its rounding that raises (1) or lowers (-1) the flow, or as printed (0)."""
    flow, acres = _flow(row, method, step_h, direction)
    return {"peak_cfs": flow.peak_cfs, "volume_acft": flow.volume_acft, "runoff_in": 12 * flow.volume_acft / acres}


def _flow(row: Row, method: str, step_h: float, direction: int) -> tuple[Flow, float]:
    assert row.area_acres and row.tc_min and row.storm.rain_in
    acres = row.area_acres.moved(direction)
    cns = [min(max(cn.moved(direction), 1), 100) if direction else cn.value for _, cn in row.covers]
    covers = [{"area_acres": acres * share, "cn": cn} for (share, _), cn in zip(row.covers, cns, strict=True)]
    if row.tc_min.value < 0.5:
        raise InputError("Its Tc is under half a minute.")
    land = {"id": "A", "covers": covers, "weighting": "q", "tc_min": max(row.tc_min.moved(-direction), 0.5)}
    model: dict[str, Any] = {"method": method, "distribution": row.storm.distribution, "catchments": [land]}
    model |= {"storms": {"s": row.storm.rain_in.moved(direction)}, "span_h": row.span_h, "report_step_h": step_h}
    return route(read_model(model)).nodes["A"]["s"], acres


def _difference(row: Row, key: str, figure: Compared) -> str:
    word, unit, places = _WORDS[key]
    edge, side = (figure.low, "below") if figure.stated < figure.low else (figure.high, "above")
    ours = figure.tr20_smoothed if row.listing else min(figure.tr20, figure.tr20_smoothed, key=lambda v: abs(v - edge))
    share = f"{abs(figure.stated / ours - 1):.1%} " if ours >= 10**-places else ""
    explained = f"The method and rounding explain {figure.low:.{places}f} to {figure.high:.{places}f}."
    return f"Its {word} of {figure.stated:.{places}f} {unit} is {share}{side} our {ours:.{places}f}. {explained}"


def _spans(rows: list[Row], checked: list[Checked]) -> list[str]:
    """A short span hides volume from the ponds below, though every figure within it is right."""
    losses: dict[tuple[float, float], float] = {}
    for row, one in zip(rows, checked, strict=True):
        if row.span_h and one.figures:
            flow, acres = _flow(row, "tr20_smoothed", row.step_h or _USUAL_STEP_H, 0)
            whole = flow.runoff_in or 0
            if whole > 0.1 and (loss := 1 - 12 * flow.volume_acft / acres / whole) > _NOTABLE_LOSS:
                losses[row.span_h] = max(loss, losses.get(row.span_h, 0))
    return [
        f"The time span of {start:g} to {end:g} hours leaves out up to {loss:.0%} of a catchment's runoff."
        for (start, end), loss in losses.items()
    ]
