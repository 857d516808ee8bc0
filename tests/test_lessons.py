"""Every lesson runs, has a lesson's form, and quotes only what is really on screen."""

import json
import re

import nbformat
import pytest
from nbclient import NotebookClient

from warkit.files.lessons import copy_lessons, shipped_lessons

every_lesson = pytest.mark.parametrize("path", shipped_lessons(), ids=lambda path: path.stem)


def prose(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


@every_lesson
def test_form(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert notebook.metadata.language_info.name == "python"
    for part in ("Goal", "Ages", "Minutes", "Standard"):
        assert f"**{part}:**" in notebook.cells[0].source
    for part in ("**Do:**", "**Ask:**", "**Listen for:**"):
        assert part in prose(notebook)
    assert "## Exit question" in notebook.cells[-1].source
    assert not any(cell.get("outputs") for cell in notebook.cells)


@every_lesson
def test_words_in_curly_quotes_are_on_screen_above_them(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    widgets = notebook.metadata.widgets["application/vnd.jupyter.widget-state+json"]["state"]

    def content(model_id):
        state = widgets[model_id]["state"]
        children = [content(name.removeprefix("IPY_MODEL_")) for name in state.get("children", [])]
        return [state.get("_content"), state.get("value"), children]

    screen = ""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            for quote in re.findall("“(.*?)”", cell.source):
                assert quote in screen
        elif cell.outputs:
            views = [
                out.get("data", {}).get("application/vnd.jupyter.widget-view+json")
                for out in cell.outputs
            ]
            shown = [cell.outputs, [content(view["model_id"]) for view in views if view]]
            screen = json.dumps(shown, ensure_ascii=False)


def test_copying_never_replaces_an_edit(tmp_path):
    first, second, *_ = copy_lessons(tmp_path)
    first.write_text("mine")
    second.unlink()
    assert copy_lessons(tmp_path) == [second]
    assert first.read_text() == "mine"
