"""The demo's records, releases and sealed files."""

from typing import TYPE_CHECKING

from outfall.web.demo.pictures import catch_basin
from outfall.web.files.actions import store
from outfall.web.matters.actions import add_note
from outfall.web.matters.models import Matter
from outfall.web.records.actions import make_record, release_record
from outfall.web.records.sealing import seal_file
from outfall.web.records.selection import Choices, Selection

if TYPE_CHECKING:
    from outfall.web.demo.build import Act, Story


def make(story: "Story", _: Matter | None, act: "Act") -> None:
    make_record(story.actor("coordinator", act["at"]), story.cases[act["case"]], Choices(purpose=act["purpose"]))


def release(story: "Story", _: Matter | None, act: "Act") -> None:
    actor, matter = story.actor("coordinator", act["at"]), story.cases[act["case"]]
    photos = [one.file.pk for one in Selection(actor, matter).attachments if one.file.is_image]
    release_record(actor, make_record(actor, matter, Choices(public=True, files=photos)), to=act["to"])


def misfile(story: "Story", _: Matter | None, act: "Act") -> None:
    """The inspector attaches the wrong photo, and the administrator seals it."""
    inspector = story.actor("inspector", act["at"])
    file = store(inspector, catch_basin(act["photo"]), "wrong-photo.jpg")
    add_note(inspector, story.cases[act["case"]], files=[file])
    seal_file(story.actor("administrator", act["sealed"]), file, reason=act["reason"])
