"""Keeps each day's verdict and each outfall's rank and turn in columns, for lists and the map.

This app's actions, and imports of samples, rebuild what they touch. The next page finds any other change in the log.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from outfall.ms4.permits.schema import Permit
from outfall.ms4.permits.shipped import permit_data
from outfall.ms4.planning import needs_wet_screening, next_turn, proposed_rank
from outfall.ms4.verdict import FLAGGED
from outfall.web.assets.models import Asset
from outfall.web.batching import batched
from outfall.web.fieldwork.models import Visit
from outfall.web.matters.models import Matter
from outfall.web.screening.days import days_of
from outfall.web.screening.models import Finding, Indexed, Ranking, Sample
from outfall.web.screening.news import BEARING, touched
from outfall.web.screening.permit import permit_of
from outfall.web.screening.ties import ties_of
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import locked
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import LogEntry, Town, TownOwned
from outfall.web.towns.prepared import prepared

_REMOVED = (Matter.Outcome.CORRECTED, Matter.Outcome.CLEANED_UP)


@prepared
def _state(town: int, shipped: str) -> QuerySet[Any, Any]:
    since = LogEntry.objects.filter(BEARING, town=town, number__gt=OuterRef("entries"))
    fresh = Indexed.objects.filter(~Exists(since), town=town, shipped=shipped)
    rows = (Asset.objects.filter(town=town, kind=Asset.Kind.OUTFALL), Sample.objects.filter(town=town), fresh)
    return Town.objects.filter(pk=town).values_list(*map(Exists, rows))


def refresh(actor: Actor) -> bool:
    """One query, if nothing has changed. Says whether the town has any outfall or sample."""
    any_outfall, any_sample, fresh = _state(actor.town.pk, _shipped())[0]
    if (any_outfall or any_sample) and not fresh:
        with locked(actor.town) as head:
            permit = permit_of(actor)
            if (done := Indexed.objects.visible_to(actor).filter(shipped=_shipped()).first()) is None:
                _judge(actor, permit, None)
            if done is None or (some := touched(actor, permit, done.entries)) is None:
                _rank(actor, permit, None)
            else:
                for outfall in some:
                    _rank(actor, permit, [outfall])
            Indexed.objects.update_or_create(town=actor.town, defaults={"entries": head.length, "shipped": _shipped()})
    return bool(any_outfall or any_sample)


def rebuild(actor: Actor, assets: Sequence[Asset] | None = None) -> None:
    """Part of an action."""
    permit = permit_of(actor)
    _judge(actor, permit, assets)
    _rank(actor, permit, assets)


def visit_recorded(actor: Actor, visit: Visit) -> None:
    rebuild(actor, list({one.asset for one in (visit, visit.supersedes) if one and one.asset}))


def sampled_at(actor: Actor, samples: set[int]) -> set[int]:
    """The keys of these samples' outfalls."""
    rows = Sample.objects.visible_to(actor).values_list("pk", "asset") if samples else []
    return {asset for key, asset in rows if asset and key in samples}


def judge_again(actor: Actor, outfalls: set[int]) -> None:
    """Part of an import, or of undoing one. The ranks follow on the next page."""
    assets = list(Asset.objects.visible_to(actor).only("pk").in_bulk(outfalls).values())
    for some in batched(assets, 900):  # Older SQLite allows no more keys in a query.
        _judge(actor, permit_of(actor), some)


def removals_in(findings: Iterable[Finding]) -> list[tuple[date, date]]:
    """The day on which each discharge was found, and the day on which its case was closed as put right."""
    cases = [(one.day, one.matter.going_on) for one in findings if one.matter and one.verdict]
    return [(day, case.closed_on) for day, case in cases if case.closed_on and case.outcome in _REMOVED]


@cache
def _shipped() -> str:
    return digest(permit_data())


def _among(assets: Sequence[Asset] | None) -> Q:
    return Q() if assets is None else Q(asset__in=assets)


def _judge(actor: Actor, permit: Permit, assets: Sequence[Asset] | None) -> None:
    rows = {(one.asset_id, one.day): one for one in Finding.objects.visible_to(actor).filter(_among(assets))}
    wanted: list[tuple[TownOwned, dict[str, Any]]] = []
    for day in days_of(actor, permit, None if assets is None else [asset.pk for asset in assets]):
        row = rows.pop((day.asset_id, day.day), None) or Finding(town=actor.town, asset_id=day.asset_id, day=day.day)
        case = row.matter_id or next((visit.matter_id for visit in day.visits if visit.matter_id), None)
        name = day.verdict.name
        uncovered = FLAGGED[: FLAGGED.index(row.excused)] if row.excused else FLAGGED
        summary = day.verdict.summary + " Check against your permit." * (name in FLAGGED and day.verdict.unverified)
        values = {"verdict": name, "summary": summary, "counts_as": day.counts_as, "awaited": day.awaited}
        wanted.append((row, values | {"matter_id": case, "unanswered": name in uncovered and not case}))
    empty = {"verdict": "", "summary": "", "counts_as": "", "awaited": False, "unanswered": False}
    _store(Finding, wanted + [(row, empty) for row in rows.values()])


def _rank(actor: Actor, permit: Permit, assets: Sequence[Asset] | None) -> None:
    rows = {one.asset_id: one for one in Ranking.objects.visible_to(actor).filter(_among(assets))}
    ties = ties_of(actor, permit, assets[0] if assets and len(assets) == 1 else None)
    findings: dict[int, list[Finding]] = defaultdict(list)
    telling = Finding.objects.visible_to(actor).filter(_among(assets), asset__kind=Asset.Kind.OUTFALL)
    telling = telling.filter(Q(verdict__in=FLAGGED) | ~Q(counts_as="") | ~Q(matter=None)).exclude(verdict="")
    for finding in telling.prefetch_related("matter__merged_into"):
        findings[finding.asset_id].append(finding)
    keys = rows.keys() | ties.keys() | findings.keys()
    wanted: list[tuple[TownOwned, dict[str, Any]]] = []
    for key in keys if assets is None else keys & {asset.pk for asset in assets}:
        row, own = rows.get(key) or Ranking(town=actor.town, asset_id=key), findings[key]
        if not (row.by_staff or own or key in ties):
            row.delete()
            continue
        proposed = proposed_rank(permit, {*row.factors, *(one.verdict for one in own), *["complaint"] * (key in ties)})
        rank = row.chosen if row.chosen in permit.ranks else proposed
        screened_on = max((one.day for one in own if one.counts_as == "dry"), default=None)
        turn = next_turn(permit, rank, screened_on, removals_in(own))
        wet_due = needs_wet_screening(permit, rank, row.factors) and all(one.counts_as != "wet" for one in own)
        values = {"rank": rank, "proposed": proposed, "screened_on": screened_on, "wet_due": wet_due}
        wanted.append((row, values | {"turn": turn.kind, "due_on": turn.due_on}))
    _store(Ranking, wanted)


def _store(model: Any, wanted: Iterable[tuple[TownOwned, dict[str, Any]]]) -> None:
    new = []
    for row, values in wanted:
        changed = {name: value for name, value in values.items() if getattr(row, name) != value}
        if row.pk is None:
            vars(row).update(changed)
            new.append(row)
        elif changed:
            model.objects.filter(pk=row.pk).update(**changed)
    model.objects.bulk_create(new, batch_size=500)
