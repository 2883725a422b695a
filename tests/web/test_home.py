import pytest
from django.core.management import call_command

from outfall.readers.errors import InputError
from outfall.web import home


def test_the_secret_key_is_made_once(tmp_path):
    home.prepare(tmp_path)
    first = home.secret_key(tmp_path)
    home.prepare(tmp_path)
    assert home.secret_key(tmp_path) == first
    assert len(first) >= 50


def test_a_database_address_is_taken_apart(tmp_path):
    found = home.database(tmp_path, "postgresql://clerk:p%40ss@db.example:6000/town?sslmode=require")
    assert [found[part] for part in ("USER", "PASSWORD", "HOST", "PORT")] == ["clerk", "p@ss", "db.example", 6000]
    assert (found["NAME"], found["OPTIONS"]["sslmode"]) == ("town", "require")


@pytest.mark.parametrize("url", ["mysql://a:secret@b/c", "postgresql://a:secret@b:x/c", "postgresql://a:secret@b"])
def test_an_unreadable_address_is_refused_without_repeating_it(tmp_path, url):
    with pytest.raises(InputError, match="OUTFALL_DATABASE_URL") as raised:
        home.database(tmp_path, url)
    assert "secret" not in str(raised.value)


def test_the_migrations_match_the_models(db, capsys, settings):
    settings.MIGRATION_MODULES = {}
    call_command("makemigrations", check=True, dry_run=True, skip_checks=False)
    assert "No changes" in capsys.readouterr().out
