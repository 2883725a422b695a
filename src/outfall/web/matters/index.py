"""The index that lists read instead of computing dockets. It can be rebuilt from the entries at any time."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from operator import itemgetter
from typing import Any

from django.db.models import Q

from outfall.law import Docket, Rulebook
from outfall.law.permits import position
from outfall.law.results import Clock
from outfall.law.schema.spills import of_the_spill
from outfall.law.timeline import TICK, end_of
from outfall.law.values import Moment, day_of
from outfall.web.batching import batched
from outfall.web.ledger.position import is_settled
from outfall.web.matters import concordance
from outfall.web.matters.discharges import discharges_on
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Complainant, Due, Entry, Matter, Party, Proceeding, ProvenOffense
from outfall.web.matters.staleness import mark_stale
from outfall.web.matters.waiting import Behind, on_a_page
from outfall.web.towns.acting import give_way, locked
from outfall.web.towns.models import Town

BATCH = 50
"""How many cases are rebuilt in one transaction, for which anyone who is saving must wait."""
MOST_FOR_A_PAGE = 100


@dataclass(frozen=True)
class Indexed:
    """What the index should hold for one case. Nothing in it is saved."""

    matter: Matter
    columns: dict[str, Any]
    dues: list[Due]
    proceedings: list[Proceeding]
    proven: set[tuple[int, date]]
    """Offenses, by person."""


def refresh(town: Town, now: datetime, needed: Callable[[], Q] = Q) -> None:
    """Bring up to date every case whose inputs have changed, or that time alone has changed.

    Where those are too many for a page to wait for, it gets only the ``needed`` ones, or else :class:`Behind`.
    """
    stale = Matter.objects.filter(town=town, stale_at__lte=now).order_by().values_list("pk", flat=True)
    # A second round takes in the cases whose prior offenses the first one changed.
    for _ in range(2):
        if not (keys := list(stale[: MOST_FOR_A_PAGE + 1] if on_a_page.get() else stale.all())):
            return
        if on_a_page.get() and len(keys) > MOST_FOR_A_PAGE:
            keys = list(stale.filter(needed()))
            if len(keys) > MOST_FOR_A_PAGE:
                rebuild(town, keys[-BATCH:], lambda: now)
                raise Behind(len(keys) - BATCH)
        rebuild(town, keys, lambda: now)


def rebuild(town: Town, keys: list[int], clock: Callable[[], datetime]) -> None:
    """Those of these cases that are still stale when their turn comes."""
    for turn, some in enumerate(batched(sorted(keys), BATCH)):
        if turn:
            give_way()
        with locked(town):
            now = clock()
            batch = Matter.objects.filter(pk__in=some).select_related("place").order_by()
            if matters := [one for one in batch if one.stale_at and one.stale_at <= now]:
                # The town's rules may have changed during the wait.
                _store(worked_out(Dossier.load_all(Town.objects.get(pk=town.pk), matters), now))


def reindex(matter: Matter, now: datetime) -> None:
    """Rebuild one case's part of the index. The caller holds the town's lock."""
    _store(worked_out([Dossier.load(matter)], now))


def worked_out(dossiers: list[Dossier], now: datetime) -> list[Indexed]:
    told = Complainant.objects.filter(matter__in=[one.pk for dossier in dossiers for one in dossier.family])
    complainants = {matter: details for matter, *details in told.values_list("matter", "name", "phone", "email")}
    return [_work_out(dossier, complainants, now) for dossier in dossiers]


def _work_out(dossier: Dossier, complainants: dict[int, list[str]], now: datetime) -> Indexed:
    matter = dossier.matter
    dockets = [] if matter.merged_into_id else [(party, dossier.figures(party, now)) for party in dossier.sides]
    dues = [due for party, docket in dockets for due in _dues(dossier, party, docket)] if matter.is_open else []
    changes = [docket.changes_at for _, docket in dockets]
    if matter.is_open and matter.follow_up_on:
        late = matter.follow_up_on < now.astimezone(dossier.book.zone).date()
        label, status = matter.follow_up or "Follow up", "overdue" if late else "open"
        dues.append(
            _due(dossier, None, Due.Kind.FOLLOW_UP, matter.follow_up_on, label=label, side="town", status=status)
        )
        changes.append(None if late else dues[-1].ends_at)
    # An approval runs out whether or not its case is open, and its term must not make a stalled case look busy.
    terms = [due for party, docket in dockets for due in _terms(dossier, party, docket)]
    rows = [*dues, *terms]
    dues += terms if matter.kind in (Matter.Kind.APPROVAL, Matter.Kind.PERMIT) else []
    latest = max(
        dossier.steps, key=lambda step: (step.happened_on, dossier.book.procedure.index(step.name)), default=None
    )
    stage = latest.title if latest else ""
    if matter.kind == Matter.Kind.PERMIT and (at := position(dossier.standing(dossier.holder, now))):
        stage = at.stage.label
        changes.append(at.changes_at)
        if at.stage.group == "applying" and matter.is_open and not dues:
            # No ordinance's clock may be running, and yet an application must not drop off Today.
            rows.append(_due(dossier, dossier.holder, Due.Kind.CLOCK, None, label=stage, side="town", status="open"))
    columns = {
        "stage": stage,
        "next_due": min((due.ends_at for due in dues if due.ends_at and due.kind != Due.Kind.MAIL), default=None),
        "search_text": _search_text(dossier, complainants),
        "town_deadlines": _town_deadlines(dossier, dockets),
        "discharges": discharges_on(dossier),
        "settled": is_settled(dossier, now),
        "fingerprint": dossier.fingerprint(),
        "stale_at": min(filter(None, changes), default=None),
    }
    proceedings = [row for party, docket in dockets for row in _proceedings(dossier, party, docket)]
    proven = {(party.person_id, day) for party, docket in dockets if party for day in docket.proven_offenses}
    return Indexed(matter, columns, rows, proceedings, proven)


def _store(cases: list[Indexed]) -> None:
    keys = [one.matter.pk for one in cases]
    concordance.note_changed([one.matter for one in cases if one.columns["search_text"] != one.matter.search_text])
    Due.objects.filter(matter__in=keys).delete()
    Due.objects.bulk_create(row for one in cases for row in one.dues)
    Proceeding.objects.filter(matter__in=keys).delete()
    Proceeding.objects.bulk_create(row for one in cases for row in one.proceedings)
    for one in cases:
        Matter.objects.filter(pk=one.matter.pk).update(**one.columns)
    before = list(ProvenOffense.objects.filter(matter__in=keys).values_list("matter", "person", "committed_on"))
    for one in cases:
        _store_offenses(one.matter, one.proven, {(who, day) for key, who, day in before if key == one.matter.pk})


def _dues(dossier: Dossier, party: Party | None, docket: Docket) -> Iterator[Due]:
    for clock in docket.clocks:
        shared = of_the_spill(dossier.book, clock.id)
        if clock.awaited and (not shared or party == dossier.sides[0]):
            whose = None if shared else party
            opens_at = clock.opens if isinstance(clock.opens, datetime) else None
            facts = _facts(clock) | {"is_right": clock.kind == "right", "opens_at": opens_at}
            yield _due(dossier, whose, Due.Kind.CLOCK, clock.due, **facts)
    days = {str(step.origin): step.happened_on for step in dossier.steps}
    for warning in docket.warnings:
        if warning.kind == "mail":
            since = days.get(warning.event or "")
            yield _due(dossier, party, Due.Kind.MAIL, since, label=warning.label, side="town", status="open")


def _terms(dossier: Dossier, party: Party | None, docket: Docket) -> Iterator[Due]:
    for clock in docket.clocks:
        if clock.kind == "term" and clock.due and clock.status == "open":
            yield _due(dossier, party, Due.Kind.CLOCK, clock.due, is_term=True, **_facts(clock))


def _facts(clock: Clock) -> dict[str, object]:
    return {"clock": clock.id, "label": clock.label, "cite": clock.cite, "side": clock.party, "status": clock.status}


def _due(dossier: Dossier, party: Party | None, kind: str, moment: Moment | None, **facts: object) -> Due:
    due = Due(town_id=dossier.matter.town_id, matter=dossier.matter, party=party, kind=kind, **facts)
    if moment:
        due.at = moment if isinstance(moment, datetime) else None
        due.day, due.ends_at = day_of(due.at - TICK if due.at else moment), end_of(moment, dossier.book.zone)
    return due


def _proceedings(dossier: Dossier, party: Party | None, docket: Docket) -> Iterator[Proceeding]:
    matter = dossier.matter
    for track in docket.tracks:
        facts = {name: getattr(track, name) for name in ("group", "label", "last_step", "last_day")}
        row = Proceeding(town_id=matter.town_id, matter=matter, party=party, track=track.id, **facts)
        row.ended = track.ended or not matter.is_open
        clocks = [docket.clocks[place] for place in track.clocks if docket.clocks[place].awaited and not row.ended]
        dated = [(end_of(clock.due, dossier.book.zone), clock) for clock in clocks if clock.due]
        if clock := min(dated, key=itemgetter(0))[1] if dated else next(iter(clocks), None):
            row.next_step, row.overdue = clock.label, clock.status == "overdue"
            row.next_day = _due(dossier, party, Due.Kind.CLOCK, clock.due).day
        yield row


def _town_deadlines(dossier: Dossier, dockets: list[tuple[Party | None, Docket]]) -> list[list[str]]:
    """A duty that one step started for all the parties counts once, and at its worst."""
    found: dict[object, list[str]] = {}
    closed_on = dossier.matter.closed_on
    for status in ("met", "late", "overdue"):
        for clock in (clock for _, docket in dockets for clock in docket.clocks if clock.status == status):
            if clock.due and is_towns_deadline(dossier.book, clock):
                day = day_of(clock.due - TICK if isinstance(clock.due, datetime) else clock.due)
                if status != "overdue" or not closed_on or day < closed_on:
                    found[clock.id, clock.started_by, day] = [clock.label, clock.cite, day.isoformat(), status]
    return list(found.values())


def is_towns_deadline(book: Rulebook, clock: Clock) -> bool:
    rule = book.clocks[clock.id]
    return clock.party == "town" and (clock.kind == "duty" or rule.at_a_meeting) and not rule.advised


def _store_offenses(matter: Matter, proven: set[tuple[int, date]], before: set[tuple[int, date]]) -> None:
    if proven != before:
        matter.proven_offenses.all().delete()
        rows = [
            ProvenOffense(town_id=matter.town_id, matter=matter, person_id=who, committed_on=day) for who, day in proven
        ]
        ProvenOffense.objects.bulk_create(rows)
        mark_stale(Matter.objects.filter(parties__person__in={who for who, _ in proven ^ before}).exclude(pk=matter.pk))


def _search_text(dossier: Dossier, complainants: dict[int, list[str]]) -> str:
    texts = [text for one in dossier.family for text in (one.number, one.summary, one.place.address, one.place.parcel)]
    texts += [party.person.name for party in dossier.parties]
    texts += [one.place.key for one in dossier.family]
    texts += [text for key in sorted(one.pk for one in dossier.family) for text in complainants.get(key, ())]
    for entry in dossier.entries:
        texts += [entry.note, *(entry.values.values() if entry.kind == Entry.Kind.STEP else ())]
    texts += [joined for text in texts if (joined := run_together(text)) != text]
    return " | ".join(filter(None, texts)).casefold()


def run_together(text: str) -> str:
    """``text`` with nothing between its digits, since tracking and phone numbers are punctuated in many ways."""
    return re.sub(r"(?<=\d)[ ().-]+(?=\d)", "", text)
