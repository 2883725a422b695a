"""What a backup lacks because the installation already did."""

from django.core.files.storage import default_storage
from django.db.migrations.loader import MigrationLoader

from outfall.web.backups import archive, writing
from outfall.web.integrity.stored import stored_paths
from outfall.web.towns.models import Town


def cautions(manifest: archive.Manifest) -> list[str]:
    held = manifest.under(archive.FILES)
    count = sum(not writing.is_true_to_name(path, part) for path, part in held.items())
    if set(MigrationLoader(None).graph.nodes) == set(manifest.migrations):  # Today's models read only today's tables.
        needed = (one.path for town in Town.objects.all() for one in stored_paths(town) if one.sha256)
        count += sum(path not in held and not default_storage.exists(path) for path in needed)
    caution = f"Stored files that were already missing or damaged: {count:,}. Run outfall verify to name them."
    return [caution] if count else []
