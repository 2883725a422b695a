"""Holds each index against what the entries give today. A part that is marked for rebuilding is not wrong."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, Model, Q
from django.utils import timezone

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.assets.models import Asset
from outfall.web.construction.index import refresh_sites
from outfall.web.construction.models import BondRow, SiteRow
from outfall.web.files.models import StoredFile
from outfall.web.files.sealing import index_sealings
from outfall.web.integrity.batches import batches_of
from outfall.web.integrity.report import Report
from outfall.web.integrity.sealed import SPOILED
from outfall.web.matters import concordance, index
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Due, Matter, Proceeding, ProvenOffense
from outfall.web.screening import index as screening
from outfall.web.screening.models import Finding, Ranking
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import locked
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import Town

_UNCOMPARED = ("id", "site_id", "fingerprint", "stale_at")
"""Keys, and the marks of when to rebuild."""


def check_indexes(town: Town, report: Report, *, repair: bool) -> Iterator[None]:
    for keys in batches_of(Matter.objects.filter(town=town), "pk"):
        report.checked["index"] += len(keys)
        # Cases are many, so the town is locked only to look again at one that seems wrong.
        for key in _suspects(town, keys):
            _check_case(town, key, report, repair)
        yield
    for first in concordance.runs(town):
        _check_shelf(town, first, report, repair)
        yield
    for keys in batches_of(SiteRow.objects.filter(town=town), "matter"):
        for key in keys:
            _check_site(town, key, report, repair)
            yield
    for keys in batches_of(Asset.objects.filter(town=town, kind=Asset.Kind.OUTFALL), "pk"):
        report.checked["index"] += len(keys)
        _check_outfalls(town, keys, report, repair)
        yield
    closed = StoredFile.objects.filter(town=town).exclude(sealing=None).values_list("pk", "sealing")
    if _changes(town, lambda: dict(closed.all()), partial(index_sealings, town), report, repair):
        report.add("index", "The files that are hidden are not those that an administrator sealed.", derived=True)


def _values(rows: Iterable[Model]) -> Counter[str]:
    return Counter(digest({name: value for name, value in _columns(row) if name not in _UNCOMPARED}) for row in rows)


def _columns(row: Model) -> Iterator[tuple[str, object]]:
    return ((field.attname, getattr(row, field.attname)) for field in row._meta.concrete_fields)


def _grouped(model: Any, column: str, keys: list[int]) -> dict[int, list[Any]]:
    found = defaultdict(list)
    for row in model.objects.filter(**{f"{column}__in": keys}).order_by():
        found[row.serializable_value(column)].append(row)
    return found


def _differences(town: Town, keys: list[int]) -> dict[int, list[str]]:
    now = timezone.now()
    batch = Matter.objects.filter(pk__in=keys).select_related("place").order_by("pk")
    matters = [one for one in batch if not one.stale_at or one.stale_at > now]
    dues, proceedings, offenses = (_grouped(model, "matter", keys) for model in (Due, Proceeding, ProvenOffense))
    found = {}
    for right in index.worked_out(Dossier.load_all(Town.objects.get(pk=town.pk), matters), now) if matters else ():
        if not right.matter.is_open and right.matter.fingerprint != right.columns["fingerprint"]:
            continue  # A new reading, closure or amendment leaves the cases that have ended as they were.
        key, columns = right.matter.pk, {name: one for name, one in right.columns.items() if name not in _UNCOMPARED}
        columns = {name: one for name, one in columns.items() if getattr(right.matter, name) != one}
        held, wanted = _values(dues[key]), _values(right.dues)
        odd = (held - wanted) + (wanted - held)
        wrong = [f"“{due.label}”" for due in (*right.dues, *dues[key]) if _values([due]).keys() & odd.keys()]
        wrong += ["its appeals and orders"] * (_values(proceedings[key]) != _values(right.proceedings))
        wrong += ["its proven offenses"] * ({(o.person_id, o.committed_on) for o in offenses[key]} != right.proven)
        wrong += ["its line in the list of cases"] * bool(columns)
        changes_at = right.columns["stale_at"]
        if not wrong and changes_at and (right.matter.stale_at is None or right.matter.stale_at > changes_at):
            wrong.append("when its deadlines next change")
        if wrong:
            found[key] = list(dict.fromkeys(wrong))
    return found


def _suspects(town: Town, keys: list[int]) -> list[int]:
    try:
        return list(_differences(town, keys))
    except (*SPOILED, InputError):
        return keys if len(keys) == 1 else [key for one in keys for key in _suspects(town, [one])]


def _check_case(town: Town, key: int, report: Report, repair: bool) -> None:
    matter, started = Matter.objects.only("town", "kind", "year", "serial").get(pk=key), time.monotonic()
    try:
        with locked(town):
            wrong = _differences(town, [key]).get(key)
            if wrong and repair:
                index.reindex(Matter.objects.get(pk=key), timezone.now())
                report.repaired += 1
            elif wrong:
                said = f"{matter}: Today and the lists differ from its entries in {words.listing(wrong)}."
                report.add("index", said, matter.get_absolute_url(), derived=True)
    except (*SPOILED, InputError):
        report.add("index", f"{matter}: its deadlines cannot be worked out from its entries.")
    _give_way(started)


def _check_shelf(town: Town, first: int, report: Report, repair: bool) -> None:
    started = time.monotonic()
    with locked(town):
        wrong = not concordance.is_right(town, first)
        if wrong and repair:
            concordance.mend(town, first)
            report.repaired += 1
        elif wrong:
            report.add("index", "Part of the search index differs from the cases, so a search may err.", derived=True)
    _give_way(started)


def _check_site(town: Town, key: int, report: Report, repair: bool) -> None:
    actor, files = Actor.local(town, timezone.now()), Matter.objects.filter(pk=key)
    rows = SiteRow.objects.filter(matter=key, fingerprint=F("matter__fingerprint"), version=F("matter__version"))
    for column in ("stale_at", "matter__stale_at"):
        rows = rows.filter(Q(**{column: None}) | Q(**{f"{column}__gt": actor.now}))

    def rebuild() -> None:
        if rows.exists():
            SiteRow.objects.filter(matter=key).delete()
            refresh_sites(actor, files)

    def read() -> dict[int, object]:
        return {key: _values([*SiteRow.objects.filter(matter=key), *BondRow.objects.filter(site__matter=key)])}

    if _changes(town, read, rebuild, report, repair):
        said = f"{files.get()}: the Field list or the list of bonds differs from its entries."
        report.add("index", said, files.get().get_absolute_url(), derived=True)


def _check_outfalls(town: Town, keys: list[int], report: Report, repair: bool) -> None:
    actor, outfalls = Actor.local(town, timezone.now()), Asset.objects.in_bulk(keys)

    def read() -> dict[int, object]:
        screening.refresh(actor)
        findings, ranks = _grouped(Finding, "asset", keys), _grouped(Ranking, "asset", keys)
        return {key: _values([*findings[key], *ranks[key]]) for key in keys}

    screening.refresh(actor)
    for key in _changes(town, read, partial(screening.rebuild, actor, list(outfalls.values())), report, repair):
        said = f"{outfalls[key]}: its verdicts, rank or screening date differ from its visits and samples."
        report.add("index", said, outfalls[key].get_absolute_url(), derived=True)


def _changes(
    town: Town, read: Callable[[], dict[int, Any]], rebuild: Callable[[], None], report: Report, repair: bool
) -> list[int]:
    """The keys whose rows a rebuilding would change. With ``repair`` it does change them, and none is left."""
    started = time.monotonic()
    with locked(town):
        before = read()
        rebuild()
        after = read()
        changed = sorted(key for key in before | after if before.get(key) != after.get(key))
        transaction.set_rollback(not (repair and changed))
    report.repaired += repair * len(changed)
    _give_way(started)
    return [] if repair else changed


def _give_way(started: float) -> None:
    """SQLite's writers do not queue but try again, so a lock that is taken back at once would shut them out."""
    time.sleep(min(time.monotonic() - started, 0.15))
