"""Each page's ``sh`` blocks run in a shell, in order, in a copy of a small installation."""

import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from zipfile import ZipFile

import numpy as np
import pytest
import shapely
from pyogrio import raw

from outfall.web.https import certificates
from tests.cli.server import serving
from tests.manual.pages import FENCE, PAGES, ROOT, commands, text_of

ELSEWHERE = {
    "curl ": "tests/api/test_manual.py and tests/open311/test_posting.py",
    "python3 run.py ": "tests/test_run.py",
    "pip install ": ".ci/installed.py",
    "python benchmarks/": "they take minutes",
    "python -m benchmarks.": "they take minutes",
}
INSTALL = """
from datetime import UTC, datetime
from outfall import law
from outfall.web import site
site.start()
from outfall.web.accounts.models import User
from outfall.web.towns.actions import add_town
from outfall.web.towns.models import Membership, Role
pat = User.objects.create_user("pat@example.org", "Pat Example")
for name in ("bolton-ct", "chicopee-ma"):
    town, _ = add_town(law.read_rulebook(name), datetime.now(UTC))
    Membership.objects.create(town=town, user=pat, role=Role.ADMINISTRATOR)
"""


def run_here(page):
    return [line for line in commands(page) if not line.startswith(tuple(ELSEWHERE))]


def environment(folder):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("OUTFALL_", "DJANGO_"))}
    return env | {"OUTFALL_HOME": str(folder / "home")}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """A folder with an installation, and the files that the manual takes its reader to have."""
    folder = tmp_path_factory.mktemp("desk")
    subprocess.run([sys.executable, "-c", INSTALL], env=environment(folder), check=True)
    examples = shutil.copytree(ROOT / "docs/examples", folder / "docs/examples")
    (folder / "revised.yaml").write_text((examples / "plan.yaml").read_text().replace("revision: 1", "revision: 2"))
    fields = [np.array(["CB-1"], dtype=object), np.array([2])]
    spot = shapely.to_wkb([shapely.Point(-72.434, 41.769)])
    raw.write(folder / "basins.shp", spot, fields, ["BasinNo", "Type"], geometry_type="Point", crs="EPSG:4326")
    with ZipFile(folder / "basins.zip", "w") as archive:
        for ending in ("shp", "shx", "dbf", "prj"):
            archive.write(folder / f"basins.{ending}", f"basins.{ending}")
    certificates.own_context(folder, ["localhost"], datetime.now(UTC))
    for name in ("fullchain.pem", "privkey.pem"):
        shutil.copy(folder / "https/server.pem", folder / name)
    return folder


@pytest.mark.parametrize("page", list(filter(run_here, PAGES)))
def test_a_pages_commands_work(page, desk, tmp_path, monkeypatch):
    monkeypatch.chdir(folder := shutil.copytree(desk, tmp_path / "desk"))
    env = environment(folder)
    for line in run_here(page):
        if line.startswith("outfall serve"):
            # On free ports, and on this machine only.
            options = re.sub(r"--https( \d+)?", "--https 0 --host 127.0.0.1", line).split()[2:]
            with serving(env, "://", "serve", *options) as printed:
                assert "://" in printed, line
        else:
            script = f'outfall() {{ "$0" -m outfall "$@"; }}; set -e -o pipefail; {line}'
            done = subprocess.run(["bash", "-c", script, sys.executable], env=env, capture_output=True, text=True)
            assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"


@pytest.mark.parametrize("page", PAGES)
def test_no_command_escapes_in_a_block_of_no_language(page):
    assert [block for kind, block in FENCE.findall(text_of(page)) if not kind and "outfall " in block] == []
