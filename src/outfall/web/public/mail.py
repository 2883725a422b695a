"""E-mail to the sender of a report. It repeats nothing that they typed, since the address may be someone else's."""

from contextlib import suppress

from outfall.web.public.limits import DAY, Limit, TooMany, spend
from outfall.web.public.models import Reply, Report
from outfall.web.reminders.models import Mailer, Message
from outfall.web.reminders.outbox import TO_RESIDENT
from outfall.web.towns.access import Actor
from outfall.web.towns.address import public_address
from outfall.web.towns.models import Town

LINKS_TO_AN_ADDRESS = Limit("links", 5, DAY, "")


def mailer_of(town: Town) -> Mailer | None:
    found: Mailer | None = Mailer.objects.filter(town=town, paused=False).first()
    return found


def send_link(actor: Actor, report: Report) -> None:
    with suppress(TooMany):
        if address := report.complaint.email:
            spend(actor.town, LINKS_TO_AN_ADDRESS, address.lower(), actor.now)
            said = "Thank you. Your report has arrived. If you sent none, you can ignore this message."
            _queue(actor, report, "link", f"Your report {report.number} has arrived", said)


def send_reply(actor: Actor, reply: Reply) -> None:
    if reply.report.complaint.email:
        _queue(actor, reply.report, str(reply.pk), f"News of your report {reply.report.number}", reply.text)


def link_was_queued(report: Report) -> bool:
    return Message.objects.filter(town=report.town_id, key=f"{TO_RESIDENT}{report.pk}:link").exists()


def _queue(actor: Actor, report: Report, what: str, subject: str, said: str) -> None:
    town = actor.town
    if not (mailer := mailer_of(town)):
        return
    link = (public_address(town) or mailer.site_address.rstrip("/")) + report.path
    office = "\n".join(filter(None, [town.department, town.name, town.phone]))
    Message.objects.create(
        town=town,
        key=f"{TO_RESIDENT}{report.pk}:{what}",
        to=report.complaint.email,
        subject=f"{town.name}: {subject}",
        text=f"{said}\n\nFollow it here:\n{link}\n\n{office}\n",
        queued_at=actor.now,
        next_try_at=actor.now,
    )
