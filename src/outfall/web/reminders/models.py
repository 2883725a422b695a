from datetime import time
from uuid import uuid4

from django.core.signing import Signer
from django.db import models
from django.urls import reverse

from outfall.web.towns.models import Membership, TownOwned

FEED_SIGNER_SALT = "outfall.feed"


class Cases(models.TextChoices):
    MINE = "mine", "Cases assigned to me"
    ALL = "all", "All of the town's cases"


class Mailer(TownOwned):
    """How a town's e-mail leaves. A town without one sends none."""

    class Security(models.TextChoices):
        STARTTLS = "starttls", "STARTTLS, usually port 587"
        TLS = "tls", "SSL/TLS, usually port 465"
        NONE = "none", "None, for a relay on the town's own network"

    host = models.CharField("mail server", max_length=253, blank=True)
    port = models.PositiveIntegerField(default=587)
    security = models.CharField("encryption", max_length=10, choices=Security.choices, default=Security.STARTTLS)
    username = models.CharField("user name", max_length=254, blank=True)
    sealed_password = models.TextField(blank=True)
    sender = models.EmailField("address to send from")
    site_address = models.CharField("address of this site", max_length=200)
    hour = models.TimeField("hour of the digest", default=time(7))
    paused = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town"], name="one_mailer_a_town")]

    def get_absolute_url(self) -> str:
        return reverse("reminders:mail", args=[self.town.slug])


class Subscription(TownOwned):
    """One person's choice of digest. It ends with their place on the staff."""

    member = models.OneToOneField(Membership, models.CASCADE, related_name="subscription")
    cases = models.CharField(max_length=10, choices=Cases.choices, blank=True)
    """Blank for no digest."""


class Feed(TownOwned):
    """A private calendar address. It ends with its holder's place on the staff."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="feeds")
    code = models.UUIDField(default=uuid4, unique=True)
    cases = models.CharField(max_length=10, choices=Cases.choices)
    made_at = models.DateTimeField()
    read_at = models.DateTimeField(null=True, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    @property
    def link(self) -> str:
        """The secret path. It is signed, so that a copy of the database alone does not give it away."""
        return reverse("feed", args=[Signer(salt=FEED_SIGNER_SALT, sep=".").sign(self.code.hex)])


class Message(TownOwned):
    """A row of the outbox. It is written before it is sent, and marked only once the mail server has taken it."""

    class State(models.TextChoices):
        WAITING = "waiting", "Waiting"
        SENT = "sent", "Sent"
        REFUSED = "refused", "Refused"
        DROPPED = "dropped", "Not sent"
        EMPTY = "empty", "Nothing to say"

    key = models.CharField(max_length=100)
    """What it is, so that it is queued once however many processes run and however often they restart."""
    member = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    to = models.EmailField()
    subject = models.TextField(blank=True)
    text = models.TextField(blank=True)
    html = models.TextField(blank=True)
    code = models.UUIDField(default=uuid4)
    state = models.CharField(max_length=10, choices=State.choices, default=State.WAITING)
    queued_at = models.DateTimeField()
    attempts = models.PositiveIntegerField(default=0)
    next_try_at = models.DateTimeField()
    sent_at = models.DateTimeField(null=True, blank=True)
    trouble = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["town", "key"], name="one_message_a_key")]
        indexes = [models.Index(fields=["town", "state", "next_try_at"], name="messages_waiting")]
