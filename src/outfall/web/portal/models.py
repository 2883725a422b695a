from django.db import models
from django.urls import reverse

from outfall.web.files.models import StoredFile
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.portal.codes import code_for
from outfall.web.towns.address import public_address
from outfall.web.towns.models import TownOwned


class Link(TownOwned):
    """One party's way into one matter. Their letters share it, since its page shows those letters."""

    matter = models.ForeignKey(Matter, models.PROTECT, related_name="+")
    party = models.ForeignKey(Party, models.PROTECT, related_name="+")
    letters = models.ManyToManyField("letters.Letter", blank=True, related_name="+")
    seed = models.CharField(max_length=32)
    lookup = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField()
    expires_on = models.DateField()
    revoked_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    @property
    def code(self) -> str:
        return code_for(self.seed)

    @property
    def path(self) -> str:
        """A secret. It is not ``get_absolute_url``, which the log would keep."""
        return reverse("outside:page", args=[self.code])

    @property
    def address(self) -> str:
        return f"{public_address(self.town)}{self.path.rstrip('/')}"


class Arrival(TownOwned):
    """What a party sent in. It counts for nothing until staff accept it, and then from ``arrived_at``."""

    class State(models.TextChoices):
        WAITING = "waiting", "Waiting for staff"
        ACCEPTED = "accepted", "Accepted"
        RETURNED = "returned", "Returned"

    link = models.ForeignKey(Link, models.PROTECT, related_name="arrivals")
    number = models.PositiveIntegerField()
    """Counted within the party's matter, so that it tells nothing of anyone else."""
    event = models.CharField(max_length=100, blank=True)
    label = models.CharField(max_length=200)
    sender = models.CharField(max_length=200)
    title = models.CharField(max_length=200, blank=True)
    statement = models.TextField(blank=True)
    filing = models.TextField(blank=True)
    """What the sender was told about how the ordinance has it filed."""
    message = models.TextField(max_length=5000, blank=True)
    files = models.ManyToManyField(StoredFile, blank=True, related_name="+")
    size = models.PositiveBigIntegerField()
    fingerprint = models.CharField(max_length=64)
    arrived_at = models.DateTimeField()
    state = models.CharField(max_length=20, choices=State.choices, default=State.WAITING)
    reason = models.TextField(max_length=2000, blank=True)
    entry = models.ForeignKey(Entry, models.PROTECT, null=True, blank=True, related_name="+")
    decided_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["arrived_at", "pk"]
        indexes = [models.Index(fields=["town", "state"], name="arrivals_by_state")]

    def get_absolute_url(self) -> str:
        return reverse("portal:arrival", args=[self.town.slug, self.pk])

    @property
    def is_waiting(self) -> bool:
        return self.state == self.State.WAITING

    @property
    def case_id(self) -> int:
        """The case that goes on, if its own was merged into another."""
        return self.link.matter.going_on_id
