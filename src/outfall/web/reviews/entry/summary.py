"""What a plan holds and lacks, section by section."""

from collections import Counter
from typing import Any

from outfall.law import words
from outfall.review.plan import SIDES
from outfall.web.reviews.entry.checklists import ContentsForm, ProvisionsForm
from outfall.web.reviews.entry.figures import NodeClaimsForm, SiteClaimsForm, VelocitiesForm, nodes_of
from outfall.web.reviews.entry.keyed import KeyedForm, keys_at
from outfall.web.reviews.entry.practices import PracticeForm, listed, name_of
from outfall.web.reviews.entry.project import FactsForm
from outfall.web.reviews.entry.storms import StormsForm
from outfall.web.reviews.models import Revision
from outfall.web.reviews.preview import preview

_DECIDING = ("kind", "land_use", "disturbed_sqft", "impervious_proposed_sqft", "hazardous_chemicals")
_SETBACKS = ("bottom_area_sqft", "basement_distance_ft", "groundwater_separation_ft")


def summary(revision: Revision) -> dict[str, Any]:
    data = revision.data
    shown = preview(revision.town, data, None)
    review = shown.review
    facts, storms, velocities = (form(revision=revision) for form in (FactsForm, StormsForm, VelocitiesForm))
    deciding = [f"project-{key}" for key in (*_DECIDING, *(review.permit.missing if review else ()))]
    rain = review.site.rain if review else None
    settled = {one.label for one in review.findings if one.status != "missing"} if review else set()
    return {
        "preview": shown,
        "project": {"facts": facts.facts(), "lacking": _blank(facts, *deciding)},
        "storms": {
            "rain": rain,
            "facts": [
                (label, text)
                for label, text in storms.facts()
                if label != storms["download"].label
                and (label != storms["source"].label or data.get("rainfall"))
                and not (rain and label.endswith("(in)"))
            ],
            "lacking": [*([] if data.get("rainfall") else ["Rainfall"]), *_blank(storms, "distribution")]
            + [f"The {years}-year depth" for years in (rain.lacking if rain else ())],
        },
        "sides": [(side, _nodes(nodes_of(data, side))) for side in SIDES],
        "practices": [_practice(PracticeForm(revision=revision, name=name_of(one))) for one in listed(data)],
        "no_practices": data.get("practices") == [],
        "velocities": {"facts": velocities.facts(), "lacking": _blank(velocities, *velocities.paths)},
        "contents": _checklist(ContentsForm(revision=revision).entered(), settled),
        "provisions": _checklist(ProvisionsForm(revision=revision).entered(), settled),
        "claims": {
            "site": SiteClaimsForm(revision=revision).facts(),
            "sides": [
                (side, NodeClaimsForm(revision=revision, side=side).facts() if keys_at(data, "claimed", side) else [])
                for side in SIDES
            ],
        },
    }


def _blank(form: KeyedForm, *names: str) -> list[str]:
    return [str(form[name].label) for name in form.paths if name in names and not form.initial.get(name)]


def _nodes(nodes: dict[str, str]) -> list[tuple[str, str]]:
    plurals = {"Reach": "Reaches"}
    return [
        (
            plurals.get(called, f"{called}s") if count > 1 else called,
            words.listing(name for name in nodes if nodes[name] == called),
        )
        for called, count in Counter(nodes.values()).items()
    ]


def _practice(form: PracticeForm) -> dict[str, Any]:
    """It lacks what the groups for its kind ask for."""
    stored, kind = form.stored, form.initial.get("kind")
    groups = [group for group in form.groups if kind in group.when.split()[1:]]
    asked = {one.name for group in groups for row in group.rows for _, one in row.cells}
    needed = ["kind", "impervious_sqft", *(asked & {*_SETBACKS, "filter_course_in", "receiving_sqft", "soil"})]
    if not (stored.get("layers") or asked & {"filter_course_in", "receiving_sqft"}):
        needed.append("storage_cuft")
    if "texture" in asked and not stored.get("texture"):
        needed.append("infiltration_in_hr")
    if "well_distance_ft" in asked and form.initial.get("serves_parking") != "no":
        needed += ["serves_parking", "well_distance_ft"]
    unsaid = "texture" in asked and stored.get("pretreatment") is None and form.initial.get("roof_only") != "yes"
    facts = [fact for fact in form.facts() if fact[0] != form["id"].label]
    return {"name": form.was, "facts": facts, "lacking": _blank(form, *needed) + ["Pretreatment"] * unsaid}


def _checklist(items: list[tuple[str, str]], settled: set[str]) -> dict[str, Any]:
    lacking = [label for label, said in items if not said and label not in settled]
    return {"facts": [(label, said) for label, said in items if said], "unanswered": lacking}
