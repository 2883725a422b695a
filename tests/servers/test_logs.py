import logging
import re

import pytest
from django.test import Client

from outfall.readers.errors import InputError
from outfall.web.matters.actions import open_case
from outfall.web.servers import logs

pytestmark = pytest.mark.same_queries


@pytest.fixture
def written(tmp_path, monkeypatch):
    """What the site's own handler writes from now on."""
    (handler,) = (one for one in logging.getLogger().handlers if isinstance(one, logs.LogFile))
    monkeypatch.setattr(handler, "baseFilename", str(path := tmp_path / "outfall.log"))
    return lambda: path.read_text(encoding="utf-8")


def test_a_request_has_one_line_with_no_secret_and_nothing_typed(staff_client, written, coordinator, actor):
    case = open_case(actor, place="1 Mill Lane", summary="Oil")
    answer = staff_client.get(f"/t/bolton-ct/cases/{case.pk}/?q=Quentin")
    line = (
        rf"\S+Z INFO {answer['X-Request-ID']} GET /t/bolton-ct/cases/{case.pk}/ 200 \d+ ms account={coordinator.pk}\n"
    )
    assert re.fullmatch(line, written())
    shown = {
        "/r/HUSH-HUSH/letters/7/": "/r/[code]/letters/7/",
        "/r/123456/": "/r/[code]/",
        "/report/bolton-ct/r/HUSH/": "/report/bolton-ct/r/[code]/",
        "/join/HUSH/": "/join/[token]/",
        "/calendar/HUSH.ics": "/calendar/[token].ics",
        "/open311/v2/requests/HUSH.json?api_key=HUSH": "/open311/v2/requests/",
        "/HUSH%0AERROR": "[no page]",
    }
    for path in shown:
        Client().get(path)
    Client(enforce_csrf_checks=True).post("/sign-in/?HUSH", headers={"Origin": "https://HUSH"})
    assert re.findall(r"GET (.*) \d+ \d+ ms account=-", written()) == list(shown.values())
    assert "POST /sign-in/ was refused (csrf)." in written() and "HUSH" not in written()


def test_sign_ins_and_lockouts_name_only_the_number_of_the_account(written, coordinator, password, settings):
    settings.AXES_FAILURE_LIMIT = 2
    for email, typed in [(coordinator.email, password), (password, "x"), *[(coordinator.email, "wrong")] * 2]:
        Client().post("/sign-in/", {"username": email, "password": typed})
    for event in (
        f"Signed in: account={coordinator.pk}",
        "refused: account=unknown",
        f"Locked out: account={coordinator.pk}",
    ):
        assert f"{event} from=127.0.0.1\n" in written()
    assert password not in written() and "example.org" not in written()


def test_an_error_page_gives_the_reference_of_its_traceback(written, staff_client, monkeypatch):
    name = "Quentin Quince"
    monkeypatch.setattr("outfall.web.matters.views.cases.render", lambda *_, **__: int(name))
    staff_client.raise_request_exception = False
    page = staff_client.get("/t/bolton-ct/cases/new/")
    assert page.status_code == 500 and f"<strong>{page['X-Request-ID']}</strong>" in page.text
    assert f"ERROR {page['X-Request-ID']} GET /t/bolton-ct/cases/new/ failed.\n  ValueError\n" in written()
    assert "matters/views/cases.py:" in written() and name not in written()


def test_nothing_in_a_message_starts_a_line_or_names_an_address(written, monkeypatch):
    # A lone surrogate in pytest's own capture cannot be sent back from a worker.
    root = logging.getLogger()
    monkeypatch.setattr(root, "handlers", [one for one in root.handlers if isinstance(one, logs.LogFile)])
    logging.getLogger("outfall.test").warning("%s", "550 <quentin@example.org>\r\n2026 ERROR \x1b[2J\u2028\udc80")
    assert written().endswith(" WARNING - 550 <[address]>\\r\\n2026 ERROR \\x1b[2J\\u2028\\udc80\n")


def test_the_newest_six_files_are_kept_and_a_lost_folder_is_no_error(tmp_path, capsys):
    handler = logs.LogFile(tmp_path / "logs/outfall.log", most_bytes=4)
    for number in range(15):
        handler.handle(logging.makeLogRecord({"msg": f"{number:x}"}))
    kept = {path.name.removeprefix("outfall.log"): path.read_text().split() for path in (tmp_path / "logs").iterdir()}
    assert kept == {"": ["e"], ".1": ["c", "d"], ".2": ["a", "b"], ".3": ["8", "9"], ".4": ["6", "7"], ".5": ["4", "5"]}
    logs.LogFile(tmp_path / "no/such/outfall.log").handle(logging.makeLogRecord({"msg": "lost"}))
    assert capsys.readouterr().err == ""


def test_the_level_is_checked_and_leaves_libraries_quiet(tmp_path):
    made = logs.configuration(tmp_path, " Debug ")
    assert made["loggers"]["outfall"]["level"] == "DEBUG" and "level" not in made["root"]
    with pytest.raises(InputError, match=r"OUTFALL_LOG_LEVEL.*debug, info, warning, error"):
        logs.configuration(tmp_path, "loud")
