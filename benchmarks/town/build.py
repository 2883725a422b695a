"""Builds the town. Django must have been started, on a database with nothing in it."""

from datetime import datetime
from pathlib import Path
from random import Random
from unittest.mock import patch

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction

from benchmarks.town import cases, streets, words
from benchmarks.town.home import PASSWORD, STAFF
from benchmarks.town.rows import Tables
from outfall import law
from outfall.law import Docket
from outfall.readers.yamlfile import read_yaml
from outfall.web.accounts.models import User
from outfall.web.matters.actions import merge_cases
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.index import refresh
from outfall.web.matters.models import OPEN, Matter, Party
from outfall.web.screening import index as screening
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import add_town, edit_letterhead
from outfall.web.towns.models import Membership, Role, Town


def build(matters: int, now: datetime) -> Town:
    """With ten entries and two structures to a matter, over the ten years up to ``now``."""
    random, script = Random(1), read_yaml(Path(__file__).with_name("stories.yaml"))
    stories, files = cases.play(script)
    rulebook = law.read_rulebook(script["rulebook"])
    rulebook |= {"id": script["id"], "town": rulebook["town"] | script["town"]}
    rulebook["ordinance"] |= {"effective": f"{now.year - streets.YEARS - 1}-01-01"}
    merges = matters // 1000
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        connection.cursor().execute("PRAGMA cache_size = -500000")
    with transaction.atomic():
        actor = Actor.local(town := add_town(rulebook, now)[0], now)
        edit_letterhead(actor, version=town.version, **script["letterhead"])
        staff, inspections, tables = _hire(town, random), streets.Inspections(actor), Tables(town)
        assets, places = streets.lay_out(tables, random, 2 * matters)
        inspections.make(tables, random, assets, staff)
        streets.complain(tables, random, places, now, matters // 10)
        cases.Copier(tables, random, now, places, staff).copy(stories, files, matters, 10 * matters - 2 * merges)
        tables.close()
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # As it would have done by itself over the years.
            cursor.execute("ANALYZE")
    with transaction.atomic():
        _index(town, now)
        twins = list(Matter.objects.filter(OPEN, town=town, kind=Matter.Kind.CASE)[: 2 * merges])
        for duplicate, into in zip(twins[::2], twins[1::2], strict=True):
            merge_cases(actor, duplicate, into=into)
    screening.refresh(actor)
    return town


def _index(town: Town, now: datetime) -> None:
    """Outfall's own index. Closed copies of one story in one week, with the same prior offenses, share a docket."""
    compute, known = Dossier.figures, {}

    def figures(dossier: Dossier, party: Party | None, as_of: datetime) -> Docket:
        if dossier.matter.is_open:
            return compute(dossier, party, as_of)
        steps = tuple((step.name, step.happened) for step in dossier.steps_of(party))
        offenses = sorted(day for person, day in dossier.offenses if party and person == party.person_id)
        key = (steps, party and party.role, *offenses, *sorted(day for _, day in dossier.from_later_cases))
        if key not in known:
            if len(known) > 500:  # The cases come in order of date.
                known.clear()
            known[key] = compute(dossier, party, as_of)
        return known[key]

    with patch.object(Dossier, "figures", figures):
        refresh(town, now)


def _hire(town: Town, random: Random) -> list[User]:
    password, staff = make_password(PASSWORD), []
    for number in range(1, STAFF + 1):
        user = User.objects.create(email=f"staff{number}@example.org", name=words.person(random), password=password)
        role = Role.ADMINISTRATOR if number == 1 else Role.COORDINATOR if number <= 5 else Role.INSPECTOR
        Membership.objects.create(town=town, user=user, role=role)
        staff.append(user)
    return staff
