import os
import re
import subprocess
import sys

import pytest


@pytest.fixture
def init(tmp_path):
    env = {**os.environ, "OUTFALL_HOME": str(tmp_path / "home"), "OUTFALL_DATABASE_URL": ""}
    command = [sys.executable, "-c", "from outfall.cli import main; main()", "init"]
    return lambda *args: subprocess.run([*command, *args], env=env, input="", capture_output=True, text=True)


def links(result):
    return re.findall(r"http://127.0.0.1:8000/join/\S+", result.stdout)


def test_init_can_be_run_again_to_add_a_town(init, tmp_path):
    first = init("--town", "bolton-ct", "--admin", "ada@example.org")
    assert links(first) == [first.stdout.split()[-1]]
    second = init("--town", "bolton-ct", "--town", "chicopee-ma")
    assert "Town of Bolton is already set up" in second.stdout
    assert len(links(second)) == 2
    assert links(second)[0] == links(first)[0]
    if os.name == "posix":
        assert not any(path.stat().st_mode & 0o077 for path in [tmp_path / "home", *(tmp_path / "home").iterdir()])


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "--town: Name a town"),
        (["--town", "bolton-cx"], "bolton-ct"),
        (["--town", "bolton-ct", "--admin", "ada"], "--admin: Enter a valid"),
    ],
)
def test_bad_input_is_named_without_a_prompt_or_a_traceback(init, args, cause):
    result = init(*args)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_the_command_line_loads_without_django():
    code = "import sys, outfall.cli; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
