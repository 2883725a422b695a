from django.db import models
from django.urls import reverse

from outfall.web.towns.models import TownOwned


class Importable(TownOwned):
    """A row that may have come from a town's own file."""

    key = models.CharField(max_length=200, blank=True, editable=False)
    """Shared by the rows of a file and of its later issues. Blank for a row entered by hand."""
    imported = models.TextField(blank=True, editable=False)
    """What files last gave for its fields, as a JSON object. Whatever differs from that, staff have edited."""
    extra = models.TextField(blank=True, editable=False)
    """The file's other columns, as a JSON object of text. PostgreSQL's own JSON type would reorder them."""
    version = models.PositiveIntegerField(default=1)

    class Meta:
        abstract = True


class Located(Importable):
    """In degrees of WGS 84. For a line or an area, a point on it."""

    lon = models.FloatField("longitude", null=True, blank=True)
    lat = models.FloatField("latitude", null=True, blank=True)

    class Meta:
        abstract = True


class Shaped(Located):
    shape = models.BinaryField(null=True, blank=True)
    """Well-known binary, in degrees. The four columns after it are its bounds."""
    west = models.FloatField(null=True, blank=True)
    south = models.FloatField(null=True, blank=True)
    east = models.FloatField(null=True, blank=True)
    north = models.FloatField(null=True, blank=True)

    class Meta:
        abstract = True


class Asset(Located):
    """Anything that the town inspects at one spot."""

    class Layer(models.TextChoices):
        OUTFALLS = "outfalls", "Outfalls"
        STRUCTURES = "structures", "Structures"
        PRACTICES = "practices", "Treatment practices"

    class Kind(models.TextChoices):
        OUTFALL = "outfall", "Outfall"
        CATCH_BASIN = "catch_basin", "Catch basin"
        MANHOLE = "manhole", "Manhole"
        INLET = "inlet", "Inlet"
        CULVERT = "culvert", "Culvert"
        PRACTICE = "practice", "Treatment practice"
        FACILITY = "facility", "Town facility"
        OTHER = "other", "Structure"

    layer = models.CharField(max_length=20, choices=Layer.choices)
    """Which kind of file it belongs in. A file of structures may hold outfalls too."""
    kind = models.CharField(max_length=20, choices=Kind.choices)
    name = models.CharField("ID or name", max_length=200, blank=True)
    type = models.CharField(max_length=200, blank=True)
    """The town's own word or code for it, such as CBN or rain garden."""
    location = models.CharField("street or place", max_length=300, blank=True)
    water = models.CharField("receiving water", max_length=200, blank=True)
    owner = models.CharField(max_length=200, blank=True)
    material = models.CharField(max_length=200, blank=True)
    diameter_in = models.FloatField("diameter in inches", null=True, blank=True)
    rim_ft = models.FloatField("rim elevation in feet", null=True, blank=True)
    invert_ft = models.FloatField("invert elevation in feet", null=True, blank=True)
    notes = models.TextField(max_length=10_000, blank=True)
    retired = models.BooleanField("no longer there", default=False)

    class Meta:
        indexes = [
            models.Index(fields=["town", "kind", "name"], name="assets_by_name"),
            # The map counts a whole town from this index, without reading a row.
            models.Index(fields=["town", "lat", "lon", "kind", "retired"], name="assets_by_place"),
            models.Index(fields=["town", "kind", "lat", "lon", "retired"], name="assets_by_kind_and_place"),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.name or 'with no ID'}"

    def get_absolute_url(self) -> str:
        return reverse("assets:asset", args=[self.town.slug, self.pk])


class Pipe(Shaped):
    """Water runs from the first point of its shape to the last, unless its named ends say otherwise."""

    name = models.CharField("ID or name", max_length=200, blank=True)
    from_name = models.CharField("upstream structure", max_length=200, blank=True)
    to_name = models.CharField("downstream structure", max_length=200, blank=True)
    type = models.CharField(max_length=200, blank=True)
    material = models.CharField(max_length=200, blank=True)
    diameter_in = models.FloatField("diameter in inches", null=True, blank=True)
    from_invert_ft = models.FloatField("upstream invert in feet", null=True, blank=True)
    to_invert_ft = models.FloatField("downstream invert in feet", null=True, blank=True)
    notes = models.TextField(max_length=10_000, blank=True)
    retired = models.BooleanField("no longer there", default=False)

    class Meta:
        indexes = [
            models.Index(fields=["town", "lat", "lon", "retired"], name="pipes_by_place"),
            models.Index(fields=["town", "south", "north", "west", "east"], name="pipes_by_bounds"),
            models.Index(fields=["town", "from_name"], name="pipes_by_upstream_end"),
            models.Index(fields=["town", "to_name"], name="pipes_by_downstream_end"),
        ]

    def __str__(self) -> str:
        return f"Pipe {self.name or 'with no ID'}"

    def get_absolute_url(self) -> str:
        return reverse("assets:pipe", args=[self.town.slug, self.pk])


class Parcel(Shaped):
    """A row of the assessor's file. It becomes a property, and its owner a person, only when a case needs them."""

    number = models.CharField("parcel number", max_length=200, blank=True)
    address = models.CharField(max_length=300, blank=True)
    address_key = models.TextField(blank=True, editable=False)
    owner = models.CharField(max_length=200, blank=True)
    co_owner = models.CharField("co-owner", max_length=200, blank=True)
    mailing_address = models.TextField(max_length=400, blank=True)
    land_use = models.CharField(max_length=200, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["town", "address_key"], name="parcels_by_address"),
            models.Index(fields=["town", "lat", "lon"], name="parcels_by_place"),
            models.Index(fields=["town", "south", "north", "west", "east"], name="parcels_by_bounds"),
            models.Index(fields=["town", "number"], name="parcels_by_number"),
        ]

    def __str__(self) -> str:
        return self.address or f"Parcel {self.number or 'with no number'}"

    def get_absolute_url(self) -> str:
        return reverse("assets:parcel", args=[self.town.slug, self.pk])
