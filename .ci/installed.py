"""Install Outfall as a town would, and run the demo, a letter and a review away from the checkout.

python3 .ci/installed.py wheel   builds a wheel, and installs it with the versions in requirements.txt
python3 .ci/installed.py git     installs the last commit, with the newest versions that it allows
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
PIP = ["venv/bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
OUTFALL = "venv/bin/outfall"


def run(*command: object) -> str:
    return subprocess.check_output([str(part) for part in command], text=True)


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Failed: {what}")
    print(f"ok: {what}", flush=True)


def from_wheel() -> None:
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", ".", ROOT)
    wheel = next(Path().glob("outfall-*.whl"))
    source = {name.removeprefix("src/") for name in run("git", "-C", ROOT, "ls-files", "src").splitlines()}
    with ZipFile(wheel) as archive:
        missing = sorted(source - set(archive.namelist()))
    expect(not missing, f"the wheel lacks no file of the source {missing or ''}")
    # As constraints they add nothing, so a dependency that the wheel fails to declare is not installed.
    pins = re.findall(r"^(\w.*?) \\$", (ROOT / "requirements.txt").read_text(encoding="utf-8"), re.MULTILINE)
    Path("pins.txt").write_text("\n".join(pins), encoding="utf-8")
    run(*PIP, "install", "--constraint", "pins.txt", wheel)


def from_git() -> None:
    run(*PIP, "install", f"git+{ROOT.as_uri()}")


def try_commands() -> None:
    expect(run(OUTFALL, "--version").startswith("outfall "), "the command knows its version")
    shutil.copy(ROOT / "docs/examples/plan.yaml", ".")
    printed = run(OUTFALL, "review", "plan.yaml", "--pdf", "review.pdf")
    expect("Sample Street Bakery" in printed and Path("review.pdf").read_bytes()[:5] == b"%PDF-", "a plan is reviewed")
    expect("/join/" in run(OUTFALL, "init", "--town", "bolton-ct"), "a town is set up")


def try_demo() -> None:
    with subprocess.Popen([OUTFALL, "demo", "--port", "0"], stdout=subprocess.PIPE, text=True) as demo:
        try:
            printed = ""
            for line in demo.stdout or ():
                printed += line
                if "Ctrl+C" in line:
                    break
            try_pages(signed_in(printed))
        finally:
            demo.terminate()


def signed_in(printed: str) -> Callable[[str], bytes]:
    address, email, password = find(r"(?s)(http://[\d.:]+).*?E-mail: +(\S+)\s+Password: (\S+)", printed.encode())
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def read(path: str, **form: str) -> bytes:
        with browser.open(address + path, urlencode(form).encode() if form else None) as answer:
            return bytes(answer.read())

    (token,) = find(r'name="csrfmiddlewaretoken" value="([^"]+)"', read("/sign-in/"))
    read("/sign-in/", csrfmiddlewaretoken=token, username=email, password=password)
    return read


def find(pattern: str, page: bytes) -> tuple[str, ...]:
    if (found := re.search(pattern, page.decode())) is None:
        sys.exit(f"Failed: nothing matches {pattern} in\n{page.decode()}")
    return found.groups()


def try_pages(read: Callable[[str], bytes]) -> None:
    today = read("/t/mockbury/")
    expect(b"This is a demo" in today, "the demo signs in")
    static = re.findall(r'"(/static/[^"]+)"', (today + read("/t/mockbury/map/")).decode())
    expect(static and all(map(read, static)), "styles and scripts are served")
    (letter,) = find(r'href="(/t/mockbury/letters/\d+/)"', read("/t/mockbury/letters/?show=all"))
    expect(read(f"{letter}pdf/")[:5] == b"%PDF-" and read(f"{letter}word/")[:2] == b"PK", "a letter is written")
    (plan,) = find(r'href="(/t/mockbury/plans/\d+/)"', read("/t/mockbury/plans/"))
    expect(b"Findings" in read(plan), "a plan's findings open")


def main(arguments: list[str]) -> None:
    if (install := {"wheel": from_wheel, "git": from_git}.get(" ".join(arguments))) is None:
        sys.exit(__doc__)
    for name in [name for name in os.environ if name.startswith(("OUTFALL_", "PYTHONPATH", "DJANGO_"))]:
        del os.environ[name]
    with TemporaryDirectory(prefix="outfall-installed-") as folder:
        os.chdir(folder)
        os.environ["OUTFALL_HOME"] = f"{folder}/home"
        run(sys.executable, "-m", "venv", "venv")
        install()
        try_commands()
        try_demo()


if __name__ == "__main__":
    main(sys.argv[1:])
