"""The Flows tab. It shows the same tables and drawings as the report, so the two cannot disagree."""

from collections.abc import Iterable, Iterator
from typing import Any

from outfall.documents.plots import hydrograph_svg
from outfall.documents.plots_network import Network, Node, network_svgs
from outfall.documents.report import Block, Bullets, Facts, Heading, Plots, Table, Words
from outfall.hydrology.storm_names import storm_name
from outfall.review import Review, report_flows
from outfall.review.report_inputs import network
from outfall.review.report_words import figure, plain_name, table
from outfall.review.wording import distribution_name, method_name

_DEEPEST_INDENT = 5
_POLLUTANTS = {"tp": "Phosphorus", "tn": "Nitrogen", "tss": "Suspended solids"}


def chapters(review: Review) -> list[tuple[str, list[dict[str, Any]]]]:
    """Each title with its blocks. A chapter with nothing to say is left out."""
    runs = report_flows.runs(review)
    found: dict[str, Iterable[Block]] = {
        "Warnings": [Bullets(review.warnings)] * bool(review.warnings),
        "Peaks": _peaks(review),
        "Hydrographs": report_flows.plots(review),
        "Networks": [
            block
            for side, run in runs.items()
            for block in (Heading(side.title()), network(f"The {side} model", getattr(review.site.plan, side), run))
        ],
        "Catchments": report_flows.runoff(review),
        "Ponds": report_flows.ponds(review),
        "Pipes and swales": report_flows.reaches(review),
        "Treatment": _treatment(review),
        "Volume balance": report_flows.balance(review),
        "Reference tables": _sources(review),
    }
    return [(title, shown) for title, blocks in found.items() if (shown := list(_shown(title, blocks)))]


def _peaks(review: Review) -> Iterator[Block]:
    plan, rain = review.site.plan, review.site.rain
    if review.peaks and rain and plan.distribution:
        depths = ", ".join(f"{storm_name(storm)} {figure(inches)} in" for storm, inches in rain.depths_in.items())
        method, shape = method_name(plan.method), distribution_name(plan.distribution)
        yield Words(f"By {method} with the {shape} distribution. Rain in 24 hours: {depths}.")
        yield from (Words(doubt, note=True) for doubt in rain.doubts)
        for one in review.findings:
            if one.comment and review.site.rulebook.standards[one.id].check == "rainfall":
                yield Words(f"The reviewer's comment on the rainfall: {one.comment}", note=True)
        yield from report_flows.peak_table(review)


def _treatment(review: Review) -> Iterator[Block]:
    if (treatment := review.site.treatment) is None:
        return
    if treatment.lacking:
        yield Words("The site's removal cannot be worked out until the plan says more.")
    else:
        removed = [(f"{name} removed", treatment.removal_pct(key).value) for key, name in _POLLUTANTS.items()]
        retained = ("Runoff retained", f"{figure(treatment.retained_in)} in over the impervious area")
        yield Facts([*((name, f"{figure(pct, 1)}%") for name, pct in removed), retained])
    if any(one["status"] == "unverified" for one in treatment.sources):
        yield Words("Some of this rests on an unverified table. See the reference tables below.", note=True)
    yield from (Heading("Working"), Bullets(treatment.why))


def _sources(review: Review) -> list[Table]:
    sources = [one for run in report_flows.runs(review).values() for one in run.sources]
    rows = [(one["source"], plain_name(one["status"]), one["note"]) for one in sources]
    if treatment := review.site.treatment:
        rows += [(one["source"], plain_name(one["status"]), one["label"]) for one in treatment.sources]
    rows = list(dict.fromkeys(rows))
    doubtful = [number for number, row in enumerate(rows) if row[1] == "Unverified"]
    return table(["Source", "Status", "Note"], rows, "wlw", doubtful)


def _shown(title: str, blocks: Iterable[Block]) -> Iterator[dict[str, Any]]:
    for number, block in enumerate(blocks, 1):
        if isinstance(block, Table):
            kinds = ["num" if kind == "r" else "" for kind in block.columns]
            head = [text.replace("\n", " ") for text in block.head]
            rows = [
                (at in block.stressed, list(zip(row, kinds, head, strict=True))) for at, row in enumerate(block.rows)
            ]
            name = f"{title}, table {number}"
            yield {"head": list(zip(block.head, kinds, strict=True)), "rows": rows, "name": name, "wide": any(kinds)}
        elif isinstance(block, Plots):
            yield {"plots": [hydrograph_svg(plot) for plot in block.plots]}
        elif isinstance(block, Network):
            yield {"sheets": network_svgs(block), "name": block.title, "outline": list(_outline(block))}
        else:
            yield vars(block)


def _outline(drawn: Network) -> Iterator[tuple[Node, int]]:
    """Each node under the one that takes its main outflow, with its indent. This is the diagram on a phone."""
    above: dict[str | None, list[Node]] = {}
    for node in drawn.nodes:
        above.setdefault(node.to[0] if node.to else None, []).append(node)
    waiting = [(node, 0) for node in reversed(above[None])]
    while waiting:
        node, depth = waiting.pop()
        yield node, min(depth, _DEEPEST_INDENT)
        waiting += [(one, depth + 1) for one in reversed(above.get(node.id, []))]
