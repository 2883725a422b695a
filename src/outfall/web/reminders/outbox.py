"""Sending what is queued. Any number of processes may do it at once, and any may die at any moment."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db.models import QuerySet

from outfall.web.reminders import smtp
from outfall.web.reminders.models import Mailer, Message
from outfall.web.towns.models import Invitation, Town

LEASE = timedelta(minutes=5)
"""How long a message is left to the process that took it up. No sending lasts that long."""
LONGEST_WAIT_MINUTES = 60
TO_RESIDENT = "resident:"
"""Begins the key of a message that is not for a member of staff."""
WITH_LINK = "link:"
"""Begins the key of a message that ends in an invitation's secret path, added only as it leaves."""

logger = logging.getLogger(__name__)


def waiting(town: Town) -> QuerySet[Message]:
    return Message.objects.filter(town=town, state=Message.State.WAITING)


def deliver(mailer: Mailer, clock: Callable[[], datetime], stopping: Callable[[], bool] = lambda: False) -> None:
    """Tries each of a town's messages whose time has come, oldest first."""
    queue = waiting(mailer.town)
    orphans = queue.filter(member=None).exclude(key__startswith=TO_RESIDENT).exclude(key__startswith=WITH_LINK)
    orphans.update(state=Message.State.DROPPED, trouble="They are no longer on the staff.")
    for message in queue.filter(next_try_at__lte=clock()).order_by("pk"):
        if stopping():
            return
        own = queue.filter(pk=message.pk)
        attempts = message.attempts + 1
        if not own.filter(attempts=message.attempts).update(attempts=attempts, next_try_at=clock() + LEASE):
            continue
        if message.key.startswith(WITH_LINK):
            invitation = Invitation.objects.get(town=mailer.town, pk=message.key.removeprefix(WITH_LINK))
            if invitation.ended_at or invitation.expires_at <= clock():
                own.update(state=Message.State.DROPPED, trouble="Its link had ended.")
                continue
            message.text += f"{invitation.link}\n"
        try:
            smtp.send(mailer, message)
        except smtp.NotSent as failure:
            again = clock() + timedelta(minutes=min(2 ** min(message.attempts, 10), LONGEST_WAIT_MINUTES))
            state = Message.State.REFUSED if failure.final else Message.State.WAITING
            own.update(state=state, trouble=str(failure), next_try_at=again)
            logger.warning("Mail %d of %s failed on try %d. %s", message.pk, mailer.town.slug, attempts, failure)
            if failure.general:
                # The rest would fare no better, and many failed sign-ins can lock the town's mail account.
                queue.filter(next_try_at__lte=clock()).update(trouble=str(failure), next_try_at=again)
                return
        else:
            Message.objects.filter(pk=message.pk).update(state=Message.State.SENT, sent_at=clock(), trouble="")
            logger.info("Mail %d of %s was sent on try %d.", message.pk, mailer.town.slug, attempts)
