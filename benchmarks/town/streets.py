"""The town on the ground: rows of streets with their drains, parcels, owners and inspections."""

from datetime import datetime, time, timedelta
from math import isqrt
from random import Random
from typing import Any
from uuid import UUID

import shapely

from benchmarks.town import words
from benchmarks.town.home import LAT, LON
from benchmarks.town.rows import Row, Tables
from outfall.ms4.checklists.answers import read_answers
from outfall.web.accounts.models import User
from outfall.web.assets.models import Asset, Parcel, Pipe
from outfall.web.complaints.models import Complaint
from outfall.web.fieldwork.basins import CHECKLIST
from outfall.web.fieldwork.editions import edition_of, kept
from outfall.web.fieldwork.models import Task, Visit
from outfall.web.places.addresses import address_key
from outfall.web.places.models import Person, Property
from outfall.web.screening.days import DRY
from outfall.web.towns.access import Actor

STEP, APART = 0.00036, 0.00072
"""Degrees: about 30 m between structures and 80 m between streets, so that a larger town is wider and no denser."""
YEARS = 10

_SOUND = {"work": "inspected", "grate": "sound", "walls": "sound", "pipes": "clear", "sump": 48, "sediment": 10}
_DRY = {"access": "reached", "rain": 0.0, "rain_hours": "h48", "flow": "dry", "condition": "sound"}
_ANSWERS = {
    "sound": (CHECKLIST, _SOUND),
    "cleaned": (CHECKLIST, _SOUND | {"work": "both", "sediment": 29, "removed": 0.8}),
    "blocked": (CHECKLIST, _SOUND | {"pipes": "blocked"}),
    "dry": (DRY, _DRY),
    "foul": (DRY, _DRY | {"flow": "moderate", "look": ["gray"], "ammonia": "3", "surfactants": "1", "chlorine": "0.1"}),
}


def lay_out(tables: Tables, random: Random, structures: int) -> tuple[list[Row], list[Row]]:
    """Gives the structures and the properties. Each structure drains to the next, and one in 100 is an outfall."""
    length = isqrt(2 * structures)
    assets, places = [], []
    for street, start in enumerate(range(0, structures, length)):
        name = f"{words.surname(random)} {random.choice(words.SUFFIXES)}"
        west, middle = LON - length * STEP / 2, LAT + (street - structures / length / 2) * APART
        spots = [(west + n * STEP, middle + random.uniform(-3e-5, 3e-5)) for n in range(length + 1)]
        for n in range(min(length, structures - start)):
            (lon, lat), own = spots[n], f"S{street}-{n}"
            kind = "outfall" if random.random() < 0.01 else "manhole" if n % 3 else "catch_basin"
            assets.append(tables.add(Asset, layer="structures", kind=kind, name=own, location=name, lon=lon, lat=lat))
            ends = {"from_name": own, "to_name": f"S{street}-{n + 1}"}
            tables.add(Pipe, name=f"P{street}-{n}", **ends, **_shaped(shapely.linestrings(spots[n : n + 2])))
            if n % 2 == 0:
                side = 1 if n % 4 else -1
                lot = shapely.box(lon, middle + side * APART * 0.12, lon + 4 * STEP, middle + side * APART / 2)
                places += _parcel(tables, random, f"{n // 2 + 1} {name}", f"{street}-{n // 2 + 1}", lot)
    return assets, places


def _shaped(shape: Any) -> Row:
    west, south, east, north = shape.bounds
    bounds = {"west": west, "south": south, "east": east, "north": north}
    return {"shape": shape.wkb, "lon": (west + east) / 2, "lat": (south + north) / 2, **bounds}


def _parcel(tables: Tables, random: Random, address: str, number: str, lot: Any) -> list[Row]:
    """Half of the parcels have become properties."""
    owner, key, mail = words.person(random), address_key(address), f"{address}\nBigbury, MA 00002"
    told = {"address": address, "address_key": key, "number": number, "owner": owner, "mailing_address": mail}
    parcel = tables.add(Parcel, **told, **_shaped(lot.segmentize(STEP)))
    if random.random() < 0.5:
        return []
    person = tables.add(Person, name=owner, mailing_address=mail)
    where = {"lon": parcel["lon"], "lat": parcel["lat"]}
    place = tables.add(Property, address=address, key=key, parcel=number, owner_id=person["id"], **where)
    return [place | {"owner": person}]


class Inspections:
    """Two visits to each catch basin and outfall, and the tasks that come of them."""

    def __init__(self, actor: Actor) -> None:
        self.actor, self.kinds = actor, {}
        for kind, (checklist, answers) in _ANSWERS.items():
            edition = kept(actor, edition_of(actor, checklist))
            self.kinds[kind] = edition, read_answers(edition.questions, answers, actor.now, in_full=True)

    def make(self, tables: Tables, random: Random, assets: list[Row], staff: list[User]) -> None:
        for asset in assets:
            if asset["kind"] == "catch_basin":
                kinds = random.choices(("sound", "cleaned", "blocked"), (60, 37, 3), k=2)
            else:
                kinds = random.choices(("dry", "foul"), (97, 3), k=2) * (asset["kind"] == "outfall")
            for kind in kinds:
                day = self.actor.today - timedelta(random.randrange(1, 365 * YEARS // 2))
                at = datetime.combine(day, time(random.randrange(8, 16)), self.actor.town.zone)
                self._visit(tables, random, kind, asset, at, random.choice(staff))

    def _visit(self, tables: Tables, random: Random, kind: str, asset: Row, at: datetime, user: User) -> None:
        edition, answers = self.kinds[kind]
        where = {"checklist": edition.checklist, "asset_id": asset["id"]}
        told = {"at": at, "day": at.date(), "recorded_at": at, "by_id": user.pk, "recorded_by_id": user.pk}
        key = UUID(int=random.getrandbits(128))
        visit = tables.add(Visit, uuid=key, edition_id=edition.pk, answers=answers, **where, **told)["id"]
        data = {"checklist": edition.checklist, "at": at, "asset": f"assets.asset:{asset['id']}", "answers": answers}
        data |= {"supersedes": None, "photos": []}
        tables.log(user, at, "visit.recorded", "Recorded a visit.", f"fieldwork.visit:{visit}", "", data)
        if kind == "blocked":
            fault = edition.questions.items["pipes"].deficiency
            due = at + timedelta(fault.days)
            done = due < self.actor.now - timedelta(random.randrange(120))
            state = {"state": "done", "ended_at": due, "ended_by_id": user.pk} if done else {}
            task = tables.add(
                Task, title=fault.task, fault="pipes", due_on=due.date(), assignee_id=user.pk, **where, **state
            )
            tables.add(Task.visits.through, task_id=task["id"], visit_id=visit)


def complain(tables: Tables, random: Random, places: list[Row], now: datetime, count: int) -> None:
    """Complaints that became no case. Those of the last two months still wait."""
    for number in range(count):
        place, days = random.choice(places), random.randrange(365 * YEARS)
        told = {name: place[name] for name in ("address", "lon", "lat")}
        told |= {"summary": words.summary(random), "reporter": words.person(random), "phone": words.phone(random)}
        tables.add(
            Complaint, number=f"C-{number}", received_on=now.date() - timedelta(days), set_aside=days > 60, **told
        )
