"""Set up, then run every linter, type checker and test. Other arguments go to pytest."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from .checkout import ROOT, Checkout
from .commands import Command
from .console import SetupError
from .mirrors import HUGGING_FACE, NPM, PYPI, take_mirror_options
from .provision import provide_tools
from .tools import under_ci

# The set-up scripts import their neighbours by bare name and the prose fit by package, so mypy takes them apart.
_PYTHON_CHECKS = [
    "ruff check",
    "ruff format --check",
    "mypy",
    "mypy scripts hatch_build.py --exclude prose",
    "mypy -m scripts.fit_prose",
    "lint-imports",
]
_FRONTEND_CHECKS = ["lint", "typecheck", "test"]
_MOST_WORKERS = 4  # each may start its own browser, database and model server


def main() -> int:
    pytest_arguments = take_mirror_options(__doc__, PYPI, NPM, HUGGING_FACE)
    checkout = Checkout(ROOT)
    with checkout.locked(), ThreadPoolExecutor() as meanwhile:
        checkout.install(dev=True)
        tools = meanwhile.submit(provide_tools, checkout.environment.python)  # mostly downloads
        failed = failures({"npm run build": checkout.build_workbench, **_checks(checkout)})
        missing = [tool.name for tool in tools.result()]
    status, summary = _run_pytest(checkout, pytest_arguments)
    if status:
        failed.append("pytest")
    return conclude(failed, missing, summary)


def failures(checks: Mapping[str, Callable[[], None]]) -> list[str]:
    """Run them all, and name those that failed. Each has printed its own reasons."""
    failed = []
    for name, check in checks.items():
        print(f"\n== {name}", flush=True)
        try:
            check()
        except SetupError:
            failed.append(name)
    return failed


def conclude(failed: Sequence[str], missing_tools: Sequence[str], pytest_summary: str) -> int:
    """Say what went wrong, if anything did, leaving pytest's summary as the last line. Returns the exit status."""
    if under_ci():
        failed = [*failed, *(f"installing {name}" for name in missing_tools)]
    elif missing_tools:
        print(f"\nSKIPPED the tests that need: {', '.join(missing_tools)}")
    if failed:
        print(f"\nFAILED: {', '.join(failed)}")
    if failed or missing_tools:
        print(pytest_summary)
    return 1 if failed else 0


def _checks(checkout: Checkout) -> dict[str, Callable[[], None]]:
    commands = {}
    for line in _PYTHON_CHECKS:
        program, *arguments = line.split()
        commands[line] = Command([checkout.environment.program(program), *arguments], ROOT)
    for script in _FRONTEND_CHECKS:
        commands[f"npm run {script}"] = checkout.workbench.npm("run", script)
    return {name: command.run for name, command in commands.items()}


def _run_pytest(checkout: Checkout, arguments: Sequence[str]) -> tuple[int, str]:
    print("\n== pytest", flush=True)
    options = [
        f"--numprocesses={min(os.cpu_count() or 1, _MOST_WORKERS)}",
        "--dist=loadfile",
        "--no-loadscope-reorder",
        "-ra",
    ]
    if sys.stdout.isatty():
        options.append("--color=yes")
    cached = {"PYTHONDONTWRITEBYTECODE": ""}  # or each process that a test starts compiles the package anew
    command = Command([checkout.environment.program("pytest"), *options, *arguments], ROOT, cached)
    status, output = command.watch("stdout")
    return status, output.decode("ascii", "replace").rstrip().rpartition("\n")[2]
