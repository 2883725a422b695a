"""The annual reports in the demo. Each act is on the last reporting year that has ended."""

from outfall.web.demo.build import Act, Story
from outfall.web.reports import actions
from outfall.web.reports.drafts import MEASURE, Draft, Years
from outfall.web.reports.filings import fingerprint


def answer(story: Story, matter: None, act: Act) -> None:
    actor = story.actor("coordinator", act["at"])
    year = Years(actor).current - 1
    for name, text in act.get("words", {}).items():
        actions.write(actor, year, name, text=text)
    for name, (goal, status) in act.get("measures", {}).items():
        row = Draft(actor, year).narratives[MEASURE + name]
        actions.set_measure(actor, year, row.id, measure=row.ask, goal=goal, text=status, responsible=act["who"])
    for name, (value, reason) in act.get("overrides", {}).items():
        actions.override(actor, year, name, value=float(value), reason=reason)
    if act.get("file"):
        figures = Draft(actor, year).report().figures.values()
        if zeros := [one.id for one in figures if one.state == "nothing" and not one.records]:
            actions.confirm(actor, year, zeros=zeros)
        actions.file_report(actor, year, seen=fingerprint(Draft(actor, year).report()), unfinished=True)
