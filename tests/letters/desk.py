"""A made-up case in any town, and its letters read back from their PDFs."""

from datetime import datetime
from io import BytesIO

from pypdf import PdfReader

from outfall.web.letters import actions
from outfall.web.letters.proofs import Proof
from outfall.web.matters.actions import open_case
from outfall.web.matters.parties import add_party
from outfall.web.matters.steps import Draft, record_step
from outfall.web.places.actions import add_person, add_property
from outfall.web.towns.actions import edit_letterhead

LETTERHEAD = {
    "address": "1 Town Hall Square\nExampleton 00000",
    "phone": "555-0100",
    "email": "drains@example.org",
    "remittance_address": "Collector's Office\nP.O. Box 9\nExampleton 00000",
    "signer_name": "Pat Placeholder",
    "signer_title": "Director",
}
OBSERVED = "Gray wash water was running from a hose behind the building into the catch basin."
NOTICE = {
    "observed": OBSERVED,
    "violations": ["illegal_discharge"],
    "remedies": ["cease"],
    "steps": "Send all wash water to the sanitary sewer.",
    "method": "certified_and_first_class_mail",
}


class Desk:
    """A violation that was found on Monday, March 2, 2026, or on ``found``."""

    def __init__(self, actor, *, letterhead=LETTERHEAD, found="2026-03-02 10:00", violations=1, **person):
        self.actor, self.town = actor, actor.town
        self.on(found)
        edit_letterhead(self.actor, version=self.town.version, **letterhead)
        person = {"name": "Robin Sample", "mailing_address": "12 Madeup Lane\nExampleton 00000"} | person
        self.person = add_person(self.actor, **person)
        place = add_property(self.actor, address="40 Pretend Road", parcel="4-17")
        complainant = {"name": "Wilma Whistler", "phone": "(860) 555-0199", "email": "ww@example.org"}
        self.matter = open_case(self.actor, place=place, summary="My neighbor dumps suds.", complainant=complainant)
        self.party = add_party(self.actor, self.matter, person=self.person, role="owner", violations=violations)
        self.found = self.record("violation_found")

    def on(self, moment):
        self.actor = self.actor.at(datetime.fromisoformat(moment).replace(tzinfo=self.town.zone))
        return self

    def record(self, name, note="", consent=None, **values):
        draft = Draft(name, self.actor.now, values, self.party, note=note)
        return record_step(self.actor, self.matter, draft, **(consent or {}))

    def draft(self, kind="notice", **answers):
        answers = (NOTICE if kind == "notice" else {}) | answers
        return actions.save_draft(self.actor, self.matter, self.party, kind, answers)

    def proof(self, letter):
        return Proof.of(self.actor, actions.find_letter(self.actor, letter.pk))

    def issue(self, kind="notice", **answers):
        answers = (NOTICE if kind == "notice" else {"observed": OBSERVED, "method": "hand"}) | answers
        return actions.write_and_issue(self.actor, self.matter, self.party, kind, **answers)

    def ticket(self, day, amount, **answers):
        answers = {"violations": ["illegal_discharge"], "where_to_contest": "Clerk, 2 Court Street"} | answers
        return self.issue("ticket", offense_date=day, amount=amount, **answers)

    def ripe_for_citation(self):
        """Served by hand on Monday at 2 p.m., so that the 72 hours end on Thursday at 2 p.m."""
        self.issue(method="hand")
        self.on("2026-03-02 14:00").record("notice_served", method="hand")
        self.on("2026-03-06 09:30").record("reinspected", corrected=False, note="The hose was still running.")
        return self


def read(source):
    """The words of an issued letter or of a PDF, on one line, without the running heads and feet."""
    content = source if isinstance(source, bytes) else source.issue.file.read()
    words = []
    for page in PdfReader(BytesIO(content)).pages:
        words += [
            line for line in page.extract_text().splitlines() if " Page " not in line and "Sample March" not in line
        ]
    return " ".join(" ".join(words).split()).replace("- ", "-")


def lacking(text, *phrases):
    return [phrase for phrase in phrases if phrase not in text]
