"""What screening shows on the pages of other apps, and its badges."""

import re
from datetime import date, timedelta
from typing import Any

from django import template
from django.db.models import Count
from django.template import Context
from django.utils.html import format_html

from outfall.ms4.planning import grounds_for, next_turn
from outfall.ms4.verdict import FLAGGED, VERDICTS
from outfall.ms4.weather import DryRule, dry_rule
from outfall.web.assets.models import Asset
from outfall.web.matters.models import Matter
from outfall.web.matters.queries import of_family
from outfall.web.screening.cases import open_case_at
from outfall.web.screening.days import Day, days_of
from outfall.web.screening.history import series_of
from outfall.web.screening.index import refresh, removals_in
from outfall.web.screening.models import Finding, Rank, Ranking, Sample
from outfall.web.screening.permit import permit_of
from outfall.web.screening.schedule import WET_DUE, dry_due, outfalls
from outfall.web.screening.ties import ties_of
from outfall.web.towns.access import Actor
from outfall.web.towns.prepared import prepared

register = template.Library()

MOST_ROWS = 8
LAB_TIME = timedelta(days=60)
_STYLES = {"sewage": "overdue", "over": "late", "signs": "late", "waiting": "stayed", "unsure": "open"}
_STYLES |= {"nothing": "met", "problem": "overdue", "high": "late", "low": "open", "excluded": "lapsed"}
_findings = prepared(lambda case: Finding.objects.filter(of_family(case)).select_related("asset").order_by("day"))


@register.filter
def badge(name: str) -> str:
    """Of a verdict or a rank."""
    label = VERDICTS.get(name) or (Rank(name).label if name else "Not ranked")
    return format_html('<span class="status status-{}">{}</span>', _STYLES.get(name, "moot"), label)


@register.simple_tag(takes_context=True)
def screening_today(context: Context) -> dict[str, Any] | None:
    if not refresh(actor := context["actor"]):
        return None
    due = outfalls(actor).aggregate(dry=Count("pk", dry_due(actor, 0)), wet=Count("pk", WET_DUE))
    findings = Finding.objects.visible_to(actor)
    shown = list(findings.filter(unanswered=True).select_related("asset").order_by("-day", "pk")[:MOST_ROWS])
    more = findings.filter(unanswered=True).count() - MOST_ROWS if len(shown) == MOST_ROWS else 0
    return due | {"shown": shown, "more": more, "awaited": findings.filter(awaited=True).count()}


@register.simple_tag(takes_context=True)
def result_of(context: Context, asset: Asset, on: date) -> dict[str, Any]:
    refresh(actor := context["actor"])
    permit = permit_of(actor)
    day = next((one for one in days_of(actor, permit, [asset.pk]) if one.day == on), None)
    finding = Finding.objects.visible_to(actor).filter(asset=asset, day=on).select_related("matter").first()
    flagged = bool(day and day.verdict.name in FLAGGED)
    compared = {one.limit.parameter for one in day.verdict.comparisons} if day else set()
    return {
        "day": day,
        "finding": finding,
        "flagged": flagged,
        "rule": dry_rule(permit),
        "rating": day and permit.ratings.get(day.verdict.rating),
        "others": day and [one for one in day.verdict.readings if one.parameter not in compared],
        "samples": Sample.objects.visible_to(actor).filter(asset=asset, taken_on=on).order_by("pk"),
        "strays": _strays(actor, day) if day and day.awaited else [],
        "open_case": flagged and finding and not finding.matter and open_case_at(actor, asset),
    }


def _strays(actor: Actor, day: Day) -> list[Sample]:
    """Samples with the awaited numbers that a laboratory dated, or sited, otherwise."""
    codes = {day.bottles, *re.findall(r"[^\s,;]+", day.bottles), *re.split(r"\s*[,;]\s*", day.bottles)} - {""}
    near = Sample.objects.visible_to(actor).filter(taken_on__range=(day.day, day.day + LAB_TIME), code__in=codes)
    return list(near.exclude(asset=day.asset_id, taken_on=day.day).select_related("asset").order_by("pk")[:MOST_ROWS])


@register.simple_tag(takes_context=True)
def rank_of(context: Context, asset: Asset) -> dict[str, Any]:
    refresh(actor := context["actor"])
    permit = permit_of(actor)
    row = Ranking.objects.visible_to(actor).filter(asset=asset).first() or Ranking(rank="")
    findings = list(
        Finding.objects.visible_to(actor).filter(asset=asset).select_related("matter__merged_into").order_by("-day")
    )
    ties = sorted(ties_of(actor, permit, asset)[asset.pk], key=lambda tie: tie.day or date.min, reverse=True)
    facts = {*row.factors, *(one.verdict for one in findings), *["complaint"] * bool(ties)}
    grounds = [
        {
            "ground": ground,
            "ties": ties if "complaint" in ground.when else [],
            "findings": [one for one in findings if one.verdict in ground.when],
            "factors": [label for name, label in permit.factors.items() if name in row.factors and name in ground.when],
        }
        for ground in grounds_for(permit, facts)
    ]
    turn = next_turn(permit, row.rank, row.screened_on, removals_in(findings))
    return {"row": row, "set": row.chosen in permit.ranks, "grounds": grounds, "turn": turn, "permit": permit}


@register.simple_tag(takes_context=True)
def history_of(context: Context, asset: Asset) -> dict[str, Any] | None:
    actor = context["actor"]
    if asset.kind != Asset.Kind.OUTFALL and not asset.samples.exists():
        return None
    days = days_of(actor, permit_of(actor), [asset.pk])
    series = list(series_of(days))
    limited = [one for one in series if one.limits] or series
    return {"days": days[::-1], "limited": limited, "others": [one for one in series if one not in limited]}


@register.simple_tag(takes_context=True)
def findings_of(context: Context, matter: Matter) -> list[Finding]:
    return _findings(matter.pk)


@register.simple_tag(takes_context=True)
def form_rules(context: Context) -> dict[str, DryRule | bool | None]:
    permit = permit_of(context["actor"])
    return {"dry": dry_rule(permit), "rated": bool(permit.ratings)}
