from __future__ import annotations

from datetime import date, datetime
from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse

from outfall.web.files.models import StoredFile
from outfall.web.places.models import Person, Property
from outfall.web.towns.models import AppendOnly, TownOwned

_LISTED = ("closed_on", "merged_into", "kind", "assignee", "opened_on", "next_due", "place")


def case_number(year: int, serial: int) -> str:
    return f"{year}-{serial:03}"


class Matter(TownOwned):
    """A case. Its entries are the record; these columns hold its present state for lists."""

    class Kind(models.TextChoices):
        CASE = "case", "Case"
        SPILL = "spill", "Spill"
        APPROVAL = "approval", "Approval file"
        PERMIT = "permit", "Permit file"

    class Source(models.TextChoices):
        COMPLAINT = "complaint", "Complaint"
        STAFF = "staff", "Seen by staff"
        REFERRAL = "referral", "Referred by another office"
        PAPER = "paper", "Entered from a paper file"

    class Outcome(models.TextChoices):
        CORRECTED = "corrected", "The violation was corrected"
        CLEANED_UP = "cleaned_up", "The spill was dealt with"
        NO_VIOLATION = "no_violation", "There was no violation"
        NOT_FOUND = "not_found", "The source was not found"
        WITHDRAWN = "withdrawn", "Withdrawn or reversed"
        REFERRED = "referred", "Referred elsewhere"
        PERMIT_ENDED = "permit_ended", "The permit has ended, and no system is left to maintain"
        DENIED = "denied", "The application was denied"
        ABANDONED = "abandoned", "The application was withdrawn or abandoned"
        NOT_NEEDED = "not_needed", "No permit is needed"
        OTHER = "other", "Closed for another reason"

    kind = models.CharField(max_length=20, choices=Kind.choices, default=Kind.CASE)
    year = models.PositiveSmallIntegerField()
    serial = models.PositiveIntegerField()
    summary = models.TextField(max_length=2000)
    place = models.ForeignKey(Property, models.PROTECT, related_name="matters")
    source = models.CharField(max_length=20, choices=Source.choices)
    opened_on = models.DateField()
    assignee = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    follow_up_on = models.DateField("follow-up date", null=True, blank=True)
    follow_up = models.CharField("what to follow up", max_length=200, blank=True)
    closed_on = models.DateField(null=True, blank=True)
    outcome = models.CharField(max_length=20, choices=Outcome.choices, blank=True)
    merged_into = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="duplicates")
    version = models.PositiveIntegerField(default=1)

    # The index. All of it can be rebuilt from the entries.
    stage = models.CharField(max_length=200, blank=True)
    next_due = models.DateTimeField(null=True, blank=True)
    search_text = models.TextField(blank=True)
    town_deadlines = models.JSONField(null=True, blank=True)
    """Label, section, day and status of each that was met or has passed. Null if it was indexed before these were."""
    discharges = models.JSONField(null=True, blank=True)
    """The days on which each was found and removed. Null until the case is indexed."""
    settled = models.BooleanField(default=False)
    """Whether it is known that the Money page has nothing to say of it."""
    fingerprint = models.CharField(max_length=64, blank=True)
    stale_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-year", "-serial"]
        constraints = [models.UniqueConstraint(fields=["town", "year", "serial"], name="one_matter_a_number")]
        indexes = [
            models.Index(fields=["town", "stale_at"], name="matters_by_staleness"),
            models.Index(fields=["town", "closed_on", "next_due"], name="matters_by_next_date"),
            # These two let the list and Today count, filter and skip cases without reading a row.
            models.Index(fields=["town", "year", "serial", *_LISTED], name="matters_by_number"),
            models.Index(fields=["town", *_LISTED, "year", "serial"], name="matters_by_state"),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("matters:case", args=[self.town.slug, self.pk])

    @property
    def number(self) -> str:
        return case_number(self.year, self.serial)

    @property
    def is_open(self) -> bool:
        return self.closed_on is None and self.merged_into_id is None

    @property
    def going_on(self) -> Matter:
        """This case, or the one that it was merged into."""
        return self.merged_into or self

    @property
    def going_on_id(self) -> int:
        return self.merged_into_id or self.pk

    @property
    def family_keys(self) -> list[int]:
        """This case, and those merged into it."""
        return [self.pk, *self.duplicates.values_list("pk", flat=True)]


OPEN = models.Q(closed_on=None, merged_into=None)


class Complainant(TownOwned):
    """Who complained. Kept out of the entries and the log, so that it can be withheld."""

    matter = models.OneToOneField(Matter, models.PROTECT, related_name="complainant")
    name = models.CharField(max_length=200, blank=True)
    phone = models.CharField(max_length=50, blank=True)
    email = models.EmailField("e-mail", blank=True)
    former = models.JSONField(default=list, blank=True)
    """Details that were changed or cleared. No page shows them, but notes may still hold them."""

    @property
    def all_details(self) -> list[tuple[str, str, str]]:
        """The name, phone number and e-mail address, as they are and as they have been."""
        return [(self.name, self.phone, self.email), *map(tuple, self.former)]


class Party(TownOwned):
    """Someone who may have to answer for a case. Each has a docket of their own."""

    class Role(models.TextChoices):
        OWNER = "owner", "Owner"
        TENANT = "tenant", "Tenant"
        OPERATOR = "operator", "Operator"
        CONTRACTOR = "contractor", "Contractor"
        OTHER = "other", "Other"

    matter = models.ForeignKey(Matter, models.PROTECT, related_name="parties")
    person = models.ForeignKey(Person, models.PROTECT, related_name="parties")
    role = models.CharField(max_length=20, choices=Role.choices)
    violations = models.PositiveSmallIntegerField("number of violations", default=1)
    for_state = models.BooleanField("acting for the state", default=False)
    removed = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.person.name

    def get_absolute_url(self) -> str:
        return self.matter.get_absolute_url()


class Entry(AppendOnly):
    """One thing on a case's record. A mistake is mended by a further entry that supersedes it."""

    SCHEMA = 1

    class Kind(models.TextChoices):
        STEP = "step", "A step under the ordinance"
        NOTE = "note", "A note or files"
        VERDICT = "verdict", "A verdict on the discharge"
        CHANGE = "change", "A change to the case itself"
        STRIKE = "strike", "The striking out of an entry"

    id = models.UUIDField(primary_key=True, default=uuid4)
    schema = models.PositiveSmallIntegerField(default=SCHEMA)
    matter = models.ForeignKey(Matter, models.PROTECT, related_name="entries")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=20, choices=Kind.choices)
    name = models.CharField(max_length=100, blank=True)
    """For a step, its event in the rulebook. For a change, what was done."""
    party = models.ForeignKey(Party, models.PROTECT, null=True, blank=True, related_name="entries")
    happened_on = models.DateField()
    happened_at = models.DateTimeField(null=True, blank=True)
    values = models.JSONField(default=dict, blank=True)
    answers = models.UUIDField(null=True, blank=True)
    history = models.BooleanField(default=False)
    title = models.TextField()
    note = models.TextField(max_length=10_000, blank=True)
    reason = models.TextField(max_length=2000, blank=True)
    """Why it was recorded although it would not stand, or why it supersedes another."""
    files = models.ManyToManyField(StoredFile, blank=True, related_name="+")
    supersedes = models.OneToOneField("self", models.PROTECT, null=True, blank=True, related_name="superseded_by")
    origin = models.UUIDField(blank=True)
    """The first entry of a chain of corrections. Other entries answer this id, so that their link outlives one."""
    recorded_at = models.DateTimeField()
    recorded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["recorded_at", "number"]
        constraints = [models.UniqueConstraint(fields=["matter", "number"], name="one_entry_a_number")]
        indexes = [models.Index(fields=["town", "name", "happened_on"], name="entries_by_name")]

    def get_absolute_url(self) -> str:
        return f"{self.matter.get_absolute_url()}#entry-{self.pk}"

    @property
    def happened(self) -> date | datetime:
        return self.happened_at or self.happened_on

    @cached_property
    def attached(self) -> list[StoredFile]:
        """Its files, for a page, which can prefetch them into this."""
        return list(self.files.all())


class Due(TownOwned):
    """A row of the index: something that an open case is waiting for."""

    class Kind(models.TextChoices):
        CLOCK = "clock", "A deadline"
        FOLLOW_UP = "follow_up", "A follow-up that staff set"
        MAIL = "mail", "Mail not yet confirmed"

    matter = models.ForeignKey(Matter, models.CASCADE, related_name="dues")
    party = models.ForeignKey(Party, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind.choices)
    clock = models.TextField(blank=True)
    """Its ID in the rulebook, if it is a clock."""
    label = models.TextField()
    cite = models.TextField(blank=True)
    side = models.CharField(max_length=20)
    is_right = models.BooleanField(default=False)
    is_term = models.BooleanField(default=False)
    """The last day of an approval or the like, on which nobody has to do anything."""
    status = models.CharField(max_length=20)
    day = models.DateField(null=True)
    """The day on which it is due or, for mail, the day since which it has been waiting."""
    at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)
    opens_at = models.DateTimeField(null=True)
    """Doing it before this moment does not count."""

    class Meta:
        ordering = [models.F("ends_at").asc(nulls_last=True), "pk"]
        indexes = [models.Index(fields=["town", "kind", "status", "day"], name="dues_by_day")]

    @property
    def moment(self) -> date | datetime | None:
        return self.at or self.day


class Proceeding(TownOwned):
    """A row of the index: an appeal, an order or the like that one party's docket has."""

    matter = models.ForeignKey(Matter, models.CASCADE, related_name="proceedings")
    party = models.ForeignKey(Party, models.CASCADE, null=True, related_name="+")
    track = models.CharField(max_length=100)
    group = models.CharField(max_length=20)
    label = models.TextField()
    ended = models.BooleanField()
    last_step = models.TextField()
    last_day = models.DateField()
    next_step = models.TextField(blank=True)
    next_day = models.DateField(null=True)
    overdue = models.BooleanField(default=False)

    class Meta:
        ordering = [models.F("next_day").asc(nulls_last=True), "-last_day", "pk"]
        indexes = [models.Index(fields=["town", "ended", "group"], name="proceedings_by_group")]


class ProvenOffense(TownOwned):
    """A row of the index: an offense proven in one case, which is a prior offense in the person's later ones."""

    matter = models.ForeignKey(Matter, models.CASCADE, related_name="proven_offenses")
    person = models.ForeignKey(Person, models.CASCADE, related_name="proven_offenses")
    committed_on = models.DateField()

    class Meta:
        ordering = ["committed_on"]


class Shelf(TownOwned):
    """A row of the index: each word in a run of cases, and which of them hold it. ``concordance`` gives its form."""

    first = models.PositiveBigIntegerField()
    """The lowest key that a case on it can have."""
    sha256 = models.CharField(max_length=64)
    words = models.BinaryField()
    cases = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "first"], name="one_shelf_a_run")]


class Unshelved(TownOwned):
    """A row of the index: a case whose words have changed since its shelf was made."""

    matter = models.OneToOneField(Matter, models.CASCADE, related_name="+")
