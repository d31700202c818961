// What a player's page and the spectator's display both draw.

import { capitalized, el, small } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./types.js").Glance} Glance */
/** @typedef {import("./types.js").Phrase} Phrase */
/** @typedef {import("./types.js").Who} Who */

const MOST_PIPS = 14;

/** @param {Phrase} spans */
export function phrase(spans) {
  return spans.map(({ text, tone }) => el("span", `tone-${tone}`, text));
}

/** @param {Phrase} spans */
export function plain(spans) {
  return spans.map(span => span.text).join("");
}

/** @param {Phrase} spans */
export function aside(spans) {
  return spans.length > 0 && el("small", "", ...phrase(spans));
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return el("section", { "data-key": title }, el("h2", "", title), ...children);
}

/**
 * A titled list, or nothing if it is empty.
 * @param {string} title
 * @param {Node[]} items
 */
export function list(title, items, look = "") {
  return items.length > 0 && section(title, el("ul", `card rows ${look}`, ...items));
}

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {Glance} glance
 */
export function heading(title, subtitle, { session, clock }) {
  return el("header", "", el("h1", "", title), " ",
    el("small", "clock", session > 0 && `Session ${session} · `, clock), small(subtitle));
}

/**
 * @param {string} look
 * @param {number} value
 * @param {number} most
 */
function bar(look, value, most, lost = 0) {
  /** @type {(name: string, amount: number) => HTMLElement} */
  const part = (name, amount) => {
    const element = el("span", name);
    element.style.width = `${100 * Math.min(Math.max(amount / (most || 1), 0), 1)}%`;
    return element;
  };
  return el("div", { class: `bar ${look}`, "aria-hidden": "true" },
    part("full", value), part("drained", lost));
}

/** @param {Who} who */
function hitPointBar({ hp, hp_max, hp_drained, hp_tone }) {
  const drained = hp_drained || 0;
  return hp !== null && bar(hp_tone, hp, (hp_max || 0) + drained, drained);
}

/** @param {Who} who */
function lifeBar({ life, life_max }) {
  return life !== null && bar("life", life, life_max || 0, (life_max || 0) - Math.max(life, 0));
}

/** @param {number} luck */
function pips(luck) {
  return el("div", { class: "pips", "aria-hidden": "true" },
    ...Array.from({ length: Math.min(luck, MOST_PIPS) }, () => el("i", "")));
}

/**
 * @param {string} look
 * @param {string} label
 * @param {?number} value
 * @param {?number} most
 * @param {Child[]} under
 */
function vital(look, label, value, most, ...under) {
  return value !== null && el("div", `vital ${look}`,
    el("span", "label", label), " ", el("b", "", String(value)),
    most !== null && el("span", "most", `/${most}`), ...under);
}

/** @param {Who} who */
export function vitals(who) {
  return el("section", { class: "card", "aria-label": "How you are", "data-key": "vitals" },
    el("div", "vitals",
      vital(`hp ${who.hp_tone}`, "Hit points", who.hp, who.hp_max, hitPointBar(who),
        small(who.hp_temp ? `+${who.hp_temp} temporary` : ""),
        small(who.hp_drained ? `${who.hp_drained} drained` : "")),
      vital("life", "Life", who.life, who.life_max, lifeBar(who)),
      vital("luck", "Luck", who.luck, null, pips(who.luck || 0))),
    who.tags.length > 0 && el("p", "tags", ...phrase(who.tags)));
}

/** @param {Who} who */
function health({ dead, hp, hp_max, condition }) {
  if (dead) return "dead";
  return hp === null ? condition || "" : `${hp}/${hp_max} hp`;
}

/** @param {Who} who */
export function figures(who) {
  return [
    health(who),
    who.life !== null && `Life ${who.life}/${who.life_max}`,
    who.luck !== null && `Luck ${who.luck}`,
  ].filter(Boolean).join(" · ");
}

/** @param {Glance} glance */
export function turn({ fight, skirmish }) {
  if (skirmish) {
    return el("p", "card turn", el("b", "", ...phrase(skirmish.title)), aside(skirmish.holding));
  }
  if (!fight) return null;
  return fight.my_turn
    ? el("p", "card turn mine", el("b", "", "Your turn"), " ", aside(fight.headline))
    : el("p", "card turn", el("b", "", ...phrase(fight.headline)), " ", aside(fight.standing));
}

/** @param {Glance} glance */
export function order({ fight }) {
  return fight && list("Order of the fight", fight.order.map(who =>
    el("li", {
      class: who.turn === "over" || who.turn === "passed_over" ? "acted" : "",
      "aria-current": who.turn === "now" && "step",
    },
    el("b", "", el("span", "initiative", who.initiative), " ", who.name),
    el("span", who.hp === null || who.dead ? "" : `tone-${who.hp_tone}`, health(who)))), "roster");
}

/** @param {Glance} glance */
export function figuresInSkirmish({ skirmish }) {
  return skirmish && list("Skirmish", skirmish.figures.map(figure =>
    el("li", figure.stands ? "" : "acted",
      el("b", "", figure.name, small([figure.side, figure.where, figure.counters]
        .filter(Boolean).join(" · "))),
      el("span", "", figure.stands ? String(figure.kills) : "out"))), "roster");
}

/** @param {Glance} glance */
export function party(glance) {
  return list("The party", glance.party.map(who =>
    el("li", who.dead ? "acted" : "",
      el("p", "row", el("b", "", who.name), el("span", "figures", figures(who))),
      el("div", "gauges", hitPointBar(who), lifeBar(who)),
      el("small", "", who.classes, who.tags.length > 0 && " · ", ...phrase(who.tags)))),
  "roster members");
}

/** @param {Glance} glance */
export function light(glance) {
  return glance.light && el("p", `card light ${glance.light.dark ? "dark" : ""}`,
    ...phrase(glance.light.line));
}

/** @param {Glance} glance */
export function timers(glance) {
  return list("Coming up", glance.timers.map(({ when, what }) =>
    el("li", "", ...phrase(what), small(capitalized(when)))));
}

/** @param {import("./types.js").Happening} event */
export function happening({ time, text, detail }) {
  return el("li", "", ...phrase(text),
    el("small", "", time, detail.length > 0 && " · ", ...phrase(detail)));
}

/** @param {Glance} glance */
export function events(glance) {
  return list("At the table", glance.events.map(happening));
}
