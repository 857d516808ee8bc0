/** @typedef {(name: string, slots?: Record<string, string | number>) => string} Say */

/**
 * Fills the slots of the catalogue's sentences, as `Words.say` does in Python.
 * @param {Pick<import("./types.js").Library, "words">} library
 * @returns {Say}
 */
export function sayer({ words }) {
  const numbers = new Intl.NumberFormat(String(words.number_locale));
  return (name, slots = {}) => {
    const entry = words[name];
    const sentence = typeof entry === "string" ? entry : (entry[slots.count] ?? entry.other);
    return sentence.replace(/\{(\w+)\}/g, (_, slot) => {
      const value = slots[slot];
      return typeof value === "number" ? numbers.format(value) : value;
    });
  };
}

/** The catalogue's entry for each sign, read aloud. */
export const SIGN_WORDS = { "<": "sign_less", "=": "sign_equal", ">": "sign_greater" };
