"""Click to paint, and simulate() in Pyodide: python -m tests.benchmarks.in_browser"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from tests.browser.driving import launch, warkit_lab
from tests.serving import served
from warkit import Game, WarTable
from warkit.files.lessons import shipped_lessons
from warkit.files.site.build import build_site

CLICKS = 60
TABLE = "from warkit import *\nt = WarTable({})\nt.step = t.last_step - 150\nt"
CELLS = {
    "step, 180-round game": (TABLE.format("Game(seed=44)"), ".warkit .main"),
    "step, 10,000-round game": (
        TABLE.format("Game(list(range(2, 15)) * 40, seed=1)"),
        ".warkit .main",
    ),
    "bare HTML button": (
        "from IPython.display import HTML\n"
        "HTML('<button class=bare onclick=\"this.textContent++\">0</button>')",
        ".bare",
    ),
    "ipywidgets button": (
        "import ipywidgets as w\nb = w.Button(description='0')\n"
        "b.on_click(lambda _: setattr(b, 'description', str(int(b.description) + 1)))\nb",
        ".widget-button",
    ),
}
# A message posted from an animation frame is handled once that frame has been painted.
CLICK_TO_PAINT = """async (button) => {
  const watched = button.closest(".warkit") ?? button;
  const changed = new Promise((done) => new MutationObserver((_, observer) => {
    observer.disconnect();
    done();
  }).observe(watched, { childList: true, subtree: true, characterData: true }));
  const start = performance.now();
  button.click();
  await changed;
  await new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  }));
  return performance.now() - start;
}"""
TIMINGS = """import time
from warkit import Game, WarTable, simulate
def ms(work):
    start = time.perf_counter()
    work()
    return round(1000 * (time.perf_counter() - start))
long_game = Game(list(range(2, 15)) * 40, seed=1)
works = [lambda: simulate(10_000), lambda: WarTable(Game(seed=44)), lambda: WarTable(long_game)]
print("ms:", [sorted(ms(work) for _ in range(3))[1] for work in works])"""


def time_clicks(name, page, selector):
    page.locator(selector).scroll_into_view_if_needed()
    page.wait_for_timeout(2000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    button, times = page.locator(selector).element_handle(), []
    for _ in range(CLICKS):
        times.append(button.evaluate(CLICK_TO_PAINT))
        page.wait_for_timeout(1000)
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    print(f"{name}: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms", flush=True)
    page.close()


def click_to_paint(browser, folder):
    with warkit_lab(folder) as lab:
        for name, (cell, selector) in CELLS.items():
            page = browser.new_page(viewport={"width": 1024, "height": 768})
            lab.run(page, cell)
            time_clicks(name, page, selector)
    page = browser.new_page(viewport={"width": 1024, "height": 768})
    page.goto(WarTable(Game(seed=44)).save_html(folder / "war.html").as_uri())
    time_clicks("step, saved file", page, ".main")


def in_pyodide(browser, folder):
    print("10,000 games; a table of 180 rounds; a table of 10,000 rounds")
    print("CPython", subprocess.check_output([sys.executable, "-c", TIMINGS], text=True), end="")
    build_site(folder / "site", shipped_lessons()[:1], None, lambda _: None)
    with served(folder / "site") as url:
        page = browser.new_page()
        page.goto(f"{url}/lite/repl/index.html?{urlencode({'kernel': 'python', 'code': TIMINGS})}")
        output = page.locator(".jp-OutputArea-output", has_text="ms:")
        print("Pyodide", output.text_content(timeout=300_000))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = launch(playwright)
        click_to_paint(chromium, Path(scratch))
        in_pyodide(chromium, Path(scratch))
