"""A plan as validated types, and reading one from a file's data. ``docs/reference/review.md`` describes it."""

import re
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from outfall.hydrology import Model, read_model, tables
from outfall.hydrology.model import Amount, CurveNumber, Elevation, Name, Percent, Positive, Rain
from outfall.hydrology.network import upstream_first
from outfall.hydrology.treatment.practices import Practice, paths
from outfall.law.schema.standards import LandUse, ProjectKind
from outfall.readers.errors import InputError, quoted, within
from outfall.readers.parts import ONE_OR_MORE, Must, Part, build, replaced
from outfall.readers.text import identifier, tidy
from outfall.review.rainfall import Rainfall, with_download, years_of
from outfall.review.report_details import LetterDetails
from outfall.review.results import Status
from outfall.review.spelling import plain_word, respelled

Storm = Annotated[str, Must(years_of, "Give a storm by its return period in years, like {2: 0.85}.")]
Side = Literal["existing", "proposed"]
SIDES: tuple[Side, ...] = ("existing", "proposed")
SHARED = ("method", "distribution", "span_h", "report_step_h")
"""Keys of a drainage model that both sides must agree on, or their peaks could not be compared."""
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "x", "included", "provided", "submitted"), "yes"),
    **dict.fromkeys(("no", "n", "false", "none", "not_included", "not_provided", "not_submitted"), "no"),
    **dict.fromkeys(("", "?", "tbd", "missing", "unknown", "pending", "to_come"), "unknown"),
    **dict.fromkeys(("n/a", "na", "not_applicable"), "not_applicable"),
    "waived": "waived",
}
_HEDGED = re.compile(
    r"\b(no(?!\. ?\d)|not|none|n/a|missing|pending|tbd|waive[dr]|omitted|absent|lack\w*|incomplete|await\w*|later"
    r"|will|to (be|follow|come))\b|n['\u2019]t\b|\?",
    re.I,
)
"""Words that keep a remark such as "not yet received" from being taken for the place where an item is."""


class CommonPlan(Part):
    """The totals of a larger common plan of development."""

    net_impervious_sqft: float | None = None
    disturbed_sqft: Amount | None = None


class Project(Part):
    name: str = ""
    address: str = ""
    applicant: str = ""
    engineer: str = ""
    revision: str = ""
    kind: ProjectKind | None = None
    land_use: LandUse | None = None
    dwelling_units: Annotated[int, Must(lambda value: value >= 0, "This cannot be below zero.")] | None = None
    disturbed_sqft: Amount | None = None
    impervious_existing_sqft: Amount | None = None
    impervious_proposed_sqft: Amount | None = None
    common_plan: CommonPlan | None = None
    hazardous_chemicals: bool | None = None
    higher_load_use: bool | None = None
    critical_area: bool | None = None
    impervious_by_soil_sqft: dict[Literal["a", "b", "c", "d"], Amount] = {}


class Answer(Part):
    """What the application shows for a standard. Bare text is one of the set answers, or else the ``text``."""

    answer: Literal["yes", "no", "unknown", "not_applicable", "waived", "unclear"] = "yes"
    text: str = ""
    """Where it is shown, or what is provided."""

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        if word := _ANSWERS.get(identifier(text).rstrip(".")):
            return {"answer": word}
        return {"answer": "unclear" if _HEDGED.search(text) else "yes", "text": tidy(text)}

    def problem(self) -> str | None:
        return None if vars(self) else "Give an answer, a text or both."


class Judgment(Part):
    """The reviewer's word on a finding. Bare text is a status, or else a comment."""

    status: Status | None = None
    comment: str = ""
    found: str | None = None
    """The finding's ``found`` when it was judged. The status lapses once that changes."""
    in_letter: Annotated[tuple[Name, ...], ONE_OR_MORE] = ()
    """The suggestions of what would pass that go in the letter, by their ids, or ``all``."""

    @property
    def ticked(self) -> list[str]:
        """``in_letter``, with a yes as ``all`` and without any no."""
        named = (one for one in self.in_letter if one.lower() not in ("no", "false"))
        return ["all" if one.lower() in ("all", "yes", "true") else one for one in named]

    @classmethod
    def expand(cls, text: str) -> dict[str, Any]:
        return {"status": word} if (word := plain_word(text)) in get_args(Status) else {"comment": text}


class ClaimedNode(Part):
    area_acres: Positive | None = None
    cn: CurveNumber | None = None
    tc_min: Positive | None = None
    peak_cfs: dict[Storm, Amount] = {}
    peak_elev_ft: dict[Storm, Elevation] = {}
    volume_acft: dict[Storm, Amount] = {}
    peak_storage_acft: dict[Storm, Amount] = {}


class ClaimedTreatment(Part):
    tp_pct: Percent | None = None
    tn_pct: Percent | None = None
    tss_pct: Percent | None = None
    retained_in: Amount | None = None


class Claimed(Part):
    """The figures in the applicant's own report."""

    rainfall_in: dict[Storm, Rain] = {}
    existing: dict[Name, ClaimedNode] = {}
    proposed: dict[Name, ClaimedNode] = {}
    treatment: ClaimedTreatment = ClaimedTreatment()


class Plan(Part):
    town: Name | None = None
    readings: dict[Name, Name] = {}
    submitted: date | None = None
    """When the project's plans were first submitted, which decides the version of the standards."""
    project: Project = Project()
    method: Literal["tr20", "tr20_smoothed"] = "tr20"
    distribution: str | None = None
    span_h: tuple[Amount, ...] = ()
    """The hours that the applicant reported. Their figures are checked over these, and the standards over all."""
    report_step_h: float = Model.report_step_h
    rainfall: Rainfall | None = None
    existing: Model | None = None
    proposed: Model | None = None
    """These two lack their method, distribution and storms: ``Site.model`` gives one that can be run."""
    practices: tuple[Practice, ...] = ()
    permissible_velocity_fps: dict[Name, Positive] = {}
    """By reach: what its lining, or the protection at its outfall, withstands."""
    contents: dict[Name, Answer | None] = {}
    provisions: dict[Name, Answer | None] = {}
    claimed: Claimed = Claimed()
    judgments: dict[Name, Judgment | None] = {}
    letter: LetterDetails = LetterDetails()

    @property
    def lists_practices(self) -> bool:
        """An empty list says that there are none, and no list says nothing."""
        return "practices" in vars(self)


def read_project(data: Any) -> Project:
    """The facts under a plan's ``project``, on their own. Raises :class:`InputError`."""
    return read_plan({"project": data}).project


def read_plan(data: Any, folder: Path | None = None) -> Plan:
    """The plan that ``data`` describes. A file that it names is sought in ``folder``; with none, none is opened."""
    if not isinstance(data, dict):
        cause = "It is empty. A plan is" if data is None else "This must be"
        raise InputError(f"{cause} keys with their values, such as town:, project: and proposed:.")
    data = respelled(data)
    sides = {side: _lift_shared(data, side) for side in SIDES if data.get(side) is not None}
    try:
        plan = build(Plan, data | dict.fromkeys(SIDES))
    except InputError as error:
        raise InputError(error.message, field=_named(data, error.field)) from None
    read: dict[str, Any] = {side: _model(model, side, plan) for side, model in sides.items()}
    if plan.distribution is not None:
        with within("distribution"):
            read["distribution"] = tables.distribution_named(plan.distribution)
    if plan.rainfall:
        read["rainfall"] = with_download(plan.rainfall, folder)
    paths(plan.practices)
    return replaced(plan, **read)


def _lift_shared(data: dict[str, Any], side: Side) -> dict[str, Any]:
    """A side's own keys. Those that a pasted model brings and that the sides share move up into ``data``."""
    if not isinstance(data[side], dict):
        raise InputError("This must be a drainage model, with its catchments: and any ponds:.", field=side)
    own = {}
    for typed, value in data[side].items():
        key = identifier(str(typed))
        if key == "storms":
            advice = "Both sides take the plan's rainfall. Put the applicant's depths under claimed, rainfall_in."
            raise InputError(advice, field=f"{side}, {key}")
        if key not in SHARED:
            own[typed] = value
        elif data.get(key) is None:
            data[key] = identifier(value) if key == "method" and isinstance(value, str) else value
        elif value is not None and identifier(str(value)) != identifier(str(data[key])):
            cause = f"{quoted(value)} differs from {quoted(data[key])}. Existing and proposed must be run alike."
            raise InputError(cause, field=f"{side}, {key}")
    return own


def _model(own: dict[str, Any], side: Side, plan: Plan) -> Model:
    # The storms come later, from the rulebook. Any will do for finding the faults in the nodes.
    shared = {"distribution": "", "storms": {"2": "1"}, "report_step_h": plan.report_step_h}
    with within(side):
        model = read_model(own | shared)
        upstream_first(model)
    if problem := replaced(model, span_h=plan.span_h).problem():
        raise InputError(problem, field="span_h")
    return replaced(model, storms={})


def _named(data: dict[str, Any], path: str | None) -> str | None:
    """``practice B1, storage_cuft`` for ``practices.1.storage_cuft``."""
    steps = (path or "").split(".")
    if steps[0] == "practices" and steps[1:] and steps[1].isdigit():
        practice = data["practices"][int(steps[1]) - 1]
        name = practice.get("id") if isinstance(practice, dict) else None
        steps[:2] = [f"practice {name if isinstance(name, str | int) else f'number {steps[1]}'}"]
    return ", ".join(steps) or None
