from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, cast

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse

from outfall.web.places.addresses import address_key
from outfall.web.towns.models import Row, TownOwned, TownQuerySet

if TYPE_CHECKING:
    from outfall.web.towns.access import Actor


class MergeableQuerySet(TownQuerySet[Row]):
    def visible_to(self, actor: Actor) -> Self:
        return self.with_merged(actor).filter(merged_into=None)

    def with_merged(self, actor: Actor) -> Self:
        return super().visible_to(actor)


class Mergeable(TownOwned):
    """A record that may prove to be the duplicate of another. It is then kept, out of every list."""

    # With an index, SQLite would read a list by it, and not by the one that gives the list's order.
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="duplicates", db_index=False
    )

    objects = MergeableQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        abstract = True

    @property
    def kept(self) -> Self:
        """The record that stands for this one now."""
        return cast(Self, self.merged_into.kept) if self.merged_into else self


class Person(Mergeable):
    """Anyone a town may write to: an owner, a tenant, a contractor, a company or an agency."""

    class Kind(models.TextChoices):
        INDIVIDUAL = "individual", "Individual"
        BUSINESS = "business", "Business"
        STATE = "state", "State agency"

    name = models.CharField(max_length=200)
    kind = models.CharField(max_length=20, choices=Kind.choices, default=Kind.INDIVIDUAL)
    care_of = models.CharField("care of or attention", max_length=200, blank=True)
    mailing_address = models.TextField(max_length=400, blank=True)
    phone = models.CharField(max_length=50, blank=True)
    email = models.EmailField("e-mail", blank=True)
    notes = models.TextField(max_length=10_000, blank=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = [Lower("name"), "pk"]
        indexes = [models.Index("town", Lower("name"), name="people_by_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("places:person", args=[self.town.slug, self.pk])

    @property
    def standing_offenses(self) -> models.QuerySet[PriorOffense]:
        return self.prior_offenses.filter(struck_at=None)


class Property(Mergeable):
    """A parcel, or any place that can be described."""

    class LandUse(models.TextChoices):
        RESIDENTIAL = "residential", "Residential"
        COMMERCIAL = "commercial", "Commercial"
        INDUSTRIAL = "industrial", "Industrial"
        INSTITUTIONAL = "institutional", "Institutional"
        AGRICULTURAL = "agricultural", "Agricultural"
        PUBLIC = "public", "Public land or road"
        VACANT = "vacant", "Vacant"

    address = models.CharField("address or place", max_length=300)
    key = models.TextField(blank=True, editable=False)
    parcel = models.CharField("parcel number", max_length=60, blank=True)
    land_use = models.CharField(max_length=20, choices=LandUse.choices, blank=True)
    owner = models.ForeignKey(Person, models.PROTECT, null=True, blank=True, related_name="properties")
    lon = models.FloatField("longitude", null=True, blank=True)
    lat = models.FloatField("latitude", null=True, blank=True)
    notes = models.TextField(max_length=10_000, blank=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = [Lower("address"), "pk"]
        indexes = [
            models.Index("town", Lower("address"), name="properties_by_address"),
            models.Index(fields=["town", "key"], name="properties_by_key"),
            models.Index(fields=["town", "lat", "lon"], name="properties_by_place"),
        ]

    def __str__(self) -> str:
        return self.address

    def save(self, **kwargs: Any) -> None:
        self.key = address_key(self.address)
        super().save(**kwargs)

    def get_absolute_url(self) -> str:
        return reverse("places:property", args=[self.town.slug, self.pk])

    @classmethod
    def at(cls, actor: Actor, address: str) -> Property | None:
        """The one on record at this address, however it is spelt. A merged one's address leads to the one kept."""
        found: Property | None = cls.objects.with_merged(actor).filter(key=address_key(address)).first()
        return found and found.kept


class PriorOffense(TownOwned):
    """An offense from before the town's records here. One entered by mistake is struck out, never deleted."""

    person = models.ForeignKey(Person, models.PROTECT, related_name="prior_offenses")
    committed_on = models.DateField("date committed")
    description = models.CharField(max_length=300)
    struck_at = models.DateTimeField(null=True, blank=True)
    struck_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    struck_reason = models.CharField(max_length=300, blank=True)

    class Meta:
        ordering = ["committed_on", "pk"]

    def get_absolute_url(self) -> str:
        return self.person.get_absolute_url()
