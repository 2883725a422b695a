"""One parameter's results over the years, as SVG. Shapes, and not colors, tell the points apart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil, floor, log10
from typing import NamedTuple

from outfall.documents.plots_svg import FAINT, INK, MUTED, drawing, element, label, polyline, round_step, width_of

_WIDTH, _HEIGHT, _SIZE = 240, 172, 9
_THRESHOLD = "#a3321f"
_KEY = {"dry": "Dry", "wet": "Wet", "": "Weather unknown"}


class Point(NamedTuple):
    day: date
    value: float | None
    """None is off the scale: above it with ``>``, and otherwise below."""
    qualifier: str
    weather: str


@dataclass(frozen=True)
class History:
    title: str
    unit: str
    points: Sequence[Point]
    thresholds: Sequence[tuple[float, str]]
    logarithmic: bool = False


def history_svg(history: History) -> str:
    values = [one.value for one in history.points if one.value is not None] + [one for one, _ in history.thresholds]
    levels = _decades(values) if history.logarithmic else _steps(values)
    figures = [f"{level:,.10g}" for level in levels]
    left, right, top, bottom = (
        6 + 1.25 * max(width_of(figure, _SIZE) for figure in figures),
        _WIDTH - 6,
        28,
        _HEIGHT - 46,
    )
    scale: Callable[[float], float] = log10 if history.logarithmic else float
    first, last = min(one.day for one in history.points).year, max(one.day for one in history.points).year + 1

    def y_of(value: float) -> float:
        share = (scale(max(value, levels[0])) - scale(levels[0])) / (scale(levels[-1]) - scale(levels[0]))
        return bottom - (bottom - top) * share

    def x_of(year: float) -> float:
        return left + (right - left) * (year - first) / (last - first)

    heading = ", ".join(filter(None, [history.title, history.unit, "log scale" * history.logarithmic]))
    parts = [label(heading, 0, 11, 10.5, font_weight="bold")]
    for level, figure in zip(levels, figures, strict=True):
        parts.append(polyline([(left, y_of(level)), (right, y_of(level))], stroke=FAINT, stroke_width=0.6))
        parts.append(label(figure, left - 4, y_of(level) + 3, _SIZE, "end", fill=MUTED))
    every = ceil((last - first) / 7)
    for year in range(first, last + 1, every):
        parts.append(polyline([(x_of(year), top), (x_of(year), bottom + 4)], stroke=FAINT, stroke_width=0.6))
        if year < last:
            parts.append(label(str(year), x_of(year + 0.5), bottom + 19, _SIZE, "middle", fill=MUTED))
    parts += [_dashes(left, right, y_of(value)) for value, _ in history.thresholds]
    for point in history.points:
        off_scale = levels[-1] if point.qualifier == ">" else levels[0]
        x = x_of(point.day.year + point.day.timetuple().tm_yday / 366)
        y = y_of(off_scale if point.value is None else point.value)
        parts += [_arrow(x, y, -1 if point.qualifier == ">" else 1)] * bool(point.qualifier) + [
            _mark(x, y, point.weather)
        ]
    said = "".join(f" Threshold: {text}." for _, text in history.thresholds)
    return drawing(_WIDTH, _HEIGHT, f"{heading}, {first} to {last - 1}.{said}", parts + _key(history))


def _decades(values: Sequence[float]) -> list[float]:
    powers = [log10(value) for value in values if value > 0] or [0]
    low, high = min(floor(min(powers)), 0), floor(max(powers)) + 1
    every = ceil((high - low) / 6)
    return [10.0**power for power in range(low, high + every, every)]


def _steps(values: Sequence[float]) -> list[float]:
    low, high = min([0.0, *values]), max([0.01, *values]) * 1.05
    step = round_step((high - low) / 5)
    return [round(step * count, 10) for count in range(floor(low / step), ceil(high / step) + 1)]


def _dashes(left: float, right: float, y: float) -> str:
    return polyline([(left, y), (right, y)], stroke=_THRESHOLD, stroke_width=1.2, stroke_dasharray="4 2")


def _mark(x: float, y: float, weather: str) -> str:
    if weather == "dry":
        return element("circle", cx=x, cy=y, r=3, fill=INK)
    if weather == "wet":
        return element("rect", x=x - 2.8, y=y - 2.8, width=5.6, height=5.6, fill="#fff", stroke=INK, stroke_width=1.2)
    return element("path", d=f"M{x:.2f} {y - 3.8:.2f}l3.8 3.8-3.8 3.8-3.8-3.8z", fill="#b9c2cf", stroke=INK)


def _arrow(x: float, y: float, down: int) -> str:
    tip, barb = y + 10 * down, y + 6.5 * down
    return polyline([(x, y), (x, tip), (x - 2.3, barb), (x, tip), (x + 2.3, barb)], stroke=INK, stroke_width=0.9)


def _key(history: History) -> list[str]:
    parts, x, y = [], 4.0, _HEIGHT - 15
    # The longest words come last, since a browser's typeface may be wider than the one measured.
    if history.thresholds:
        parts += [_dashes(x - 3, x + 11, y - 3), label("Threshold", x + 14, y, _SIZE)]
        x += 30 + width_of("Threshold", _SIZE)
    for weather, text in _KEY.items():
        if any(one.weather == weather for one in history.points):
            parts += [_mark(x, y - 3, weather), label(text, x + 7, y, _SIZE)]
            x += 17 + width_of(text, _SIZE)
    if any(one.qualifier for one in history.points):
        parts += [_arrow(4, y + 3, 1), label("The true value lies the way the arrow points", 11, y + 12, _SIZE)]
    return parts
