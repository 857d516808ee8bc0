"""Getting notebooks ready for the site."""

import json
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from ...engine.errors import WarkitError
from .running import run

_LITE_METADATA = {
    "kernelspec": {"name": "python", "display_name": "Python (Pyodide)", "language": "python"},
    "language_info": {"name": "python"},  # Without this, Lite stops at "Select Kernel".
}


@dataclass(frozen=True)
class Lesson:
    """`facts` holds whichever of Goal, Ages, Minutes and Standard the notebook gives in bold."""

    path: Path
    title: str
    facts: dict[str, str]


def notebooks_in(folder: Path) -> list[Path]:
    found = sorted(path for path in folder.glob("*.ipynb") if not path.name.startswith("."))
    if not found:
        raise WarkitError(f"There are no notebooks in {folder}. Name a folder of .ipynb files.")
    return found


def stage_lesson(path: Path, folder: Path) -> Lesson:
    """Copy a notebook and the files beside it that it names in quotes or links to.

    Outputs and other files are left behind, since they could hold pupils' results.
    """
    try:
        notebook = json.loads(path.read_text(encoding="utf-8-sig"))
        sources = [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]]
    except (ValueError, KeyError, TypeError) as error:
        raise WarkitError(
            f"{path} is not a notebook that can be read. Save it again from JupyterLab, "
            "or move it out of the folder."
        ) from error
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    folder.mkdir(parents=True, exist_ok=True)
    staged = folder / path.name
    staged.write_text(json.dumps(notebook | {"metadata": _LITE_METADATA}), encoding="utf-8")

    named = {
        name for _, text in sources for name in re.findall(r"""(?=["'(]([^"'()\n]+)["')])""", text)
    }
    for file in path.parent.iterdir():
        if file.name in named and file.is_file() and file.suffix != ".ipynb":
            shutil.copyfile(file, folder / file.name)

    prose = "\n".join(text for kind, text in sources if kind == "markdown")
    title = re.search(r"^# +(.+)", prose, re.MULTILINE)
    facts = re.findall(r"\*\*(Goal|Ages|Minutes|Standard):\*\*([^·\n]+)", prose)
    return Lesson(
        staged, title[1] if title else path.stem, {name: fact.strip() for name, fact in facts[::-1]}
    )


def save_first_activity(lesson: Lesson, page: Path, scratch: Path) -> None:
    """Run a lesson up to its first activity, if it has one, and save that as `page`."""
    # In a copy of the folder, so that whatever the lesson writes stays out of the site.
    shutil.copytree(lesson.path.parent, scratch, dirs_exist_ok=True)
    run(
        [sys.executable, "-m", f"{__package__}.first_activity", lesson.path, page],
        cwd=scratch,
        failed=f"{lesson.path.name} stopped before its first activity.",
        fix='So it has no "Play now". Run it in JupyterLab to mend it.',
        seconds=120,
    )
