"""The `warkit` command."""

import argparse
import json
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
    except (WarkitError, OSError) as error:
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
        type=_path,
        default="warkit-lessons",
        help="where your copy of the lessons is kept (default: warkit-lessons)",
    )
    lab.set_defaults(run=_lab)

    site = commands.add_parser("site", help="build an offline JupyterLite site of the lessons")
    site.add_argument("out", type=_path, metavar="OUT", help="the folder to build it in")
    site.add_argument(
        "--lessons",
        type=_path,
        metavar="DIR",
        help="use your own notebooks; each is run up to its first activity",
    )
    site.add_argument("--pyodide", metavar="PATH_OR_URL", help="a Pyodide archive or folder")
    site.add_argument("--serve", action="store_true", help="then preview it on this machine")
    site.set_defaults(run=_site)

    wheels = commands.add_parser("wheels", help="add warkit to a JupyterLite site of your own")
    wheels.add_argument("folder", type=_path, help="the folder in which you build that site")
    wheels.set_defaults(run=_wheels)
    return parser


def _lab(options: argparse.Namespace) -> int:
    _need("jupyterlab", extra="lab")
    folder = options.folder
    copied, lessons = copy_lessons(folder), shipped_lessons()
    kept = len(lessons) - len(copied)
    _tell(f"Lessons are in {folder}: {len(copied)} copied, {kept} left as they were.")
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


def _site(options: argparse.Namespace) -> int:
    if sys.version_info < (3, 11):
        raise WarkitError("Building a site needs Python 3.11 or newer. Get it from python.org.")
    _need("jupyterlite_pyodide_kernel", extra="lite")
    from .files.site.build import build_site
    from .files.site.preview import preview_server
    from .files.site.staging import notebooks_in

    notebooks = notebooks_in(options.lessons) if options.lessons else shipped_lessons()
    build_site(options.out, notebooks, options.pyodide, _tell)
    _tell(f"The site is in {options.out}. Copy that folder to any web server.")
    if options.serve:
        with preview_server(options.out) as server:
            _tell(f"Preview: http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)")
            server.serve_forever()
    return 0


def _wheels(options: argparse.Namespace) -> int:
    _need("platformdirs", extra="lite")
    from .files.site.wheels import add_warkit_wheels

    extensions = [f"pypi/{wheel.name}" for wheel in add_warkit_wheels(options.folder / "pypi")]
    _tell(f"The wheels are in {options.folder / 'pypi'}. Add this to jupyter_lite_config.json:")
    _tell(json.dumps({"LiteBuildConfig": {"federated_extensions": extensions}}, indent=2))
    return 0


def _path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _tell(text: str) -> None:
    print(text, flush=True)


def _need(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise WarkitError(
            f"This needs {module}, which is not installed. "
            f'In the warkit folder, run: pip install ".[{extra}]"'
        )
