import pytest

from outfall.web.backups import rows


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Where the backups go. The tests' tables may have come without migrations, which say whose they are."""
    monkeypatch.setenv("OUTFALL_BACKUP_DIR", str(tmp_path / "backups"))
    monkeypatch.setattr(rows, "applied", lambda: [(app, "0001_initial") for app in ("files", "places", "towns")])
    return tmp_path / "backups"
