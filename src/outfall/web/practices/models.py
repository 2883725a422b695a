from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse

from outfall.law import words
from outfall.web.files.models import StoredFile
from outfall.web.towns.models import TownOwned


class Practice(TownOwned):
    """One that is repealed or replaced is retired, never deleted, since letters rest on it."""

    activity = models.CharField("activity or facility", max_length=200)
    requirement = models.TextField(max_length=2000)
    adopted_on = models.DateField("date adopted")
    adopted_by = models.CharField(max_length=200)
    document = models.ForeignKey(StoredFile, models.PROTECT, null=True, blank=True, related_name="+")
    retired_on = models.DateField(null=True, blank=True)
    retired_reason = models.CharField(max_length=300, blank=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = [Lower("activity"), "pk"]

    def __str__(self) -> str:
        return self.activity

    def get_absolute_url(self) -> str:
        return reverse("practices:practice", args=[self.town.slug, self.pk])

    @property
    def line(self) -> str:
        """As one item of a list in a letter."""
        adoption = f"{self.adopted_by}, adopted {words.long_day(self.adopted_on)}"
        return " ".join(f"- {self.activity}: {words.sentence(self.requirement)} ({adoption})".split())
