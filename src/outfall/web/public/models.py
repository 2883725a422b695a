from django.db import models
from django.urls import reverse

from outfall.web.complaints.models import Complaint
from outfall.web.files.models import StoredFile
from outfall.web.portal.codes import code_for
from outfall.web.public.services import SERVICES, Service
from outfall.web.towns.models import AppendOnly, Town, TownOwned


class Page(TownOwned):
    """A town's choices for its public pages. A town with no row has them on."""

    is_on = models.BooleanField("public pages are on", default=True)
    notice = models.TextField("the town's own words", max_length=500, blank=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town"], name="one_public_page_a_town")]

    def get_absolute_url(self) -> str:
        return reverse("residents:settings", args=[self.town.slug])

    @classmethod
    def of(cls, town: Town) -> "Page":
        found: Page | None = cls.objects.filter(town=town).first()
        return found or cls(town=town)


class Report(TownOwned):
    """What a complaint has besides when a resident sent it here. Their words and details are on the complaint."""

    complaint = models.OneToOneField(Complaint, models.PROTECT, related_name="report")
    serial = models.PositiveIntegerField()
    service_code = models.CharField(max_length=40)
    ongoing = models.BooleanField("happening now", default=False)
    via = models.CharField("sent through", max_length=200, blank=True)
    """The program that passed it on. Blank for the town's own page."""
    media_url = models.CharField("link to a photo", max_length=2000, blank=True)
    """Never fetched."""
    photos = models.ManyToManyField(StoredFile, blank=True, related_name="+")
    seed = models.CharField(max_length=32)
    lookup = models.CharField(max_length=64, unique=True)
    updated_at = models.DateTimeField()

    is_published = models.BooleanField("published", default=False)
    public_place = models.CharField("place, as published", max_length=200, blank=True)
    public_words = models.TextField("description, as published", max_length=1000, blank=True)
    public_outcome = models.TextField("what was done, as published", max_length=1000, blank=True)
    public_pin = models.BooleanField("pin is published", default=False)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "serial"], name="one_report_a_number")]

    def __str__(self) -> str:
        return f"Report {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("complaints:complaint", args=[self.town.slug, self.complaint_id])

    @property
    def number(self) -> str:
        return f"R-{self.serial}"

    @property
    def service(self) -> Service:
        return SERVICES[self.service_code]

    @property
    def path(self) -> str:
        """The secret address at which its sender follows it."""
        return reverse("public:follow", args=[self.town.slug, code_for(self.seed)])


class Reply(AppendOnly):
    """What staff chose to tell the sender of a report."""

    report = models.ForeignKey(Report, models.PROTECT, related_name="replies")
    at = models.DateTimeField()
    text = models.TextField(max_length=2000)

    class Meta:
        ordering = ["-pk"]


class Use(TownOwned):
    """One use of something that is rationed. A later use deletes it, once it no longer counts."""

    key = models.CharField(max_length=64)
    """A keyed hash of the limit and of who used it."""
    counts_until = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["town", "key"], name="uses_by_key"),
            models.Index(fields=["town", "counts_until"], name="uses_by_end"),
        ]
