"""Towns, staff and signed-in clients for any test, which tests a second database needs, and that none skips in CI."""

import gc
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import cache
from threading import Barrier

import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.db import connections
from django.db.models.signals import post_migrate
from django.test import Client
from hypothesis import HealthCheck
from hypothesis import settings as examples

from outfall import law
from outfall.web.accounts.models import User
from outfall.web.towns.access import Actor
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import Membership, Role
from tests.matters.clerk import moment

examples.register_profile(
    "suite", max_examples=30, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
examples.register_profile("search", examples.get_profile("suite"), max_examples=300, derandomize=False)
examples.load_profile("suite")

read_rulebook = cache(lambda name: law.read_rulebook(name))

SLOW = (
    *("tests/browser/", "tests/routes/test_walk.py", "tests/upgrades/", "tests/manual/test_commands.py"),
    *("tests/backups/test_commands.py", "tests/servers/test_two_servers.py", "tests/cli/test_demo.py"),
)
"""These start a browser, a demo or many processes, and take two thirds of the time."""


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests too. A test that is named runs anyway.")
    parser.addoption(
        "--database-only",
        action="store_true",
        help="Run only the tests that use the database, less those in a browser and those marked same_queries.",
    )


def tries_the_database(item):
    fixtures = set(item.fixturenames)
    uses_it = fixtures & {"db", "transactional_db", "live_server"} or item.get_closest_marker("django_db")
    return bool(uses_it) and "browser" not in fixtures and not item.get_closest_marker("same_queries")


def pytest_collection_modifyitems(config, items):
    # These take the longest, and would otherwise start last.
    items.sort(key=lambda item: item.path.name not in ("test_walk.py", "test_every_page.py"))
    if config.getoption("--database-only"):
        keep(config, items, tries_the_database)
    if not config.getoption("--all") and config.args_source != pytest.Config.ArgsSource.ARGS:
        keep(config, items, lambda item: not item.nodeid.startswith(SLOW))


def keep(config, items, wanted):
    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


def pytest_collection_finish():
    # What is loaded by now lives to the end, so the garbage collector need not search it again and again.
    gc.freeze()


def pytest_sessionstart():
    # Outfall reads neither table, and filling them again after each test that commits takes half a second.
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    post_migrate.disconnect(create_contenttypes)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nNothing may be skipped when CI is set.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def now():
    """The moment at which ``actor`` acts: Monday, March 2, 2026, 10:00 a.m. Eastern. Pages use the real clock."""
    return datetime(2026, 3, 2, 15, tzinfo=UTC)


@pytest.fixture
def set_clock(monkeypatch, settings):
    """Makes pages take the present to be a given Eastern time, at first noon on Wednesday, May 20, 2026."""
    settings.SESSION_COOKIE_AGE = 10**9

    def set_to(text):
        monkeypatch.setattr("django.utils.timezone.now", lambda: moment(text).astimezone(UTC))

    set_to("2026-05-20 12:00")
    return set_to


@pytest.fixture
def password():
    return "culvert heron lantern"


@pytest.fixture
def make_town(db, now, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"
    return lambda name: add_town(read_rulebook(name), now)[0]


@pytest.fixture
def town(make_town):
    return make_town("bolton-ct")


@pytest.fixture
def other_town(make_town):
    return make_town("chicopee-ma")


@pytest.fixture
def make_user(db, password):
    def make(town, role, name=None):
        name = name or f"{role.label} of {town.slug}"
        user = User.objects.create_user(f"{name.replace(' ', '.')}@example.org", name, password)
        Membership.objects.create(town=town, user=user, role=role)
        return user

    return make


@pytest.fixture
def administrator(make_user, town):
    return make_user(town, Role.ADMINISTRATOR, "Ada Alder")


@pytest.fixture
def coordinator(make_user, town):
    return make_user(town, Role.COORDINATOR, "Cole Cedar")


@pytest.fixture
def inspector(make_user, town):
    return make_user(town, Role.INSPECTOR, "Ines Ironwood")


@pytest.fixture
def reader(make_user, town):
    return make_user(town, Role.READ_ONLY, "Reed Rowan")


@pytest.fixture
def outsider(make_user, other_town):
    """The administrator of the other town."""
    return make_user(other_town, Role.ADMINISTRATOR, "Otto Oak")


@pytest.fixture
def actor_for(now):
    return lambda user, town=None: Actor.of(user, town or user.memberships.earliest("pk").town, now)


@pytest.fixture
def actor(coordinator, town, actor_for):
    return actor_for(coordinator, town)


@pytest.fixture
def client_for():
    def signed_in(user):
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return signed_in


@pytest.fixture
def staff_client(client_for, coordinator):
    return client_for(coordinator)


@pytest.fixture
def at_once(transactional_db):
    """Run functions together, each on its own connection. Gives what each returned or raised."""

    def run(*functions):
        start = Barrier(len(functions))

        def call(function):
            start.wait()
            try:
                return function()
            except Exception as error:
                return error
            finally:
                connections.close_all()

        with ThreadPoolExecutor(len(functions)) as pool:
            return list(pool.map(call, functions))

    return run
