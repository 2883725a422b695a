"""Hydrographs as SVG, for the review report and for pages. They read as well in black and white."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor, log10

from outfall.documents.plots_svg import (
    FAINT,
    INK,
    MUTED,
    drawing,
    element,
    label,
    polyline,
    round_step,
    width_of,
    wrapped,
)

_STORM_H = (0.0, 24.0)
_MOST_POINTS = 600
_SIZE = 8.5
_Points = list[tuple[float, float]]
_Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Curve:
    """``peak`` is the peak as the tables print it. A ``baseline`` is dashed, and is what the others are compared to."""

    name: str
    hours: Sequence[float]
    cfs: Sequence[float]
    peak_cfs: float
    peak_h: float
    peak: str
    baseline: bool = False


@dataclass(frozen=True)
class Plot:
    title: str
    curves: Sequence[Curve]
    window_h: tuple[float, float] | None = None
    """Plots that stand side by side share one, from :func:`storm_window`."""

    @property
    def description(self) -> str:
        return f"{self.title}. Flow over time. " + " ".join(f"{_legend(one)}." for one in self.curves)


def storm_window(curves: Iterable[Curve]) -> tuple[float, float]:
    """Whole hours that hold every peak, with its rise and the most of its fall."""
    starts, ends = [], []
    for curve in (one for one in curves if one.peak_cfs > 0):
        high = [hour for hour, cfs in zip(curve.hours, curve.cfs, strict=True) if cfs >= 0.2 * curve.peak_cfs]
        first, last = (high[0], high[-1]) if high else (curve.peak_h, curve.peak_h)
        rise = max(curve.peak_h - first, 0)
        starts.append(curve.peak_h - rise - 1)
        # A pond can trickle for days, which would squeeze the storm itself into a line.
        ends.append(max(min(last, curve.peak_h + max(4, 1.5 * rise)), curve.peak_h + 1) + 1)
    return (max(floor(min(starts)), 0), ceil(max(ends))) if starts else _STORM_H


def hydrograph_svg(plot: Plot, width: float = 228, height: float = 180) -> str:
    start, end = plot.window_h or storm_window(plot.curves)
    traces = [_visible(curve, start, end) for curve in plot.curves]
    most = max([0.0, *(one.peak_cfs for one in plot.curves), *(cfs for trace in traces for _, cfs in trace)])
    step = round_step(max(most * 1.1, 0.01) / 6)
    levels = [step * count for count in range(ceil(max(most * 1.1, 0.01) / step) + 1)]
    figures = [f"{level:,.{max(-floor(log10(step)), 0)}f}" for level in levels]
    left, right = 17 + width_of(figures[-1], _SIZE), width - 6
    top, bottom = 20 + 11 * len(plot.curves), height - 25

    def at(hour: float, cfs: float) -> tuple[float, float]:
        return left + (right - left) * (hour - start) / (end - start), bottom - (bottom - top) * cfs / levels[-1]

    parts = [label(line, left, 10, 10, font_weight="bold") for line in wrapped(plot.title, right - left, 10, 1)]
    for level, figure in zip(levels, figures, strict=True):
        parts.append(polyline([at(start, level), at(end, level)], stroke=FAINT, stroke_width=0.4))
        parts.append(label(figure, left - 3, at(start, level)[1] + 2.6, _SIZE, "end", fill=MUTED))
    apart = max(round_step((end - start) * 20 / (right - left)), 1)
    for hour in (apart * count for count in range(ceil(start / apart), floor(end / apart) + 1)):
        parts.append(polyline([at(hour, 0), at(hour, levels[-1])], stroke=FAINT, stroke_width=0.4))
        parts.append(label(f"{hour:g}", at(hour, 0)[0], bottom + 10, _SIZE, "middle", fill=MUTED))
    parts += [
        polyline([(left, top), (left, bottom), (right, bottom)], stroke=MUTED, stroke_width=0.6),
        label("Hours from the start of rain", (left + right) / 2, height - 4, _SIZE, "middle", fill=MUTED),
        label("Flow (cfs)", -(top + bottom) / 2, 8, _SIZE, "middle", fill=MUTED, transform="rotate(-90)"),
    ]
    for row, (curve, trace) in enumerate(zip(plot.curves, traces, strict=True)):
        y = 19 + 11 * row
        parts += [_line(curve, [at(*point) for point in trace]), _line(curve, [(left, y), (left + 26, y)])]
        parts += [_marker(curve, left + 13, y), label(_legend(curve), left + 30, y + 2.7, _SIZE)]
    shown = [one for one in plot.curves if one.peak_cfs > 0 and start <= one.peak_h <= end]
    drawn = [[at(*point) for point in trace] for trace in traces]
    parts += _peaks([(one, *at(one.peak_h, one.peak_cfs)) for one in shown], drawn, left, right)
    return drawing(width, height, plot.description, parts)


def _legend(curve: Curve) -> str:
    return f"{curve.name}: " + (f"{curve.peak} cfs at {curve.peak_h:.2f} h" if curve.peak_cfs > 0 else "no flow")


def _line(curve: Curve, points: _Points) -> str:
    if curve.baseline:
        return polyline(points, stroke="#555", stroke_width=1, stroke_dasharray="3.5 2")
    return polyline(points, stroke=INK, stroke_width=1.4)


def _marker(curve: Curve, x: float, y: float) -> str:
    if curve.baseline:
        return element("rect", x=x - 2.4, y=y - 2.4, width=4.8, height=4.8, fill="#fff", stroke="#555")
    return element("circle", cx=x, cy=y, r=2.1, fill=INK)


def _peaks(peaks: list[tuple[Curve, float, float]], drawn: list[_Points], left: float, right: float) -> Iterator[str]:
    """Each label takes the nearest place beside its peak that no line or label crosses."""
    stretches = [(*one, *two) for trace in drawn for one, two in pairwise(trace)]
    taken: list[_Box] = [(x - 3, y - 3, x + 3, y + 3) for _, x, y in peaks]
    for curve, x, y in sorted(peaks, key=lambda peak: -peak[2]):
        room = width_of(curve.peak, _SIZE)
        places = [
            (begins, y - 10 - rise, begins + room, y - 2 - rise)
            for rise in (0, 10)
            for gap in range(5, 60, 4)
            for begins in (x + gap, x - gap - room)
            if left + 1 < begins < right - room
        ]
        places.sort(key=lambda box: max(box[0] - x, x - box[2]) + y - box[3])
        clear = (box for box in places if not any(_meet(box, other) for other in (*taken, *stretches)))
        taken.append(box := next(clear, places[0]))
        if max(box[0] - x, x - box[2], y - box[3]) > 6:
            near = box[0] - 1 if box[0] > x else box[2] + 1
            yield polyline([(x, y), (near, box[3] - 3)], stroke=MUTED, stroke_width=0.4)
        yield label(curve.peak, box[0] + room / 2, box[3] - 1, _SIZE, "middle", font_weight="bold")
    yield from (_marker(*peak) for peak in peaks)


def _meet(box: _Box, other: _Box) -> bool:
    """``other`` may be a stretch of line, whose ends are any two opposite corners."""
    return box[0] - 1 < other[2] and other[0] < box[2] + 1 and box[1] < max(other[1::2]) and min(other[1::2]) < box[3]


def _visible(curve: Curve, start: float, end: float) -> _Points:
    """The ordinates within the window, thinned in a way that keeps every crest and trough."""
    low, high = bisect_right(curve.hours, start), bisect_left(curve.hours, end)
    stride, kept = 2 * (high - low) // _MOST_POINTS + 1, set()
    for first in range(low, high, stride):
        run = range(first, min(first + stride, high))
        kept |= {min(run, key=curve.cfs.__getitem__), max(run, key=curve.cfs.__getitem__)}
    inner = [(curve.hours[place], curve.cfs[place]) for place in sorted(kept)]
    return [(start, _flow_at(curve, start)), *inner, (end, _flow_at(curve, end))]


def _flow_at(curve: Curve, hour: float) -> float:
    after = bisect_right(curve.hours, hour)
    if not 0 < after < len(curve.hours):
        return curve.cfs[-1] if after and curve.hours[-1] == hour else 0.0
    share = (hour - curve.hours[after - 1]) / (curve.hours[after] - curve.hours[after - 1])
    return curve.cfs[after - 1] + share * (curve.cfs[after] - curve.cfs[after - 1])
