// What every view stands in: a shadow root with its styles, keys, focus and notices.
import { button } from "./buttons.js";
import { fill, html, set } from "./dom.js";
import { createSpeech } from "./speech.js";
import { createStatus } from "./status.js";
import baseStyles from "./styles/base.css";
import buttonStyles from "./styles/buttons.css";
import cardStyles from "./styles/cards.css";
import pictureStyles from "./styles/pictures.css";
import { createTools } from "./tools.js";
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
  const focused = /** @type {HTMLElement | null} */ (shadow.activeElement);
  const root = html("div", {
    class: "warkit",
    role: "group",
    lang: library.language,
    tabindex: 0,
    "aria-label": say("title"),
  });
  const notice = html("p", { class: "notice", role: "alert" });
  const whispers = html("p", { class: "unseen", "aria-live": "polite" });
  shadow.replaceChildren(
    html("style", {}, baseStyles + buttonStyles + cardStyles + pictureStyles + styles),
    html("div", { class: "frame" }, root, notice, whispers),
  );
  // Once the view has drawn itself.
  if (focused) queueMicrotask(() => refocus(focused));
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

  /** If Python is slow to answer, say why. Any other notice, even an empty one, calls this off. */
  function awaitPython() {
    clearTimeout(noticeTimer);
    noticeTimer = window.setTimeout(tell, PATIENCE_MS, say("waiting_for_python"));
  }

  /**
   * Focuses a control that may have been redrawn: itself, its twin by `data-focus`, or the main one.
   * @param {HTMLElement} control
   */
  function refocus(control) {
    const twins = root.querySelectorAll(`[data-focus="${control.dataset.focus}"]`);
    const twin = [control, ...twins].find(isInSight);
    /** @type {HTMLElement} */ (twin ?? root.querySelector(".main") ?? root).focus({
      preventScroll: true,
    });
  }

  /** @param {() => unknown} redraw */
  function keepingFocus(redraw) {
    const before = /** @type {HTMLElement | null} */ (shadow.activeElement);
    redraw();
    const after = shadow.activeElement;
    if (before && !(after && isInSight(after))) refocus(before);
  }

  const speech = createSpeech(library, signal);
  const status = createStatus(speech.say);
  const tools = createTools(element, speech, { say, tell, sentence: status.sentence });

  return {
    root,
    say,
    signal,
    tell,
    awaitPython,
    destroy: () => lifetime.abort(),
    status,
    keepingFocus,
    isSpeaking: speech.isSpeaking,
    tools: () => tools,

    /** Tells a screen reader of something that the eye can see for itself. @param {string} text */
    whisper: (text) => fill(whispers, text),

    /** @param {() => HTMLElement[]} build It may take parts, and so the focus, from the old screen. */
    showScreen: (build) => keepingFocus(() => fill(root, ...build())),

    /**
     * @param {(HTMLElement | null)[]} left
     * @param {HTMLElement | null} main
     * @param {(HTMLElement | null)[]} right
     */
    footer: (left, main, right) =>
      html(
        "div",
        { class: "controls" },
        html("div", { class: "side" }, ...left),
        main,
        html("div", { class: "side" }, ...right),
      ),

    /**
     * A new deal comes from Python and replaces this view.
     * @param {string} label
     * @param {(() => void) | undefined} renew
     */
    renewButton(label, renew) {
      if (!renew) return null;
      return button("deal", label, () => {
        awaitPython();
        renew();
      });
    },

    /**
     * @param {Record<string, () => unknown>} actions By the key's name.
     * @param {() => boolean} isActive Whether their screen is showing.
     */
    onKeys(actions, isActive) {
      /** @param {KeyboardEvent} event */
      const act = (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
        if (!(event.key in actions) || !isActive()) return;
        event.preventDefault();
        event.stopPropagation();
        actions[event.key]();
      };
      element.addEventListener("keydown", act, { signal });
    },
  };
}

/** @param {Element} control */
const isInSight = (control) => control.isConnected && !control.closest("[aria-hidden]");

/** @typedef {ReturnType<typeof openShell>} Shell */
