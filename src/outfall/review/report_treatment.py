"""The report's account of the treatment practices."""

from collections.abc import Iterator

from outfall.documents.report import Block, Bullets, Heading, Words
from outfall.hydrology.treatment import Credit
from outfall.law.words import listing
from outfall.review.report_words import NONE, figure, given, plain_name, table
from outfall.review.results import Review

_POLLUTANTS = ("tss", "tp", "tn")


def treatment(review: Review) -> Iterator[Block]:
    found = review.site.treatment
    if found is None or not found.credits:
        return
    rows = [_credit(one) for one in found.credits]
    if (untreated := found.impervious_sqft - found.treated_sqft) >= 0.5:
        rows.append(["Untreated", figure(untreated, 0), NONE, NONE, "0.0", "0.0", "0.0", "0.000"])
    whole = [*(figure(found.removal_pct(one).value, 1) for one in _POLLUTANTS), figure(found.retained_in, 3)]
    rows.append(["Whole site", figure(found.impervious_sqft, 0), "", "", *([NONE] * 4 if found.lacking else whole)])
    head = ["Practice", "Impervious\n(sq ft)", "Storage\n(cu ft)", "Depth\n(in)", "TSS\n(%)", "TP\n(%)", "TN\n(%)"]
    yield from table([*head, "Retained\n(in)"], rows, "wrrrrrrr", [len(rows) - 1])
    note = "The percentages removed are of total suspended solids (TSS), phosphorus (TP) and nitrogen (TN)."
    if doubtful := listing(one["label"].lower() for one in found.sources if one["status"] == "unverified"):
        note += f" These tables are unverified: {doubtful}."
    yield Words(note, note=True)
    rows = [
        [
            *(one.id, one.to or NONE, given(one.infiltration_in_hr), given(one.bottom_area_sqft)),
            *(given(one.groundwater_separation_ft), given(one.basement_distance_ft), given(one.well_distance_ft)),
        ]
        for one in review.site.plan.practices
    ]
    if any(cell != NONE for row in rows for cell in row[1:]):
        head = ["Practice", "Drains to", "Infiltration\n(in/hr)", "Floor\n(sq ft)", "Above ground-\nwater (ft)"]
        yield from table([*head, "To basement\n(ft)", "To well\n(ft)"], rows, "wrrrrrr")
    yield from (Heading("Working"), Bullets(found.why))


def sources(review: Review) -> list[dict[str, str]]:
    found = review.site.treatment
    return [one | {"note": f"{one['label']}."} for one in found.sources] if found else []


def _credit(credit: Credit) -> list[str]:
    practice, depth = credit.practice, credit.depth_in.value
    removed = (figure(credit.removal_pct[one].value, 1) for one in _POLLUTANTS)
    figures = [figure(depth or None, 3), *removed, figure(depth * credit.retains, 3)]
    name = f"{practice.id}: {practice.name or plain_name(practice.label)}"
    sizes = [figure(credit.impervious_sqft, 0), figure(practice.volume_cuft, 0)]
    return [name, *sizes, *([NONE] * 5 if credit.lacking else figures)]
