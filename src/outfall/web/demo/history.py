"""Closed cases of the years before the demo's towns took up Outfall, so that the dashboard has years to compare."""

from outfall.web.demo.build import Act, Story
from outfall.web.matters.actions import close_case
from outfall.web.matters.models import Matter
from outfall.web.matters.paper import enter_paper_case
from outfall.web.matters.steps import Draft
from outfall.web.places.actions import add_person


def paper_cases(story: Story, matter: None, act: Act) -> None:
    """All take the same ``steps``. A step's ``after`` is business days from the finding, or a key of the case."""
    actor = story.actor("coordinator", act["at"])
    for case in act["cases"]:
        if story.day(case["found"]) < story.book.ordinance.effective:
            continue
        days = [int(case["found"]) + int(case.get(one["after"], one["after"])) for one in act["steps"]]
        steps = [
            Draft(one["step"], story.moment(f"{day} 10:00"), story.values(one))
            for day, one in sorted(zip(days, act["steps"], strict=True), key=lambda pair: pair[0])
        ]
        respondent = {"person": add_person(actor, name=case["owner"]), "role": "owner"}
        entered = enter_paper_case(actor, place=case["place"], summary=case["what"], respondent=respondent, steps=steps)
        close_case(actor, entered, outcome=Matter.Outcome.CORRECTED, note="Closed in the paper file.")
