"""What the panels of a permit's page draw on."""

from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html

from outfall.law import Event, Rulebook
from outfall.law.averages import Average
from outfall.law.schema import permits as steps
from outfall.web.permits.monitoring import requirements
from outfall.web.permits.record import record_of
from outfall.web.permits.state import Permit

register = template.Library()


@register.simple_tag(takes_context=True)
def permit_of_page(context: Context) -> Permit | None:
    """It reuses the docket that the case's view has worked out."""
    dossier = context["dossier"]
    side = next((one for one in context["sides"] if one.party == dossier.holder), None)
    return Permit(context["actor"], dossier, side.docket) if side and dossier.book.permits else None


@register.simple_tag
def step_link(permit: Permit, name: str, label: str = "", **values: str) -> str:
    """A small button for a step, or nothing for someone who may not take it."""
    if (button := permit.button(name, **values)) is None:
        return ""
    link = '<a class="btn btn-sm btn-outline-primary d-print-none" href="{}">{}</a>'
    return format_html(link, button.url, label or button.label)


@register.filter
def track_label(book: Rulebook, name: str) -> str:
    return book.tracks[name].label


@register.simple_tag
def last_step(permit: Permit, *names: str) -> dict[str, Any] | None:
    return _step(permit, last) if (last := permit.last(*names)) else None


@register.simple_tag
def steps_of(permit: Permit, *names: str) -> list[dict[str, Any]]:
    """Those that stand, oldest first. Each is an event, with its fields in words as ``said``, and its ``entry``."""
    return [_step(permit, one) for one in permit.events(*names)]


def _step(permit: Permit, event: Event) -> dict[str, Any]:
    said = {key: event.shown(permit.book, key) for key in event.values}
    return {**vars(event), "said": said, "entry": permit.entries[str(event.id)]}


@register.simple_tag
def application_of(permit: Permit) -> dict[str, Any]:
    application, stage = permit.application, permit.position.stage if permit.position else None
    applying = stage is None or stage.group == "applying"
    issued = permit.last(steps.ISSUED)
    renewing = bool(stage and issued and steps.ASSURANCE in stage.possible)
    facts = {"applying": applying and not issued, "record": record_of(permit.dossier) if applying or renewing else []}
    if application.revision:
        from outfall.web.reviews.desk_words import tally  # It loads numpy, which few pages need.

        return facts | {"tally": tally(application.counts)}
    return facts


@register.simple_tag
def monitoring_of(permit: Permit) -> list[Any]:
    return requirements(permit)


@register.simple_tag
def averages_over(permit: Permit) -> list[tuple[str, Average]]:
    """Of each pollutant's last two periods, so that a new period does not hide the one that just ended."""
    return [(one.name, mean) for one in requirements(permit) for mean in one.averages[:2] if mean.verdict == "over"]


@register.simple_tag
def earlier_reports(permit: Permit) -> list[str | None]:
    """Those that a later result has followed. What was wrong with them stays beside them, and leaves the lead."""
    return [result.event.id for one in requirements(permit) for result in one.results[1:]]


@register.simple_tag
def milestones_of(permit: Permit) -> list[Any]:
    """The clocks of the dated tasks that are set under a permit."""
    issued = {one.id for one in permit.events(steps.ISSUED)}
    own = {one.id for one in permit.events(steps.MILESTONE) if one.answers in issued}
    return [clock for clock in permit.docket.clocks if clock.started_by in own]


@register.filter
def answers_of(step: dict[str, Any], book: Rulebook) -> list[tuple[str, str]]:
    """Of one of ``steps_of``: each field that was answered, by its label."""
    return [
        (rule.label, step["said"][key]) for key, rule in book.events[step["name"]].fields.items() if key in step["said"]
    ]
