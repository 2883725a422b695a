"""Run Outfall from a clone, in an environment that this script sets up in .venv.

python3 run.py demo [--port N]     serve the made-up towns
python3 run.py test [pytest args]  run the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
OUTFALL = PYTHON.with_name("outfall.exe" if WINDOWS else "outfall")
STAMP = VENV / "outfall-installed.txt"
UNFINISHED = VENV / "outfall-unfinished"
OLDEST = (3, 11)


def succeeds(*command: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call([str(part) for part in command], stdout=output, stderr=output) == 0
    except OSError:
        return False


def fingerprint(requirements: str) -> str:
    # The folder counts too: an environment that was moved or copied still points at the old one.
    inputs = [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes(), (ROOT / requirements).read_bytes()]
    return hashlib.sha256(b"\0".join(inputs)).hexdigest()


def create_environment() -> None:
    if not succeeds(sys.executable, "-c", "import venv, ensurepip", quiet=True):
        sys.exit("This Python lacks its venv module. On Debian or Ubuntu, run: sudo apt install python3-venv")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not create {VENV}. Check that you may write there and that the disk has room.")


def install(requirements: str) -> None:
    """Bring .venv up to date with ``requirements`` and the project, unless it already is."""
    wanted = fingerprint(requirements)
    runs = succeeds(PYTHON, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST})", quiet=True)
    # An install that was cut short can leave half a package, which pip would take for a whole one.
    sound = runs and not UNFINISHED.exists()
    if sound and OUTFALL.exists() and STAMP.exists() and wanted in STAMP.read_text().split():
        return
    print("Setting up Outfall in .venv. The first time takes a minute or two.", file=sys.stderr, flush=True)
    # An environment that another tool made may lack pip, which is no reason to throw it away.
    if not (sound and any(succeeds(PYTHON, "-m", *tool, quiet=True) for tool in (["pip", "-V"], ["ensurepip"]))):
        create_environment()
    UNFINISHED.touch()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    if not (succeeds(*pip, "--require-hashes", "-r", ROOT / requirements) and succeeds(*pip, "--editable", ROOT)):
        sys.exit("The install failed, for the reason above. Check the internet connection and run this again.")
    # The development requirements include the runtime ones.
    STAMP.write_text(f"{wanted}\n{fingerprint('requirements.txt')}\n")
    UNFINISHED.unlink()


def hand_over(command: "list[str]") -> int:
    """Become ``command``, so that Ctrl-C and SIGTERM reach it. Windows cannot, but sends Ctrl-C to both."""
    if not WINDOWS:
        os.execv(command[0], command)
    with subprocess.Popen(command) as child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return child.wait()


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST:
        sys.exit(f"Outfall needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org/downloads.")
    if arguments[:1] == ["demo"]:
        install("requirements.txt")
        return hand_over([str(OUTFALL), *arguments])
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        # A test named from another folder must still be found from the project's.
        rest = [os.fspath(Path.cwd() / word) if names_a_test(word) else word for word in arguments[1:]]
        os.chdir(ROOT)
        return hand_over([str(PYTHON), "-m", "pytest", *rest])
    asked = arguments[:1] in (["-h"], ["--help"])
    print(__doc__, file=sys.stdout if asked else sys.stderr)
    return 0 if asked else 2


def names_a_test(word: str) -> bool:
    path = word.split("::")[0]
    return path.endswith(".py") and Path(path).is_file()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Outfall could not start: {error}")
