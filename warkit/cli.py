"""The `warkit` command."""

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from .engine.errors import WarkitError
from .files.lessons import copy_lessons, shipped_lessons


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = _parser().parse_args(arguments[:split])
    options.passed_on = arguments[split + 1 :]
    try:
        return int(options.run(options))
    except WarkitError as error:
        print(f"warkit: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="warkit", description="Teach with the card game War.")
    parser.add_argument("--version", action="version", version=version("warkit"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    lab = commands.add_parser(
        "lab",
        help="open the lessons in JupyterLab",
        epilog="Anything after -- goes to JupyterLab: warkit lab -- --port 9000",
    )
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("warkit-lessons"),
        help="where your copy of the lessons is kept (default: warkit-lessons)",
    )
    lab.set_defaults(run=_lab)
    return parser


def _lab(options: argparse.Namespace) -> int:
    _need("jupyterlab", extra="lab")
    folder = options.folder.expanduser().resolve()
    copied, lessons = copy_lessons(folder), shipped_lessons()
    kept = len(lessons) - len(copied)
    print(f"Lessons are in {folder}: {len(copied)} copied, {kept} left as they were.", flush=True)
    command = [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{lessons[0].name}",
        *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        *options.passed_on,
    ]
    if os.name == "posix":
        # Becoming JupyterLab leaves Ctrl-C, and its question about shutting down, to JupyterLab.
        os.execv(sys.executable, command)
    return subprocess.call(command)


def _need(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise WarkitError(
            f"This needs {module}, which is not installed. "
            f'In the warkit folder, run: pip install ".[{extra}]"'
        )
