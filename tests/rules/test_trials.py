"""Confirming a change: the long work is done with the town unlocked, and what is confirmed is what was shown."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from types import SimpleNamespace

import pytest
from django.db import connection, connections

from outfall.readers.errors import InputError
from outfall.web.matters.actions import add_note, close_case
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.steps import Draft, record_step
from outfall.web.places.actions import edit_person
from outfall.web.rules import updates
from outfall.web.rules.actions import EffectsChanged, add_closure, propose_closure
from outfall.web.rules.trials import Trial, effects_of
from outfall.web.towns.acting import action
from outfall.web.towns.models import Closure, Role

SNOW = {"first": date(2026, 3, 3), "last": None, "reason": "Snow"}


@pytest.fixture
def worked_out(monkeypatch):
    """The place of each docket that a trial works out, and whether the town was locked."""
    seen, real = [], Trial._dockets

    def dockets(trial, dossier: Dossier):
        seen.append((dossier.matter.place.address, connection.in_atomic_block))
        return real(trial, dossier)

    monkeypatch.setattr(Trial, "_dockets", dockets)
    return seen


def meanwhile(monkeypatch, owner, name, write):
    """Once ``name`` has first returned, someone else writes. That would time out if the town were locked."""
    real, waiting = getattr(owner, name), [write]

    def then_write(*arguments):
        result = real(*arguments)
        if waiting:
            with ThreadPoolExecutor(1) as pool:
                pool.submit(waiting.pop()).result()
                pool.submit(connections.close_all).result()
        return result

    monkeypatch.setattr(owner, name, then_write)


def test_a_case_that_never_asks_about_the_day_is_worked_out_once(actor, mailed, worked_out):
    mailed(), mailed(date(2026, 1, 5), "2 Mill Lane")
    effects = effects_of(actor, propose_closure(actor, **SNOW).law)
    assert (effects.checked, len(effects.cases)) == (2, 1)
    assert [place for place, _ in worked_out] == ["2 Mill Lane", "1 Mill Lane", "1 Mill Lane"]


def test_only_a_case_that_changed_meanwhile_is_tried_under_the_lock(
    transactional_db, actor, mailed, monkeypatch, worked_out
):
    _, old = mailed(), mailed(date(2026, 1, 5), "2 Mill Lane")
    seen = effects_of(actor, propose_closure(actor, **SNOW).law).mark
    meanwhile(monkeypatch, Trial, "run", lambda: add_note(actor, old, note="Called"))
    add_closure(actor.once("key"), **SNOW, seen=seen)
    assert [place for place, locked in worked_out if locked] == ["2 Mill Lane"]
    worked_out.clear()
    assert add_closure(actor.once("key"), **SNOW, seen=seen) == [Closure.objects.get()]
    assert not worked_out


@pytest.mark.parametrize("what", ["opened", "closed", "renamed", "closure"])
def test_a_change_between_the_trial_and_the_lock_is_caught(transactional_db, actor, mailed, monkeypatch, what):
    matter = mailed()
    person = matter.parties.get().person
    writes = {
        "opened": lambda: mailed(place="2 Mill Lane"),
        "closed": lambda: close_case(actor, matter, outcome="other", note="Sold"),
        "renamed": lambda: edit_person(actor, person, version=person.version, name="Pat Oak"),
        "closure": lambda: add_closure(actor, first=date(2026, 3, 4), reason="Ice"),
    }
    seen = effects_of(actor, propose_closure(actor, **SNOW).law).mark
    meanwhile(monkeypatch, Trial, "run", writes[what])
    with pytest.raises(EffectsChanged):
        add_closure(actor, **SNOW, seen=seen)
    assert not Closure.objects.filter(reason="Snow").exists()


def test_a_step_recorded_while_a_rulebook_is_checked_must_be_readable_too(transactional_db, actor, mailed, monkeypatch):
    matter, book = mailed(), actor.town.rules
    events = {name: one for name, one in book.events.items() if name != "reinspected"}
    lacking = SimpleNamespace(events=events, zone=book.zone, letters=book.letters)
    check = action(Role.COORDINATOR)(updates.check_readable)
    check(actor, lacking, "It has")
    step = Draft("reinspected", date(2026, 3, 4), {"corrected": True})
    meanwhile(monkeypatch, updates, "_is_readable", lambda: record_step(actor, matter, step))
    with pytest.raises(InputError, match="It has no place for"):
        check(actor, lacking, "It has")
