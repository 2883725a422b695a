"""A receipt, for the page and as a PDF. It never holds the link, so that it can be shown to anyone."""

from django.utils.text import Truncator

from outfall import documents
from outfall.law import words
from outfall.web.portal.models import Arrival
from outfall.web.towns.models import Town

MEANING = (
    "This receipt shows what arrived and when. It does not say that it is complete, on time or approved. "
    "If staff accept it, it is recorded as of the time at which it arrived."
)


def facts_of(town: Town, arrival: Arrival) -> list[tuple[str, str]]:
    at = arrival.arrived_at.astimezone(town.zone)
    return [
        ("Arrived", f"{words.when(at)} {at.tzname()}"),
        ("What", arrival.label),
        ("About", f"{arrival.link.matter}, {arrival.link.matter.place}"),
        ("For", str(arrival.link.party)),
        ("Sent by", ", ".join(filter(None, (arrival.sender, arrival.title)))),
    ]


def receipt_pdf(town: Town, arrival: Arrival) -> bytes:
    files = (f"{one.name}, {one.size:,} bytes\nSHA-256:\n{one.sha256}" for one in arrival.files.order_by("pk"))
    texts = {
        "": MEANING,
        "Sending it online may not be enough": arrival.filing,
        "Statement ticked": arrival.statement,
        "Message": arrival.message,
        "Files": "\n\n".join(files),
    }
    letter = documents.Letter(
        letterhead=documents.Letterhead(
            town.name, town.department, documents.lines(town.address), town.phone, town.email
        ),
        title=f"Receipt {arrival.number}",
        reference=str(arrival.link.matter),
        dated=arrival.arrived_at.astimezone(town.zone).date(),
        recipient_lines=[Truncator(str(arrival.link.party)).chars(100)],
        facts=facts_of(town, arrival),
        sections=[documents.Section(text, heading) for heading, text in texts.items() if text],
        closing="",
        signed=False,
        signer_title_lines=["Made automatically on arrival, and not signed."],
    )
    return documents.render_letter(letter)
