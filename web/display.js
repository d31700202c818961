// The spectator's display, for a television: nothing to tap, and nothing to scroll.

import { el } from "./dom.js";
import {
  events, figuresInSkirmish, heading, light, order, party, timers, turn,
} from "./parts.js";

const SIZES = [1, 0.9, 0.8, 0.7, 0.6];

/** @param {import("./types.js").Glance} glance */
export function display(glance) {
  const columns = [
    [turn(glance), figuresInSkirmish(glance) || order(glance)],
    [light(glance), party(glance)],
    [!glance.fight && !glance.skirmish && timers(glance)],
    [events(glance)],
  ].filter(parts => parts.some(Boolean));
  return [
    heading(glance.campaign, "", glance),
    el("div", "stack", ...columns.map(parts => el("div", "column", ...parts))),
  ];
}

/**
 * Nobody scrolls a television, so a list shrinks to fit, for as long as it stays legible.
 * @param {Element} page
 */
export function fitLists(page) {
  for (const rows of page.getElementsByTagName("ul")) {
    for (const size of SIZES) {
      rows.style.setProperty("--fit", String(size));
      if (rows.scrollHeight <= rows.clientHeight) break;
    }
  }
  followTurn(page);
}

/**
 * A fight that is too long even so keeps the one who is acting in view.
 * @param {Element} page
 */
function followTurn(page) {
  const acting = page.querySelector("[aria-current]");
  const rows = acting && acting.parentElement;
  if (!acting || !rows) return;
  const below = acting.getBoundingClientRect().top - rows.getBoundingClientRect().top;
  rows.scrollTop += below - rows.clientHeight / 3;
}
