"""Steps are drawn ahead, out of sight. That must change nothing but how soon they are painted."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import IN_SIGHT, press, read_table, seen
from warkit import Game, Rules, WarTable, decks, scenarios

# Attributes are sorted, because a part that was patched has them in another order.
SHOWING = """(root) => {
  const write = (node) => node.nodeType === Node.TEXT_NODE ? node.data : [
    node.tagName,
    [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
    [...node.childNodes].map(write),
  ];
  const slides = [...root.querySelectorAll(".slide:not([aria-hidden])")];
  const moves = slides[0].getAnimations({ subtree: true });
  return {
    drawing: slides.map((slide) => [...slide.children].map(write)),
    moves: moves.map(({ effect, playState }) => [effect.getKeyframes(), playState]),
  };
}"""
TABLES = {
    "double WAR": lambda: WarTable(scenarios.double_war()),
    "short of cards": lambda: WarTable(scenarios.short_of_cards(), language="es"),
    "fractions": lambda: WarTable(Game(decks.fractions(), rules=Rules(max_rounds=4), seed=1)),
    "a crowd": lambda: WarTable(Game(players=5, rules=Rules(flips=3, max_rounds=2), seed=1)),
    "countdown": lambda: WarTable(scenarios.single_war(), countdown=True),
}


@pytest.fixture(autouse=True)
def stopped_clock(page):
    """Nothing is drawn ahead unless a test gives it the time."""
    page.clock.install(time=0)
    page.clock.pause_at(60)


def rest(page):
    # Sizes are reported with the next real frame, and start the drawing ahead afresh.
    page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})
    page.clock.run_for(500)


def slide_number(table):
    return table.evaluate(
        "(root) => [...root.querySelectorAll('.main .slide')].findIndex((s) => !s.ariaHidden)"
    )


def walk(page, table, keys, *, rests):
    shown = []
    for key in keys:
        if rests:
            rest(page)
        before = slide_number(table)
        page.keyboard.press(key)
        assert (slide_number(table) != before) == rests
        shown.append(table.evaluate(SHOWING))
    return shown


@pytest.mark.parametrize("name", TABLES)
def test_a_step_drawn_ahead_is_the_step_drawn_on_the_spot(show, page, name):
    widget = TABLES[name]()
    on, back = ["ArrowRight"], ["ArrowLeft"]
    keys = on * widget.last_step + back * widget.last_step + on + on + back + on
    ahead = walk(page, show(widget), keys, rests=True)
    page.evaluate("sessionStorage.clear()")
    assert ahead == walk(page, show(widget), keys, rests=False)


def test_cards_wait_out_of_sight_and_then_move_as_they_would_have(show, page):
    page.emulate_media(reduced_motion="no-preference")
    widget = WarTable(scenarios.single_war())
    # Slowed almost to a stop, so that no move is over before it is read.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    finish = (
        "(root) => root.querySelector('.slide:not([aria-hidden])')"
        ".getAnimations({subtree: true}).forEach((move) => move.finish())"
    )
    moves = {True: [], False: []}
    for rests in moves:
        table = show(widget)
        for key in ["ArrowRight"] * 7 + ["ArrowLeft"] * 7:
            table.evaluate(finish)
            moves[rests] += [each["moves"] for each in walk(page, table, [key], rests=rests)]
    assert moves[True] == moves[False]
    assert {state for step in moves[True] for _, state in step} == {"running"}


def test_a_step_that_was_drawn_ahead_needs_no_layout(show, page):
    page.emulate_media(reduced_motion="no-preference")
    table = show(WarTable(scenarios.double_war()))
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def layouts():
        table.evaluate("(root) => root.offsetHeight")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "LayoutCount")

    page.keyboard.press("ArrowRight")
    for _ in range(11):
        rest(page)
        table.evaluate(
            """(root) => root.getAnimations({subtree: true})
              .forEach((move) => move.playState === "running" && move.cancel())"""
        )
        before = layouts()
        table.locator(".main").dispatch_event("click")
        assert layouts() == before


def test_waiting_slides_cannot_be_seen_heard_or_reached(show, page):
    table = show(WarTable(Game.from_piles(["9S 2", "5H 3"]), ask="card"))
    rest(page)
    expect(table.locator(".choice")).to_have_count(3)
    assert "Spades" not in table.aria_snapshot()
    page.keyboard.press("Tab")
    expect(table.get_by_role("slider")).to_be_focused()
    with_them = table.screenshot()
    table.locator(".slide[aria-hidden]").evaluate_all(
        "(all) => all.map((s) => s.replaceChildren())"
    )
    assert table.screenshot() == with_them


def test_a_slide_is_not_shown_once_it_is_out_of_date(show, page):
    table = show(WarTable(scenarios.single_war(), countdown=True))
    rest(page)
    press(table, "Hints")
    page.keyboard.press("ArrowRight")
    expect(seen(table, ".picture")).to_have_count(0)
    press(table, "Play")
    page.clock.run_for(200)
    page.keyboard.press("ArrowRight")
    assert read_table(table)[0] == "Go on"


def test_the_answer_is_drawn_only_once_a_finger_is_on_it(show, page):
    table = show(WarTable(Game.from_piles(["9 2", "5 3"]), ask="sign"))
    press(table, "Flip")
    rest(page)
    verdict = table.locator(".middle > .sign")
    for sign, drawn in [("<", 0), (">", 1)]:
        expect(verdict).to_have_count(0)
        table.locator(f"[data-focus='choice {sign}']{IN_SIGHT}").hover()
        page.mouse.down()
        expect(verdict).to_have_count(drawn)
        expect(seen(table, ".middle > .sign")).to_have_count(0)
        before = slide_number(table)
        page.mouse.up()
    assert slide_number(table) != before
    assert read_table(table)[1].startswith("Yes! 9 is greater than 5.")
    expect(table.locator(".main")).to_be_focused()


def test_the_moment_that_slides_change_is_accessible_too(show, page):
    table = show(WarTable(Game.from_piles(["9 2", "5 3"]), ask="sign"))
    press(table, "Flip")
    rest(page)
    press(table, "is greater than")
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    buttons = [node["name"]["value"] for node in nodes if node["role"]["value"] == "button"]
    assert "Collect 2 cards" in buttons
    table.focus()
    page.keyboard.press("Tab")
    expect(table.get_by_role("slider")).to_be_focused(timeout=1000)


def test_a_late_announcement_does_not_talk_over_another_screen(show, page):
    table = show(WarTable(scenarios.single_war()))
    rest(page)
    press(table, "Flip")
    press(table, "Rules")
    rest(page)
    expect(table.get_by_role("status")).to_contain_text("The highest card wins.")
