// What every view stands in: a shadow root with its styles, keys, notices and full screen.
import { button } from "./buttons.js";
import { html, set } from "./dom.js";
import baseStyles from "./styles/base.css";
import cardStyles from "./styles/cards.css";
import pictureStyles from "./styles/pictures.css";
import { sayer } from "./words.js";

const NOTICE_MS = 4000;
const PATIENCE_MS = 1200;

/**
 * Mounting again in the same element keeps full screen and the keyboard's focus.
 * @param {HTMLElement} element
 * @param {Pick<import("./types.js").Library, "words" | "language">} library
 * @param {string} styles
 */
export function openShell(element, library, styles) {
  const say = sayer(library);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const hadFocus = shadow.activeElement !== null;
  const root = html("div", {
    class: "warkit",
    role: "group",
    lang: library.language,
    tabindex: 0,
    "aria-label": say("title"),
  });
  const notice = html("p", { class: "notice", role: "alert" });
  shadow.replaceChildren(
    html("style", {}, baseStyles + cardStyles + pictureStyles + styles),
    html("div", { class: "frame" }, root, notice),
  );
  if (hadFocus) root.focus({ preventScroll: true });
  // Without this, JupyterLab takes the keys: "A" would add a cell.
  set(element, { "data-lm-suppress-shortcuts": true });

  let noticeTimer = 0;
  /** @param {string} text */
  function tell(text) {
    clearTimeout(noticeTimer);
    notice.textContent = text;
    noticeTimer = window.setTimeout(() => notice.replaceChildren(), NOTICE_MS);
  }
  signal.addEventListener("abort", () => clearTimeout(noticeTimer));

  async function toggleFullScreen() {
    try {
      await (element.matches(":fullscreen")
        ? document.exitFullscreen()
        : element.requestFullscreen());
    } catch {
      tell(say("no_full_screen"));
    }
  }

  return {
    root,
    say,
    signal,
    tell,
    destroy: () => lifetime.abort(),
    fullScreenButton: () => button("full-screen", say("full_screen"), toggleFullScreen, "tool"),

    /**
     * A new deal comes from Python and replaces this view. If it is slow to, say why.
     * @param {string} label
     * @param {(() => void) | undefined} renew
     */
    renewButton(label, renew) {
      if (!renew) return null;
      return button("deal", label, () => {
        noticeTimer = window.setTimeout(tell, PATIENCE_MS, say("waiting_for_python"));
        renew();
      });
    },

    /** @param {Record<string, () => void>} actions By the key's name. */
    onKeys(actions) {
      /** @param {KeyboardEvent} event */
      const act = (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey || !(event.key in actions)) return;
        event.preventDefault();
        event.stopPropagation();
        actions[event.key]();
      };
      element.addEventListener("keydown", act, { signal });
    },

    /**
     * Pictures are drawn for the room they have, so their text stays readable on a phone.
     * @param {() => void} redraw
     * @returns {() => number} The width to draw for, in sixteenths of an em.
     */
    watchWidth(redraw) {
      let width = 760;
      const observer = new ResizeObserver(([{ contentRect }]) => {
        const ems = contentRect.width / Number.parseFloat(getComputedStyle(root).fontSize);
        const room = Math.min(760, Math.max(300, Math.floor(ems) * 16));
        if (!contentRect.width || room === width) return;
        width = room;
        redraw();
      });
      observer.observe(root);
      signal.addEventListener("abort", () => observer.disconnect());
      return () => width;
    },
  };
}

/** @typedef {ReturnType<typeof openShell>} Shell */
