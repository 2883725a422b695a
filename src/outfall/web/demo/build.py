"""Plays each town's story through the same actions that the pages call.

A story counts time in business days from today: ``-3 10:00`` is ten o'clock, three business days ago.
"""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import date, datetime, time
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction

from outfall import law
from outfall.law.calendar import Calendar
from outfall.readers.yamlfile import read_yaml
from outfall.web.accounts.models import User
from outfall.web.demo.apart import playing
from outfall.web.demo.pictures import catch_basin
from outfall.web.files.actions import store
from outfall.web.letters.actions import save_draft, write_and_issue
from outfall.web.matters import actions, parties, steps
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.paper import enter_paper_case
from outfall.web.places.actions import add_person, add_prior_offense, add_property
from outfall.web.places.models import Person
from outfall.web.rules.actions import add_closure, choose_reading
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import add_town, edit_letterhead
from outfall.web.towns.models import Membership, Role

STORIES = Path(__file__).parent / "towns"
VISITOR = ("demo@example.org", "Dana Demo")
"""A consulting engineer who administers all three towns."""

Act = dict[str, Any]


def build_demo(now: datetime, password: str) -> list[tuple[str, str]]:
    """Fills an empty SQLite installation. Gives each account's e-mail address and what it is."""
    visitor = User.objects.create(email=VISITOR[0], name=VISITOR[1], password=make_password(password))
    first, *others = sorted(path.parent for path in STORIES.glob("*/town.yaml"))
    with ExitStack() as stack:
        for number, folder in enumerate(others, 1):
            stack.enter_context(playing(folder, now, number))
        play_town(first, now)
    staff = Membership.objects.exclude(user=visitor).order_by("pk")
    accounts = [(one.user.email, f"{one.get_role_display().lower()} in {one.town.name}") for one in staff]
    return [(visitor.email, "administrator of all three towns"), *accounts]


@transaction.atomic
def play_town(folder: Path, now: datetime) -> None:
    Story(_script(folder), now, User.objects.get(email=VISITOR[0])).play()


def _script(folder: Path) -> dict[str, Any]:
    """The town's own file, with the people, properties, cases and scenes of the files beside it."""
    script: dict[str, Any] = {"scenes": []} | read_yaml(folder / "town.yaml")
    for path in sorted(folder.glob("*.yaml")):
        for key, more in read_yaml(path).items() if path.name != "town.yaml" else ():
            if isinstance(more, dict) and (twice := script[key].keys() & more.keys()):
                raise ValueError(f"{path.name} repeats {sorted(twice)} under {key}.")
            script[key] = script[key] + more if isinstance(more, list) else script[key] | more
    return script


class Story:
    def __init__(self, script: dict[str, Any], now: datetime, visitor: User) -> None:
        rulebook = law.read_rulebook(script["rulebook"])
        rulebook |= {"id": script["id"], "town": rulebook["town"] | script["town"]}
        self.script, self.book = script, law.parse_rulebook(rulebook)
        self.now, self.calendar = now.astimezone(self.book.zone), Calendar(self.book.calendar, {})
        # The closure is no business day, so the story's own days are counted around it.
        self.closed_on = self.day(script["closure"]["day"])
        self.calendar = Calendar(self.book.calendar, {self.closed_on: ""})
        self.town = add_town(rulebook, self.moment(script["since"]))[0]
        self.staff = {"administrator": visitor}
        for role, name in script["staff"].items():
            email = f"{name.split()[0].lower()}@{script['id']}.example"
            self.staff[role] = User.objects.create(email=email, name=name, password=visitor.password)
        for role, user in self.staff.items():
            Membership.objects.create(town=self.town, user=user, role=Role[role.upper().replace("-", "_")])
        self.people: dict[str, Person] = {}
        self.cases: dict[str, Matter] = {}

    def day(self, offset: str) -> date:
        return self.calendar.add_business_days(self.now.date(), int(offset))[0]

    def moment(self, text: str) -> datetime:
        offset, clock = text.split()
        return datetime.combine(self.day(offset), time.fromisoformat(clock), self.book.zone)

    def actor(self, role: str, at: str) -> Actor:
        return Actor.of(self.staff[role], self.town, self.moment(at))

    def play(self) -> None:
        self.set_up(self.actor("administrator", self.script["since"]))
        closure = self.script["closure"]
        add = partial(add_closure, self.actor("coordinator", f"{closure['day']} 07:00"))
        scenes: list[tuple[str, Callable[[], object]]] = [
            (f"{closure['day']} 07:00", partial(add, first=self.closed_on, reason=closure["reason"]))
        ]
        scenes += [(act["at"], partial(self.do, None, act)) for act in self.script["scenes"]]
        for key, case in self.script["cases"].items():
            scenes.append((case["at"], partial(self.open, key, case)))
            scenes += [(act["at"], partial(self.act, key, act)) for act in case.get("then", [])]
        for _, scene in sorted(scenes, key=lambda scene: self.moment(scene[0])):
            scene()
        refresh(self.town, self.now)

    def set_up(self, actor: Actor) -> None:
        letterhead = dict(self.script["letterhead"])
        if "delegated_on" in letterhead:
            letterhead |= {"signs_by_delegation": True, "delegated_on": self.day(letterhead["delegated_on"])}
        edit_letterhead(actor, version=self.town.version, **letterhead)
        for reading, option in self.script.get("readings", {}).items():
            choose_reading(actor, reading, option)
        for key, facts in self.script["people"].items():
            self.people[key] = add_person(actor, **{name: value for name, value in facts.items() if name != "prior"})
            if prior := facts.get("prior"):
                add_prior_offense(
                    actor, self.people[key], committed_on=self.day(prior["day"]), description=prior["what"]
                )
        for place in self.script["properties"]:
            add_property(actor, **place | {"owner": self.people.get(place.get("owner"))})

    def do(self, matter: Matter | None, act: Act) -> Any:
        """``do: records.seal`` calls ``seal(story, matter, act)`` in this package's module ``records``."""
        module, name = act["do"].split(".")
        return getattr(import_module(f"{__package__}.{module}"), name)(self, matter, act)

    def open(self, key: str, case: Act) -> None:
        if "do" in case:
            self.cases[key] = self.do(None, case)
            return
        actor = self.actor("coordinator", case["at"])
        given: Act = {name: case[name] for name in ("place", "summary", "source", "complainant") if name in case}
        given["assignee"] = self.staff.get(case.get("assignee", ""))
        if paper := case.get("paper"):
            past = [steps.Draft(one["step"], self.day(one["on"]), self.values(one)) for one in paper["steps"]]
            respondent = {"person": self.people[paper["party"]], "role": paper["role"]}
            self.cases[key] = enter_paper_case(
                actor, file_number=paper["file"], respondent=respondent, steps=past, **given
            )
        else:
            self.cases[key] = actions.open_case(actor, **given)

    def act(self, key: str, act: Act) -> None:
        matter, name = self.cases[key], act.get("step")
        if "do" in act:
            self.do(matter, act)
            return
        in_the_field = self.book.events[name].field_work if name else act.keys() <= {"at", "note", "photo", "verdict"}
        actor = self.actor("inspector" if in_the_field and "tracking" not in act else "coordinator", act["at"])
        files = [store(actor, catch_basin(act["photo"]), "catch-basin.jpg")] if "photo" in act else []
        if name:
            self.step(actor, matter, act, files)
        elif "party" in act:
            parties.add_party(actor, matter, person=self.people[act["party"]], role=act["role"])
        elif kind := act.get("letter") or act.get("draft"):
            answers = {name: self.dated(value) for name, value in act["says"].items()}
            if "letter" in act:
                write_and_issue(actor, matter, self.party(matter, act), kind, **answers)
            else:
                save_draft(actor, matter, self.party(matter, act), kind, answers)
        elif "verdict" in act:
            actions.keep_verdict(actor, matter, act["verdict"])
        elif "follow_up" in act:
            actions.plan_case(
                actor, matter, assignee=matter.assignee, follow_up_on=self.day(act["on"]), follow_up=act["follow_up"]
            )
        elif "merge" in act:
            actions.merge_cases(actor, matter, into=self.cases[act["merge"]])
        elif "close" in act:
            actions.close_case(actor, matter, outcome=act["close"], note=act.get("note", ""))
        else:
            actions.add_note(actor, matter, note=act["note"], files=files)

    def step(self, actor: Actor, matter: Matter, act: Act, files: list[Any]) -> None:
        """``on`` gives it a bare date, ``anyway`` excuses a defect, and ``mends`` corrects the last of its kind.

        ``under`` names the kind of step, of which it answers the last.
        """
        rule = self.book.events[act["step"]]
        timed = "timed" in act or (rule.field_work and "tracking" not in act)
        at = self.day(act["on"]) if "on" in act else actor.now if timed else actor.today
        party = None if rule.of_place else self.party(matter, act)
        follows = str(self.earlier(matter, act["under"]).origin) if "under" in act else None
        draft = steps.Draft(act["step"], at, self.values(act), party, follows, note=act.get("note", ""), files=files)
        if "mends" in act:
            steps.correct_step(actor, matter, self.earlier(matter, draft.name), draft, reason=act["mends"])
        else:
            findings = steps.check_steps(actor, Dossier.load(matter), [draft]) if "anyway" in act else []
            seen = [finding.key for finding in findings]
            steps.record_step(actor, matter, draft, acknowledged=seen, reason=act.get("anyway", ""))

    def earlier(self, matter: Matter, name: str) -> Entry:
        return matter.entries.filter(name=name).latest("number")

    def party(self, matter: Matter, act: Act) -> Party:
        return matter.parties.filter(**{"person": self.people[act["for"]]} if "for" in act else {}).earliest("pk")

    def values(self, act: Act) -> dict[str, Any]:
        return {name: self.dated(act[name]) for name in self.book.events[act["step"]].fields if name in act}

    def dated(self, value: Any) -> Any:
        """``{day: 3}`` is a date and ``{at: 3 19:00}`` a moment, wherever they stand."""
        if isinstance(value, list):
            return [self.dated(item) for item in value]
        if not isinstance(value, dict):
            return value
        if value.keys() == {"day"}:
            return self.day(value["day"])
        return self.moment(value["at"]) if value.keys() == {"at"} else {key: self.dated(value[key]) for key in value}
