"""The commands ``docket``, ``discharge`` and ``review``, on a posted file. Nothing is saved, and no path is opened."""

from dataclasses import asdict, replace
from typing import Any

from django.http import JsonResponse
from ninja import Query
from pydantic import BaseModel, ConfigDict, Field

from outfall import law
from outfall.hydrology.treatment import Tables
from outfall.law.discharge import discharge_day
from outfall.law.values import keyed, reading_field, text_of
from outfall.readers.errors import InputError, quoted
from outfall.readers.parts import replaced
from outfall.readers.text import decode, identifier
from outfall.readers.yamlfile import parse_yaml
from outfall.review import read_plan, results, review
from outfall.review.remedies import what_would_pass
from outfall.web.api.models import Scope
from outfall.web.api.v1.operations import Topic
from outfall.web.matters.dockets import Law
from outfall.web.reviews.tables import tables_of
from outfall.web.reviews.workings import readings_of
from outfall.web.towns.access import Actor

topic = Topic("Calculations")
_TOWN = (
    "A rulebook that ships with Outfall, which gives just what the command does. "
    "Leave it out for the town's own rulebook, readings, closures and tables."
)


class Review(BaseModel):
    """As `outfall review --json` gives it, with its further keys."""

    model_config = ConfigDict(extra="allow")

    town: str
    project: str
    permit_required: bool | None
    counts: dict[str, int]
    findings: list[results.Finding]
    warnings: list[str]
    what_would_pass: list[dict[str, Any]] | None


class Suggestions(BaseModel):
    suggestions: bool = Field(True, description="Search for what would pass, which can take seconds.")


def _file(about: str, **example: Any) -> dict[str, Any]:
    schema = {"type": "object", "description": about, "properties": {"town": {"description": _TOWN}}}
    body = {"schema": schema, "example": example}
    return {"required": True, "content": {"application/json": body, "application/yaml": body}}


_CASE = _file("The keys of a case file.", events=[{"event": "notice_issued", "at": "2026-03-02"}])
_DISCHARGE = _file("The keys of a discharge file, which `/discharge-facts` lists.", readings={})
_PLAN = _file("The keys of a plan file. Put a rainfall download under `atlas14_text`.", project={"name": "Mill Lane"})


@topic.does("POST /calculations/docket", Scope.CALCULATE, law.Docket, requestBody=_CASE)
def calculate_docket(actor: Actor, body: bytes) -> JsonResponse:
    """Compute the deadlines, defects and penalties of a case file."""
    data = keyed(_posted(body), "town: and events:")
    name = _shipped(actor, data.get("town"))
    file = law.read_case(data | {"town": name or actor.town.rules})
    case = file.case
    if not name:
        own = Law.of(actor.town)
        case = replace(case, readings={**own.readings, **case.readings}, closures={**own.closures, **case.closures})
    return JsonResponse(
        law.plain(law.compute_docket(file.rulebook, case, file.as_of or actor.now.replace(microsecond=0)))
    )


@topic.does("POST /calculations/discharge", Scope.CALCULATE, law.Verdict, requestBody=_DISCHARGE)
def calculate_discharge(actor: Actor, body: bytes) -> JsonResponse:
    """Say whether a discharge is allowed."""
    data = keyed(_posted(body), "town: and source:")
    name = _shipped(actor, data.get("town"))
    book, facts, readings = law.read_discharge(data | {"town": name or actor.town.rules})
    readings = readings if name else actor.town.readings | readings
    return JsonResponse(law.plain(law.judge_discharge(book, facts, readings, discharge_day(data))))


@topic.does("POST /calculations/review", Scope.CALCULATE, Review, requestBody=_PLAN)
def calculate_review(actor: Actor, body: bytes, query: Query[Suggestions]) -> JsonResponse:
    """Check a plan file against the standards."""
    plan, town = read_plan(_posted(body)), actor.town
    if name := _shipped(actor, plan.town):
        return reviewed(review(law.load_rulebook(name), plan, Tables.shipped()), query.suggestions)
    plan = replaced(plan, readings=readings_of(town) | plan.readings)
    return reviewed(review(town.rules, plan, tables_of(town)), query.suggestions)


def reviewed(result: results.Review, suggestions: bool) -> JsonResponse:
    remedies = [asdict(one) for one in what_would_pass(result)] if suggestions else None
    return JsonResponse(result.plain() | {"what_would_pass": remedies})


def _posted(body: bytes) -> Any:
    if (data := parse_yaml(decode(body))) is None:
        raise InputError("The request has no body. Send the file's content, as JSON or YAML.")
    return data


def _shipped(actor: Actor, named: object) -> str | None:
    """The shipped rulebook that ``town`` names, or None for the town's own. Anything else might be a path."""
    with reading_field("town"):
        name = identifier(text_of(named or "")).replace("_", "-")
    if name in (shipped := law.shipped_rulebooks()):
        return name
    if name and name not in (actor.town.slug, actor.town.rules.id):
        known = ", ".join(shipped)
        raise InputError(f"There is no rulebook {quoted(named)}. Leave this out, or use one of: {known}.", field="town")
    return None
