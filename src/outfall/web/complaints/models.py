from django.db import models
from django.urls import reverse

from outfall.web.assets.models import Located
from outfall.web.matters.models import Matter

ATTACHED = "complaint"
"""The name of the entry by which a complaint joins a case."""


class Complaint(Located):
    """A complaint that a resident sent or another system took. It has no deadlines until staff open a case on it."""

    number = models.CharField(max_length=200, blank=True)
    received_on = models.DateField("date received", null=True, blank=True)
    received_at = models.DateTimeField(null=True, blank=True)
    closed_on = models.DateField("date closed", null=True, blank=True)
    status = models.CharField(max_length=200, blank=True)
    address = models.CharField("address or place", max_length=300, blank=True)
    summary = models.CharField(max_length=300, blank=True)
    description = models.TextField(max_length=10_000, blank=True)
    # Like a case's complainant, these stay out of the log.
    reporter = models.CharField(max_length=200, blank=True)
    phone = models.CharField(max_length=50, blank=True)
    email = models.CharField("e-mail", max_length=254, blank=True)
    matter = models.ForeignKey(Matter, models.PROTECT, null=True, blank=True, related_name="complaints")
    began_case = models.BooleanField(default=False)
    set_aside = models.BooleanField("not about stormwater", default=False)
    """Also set for a duplicate and for one that was referred: none of them calls for more work here."""
    duplicate_of = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="repeats")
    referred_to = models.CharField(max_length=200, blank=True, default="")

    class Meta:
        indexes = [
            models.Index(fields=["town", "received_on"], name="complaints_by_day"),
            models.Index(fields=["town", "lat", "lon"], name="complaints_by_place"),
        ]

    def __str__(self) -> str:
        return f"Complaint {self.number or 'with no number'}"

    def get_absolute_url(self) -> str:
        return reverse("complaints:complaint", args=[self.town.slug, self.pk])

    @property
    def words(self) -> str:
        return "\n".join(dict.fromkeys(filter(None, (self.summary, self.description))))

    @property
    def outcome(self) -> str:
        if self.duplicate_of:
            return f"Duplicate of {self.duplicate_of.number or 'another complaint'}"
        if self.referred_to:
            return f"Referred to {self.referred_to}"
        return str(self.matter or ("Not about stormwater" if self.set_aside else ""))


WAITING = models.Q(matter=None, set_aside=False)
