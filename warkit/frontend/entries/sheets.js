import { drawSheets } from "../paper/sheets.js";

/**
 * @param {HTMLElement} element
 * @param {{deals: import("../types.js").Sheets[]}} content
 */
export const page = (element, { deals }) => drawSheets(element, deals[0]);
