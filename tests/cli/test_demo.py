import os
import re
from datetime import date, timedelta
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.cli.server import serving
from tests.exports.walking import export_every_list


def test_the_printed_sign_in_opens_every_case_and_real_data_is_left_alone(tmp_path):
    real, scratch = tmp_path / "real", tmp_path / "scratch"
    scratch.mkdir()
    env = {**os.environ, "OUTFALL_HOME": str(real), "OUTFALL_DATABASE_URL": "postgres:///real", "TMPDIR": str(scratch)}
    with serving(env, until="Ctrl+C", command="demo") as printed:
        address, browser = (
            re.search(r"http://[\d.:]+", printed)[0],
            build_opener(ProxyHandler({}), HTTPCookieProcessor()),
        )

        def read(path, form=None):
            return browser.open(address + path, form and urlencode(form).encode()).read().decode()

        token = re.search(r'name="csrfmiddlewaretoken" value="([^"]+)"', read("/sign-in/"))[1]
        email, password = re.search(r"E-mail: +(\S+)\s+Password: (\S+)", printed).groups()
        read("/sign-in/", {"csrfmiddlewaretoken": token, "username": email, "password": password})
        for town in ("exampleton", "mockbury", "fictionville"):
            today = read(f"/t/{town}/")
            assert "This is a demo" in today and "status-overdue" in today and "Mine" in today
            cases = set(re.findall(rf'href="(/t/{town}/cases/\d+/)"', read(f"/t/{town}/cases/?show=all")))
            assert len(cases) >= 6 and all("Timeline" in read(case) for case in cases)
        july = date.today() - timedelta(190)
        assert "lb an acre" in read(f"/t/mockbury/reports/{july.year}/figures/phosphorus_ever/")
        lists = export_every_list(lambda path: browser.open(address + path).read())
        assert {route for route, rows in lists.items() if not rows} <= {"maps:unplaced"}
        assert len(list(scratch.iterdir())) == 1
    assert not real.exists() and not list(scratch.iterdir())
