"""Taking an import back, without taking back what staff have done since."""

from typing import Any

from django.db import connection
from django.db.models import Model, Q

from outfall.law import words
from outfall.readers.errors import InputError, quoted
from outfall.web.batching import batched
from outfall.web.imports import storing
from outfall.web.imports.changes import Update
from outfall.web.imports.kinds import KINDS, Kind
from outfall.web.imports.known import Known, read_known, same
from outfall.web.imports.merging import PLACE
from outfall.web.imports.models import Run
from outfall.web.screening.index import judge_again, sampled_at
from outfall.web.screening.models import Finding, Ranking, Result, Sample
from outfall.web.towns.access import Actor
from outfall.web.towns.models import TownOwned

_BATCH = 900
"""Keys in one query, which older SQLite allows no more of."""
_DERIVED: dict[type[TownOwned], tuple[str, Q]] = {
    Result: ("sample", Q(pk__isnull=False)),
    Ranking: ("asset", Q(by_staff=False)),
    Finding: ("asset", Q(matter=None, excuse="")),
}
"""Rows that point to a record without being anybody's work, and so go with it."""


def take_back(actor: Actor, run: Run) -> str:
    """Says what it did."""
    kind = KINDS[run.kind]
    created, updates = storing.read_journal(bytes(run.journal or b""))
    touched = {*created, *(one.pk for one in updates)}
    _refuse_if_built_on(actor, run, touched)
    samples = touched if kind.model is Sample else set()
    left = sampled_at(actor, samples)
    records = kind.model.objects.visible_to(actor)
    wanted, restored, edited = {one.pk: one for one in updates}, [], 0
    for batch in batched(list(wanted), _BATCH):
        for record in read_known(records.filter(pk__in=batch)):
            back, whole = _reversed(wanted[record.pk], record)
            restored += [back] * bool(back.after)
            edited += not whole
    storing.update(actor, kind.model, restored)
    staying = _in_use(actor, kind).intersection(created)
    going = [pk for pk in created if pk not in staying]
    for model, (pointer, derived) in _DERIVED.items():
        for batch in batched(going, _BATCH) if model._meta.get_field(pointer).related_model is kind.model else ():
            model.objects.visible_to(actor).filter(derived, **{f"{pointer}__in": batch}).delete()
    _delete(kind.model, going)
    judge_again(actor, left | sampled_at(actor, samples))
    changed = sum(1 for one in restored if one.after.keys() - {"imported", "key", "version"})
    said = [f"Removed {words.count(len(going), kind.noun)}."] if going else []
    said += [f"Put {words.count(changed, kind.noun)} back as before."] if changed else []
    if staying:
        first = records.filter(pk__in=sorted(staying)[:5]).order_by("pk")
        named = words.listing([*map(str, first), *["others"] * (len(staying) > 5)])
        said.append(f"Kept {len(staying):,} that staff have since edited, inspected or otherwise used: {named}.")
    if edited:
        said.append(f"In {words.count(edited, kind.noun)}, what staff have edited since stays as they left it.")
    return " ".join(said) or "It had changed nothing."


def _refuse_if_built_on(actor: Actor, run: Run, touched: set[int]) -> None:
    alike = [name for name, kind in KINDS.items() if kind.model is KINDS[run.kind].model]
    later = Run.objects.visible_to(actor).filter(kind__in=alike, state=Run.State.FINISHED, at__gte=run.at)
    for other in later.exclude(pk=run.pk).exclude(at=run.at, pk__lt=run.pk).iterator(1):
        if shared := touched.intersection(one.pk for one in storing.read_journal(bytes(other.journal))[1]):
            raise InputError(
                f"Import {other.pk}, of {quoted(other.name)}, has since changed {len(shared):,} of the same records. "
                "Undo that one first."
            )


def _reversed(update: Update, record: Known) -> tuple[Update, bool]:
    """The update that restores whatever still stands as the import left it, and whether that is all of it."""
    pk, before, after = update
    edited = {name for name in after if name in record.values and name != "results"}
    edited = {name for name in edited if not same(record.values[name], after[name])}
    if edited.intersection(PLACE):
        edited.update(PLACE)
    back = {name: value for name, value in before.items() if name not in edited}
    if "results" in after:
        now = record.values["results"]
        back["results"] = {k: v for k, v in before["results"].items() if same(now.get(k), after["results"][k])}
        edited.update(after["results"].keys() - back["results"].keys())
    if record.version != after.get("version", record.version):
        back["version"] = record.version + 1
    return Update(pk, after, back), not edited


def _in_use(actor: Actor, kind: Kind) -> set[int]:
    """The records that were edited, or that any other row of the town's points to."""
    records = kind.model.objects.visible_to(actor)
    used = set(records.filter(version__gt=1).values_list("pk", flat=True))
    relation: Any
    for relation in kind.model._meta.get_fields(include_hidden=True):
        if relation.auto_created and not relation.concrete and not relation.many_to_many:
            others = relation.related_model._base_manager.filter(**{f"{relation.field.name}__town": actor.town})
            if relation.related_model in _DERIVED:
                others = others.exclude(_DERIVED[relation.related_model][1])
            used.update(others.values_list(relation.field.attname, flat=True))
        elif relation.name == "matter":
            used.update(records.exclude(**{"matter": None}).values_list("pk", flat=True))
    if kind.model is Sample:
        findings = Finding.objects.visible_to(actor).exclude(matter=None)
        cases = {(asset, str(day)) for asset, day in findings.values_list("asset", "day")}
        for record in read_known(records.exclude(imported="")):
            values = record.values
            if values["results"] != record.said.get("results", {}) or (values["asset_id"], values["taken_on"]) in cases:
                used.add(record.pk)
    return used


def _delete(model: type[Model], keys: list[int]) -> None:
    with connection.cursor() as cursor:
        for batch in batched(keys, _BATCH):
            table, marks = connection.ops.quote_name(model._meta.db_table), ", ".join(["%s"] * len(batch))
            cursor.execute(f"DELETE FROM {table} WHERE id IN ({marks})", batch)
