from datetime import date

from django.conf import settings
from django.db import models

from outfall.web.matters.models import Matter, Party
from outfall.web.towns.models import TownOwned


class Inspector(TownOwned):
    """Someone whom the town holds qualified to inspect a site. A consultant needs no account."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=200)
    firm = models.CharField(max_length=200, blank=True)
    ground = models.CharField("training or experience", max_length=500)
    since = models.DateField("qualified from")
    until = models.DateField("qualified through", null=True, blank=True)
    version = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return f"{self.name} ({self.firm})" if self.firm else self.name

    def qualified_on(self, day: date) -> bool:
        return self.since <= day <= (self.until or date.max)


class Referral(TownOwned):
    """The case that a permit's deficiency notice became."""

    permit = models.ForeignKey(Matter, models.PROTECT, related_name="+")
    notice = models.UUIDField()
    """The ``origin`` of the notice's entry."""
    case = models.OneToOneField(Matter, models.PROTECT, related_name="+")


class SiteRow(TownOwned):
    """A row of the index: what the Field list says of a permit's file, and the state of the file that it came from."""

    matter = models.OneToOneField(Matter, models.CASCADE, related_name="site_row")
    holder = models.ForeignKey(Party, models.CASCADE, null=True, related_name="+")
    fingerprint = models.CharField(max_length=64)
    version = models.PositiveIntegerField()
    stale_at = models.DateTimeField(null=True)
    why = models.JSONField(default=list)
    """Empty where there is no call to visit."""
    arranged = models.JSONField(default=list)
    """The kinds of inspection that are waiting."""
    first_day = models.DateField(null=True)


class BondRow(TownOwned):
    """A row of the index: one bond."""

    site = models.ForeignKey(SiteRow, models.CASCADE, related_name="bonds")
    security = models.TextField()
    issuer = models.TextField(blank=True)
    number = models.TextField(blank=True)
    subdivision = models.BooleanField()
    posted_on = models.DateField()
    form_approved = models.DateField(null=True)
    expires = models.DateField(null=True)
    state = models.CharField(max_length=20)
    expired = models.BooleanField()
    amount = models.DecimalField(max_digits=15, decimal_places=2)
    released = models.DecimalField(max_digits=15, decimal_places=2)
    drawn = models.DecimalField(max_digits=15, decimal_places=2)
    balance = models.DecimalField(max_digits=15, decimal_places=2)
