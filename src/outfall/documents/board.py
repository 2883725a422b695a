"""A town's year on one page, for a board meeting: its plain data, its bar charts and its PDF."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date
from math import ceil

from outfall.documents import fonts
from outfall.documents.pdf import render_alone
from outfall.documents.plots_svg import FAINT, INK, MUTED, drawing, element, label, polyline, round_step
from outfall.documents.printable import fit_to_print

_WIDTH, _HEIGHT, _SIZE = 240, 128, 9
_EARLIER = "#b4bfcc"
_CENTURY = re.compile(r"-\d\d")
"""Five years written as 2025-2026 do not fit under their bars."""


@dataclass(frozen=True)
class Bar:
    """A year. Without a ``value`` nothing is on record, which is not to say zero."""

    name: str
    value: float | None
    shown: str
    cells: Sequence[str]
    """Its row of the table."""
    on_record: bool


@dataclass(frozen=True)
class Chart:
    id: str
    title: str
    finding: str
    axis: str
    head: Sequence[str]
    bars: Sequence[Bar]
    """The last is the chosen year."""
    how: str
    is_share: bool = False

    @property
    def description(self) -> str:
        return f"{self.axis}. " + " ".join(f"{bar.name}: {bar.shown or 'nothing on record'}." for bar in self.bars)

    @property
    def svg(self) -> str:
        most = 100 if self.is_share else max([4, *(bar.value or 0 for bar in self.bars)])
        step = 25 if self.is_share else round_step(most / 4)
        levels = [step * count for count in range(ceil(most / step) + 1)]
        left, right, top, bottom = 28, _WIDTH - 2, 28, _HEIGHT - 16

        def height(value: float) -> float:
            return bottom - (bottom - top) * value / levels[-1]

        parts = [label(self.axis, 0, 9, _SIZE, fill=MUTED)]
        for level in levels:
            parts.append(polyline([(left, height(level)), (right, height(level))], stroke=FAINT, stroke_width=0.5))
            figure = f"{level:,.0f}{'%' * self.is_share}"
            parts.append(label(figure, left - 3, height(level) + 3, _SIZE - 1, "end", fill=MUTED))
        room = (right - left) / len(self.bars)
        wide = min(room * 0.62, 44)
        for place, bar in enumerate(self.bars):
            middle, chosen = left + room * (place + 0.5), place == len(self.bars) - 1
            weight, y = "bold" if chosen else "normal", height(bar.value or 0)
            if bar.value:
                box = {"x": middle - wide / 2, "y": y, "width": wide, "height": bottom - y}
                parts.append(element("rect", "", fill=INK if chosen else _EARLIER, stroke=INK, stroke_width=0.5, **box))
            parts.append(label(bar.shown or "None", middle, y - 3, _SIZE, "middle", font_weight=weight))
            parts.append(
                label(_CENTURY.sub("-", bar.name), middle, bottom + 12, _SIZE - 1, "middle", font_weight=weight)
            )
        parts.append(polyline([(left, bottom), (right, bottom)], stroke=MUTED, stroke_width=0.7))
        return drawing(_WIDTH, _HEIGHT, self.description, parts)


@dataclass(frozen=True)
class Headline:
    id: str
    label: str
    shown: str
    before: str
    """What it was in the year before, in words."""
    remark: str = ""


@dataclass(frozen=True)
class Board:
    town: str
    title: str
    period: str
    dated: date
    headlines: Sequence[Headline]
    source: str
    """Where the headlines come from."""
    charts: Sequence[Chart]
    caution: str = ""


def render_board(board: Board) -> bytes:
    """A tagged PDF of one page of US Letter paper."""
    board, machine = fit_to_print(board)
    charts = [asdict(chart) | {"svg": chart.svg, "alt": chart.description} for chart in board.charts]
    data = asdict(board) | {"dated": None, "charts": charts, "fonts": fonts.families(machine=machine)}
    return render_alone("board.typ", {"board": json.dumps(data)}, board.dated, machine=machine)
