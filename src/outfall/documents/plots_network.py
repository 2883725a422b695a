"""A drainage network as SVG, flowing from left to right.

No line ever crosses another, and type is never shrunk. A pond with a second outlet appears again, dashed, beside
what that outlet feeds. A network too long or too tall for a page is cut into sheets, with the joining nodes on both.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from outfall.documents.plots_svg import INK, MUTED, drawing, element, label, polyline, wrapped

_WIDTH, _TALLEST = 468, 600
_MOST_COLUMNS, _WIDEST_BOX = 5, 140
_ACROSS, _DOWN = 16, 5
_NAME_SIZE, _NOTE_SIZE, _LEADING = 8.5, 7.5, 9
_FILLS = {"catchment": "#fff", "reach": "#fff", "pond": "#dde3ec", "design_point": INK}


@dataclass(frozen=True)
class Node:
    id: str
    kind: Literal["catchment", "reach", "pond", "design_point"]
    name: str
    note: str = ""
    to: Sequence[str] = ()
    """Ids of other nodes, with no loop among them. The first takes its main outflow."""


@dataclass(frozen=True)
class Network:
    title: str
    nodes: Sequence[Node]


@dataclass(frozen=True)
class _Box:
    node: Node
    repeated: bool = False


_Path = tuple[_Box, ...]
"""From a sheet's right edge, upstream as far as the sheet goes."""


def network_svgs(network: Network) -> list[str]:
    """Sheets that each fit a page."""
    paths = list(_paths(network.nodes))
    if not paths:
        return []
    columns = max(len(path) for path in paths)
    width = min((_WIDTH - 2 - _ACROSS * (columns - 1)) / columns, _WIDEST_BOX)
    sheets: list[list[_Path]] = [[]]
    used = 0.0
    for _, group in groupby(paths, key=lambda path: path[0].node.id):
        rows = [(path, _row_height(path, width)) for path in group]
        # What drains to one point is kept on one sheet where it fits.
        if (whole := sum(height for _, height in rows)) <= _TALLEST < used + whole:
            used = _TALLEST
        for path, height in rows:
            if (used := used + height) > _TALLEST:
                sheets.append([])
                used = height
            sheets[-1].append(path)
    return [_sheet(network.title, sheet, columns, width) for sheet in sheets]


def _paths(nodes: Sequence[Node]) -> Iterator[_Path]:
    known = {node.id for node in nodes}
    above: dict[str | None, list[_Box]] = defaultdict(list)
    for node in nodes:
        onward = [to for to in node.to if to in known]
        above[onward[0] if onward else None].append(_Box(node))
        for to in onward[1:]:
            above[to].append(_Box(replace(node, note="Its other outlet"), repeated=True))
    roots = above[None]
    names = {node.id: node.name for node in nodes}

    def climb(path: _Path) -> Iterator[_Path]:
        last = path[-1]
        if last.repeated or not above[last.node.id]:
            yield path
        elif len(path) == _MOST_COLUMNS:
            roots.append(_Box(replace(last.node, note=f"Drains to {names[path[-2].node.id]}")))
            yield (*path[:-1], _Box(replace(last.node, note="Inflow drawn apart"), repeated=True))
        else:
            for box in above[last.node.id]:
                yield from climb((*path, box))

    for root in roots:
        yield from climb((root,))


def _words(box: _Box, width: float) -> tuple[list[str], list[str]]:
    return wrapped(box.node.name, width - 9, _NAME_SIZE, 3), wrapped(box.node.note, width - 5, _NOTE_SIZE, 2)


def _height(box: _Box, width: float) -> float:
    return 5 + _LEADING * sum(map(len, _words(box, width)))


def _row_height(path: _Path, width: float) -> float:
    return max(_height(box, width) for box in path) + _DOWN


def _sheet(title: str, paths: list[_Path], columns: int, width: float) -> str:
    rows: dict[tuple[int, ...], list[float]] = defaultdict(list)
    boxes: dict[tuple[int, ...], _Box] = {}
    bottom = 0.0
    for path in paths:
        height = _row_height(path, width)
        for depth, box in enumerate(path, 1):
            key = tuple(map(id, path[:depth]))
            rows[key].append(bottom + height / 2)
            boxes[key] = box
        bottom += height
    apart = min((_WIDTH - 2 - width) / max(columns - 1, 1), width + 3 * _ACROSS)
    last = (_WIDTH + apart * (columns - 1) - width) / 2
    places = {key: (last - apart * (len(key) - 1), (found[0] + found[-1]) / 2) for key, found in rows.items()}
    parts, flows = [], []
    for key, (x, y) in places.items():
        if below := places.get(key[:-1]):
            (tip, level), bend = below, (x + width + below[0]) / 2 - 2
            parts.append(polyline([(x + width, y), (bend, y), (bend, level), (tip - 3, level)], stroke=MUTED))
            parts.append(element("path", d=f"M{tip:.2f} {level:.2f}l-6 -2.6v5.2z", fill=MUTED))
            flows.append(f"{boxes[key].node.name} drains to {boxes[key[:-1]].node.name}.")
        parts += _box(boxes[key], x, y, width)
    return drawing(_WIDTH, bottom, " ".join([f"{title}.", *flows]), parts)


def _box(box: _Box, x: float, middle: float, width: float) -> Iterator[str]:
    kind, height = box.node.kind, _height(box, width)
    top, outline = middle - height / 2, {"stroke_dasharray": "3 2"} if box.repeated else {}
    corner, weight = 7 if kind == "catchment" else 0, 1.3 if kind == "pond" else 0.7
    shape = {"x": x, "y": top, "width": width, "height": height, "rx": corner, "stroke_width": weight}
    yield element("rect", "", fill=_FILLS[kind], stroke=INK, **shape, **outline)
    names, notes = _words(box, width)
    color = "#fff" if kind == "design_point" else "#000"
    for row, line in enumerate([*names, *notes]):
        size, bold = (_NAME_SIZE, "bold") if row < len(names) else (_NOTE_SIZE, "normal")
        yield label(line, x + width / 2, top + 9.6 + _LEADING * row, size, "middle", fill=color, font_weight=bold)
