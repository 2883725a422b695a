import re

import pytest
from django.utils import timezone

from outfall.web.reminders.actions import set_up_mail
from outfall.web.reminders.models import Mailer
from outfall.web.reminders.outbox import deliver
from outfall.web.towns.access import Actor
from tests.reminders.post import PostOffice


@pytest.fixture
def admin(actor_for, administrator):
    return actor_for(administrator).at(timezone.now())


@pytest.fixture
def post(town):
    """The town's mail server."""
    office = PostOffice().open()
    set_up_mail(Actor.local(town, timezone.now()), **office.settings)
    yield office
    office.close()


@pytest.fixture
def mailed(post):
    """Empties the outbox, and gives the path of each link that has arrived so far."""

    def paths():
        for mailer in Mailer.objects.order_by("pk"):
            deliver(mailer, timezone.now)
        return [re.search(r"https://outfall\.example\.org(/join/\S+)", one.get_content())[1] for one in post.mail]

    return paths
