"""run.py in a made-up clone whose project needs nothing from a package index."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

RUN = Path(__file__).parents[1] / "run.py"
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    name, info = "outfall-1-py3-none-any.whl", "outfall-1.dist-info/"
    with zipfile.ZipFile(f"{wheel_directory}/{name}", "w") as wheel:
        wheel.write("echo.py")
        wheel.writestr("pytest.py", "import echo; echo.main()")
        wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: outfall\\nVersion: 1\\n")
        wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(info + "entry_points.txt", "[console_scripts]\\noutfall = echo:main\\n")
        wheel.writestr(info + "RECORD", "")
    return name
"""
ECHO = """
import json, os, sys

def main():
    print(json.dumps({"arguments": sys.argv[1:], "prefix": sys.prefix, "folder": os.getcwd()}), flush=True)
    sys.stdin.read()
    sys.exit(7)
"""


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a clone")
    shutil.copy(RUN, folder)
    files = {"pyproject.toml": PYPROJECT, "backend.py": BACKEND, "echo.py": ECHO}
    for name, text in {**files, "requirements.txt": "", "requirements-dev.txt": "# more\n"}.items():
        (folder / name).write_text(text)
    first = run(folder, "test")
    assert first.returncode == 7, first.stderr
    return folder


def run(clone, *arguments):
    command = [sys.executable, clone / "run.py", *arguments]
    environment = {**os.environ, "PIP_NO_INDEX": "1"}
    return subprocess.run(command, cwd=clone.parent, env=environment, input="", capture_output=True, text=True)


def test_demo_gets_its_arguments_and_what_is_installed_is_not_installed_again(clone):
    result = run(clone, "demo", "--port", "8123")
    assert (result.returncode, result.stderr) == (7, "")
    assert json.loads(result.stdout)["arguments"] == ["demo", "--port", "8123"]
    assert Path(json.loads(result.stdout)["prefix"]) == clone / ".venv"


def test_pytest_runs_in_the_project_and_finds_a_file_named_from_elsewhere(clone):
    seen = json.loads(run(clone, "test", "-k", "a or b", f"{clone.name}/echo.py::main").stdout)
    assert seen["arguments"] == ["-k", "a or b", f"{clone / 'echo.py'}::main"]
    assert Path(seen["folder"]) == clone


def test_terminating_the_script_stops_the_server(clone):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, clone / "run.py", "demo"], **pipes) as process:
        assert process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        process.wait()
        # A server that lived on would still be reading this pipe.
        with pytest.raises(OSError):
            os.write(process.stdin.fileno(), b"\n")


def test_changed_requirements_are_installed_and_a_failed_install_is_begun_afresh(clone):
    (clone / "requirements.txt").write_text("not a requirement\n")
    failed = run(clone, "demo")
    assert failed.returncode == 1
    assert "The install failed" in failed.stderr
    assert "Traceback" not in failed.stderr

    (clone / "requirements.txt").write_text("")
    (clone / ".venv" / "half-a-package").touch()
    assert run(clone, "test").returncode == 7
    assert not (clone / ".venv" / "half-a-package").exists()


@pytest.mark.parametrize(("arguments", "status"), [([], 2), (["serve"], 2), (["--help"], 0)])
def test_anything_else_prints_the_usage(tmp_path, arguments, status):
    shutil.copy(RUN, tmp_path)
    result = run(tmp_path, *arguments)
    assert result.returncode == status
    assert "python3 run.py demo [--port N]" in result.stdout + result.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(
    ("setup", "advice"),
    [("sys.version_info = (3, 10, 0)", "needs Python 3.11 or later"), ("pass", "apt install python3-venv")],
)
def test_a_python_that_will_not_do_gets_advice(tmp_path, setup, advice):
    for name in ("run.py", "pyproject.toml", "requirements.txt"):
        shutil.copy(RUN.with_name(name), tmp_path)
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    script = f"import runpy, sys; {setup}; runpy.run_path('run.py', run_name='__main__')"
    result = subprocess.run([sys.executable, "-c", script, "demo"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert advice in result.stderr
    assert "Traceback" not in result.stderr
