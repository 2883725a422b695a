from django.db import models
from django.urls import reverse

from outfall.web.towns.models import TownOwned


class Contact(TownOwned):
    """The town's number for one of the rulebook's agencies or, without an ``agency``, someone else whom it calls."""

    class Scope(models.TextChoices):
        URGENT = "urgent", "Only when emergency calls are due, as for a hazardous or unknown material"
        EVERY = "every", "For every spill"

    agency = models.CharField(max_length=100, blank=True)
    name = models.CharField(max_length=200)
    phone = models.CharField(max_length=50, blank=True)
    note = models.CharField(max_length=200, blank=True)
    scope = models.CharField("when to call", max_length=20, choices=Scope.choices, default=Scope.URGENT)
    removed = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["town", "agency"], condition=~models.Q(agency=""), name="one_number_an_agency"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("spills:contacts", args=[self.town.slug])
