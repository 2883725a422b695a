import random
from itertools import combinations
from xml.etree import ElementTree

import pytest

from outfall.documents.plots import Curve, Plot, hydrograph_svg, storm_window
from outfall.documents.plots_network import Network, Node, network_svgs


def triangle(name, peak, at=12.0, **more):
    return Curve(name, [0, at - 1, at, at + 2, 30], [0, 0, peak, 0, 0], peak, at, f"{peak:.2f}", **more)


def found(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{*}}{tag}")


def texts(svg):
    return [one.text for one in found(svg, "text")]


def traces(svg):
    lines = [one for one in found(svg, "polyline") if one.get("stroke-width") in ("1", "1.4")]
    points = [[tuple(map(float, pair.split(","))) for pair in one.get("points").split()] for one in lines]
    return [(one, each) for one, each in zip(lines, points, strict=True) if len(each) > 2]


def test_curves_are_to_scale_and_told_apart_without_color():
    svg = hydrograph_svg(Plot("Storm", [triangle("Existing", 4, baseline=True), triangle("Proposed", 1, 13)], (10, 16)))
    (dashed, before), (solid, after) = traces(svg)
    assert dashed.get("stroke-dasharray") and not solid.get("stroke-dasharray")
    (left, floor), (right, _) = before[0], before[-1]
    (x4, y4), (x1, y1) = (min(one, key=lambda point: point[1]) for one in (before, after))
    assert floor - y4 == pytest.approx(4 * (floor - y1), abs=0.05)
    assert [(x - left) / (right - left) for x in (x4, x1)] == pytest.approx([2 / 6, 3 / 6], abs=0.001)
    assert {"4.00", "1.00", "Existing: 4.00 cfs at 12.00 h", "Proposed: 1.00 cfs at 13.00 h"} <= set(texts(svg))


def test_thinning_keeps_a_spike_of_one_ordinate():
    hours = [step / 1000 for step in range(24_000)]
    spike = Curve("Spike", hours, [5.0 * (step == 12_345) for step in range(24_000)], 5, 12.345, "5.00")
    (_, thin), (_, plain) = traces(hydrograph_svg(Plot("Storm", [spike, triangle("Plain", 5)], (10, 14))))
    assert len(thin) < 700
    assert min(y for _, y in thin) == min(y for _, y in plain)


def test_a_pond_that_trickles_for_days_does_not_squeeze_the_storm():
    slow = Curve("Pond", [0, 11, 14, 200], [0, 0, 1, 0.9], 1, 14, "1.00")
    start, end = storm_window([triangle("Existing", 4), slow])
    assert 9 <= start <= 11 and 15 <= end <= 24


def test_no_flow_is_said_in_words():
    assert "Existing: no flow" in texts(hydrograph_svg(Plot("Storm", [triangle("Existing", 0)])))


def test_names_stay_text():
    name = '<b>&"A"\x01'
    (sheet,) = network_svgs(Network(name, [Node("a", "catchment", name)]))
    for svg in (sheet, hydrograph_svg(Plot(name, [triangle(name, 1)]))):
        assert '<b>&"A"\ufffd' in texts(svg)


@pytest.mark.parametrize("size, reach", [(2, 1), (12, 3), (60, 1), (60, 8), (60, 60)])
def test_every_node_and_link_is_drawn_on_a_page_and_no_boxes_overlap(size, reach):
    choose = random.Random(size + reach)
    nodes = [Node("0", "design_point", "N0")]
    for number in range(1, size):
        onward = {str(choose.randrange(max(number - reach, 0), number)) for _ in range(1 + (number % 7 == 0))}
        nodes.append(Node(str(number), "pond", f"N{number}", "Pond", sorted(onward)))
    sheets = network_svgs(Network("Site", nodes))
    told = " ".join(found(sheet, "title")[0].text for sheet in sheets)
    assert all(f" {one.name} drains to N{to}." in told for one in nodes for to in one.to)
    assert {one.name for one in nodes} <= {text for sheet in sheets for text in texts(sheet)}
    for sheet in sheets:
        _, _, width, height = map(float, ElementTree.fromstring(sheet).get("viewBox").split())
        boxes = [[float(one.get(key)) for key in ("x", "y", "width", "height")] for one in found(sheet, "rect")]
        assert height <= 9 * 72
        assert all(0 <= x <= width - w and 0 <= y <= height - h for x, y, w, h in boxes)
        for one, two in combinations(boxes, 2):
            assert any(one[k] + one[k + 2] < two[k] or two[k] + two[k + 2] < one[k] for k in (0, 1))


def test_long_names_that_differ_only_at_the_end_still_differ():
    nodes = [Node(end, "catchment", "The roof of the north building " * 9 + end, to=["p"]) for end in ("East", "West")]
    (sheet,) = network_svgs(Network("Site", [*nodes, Node("p", "design_point", "DP")]))
    assert [text[-4:] for text in texts(sheet) if text.startswith("…")] == ["East", "West"]
