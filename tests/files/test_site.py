"""Building a site, short of the browser. Downloads go to a loopback server only."""

import io
import json
import sys
import tarfile
from pathlib import Path

import nbformat
import pytest

from tests.serving import served
from warkit import WarkitError
from warkit.cli import main
from warkit.files.site import build, runtime
from warkit.files.site.front_page import write_front_page
from warkit.files.site.staging import save_first_activity, stage_lesson

needs_lite = pytest.mark.skipif(sys.version_info < (3, 11), reason="a site needs Python 3.11")


@pytest.fixture(autouse=True)
def empty_cache_and_no_npm(tmp_path, monkeypatch):
    monkeypatch.setenv("WARKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(runtime, "RELEASE_URL", "http://127.0.0.1:1/unset")


def archive(path, version=runtime.VERSION, files=runtime.FILES):
    with tarfile.open(path, "w:bz2") as tar:
        for name in files:
            content = f'var version="{version}"'.encode()
            member = tarfile.TarInfo(f"pyodide/{name}")
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return path


def test_without_node_the_release_is_downloaded_once(tmp_path, monkeypatch):
    archive(tmp_path / "core.tar.bz2")
    with served(tmp_path) as url:
        monkeypatch.setattr(runtime, "RELEASE_URL", f"{url}/core.tar.bz2")
        runtime.get_runtime(None, tmp_path / "first", print)
    runtime.get_runtime(None, tmp_path / "second", print)
    runtime.get_runtime(str(tmp_path / "second"), tmp_path / "third", print)
    assert {path.name for path in (tmp_path / "third").iterdir()} == set(runtime.FILES)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent", "could not be downloaded.*404"),
        ("old", "is not Pyodide 314"),
        ("partial", "lacks pyodide-lock.json"),
        ("cut", "not a whole Pyodide archive"),
    ],
)
def test_a_bad_download_is_explained_and_not_cached(tmp_path, name, message):
    archive(tmp_path / "old", version="0.27.0")
    archive(tmp_path / "partial", files=runtime.FILES[:-1])
    (tmp_path / "cut").write_bytes(archive(tmp_path / "whole").read_bytes()[:90])
    with served(tmp_path) as url, pytest.raises(WarkitError, match=f"{message}.*--pyodide"):
        runtime.get_runtime(f"{url}/{name}", tmp_path / "out", print)
    assert list((tmp_path / "cache").iterdir()) == []


@needs_lite
def test_the_runtime_is_the_kernels():
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    assert runtime.VERSION == PYODIDE_VERSION


@needs_lite
@pytest.mark.parametrize(
    ("file", "message"), [("mine.txt", "did not make"), (build.MARKER, "nope")]
)
def test_a_folder_is_left_whole(tmp_path, capsys, file, message):
    out = tmp_path / "site"
    out.mkdir()
    (out / file).write_text("kept")
    assert main(["site", str(out), "--pyodide", str(tmp_path / "nope")]) == 1
    assert message in capsys.readouterr().err
    assert [path.read_text() for path in out.iterdir()] == ["kept"]
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("interrupted", [False, True])
def test_the_swap_keeps_a_teachers_files_and_undoes_itself(tmp_path, monkeypatch, interrupted):
    for path in ("new/a", "new/b", "out/a", "out/b", "out/CNAME"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(path)
    rename = Path.rename

    def flaky(path, target):
        if interrupted and path == tmp_path / "new/b":
            raise OSError("disk full")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", flaky)
    try:
        build._move_in(tmp_path / "new", tmp_path / "out", tmp_path / "earlier")
    except OSError:
        assert interrupted
    source = "out" if interrupted else "new"
    left = {path.read_text() for path in (tmp_path / "out").iterdir()}
    assert left == {f"{source}/a", f"{source}/b", "out/CNAME"}


def test_a_teachers_notebook_brings_only_what_it_names(tmp_path):
    v4 = nbformat.v4
    code = v4.new_code_cell(
        "%pip install warkit\nfrom warkit import *\nWarTable(Game(open('deck.txt').read()))",
        outputs=[v4.new_output("stream", text="a pupil's score")],
    )
    notebook = v4.new_notebook(cells=[v4.new_markdown_cell("# 3 <b> 4\n**Ages:** 7"), code])
    nbformat.write(notebook, tmp_path / "my #1.ipynb")
    (tmp_path / "deck.txt").write_text("1 2 3 4")
    (tmp_path / "results.csv").write_text("private")
    site = tmp_path / "site"

    lesson = stage_lesson(tmp_path / "my #1.ipynb", site / "files")
    assert {path.name for path in (site / "files").iterdir()} == {"my #1.ipynb", "deck.txt"}
    assert json.loads(lesson.path.read_text())["cells"][1]["outputs"] == []

    (site / "play").mkdir()
    save_first_activity(lesson, site / "play/my #1.html", tmp_path / "run")
    write_front_page(site, [lesson])
    front = (site / "index.html").read_text(encoding="utf-8")
    for part in ("<h2>3 &lt;b&gt; 4</h2>", "Ages 7", 'href="play/my%20%231.html"'):
        assert part in front


def test_a_broken_notebook_is_named(tmp_path):
    (tmp_path / "bad.ipynb").write_text("{")
    with pytest.raises(WarkitError, match=r"bad\.ipynb is not a notebook"):
        stage_lesson(tmp_path / "bad.ipynb", tmp_path / "files")
