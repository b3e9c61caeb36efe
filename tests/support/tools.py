"""Finding the browsers and their tools. A test skips without one, except in CI, where it fails."""

import importlib
import os
import shutil
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)


def required_module(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        missing(f"""There is no module "{name}". Run: pip install -e '.[test,browser]'""")


def required_program(name, *, package):
    path = shutil.which(name)
    if path is None:
        missing(f'"{name}" is not on the PATH. On Debian, install "{package}".')
    return path


def chromium_path():
    name = os.environ.get("MASTERMIND_CHROMIUM", "chromium")
    path = shutil.which(name)
    if path is None:
        missing(f'There is no program "{name}". Install Chromium, or set MASTERMIND_CHROMIUM.')
    return path


def axe_source():
    if not AXE.exists():
        missing('axe-core is not installed. Run "npm ci".')
    return AXE.read_text(encoding="utf-8")
