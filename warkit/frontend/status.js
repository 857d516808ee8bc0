import { fill, html } from "./dom.js";

/** The sentence of the moment. It changes in one go, so a screen reader announces it once. */
export function createStatus() {
  const element = html("div", { class: "status", role: "status" });
  let last = "";
  return {
    element,
    /**
     * @param {string} headline
     * @param {string} [more]
     * @param {string} [unseen] What the eye gets from the cards.
     */
    show(headline, more = "", unseen = "") {
      const whole = [headline, unseen, more].filter(Boolean).join(" ");
      if (whole === last) return;
      last = whole;
      fill(
        element,
        html("p", { class: headline.length > 64 ? "headline long" : "headline" }, headline),
        unseen && html("p", { class: "unseen" }, unseen),
        html("p", { class: "more" }, more),
      );
    },
  };
}
