"""Advance notices, approvals and findings in the demo."""

from outfall.web.approvals.actions import open_file
from outfall.web.approvals.consulting import PlaceFile
from outfall.web.demo.build import Act, Story
from outfall.web.letters.actions import issue_letter
from outfall.web.letters.models import Letter
from outfall.web.matters.allowed import interview, keep_once
from outfall.web.matters.models import Matter
from outfall.web.matters.steps import Draft


def file(story: Story, matter: None, case: Act) -> Matter:
    """Opens a file with the ``step`` of a ``kind``. With ``write``, its letter is issued."""
    actor = story.actor("coordinator", case["at"])
    draft = Draft(case["step"], actor.now, story.values(case))
    how = {"write": "write" in case, "method": case.get("sent", "")}
    filed = open_file(actor, case["kind"], draft, place=case["place"], person=story.people[case["for"]], **how)
    return (issue_letter(actor, filed) if isinstance(filed, Letter) else filed).matter


def ask(story: Story, matter: Matter, act: Act) -> None:
    """Keeps a verdict that rests on the property's file."""
    actor = story.actor("inspector", act["at"])
    found = PlaceFile.read(actor.town, matter.place, actor.now, actor.now)
    progress = interview(story.book, actor.town.readings, act["answers"], found)
    keep_once(actor, matter, progress.facts, progress.basis())
