"""From a click to the paint, on a slow CPU: python -m tests.benchmarks.click_to_paint [NAME...]"""

import random
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driving import launch, warkit_lab
from warkit import Game, WarTable

CLICKS = 100
SLOWDOWN = 4
PRESS_MS = 100

TABLE = "from warkit import *\nt = WarTable({})\nt.step = t.last_step - {}\nt"
TYPICAL = TABLE.format("Game(seed=44)", 150)
LONG_GAME = "Game(list(range(2, 15)) * 40, seed=1)"
BARE = """from IPython.display import HTML
HTML('<button class=bare onclick="this.textContent++">0</button>')"""
IPYWIDGETS = """import ipywidgets as w
b = w.Button(description="0")
b.on_click(lambda _: setattr(b, "description", str(int(b.description) + 1)))
b"""
# The first player always has the higher card, so the right answer is known.
ASKING = """from warkit import *
WarTable(Game.from_piles(["3/4 2/3 5/6 " * 40, "1/4 1/3 2/5 " * 40]), ask="sign")"""
MAIN = ".warkit .main"
ANSWER = "[data-focus='choice >']:not([aria-hidden] *)"


@dataclass
class Case:
    cell: str | None  # None is a saved file.
    buttons: tuple[str, ...] = (MAIN,)
    apart_ms: int = 1000  # On average. Uneven, so as not to fall in with the table's own timers.


CASES = {
    "bare HTML button": Case(BARE, (".bare",)),
    "ipywidgets button": Case(IPYWIDGETS, (".widget-button",)),
    "step, 180 rounds": Case(TYPICAL),
    "step, 10,000 rounds": Case(TABLE.format(LONG_GAME, 150)),
    "step, 8 players": Case(TABLE.format("Game(players=8, seed=1)", "t.last_step")),
    "step, saved file": Case(None),
    "back": Case(TYPICAL, ("role=button[name='Back']",)),
    "flip, answer, collect": Case(ASKING, (MAIN, ANSWER, MAIN)),
    "four steps a second": Case(TYPICAL, apart_ms=250),
    "next WAR": Case(TABLE.format(LONG_GAME, 6000), ("role=button[name='Next WAR']",)),
}

# The clock starts at the click's own time stamp, so waiting for a busy page counts.
# A message posted from an animation frame is handled once that frame has been painted.
WATCH = """() => {
  window.painted = [];
  addEventListener("click", async (click) => {
    const [button] = click.composedPath();
    const watched = button.closest(".warkit") ?? button;
    await new Promise((done) => new MutationObserver((_, observer) => done(observer.disconnect()))
      .observe(watched, watched === button
        ? { childList: true, characterData: true, subtree: true }
        : { attributeFilter: ["data-step"] }));
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => painted.push(performance.now() - click.timeStamp);
      port2.postMessage(0);
    });
  }, { capture: true });

  window.onScreen = [];
  new PerformanceObserver((entries) => {
    onScreen.push(...entries.getEntriesByName("click").map(({ duration }) => duration));
  }).observe({ type: "event", durationThreshold: 16 });
}"""


def centres(page, buttons):
    """Found beforehand, by a round of clicks, so that looking for them is not timed."""
    page.locator(buttons[0]).scroll_into_view_if_needed()
    found = []
    for button in buttons:
        page.wait_for_timeout(1000)
        box = page.locator(button).bounding_box()
        found.append((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        page.mouse.click(*found[-1])
    return found


def spread(times):
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    return f"{cuts[9]:4.0f} {cuts[18]:4.0f}"


def time_clicks(page, case):
    points = centres(page, case.buttons)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH)
    pace = random.Random(1)
    for click in range(CLICKS):
        page.wait_for_timeout(case.apart_ms * pace.uniform(0.6, 1.4) - PRESS_MS)
        page.mouse.click(*points[click % len(points)], delay=PRESS_MS)
    page.wait_for_timeout(1000)
    painted, on_screen = page.evaluate("[painted, onScreen]")
    assert len(painted) == CLICKS, f"only {len(painted)} clicks changed anything"
    # Event Timing leaves out whatever took less than 16 ms.
    return painted, on_screen + [16] * (CLICKS - len(on_screen))


def main(names):
    print(f"{'median and 95th percentile, ms':32}  painted  on screen")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser, folder = launch(playwright), Path(scratch)
        with warkit_lab(folder) as lab:
            for name in names:
                case = CASES[name]
                page = browser.new_page(viewport={"width": 1024, "height": 768})
                if case.cell:
                    lab.run(page, case.cell)
                else:
                    page.goto(WarTable(Game(seed=44)).save_html(folder / "war.html").as_uri())
                painted, on_screen = time_clicks(page, case)
                # Event Timing stops at the first frame, which is before the kernel has answered.
                seen = "" if case.cell == IPYWIDGETS else spread(on_screen)
                print(f"{name:32}{spread(painted)}  {seen}", flush=True)
                page.close()


if __name__ == "__main__":
    main(sys.argv[1:] or CASES)
