"""The log, the opening totals and the town's own dates in the demo."""

from outfall.web.activities import actions, permit_dates, program
from outfall.web.demo.build import Act, Story


def entry(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    measures: Act = {name: float(text) for name, text in act.get("measures", {}).items()}
    said = {name: act[name] for name in ("title", "audience", "place", "done_by") if name in act}
    day = story.day(act["on"]) if "on" in act else actor.today
    actions.add_activity(actor, act["kind"], day=day, **said, **measures)


def opening(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    totals = {name: int(text) for name, text in act["totals"].items()}
    days = {"permit_began_on": story.day(act["permit"]), "began_on": story.day(story.script["since"].split()[0])}
    actions.set_opening(actor, version=1, source="The last report on paper.", **days, **totals)


def dates_met(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    for one in permit_dates.permit_dates(actor):
        if one.status == "overdue":
            permit_dates.mark_done(actor, one.name, one.year, day=one.due)


def program_step(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    program.record_step(actor, act["step"], day=actor.today, subject=act["subject"])
