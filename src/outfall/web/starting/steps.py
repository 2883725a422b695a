"""What a new town has to do, in the order in which it needs each."""

from collections.abc import Callable
from dataclasses import dataclass

from outfall.web.starting import states
from outfall.web.towns.access import Actor
from outfall.web.towns.models import Role
from outfall.web.ui.menu import Page


@dataclass(frozen=True)
class Step:
    key: str
    page: Page
    """Its purpose says why the step matters."""
    done: Callable[[Actor], bool] | None = None
    lacks: Callable[[Actor], list[str]] | None = None
    """For a step of several parts, in place of ``done``."""
    query: str = ""
    address: Callable[[Actor], str] | None = None
    """Where it leads, if that is not one fixed page of the town."""
    skip: str = "Skip"
    personal: bool = False
    """Each member of the staff does it for themselves."""


STAGES = {
    "The office": [
        Step(
            "letterhead",
            Page(
                "towns:letterhead",
                "Fill in the letterhead and signer",
                "Letters cannot be issued without what they print.",
                Role.COORDINATOR,
            ),
            lacks=states.letterhead_lacks,
        ),
        Step(
            "spill-calls",
            Page(
                "spills:contacts",
                "Enter the numbers to call about a spill",
                "A spill leaves no time to look them up.",
                Role.COORDINATOR,
                "spills",
            ),
            lacks=states.numbers_lacking,
        ),
        Step(
            "backups",
            Page(
                "backups:page",
                "Keep a backup away from this computer",
                "Nightly backups on the same disk would be lost with it.",
                Role.ADMINISTRATOR,
            ),
            states.has_copy_elsewhere,
        ),
        Step(
            "two-step",
            Page(
                "accounts:two_step",
                "Turn on two-step sign-in",
                "A stolen password alone then opens none of the town's records.",
            ),
            states.has_two_step,
            address=states.two_step_page,
            personal=True,
        ),
        Step(
            "staff",
            Page(
                "towns:invite",
                "Add the people who work with you",
                "Each gets a sign-in, so the record shows who did what.",
                Role.ADMINISTRATOR,
            ),
            states.has_colleagues,
            skip="I work alone",
        ),
    ],
    "The map": [
        Step(
            "parcels",
            Page(
                "imports:new",
                "Import the assessor's parcels",
                "A typed address then brings its owner and its spot on the map.",
                Role.COORDINATOR,
            ),
            states.has_parcels,
            query="kind=parcels",
        ),
        Step(
            "outfalls",
            Page(
                "imports:new",
                "Import the outfalls",
                "Their screening is then scheduled for you. A spreadsheet will do.",
                Role.COORDINATOR,
            ),
            states.has_outfalls,
            query="kind=outfalls",
        ),
        Step(
            "base-map",
            Page(
                "maps:base_map",
                "Put streets under the map",
                "Until then it shows only what you import.",
                Role.ADMINISTRATOR,
            ),
            states.has_base_map,
        ),
    ],
    "The first case": [
        Step(
            "readings",
            Page(
                "rules:readings",
                "Go over the ordinance with the town attorney",
                "Where its text is unclear, the town's choice moves deadlines and fines.",
                Role.COORDINATOR,
                "readings",
            ),
            states.has_readings,
            skip="Keep the defaults",
        ),
        Step(
            "paper",
            Page(
                "matters:paper",
                "Enter the cases that are open on paper",
                "Their deadlines come onto Today, and their offenses count in later fines.",
                Role.COORDINATOR,
            ),
            states.has_paper_cases,
            skip="There are none",
        ),
        Step(
            "complaint",
            Page(
                "matters:complaint",
                "Take a first complaint",
                "A place and a few words open a case, which then offers each next step.",
                Role.INSPECTOR,
            ),
            states.has_new_cases,
        ),
        Step(
            "notice",
            Page(
                "matters:list",
                "Write and serve a first notice",
                "Record the violation on the case, issue the letter, then record service.",
                Role.COORDINATOR,
                "letters",
            ),
            states.has_served,
            address=states.first_notice,
        ),
    ],
    "Away from the desk": [
        Step(
            "mail",
            Page(
                "reminders:mail",
                "Connect the town's e-mail",
                "A morning message then tells each of you what is due.",
                Role.ADMINISTRATOR,
            ),
            states.sends_mail,
        ),
        Step(
            "calendar",
            Page(
                "reminders:own",
                "Put your deadlines on your calendar",
                "You will see them in a week when you never open Outfall.",
            ),
            states.has_calendar,
            personal=True,
        ),
        Step(
            "phones",
            Page(
                "https:phones",
                "Set up phones",
                "A phone can then use GPS, and work with no signal.",
                Role.ADMINISTRATOR,
            ),
            states.serves_phones,
        ),
        Step(
            "visit",
            Page(
                "phone:today",
                "Record your first inspection",
                "The Field page lists what is due, with the form for each.",
                Role.INSPECTOR,
            ),
            states.has_visited,
            personal=True,
        ),
        Step(
            "public",
            Page(
                "portal:settings",
                "Give the site a public address",
                "Residents can then report online, and owners can answer letters.",
                Role.ADMINISTRATOR,
            ),
            states.is_public,
        ),
    ],
    "What came before Outfall": [
        Step(
            "state-permit",
            Page(
                "screening:permit",
                "Check the figures against your state permit",
                "They judge lab results and set dates, and some are unverified.",
                Role.COORDINATOR,
            ),
            states.checked_permit,
        ),
        Step(
            "opening",
            Page(
                "activities:opening",
                "Enter the totals from earlier years",
                "The annual report counts from the day the state permit began.",
                Role.COORDINATOR,
            ),
            states.has_opening_totals,
        ),
        Step(
            "permits",
            Page(
                "permits:existing",
                "Enter the permits in force",
                "Their inspections and renewals come onto Today.",
                Role.COORDINATOR,
                "permits",
            ),
            states.has_permits,
            skip="There are none",
        ),
        Step(
            "noncompliance",
            Page(
                "noncompliance:earlier",
                "Record the last list of noncompliance that was published",
                "Without it, the next one is counted from the ordinance's first day.",
                Role.COORDINATOR,
                "noncompliance",
            ),
            states.has_published,
            skip="There was none",
        ),
    ],
}
STEPS = {step.key: step for steps in STAGES.values() for step in steps}
