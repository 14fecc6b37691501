"""Make `.venv` if it is missing or older than `pyproject.toml`, then run a module in it.

Usage: environment.py EXTRAS MODULE [ARGS...]. Standard output belongs to the module alone.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> bool:
    """Whether all is there."""
    stamp = VENV / f"installed-{extras or 'base'}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return True
    print("Installing gamehall into .venv; later starts are immediate.", file=sys.stderr)
    target = f"{ROOT}[{extras}]" if extras else str(ROOT)
    if uv := shutil.which("uv"):
        create = [uv, "venv", "-q", "--seed", "--allow-existing", "--python", sys.executable, str(VENV)]
        fill = [uv, "pip", "install", "-q", "--compile-bytecode", "--python", str(PYTHON), "-e", target]
    else:
        create = [sys.executable, "-m", "venv", str(VENV)]
        fill = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target]
    for command in (create, fill, [str(PYTHON), "-m", "compileall", "-q", str(ROOT / "src")]):
        if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            return False
    stamp.write_text(wanted)
    (VENV / "installed-base").write_text(wanted)
    return True


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what meets an old Python
        sys.exit(f"gamehall needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    # A simulation gives the same answer without "fast", and numba comes late to each new Python.
    needed = ",".join(extra for extra in sys.argv[1].split(",") if extra != "fast")
    if not any(map(install, dict.fromkeys([sys.argv[1], needed]))):
        sys.exit("gamehall could not be installed; the lines above say why.")
    command = [str(PYTHON), "-m", *sys.argv[2:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
