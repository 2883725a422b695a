"""Saving an import and undoing it. The reading and comparing come first, in ``staging``, while others go on working."""

from dataclasses import asdict
from pathlib import Path

from django.core.exceptions import PermissionDenied

from outfall.readers.errors import InputError
from outfall.readers.text import printable
from outfall.web.imports.kinds import KINDS
from outfall.web.imports.models import Run
from outfall.web.imports.staged import Choices, Staged
from outfall.web.integrity.room import why_no_room
from outfall.web.screening.index import judge_again, sampled_at
from outfall.web.screening.models import Sample
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role

SAVING = ("Saving", 70)


@action(Role.COORDINATOR)
def begin(actor: Actor, kind: str, name: str) -> Run:
    """A run whose progress other requests can read while ``carry_out`` works on it."""
    run = _new_run(actor, kind, name)
    run.save()
    return run


def carry_out(actor: Actor, run: Run, path: Path, choices: Choices | None = None) -> Run:
    """Stages and saves a file. The run comes back finished, or failed with the reason in its ``message``."""
    from outfall.web.imports.staging import stage

    try:
        staged = stage(actor, run.kind, path, choices, name=run.name, progress=run.report)
        run.report(*SAVING)
        return apply(actor, staged, run)
    except Exception as error:
        expected = isinstance(error, InputError | PermissionDenied)
        fault = why_no_room(error) or "Something went wrong in Outfall."
        message = str(error) if expected else f"{fault} Nothing was saved."
        Run.objects.filter(pk=run.pk, state=Run.State.RUNNING).update(
            state=Run.State.FAILED, message=printable(message)
        )
        if not expected:
            raise
        run.refresh_from_db()
        return run


@action(Role.COORDINATOR)
def apply(actor: Actor, staged: Staged, run: Run | None = None) -> Run:
    from outfall.web.imports import changes, known, storing

    kind = staged.kind
    run = Run.objects.visible_to(actor).get(pk=run.pk) if run else _new_run(actor, kind.name, staged.name)
    if run.state != Run.State.RUNNING:
        raise InputError("This import has already ended.")
    if staged.changes.stamp != known.stamp(actor, kind):  # Someone was at work while the file was being read.
        staged.changes = changes.compare(actor, staged.incoming)
    is_lab = kind.model is Sample
    samples = {one.pk for one in staged.changes.updates if is_lab}
    left = sampled_at(actor, samples)
    created = storing.create(actor, staged.incoming, staged.changes) if staged.changes.new else []
    storing.update(actor, kind.model, staged.changes.updates)
    if is_lab:
        judge_again(actor, left | sampled_at(actor, {*samples, *created}))
    counts = staged.counts
    run.created, run.updated, run.unchanged, run.rejected = counts.values()
    run.rejections, run.warnings = [one._asdict() for one in staged.rejections], staged.warnings
    run.signatures, run.choices = staged.signatures, asdict(staged.choices)
    run.journal = storing.write_journal(created, staged.changes.updates)
    run.state, run.step, run.percent = Run.State.FINISHED, "", 100
    run.save()
    summary = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
    log(
        actor, "import.finished", f"Imported {kind.name} from {run.name}: {summary}.", run, {"kind": kind.name} | counts
    )
    return run


@action(Role.COORDINATOR)
def undo(actor: Actor, run: Run) -> Run:
    """The run's ``message`` then says what was removed, what was put back and what had to stay."""
    from outfall.web.imports.undoing import take_back

    run = Run.objects.visible_to(actor).get(pk=run.pk)
    if run.state != Run.State.FINISHED:
        raise InputError(f"This import {'is already undone' if run.state == Run.State.UNDONE else 'saved nothing'}.")
    run.message = take_back(actor, run)
    run.state, run.journal = Run.State.UNDONE, None
    run.save()
    log(actor, "import.undone", f"Undid the import of {run.kind} from {run.name}.", run, {"outcome": run.message})
    return run


def _new_run(actor: Actor, kind: str, name: str) -> Run:
    name = printable(name)[:200]
    return Run(town=actor.town, kind=KINDS[kind].name, name=name, at=actor.now, reported_at=actor.now, by=actor.user)
