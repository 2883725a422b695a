"""A flow chart as SVG: one column of boxes, so that it reads on a phone, with longer arrows in lanes beside it."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from outfall.documents.plots_svg import INK, MUTED, drawing, element, label, polyline, wrapped

_TITLE, _NOTE, _PAD, _GAP, _LANE = 10.5, 9.5, 5.0, 14.0, 8.0


class Box(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def notes(self) -> Sequence[str]: ...

    @property
    def after(self) -> Sequence[int]: ...

    @property
    def optional(self) -> bool: ...


def flow_svgs(title: str, boxes: Sequence[Box], width: float, most_height: float, spread: float = 1) -> list[str]:
    """The chart, cut between boxes into sheets that join when they are stacked.

    ``spread`` leaves room for a wider typeface than the PDF's, which a browser may use.
    """
    lanes = _lanes(boxes)
    left = 2 + (_LANE * (max(lanes.values()) + 2) if lanes else 0)
    drawn: list[str] = []
    tops: list[float] = []
    bottoms: list[float] = []
    for place, box in enumerate(boxes):
        tops.append(bottoms[-1] + _GAP if bottoms else 1.0)
        markup, bottom = _box(box, place + 1, left, tops[-1], width - left - 1, spread)
        drawn.append(markup)
        bottoms.append(bottom)
    arrows = "".join(_arrows(boxes, lanes, left, (left + width) / 2, tops, bottoms))
    sheets, first = [], 0
    for place in range(len(boxes)):
        start = bottoms[first - 1] + 1 if first else 0
        if place + 1 == len(boxes) or bottoms[place + 1] - start > most_height:
            shifted = element("g", arrows + "".join(drawn[first : place + 1]), transform=f"translate(0 {-start:g})")
            about = f"Flow chart: {title}, steps {first + 1} to {place + 1}. The same is given in words."
            sheets.append(drawing(width, bottoms[place] + 1 - start, about, [shifted]))
            first = place + 1
    return sheets


def _lanes(boxes: Sequence[Box]) -> dict[int, int]:
    """A lane for each box that leads further than the next. Short runs lie nearest, so that few lines cross."""
    ends = {source: place for place, box in enumerate(boxes) for source in box.after if source < place - 1}
    lanes: dict[int, int] = {}
    for source in sorted(ends, key=lambda one: ends[one] - one):
        taken = {lane for other, lane in lanes.items() if other < ends[source] and source < ends[other]}
        lanes[source] = min(set(range(len(taken) + 1)) - taken)
    return lanes


def _box(box: Box, number: int, left: float, top: float, width: float, spread: float) -> tuple[str, float]:
    y, texts, room = top + _PAD - 2, [], (width - 2 * _PAD - 2) / spread
    for line in wrapped(f"{number}. {box.title}", room * 0.96, _TITLE, 10):
        texts.append(label(line, left + _PAD + 1, y := y + _TITLE + 1.5, _TITLE, font_weight="bold", fill=INK))
    for line in (line for note in box.notes for line in wrapped(note, room * 1.08, _NOTE, 20)):
        texts.append(label(line, left + _PAD + 1, y := y + _NOTE + 1.5, _NOTE))
    look = {"fill": "#fff", "stroke_dasharray": "4 2.5"} if box.optional else {"fill": "#eef3f8"}
    height = y + _PAD + 2 - top
    frame = element("rect", "", x=left, y=top, width=width, height=height, rx=4, stroke=INK, stroke_width=0.9, **look)
    return frame + "".join(texts), top + height


def _arrows(
    boxes: Sequence[Box], lanes: dict[int, int], left: float, middle: float, tops: list[float], bottoms: list[float]
) -> Iterator[str]:
    for place, box in enumerate(boxes):
        for source in box.after:
            if source == place - 1:
                tip = tops[place]
                yield polyline([(middle, bottoms[source]), (middle, tip - 4)], stroke=MUTED, stroke_width=1)
                yield element("path", d=f"M{middle:g} {tip:g}l-3.5 -6h7z", fill=MUTED)
                continue
            x, out, into = left - _LANE * (lanes[source] + 2), bottoms[source] - 5, tops[place] + 7
            yield polyline([(left, out), (x, out), (x, into), (left - 4, into)], stroke=MUTED, stroke_width=1)
            yield element("circle", cx=x, cy=into, r=1.7, fill=MUTED)
            yield element("path", d=f"M{left:g} {into:g}l-6 -3.5v7z", fill=MUTED)
