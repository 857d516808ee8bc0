"""A class's saved results, side by side."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from ..engine.errors import WarkitError, explains_options
from ..engine.piles import as_list
from ..engine.saving import PathLike, as_path, save_text
from ..files.report_html import report_html
from ..files.results_files import SUFFIXES, class_csv, read_results
from ..files.tables import read_bytes
from ..teaching.class_results import Answer, without_repeats
from .downloads import download_link

_MAX_FILES = 10_000


class ClassReport(widgets.VBox):  # type: ignore[misc]
    """Reads the files that pupils made with "Save my results": a folder, a list, or uploads.

    answers:  every first answer, once each, with its `nickname`.
    problems: why each unread file was not read, by its name.
    """

    @explains_options
    def __init__(self, files_or_folder: PathLike | Iterable[PathLike] | None = None) -> None:
        paths = _paths(files_or_folder)
        self.answers: list[Answer] = []
        self.problems: dict[str, str] = {}
        self._report, self._download = widgets.HTML(layout={"min_width": "0"}), widgets.HTML()
        self._upload = widgets.FileUpload(
            description="Add results files",
            accept=",".join(SUFFIXES),
            multiple=True,
            layout={"width": "16em", "height": "44px"},
        )
        super().__init__([self._upload, self._report, self._download])
        self._upload.observe(self._take_uploads, "value")
        self._add([(path.name, partial(read_bytes, path)) for path in paths])

    def to_csv(self, path: PathLike = "class-report.csv") -> Path:
        """Save one row a pupil, with one column a pair."""
        return save_text(path, class_csv(self.answers), (".csv",))

    def _take_uploads(self, change: Any) -> None:
        self._add([(file["name"], partial(bytes, file["content"])) for file in change.new])

    def _add(self, files: list[tuple[str, Callable[[], bytes]]]) -> None:
        for name, _ in files:
            self.problems.pop(name, None)
        for name, read in files:
            try:
                self.answers += read_results(read())
            except WarkitError as error:
                self.problems[name] = str(error)
        self.answers = without_repeats(self.answers)
        self._report.value = report_html(self.answers, self.problems)
        if self.answers:
            table = class_csv(self.answers)
            self._download.value = download_link(
                "Download as CSV", "class-report.csv", "text/csv", table
            )

    def __repr__(self) -> str:
        return f"<ClassReport of {len(self.answers)} answers, {len(self.problems)} files not read>"


def _paths(given: PathLike | Iterable[PathLike] | None) -> list[Path]:
    if given is None:
        return []
    items = [given] if isinstance(given, str | os.PathLike) else given
    paths = []
    for path in map(as_path, as_list(items, _MAX_FILES, "files", "['ana.csv', 'ben.csv']")):
        # Learning platforms put each pupil's file in a folder of its own.
        inside = [*path.glob("*"), *path.glob("*/*")]
        wanted = [file for file in inside if file.is_file() and not _is_clutter(file, path)]
        paths += sorted(wanted) if path.is_dir() else [path]
    return paths


def _is_clutter(file: Path, folder: Path) -> bool:
    hidden = any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    return hidden or file.suffix == ".ipynb"
