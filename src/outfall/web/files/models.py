from typing import IO

from django.core.files.storage import default_storage
from django.db import models
from django.urls import reverse

from outfall.web.towns.models import AppendOnly


class StoredFile(AppendOnly):
    """A file under the name it came with. Files with the same bytes share one copy in storage."""

    sha256 = models.CharField(max_length=64)
    size = models.PositiveBigIntegerField()
    name = models.CharField(max_length=200)
    content_type = models.CharField(max_length=100)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "sha256", "name"], name="one_file_a_name_and_content")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("files:file", args=[self.town.slug, self.pk])

    @property
    def is_image(self) -> bool:
        """Whether it was read as a picture, and so has a thumbnail."""
        return self.content_type.startswith("image/")

    @property
    def is_pdf(self) -> bool:
        return self.content_type == "application/pdf"

    @property
    def path(self) -> str:
        return f"{self.town.slug}/{self.sha256[:2]}/{self.sha256}"

    @property
    def thumbnail_path(self) -> str:
        return f"{self.path}.thumbnail.jpg"

    def open(self) -> IO[bytes]:
        return default_storage.open(self.path)

    def read(self) -> bytes:
        with self.open() as file:
            return file.read()
