// A player's five pages, and the dock under them.

import { command } from "./connection.js";
import { openDeed } from "./deed.js";
import { button, byId, capitalized, el, small } from "./dom.js";
import { isSending, notices, send, STATES } from "./outbox.js";
import {
  aside, events, figures, figuresInSkirmish, happening, heading, light, list, order, party, phrase,
  plain, section, timers, turn, vitals,
} from "./parts.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./types.js").Deed} Deed */
/** @typedef {import("./types.js").Glance} Glance */
/** @typedef {import("./types.js").Outline} Outline */
/** @typedef {import("./types.js").Who} Who */

const SHEET_PAGES = ["fight", "spells", "skills", "gear", "history"];
const MOST_SPELLS_UNFOLDED = 20;

let sheetPage = SHEET_PAGES[0];
/** The offers that he has waved away, which stay on the page of Luck. */
let declined = "";
/** @type {Map<string, Outline | string>} the statements and recaps that he has opened */
const opened = new Map();
let redraw = () => {};

/** @type {Record<string, (glance: Glance, me: Who) => Child[]>} */
const PAGES = {
  now: (glance, me) => [
    vitals(me), turn(glance), light(glance),
    list("Just now", glance.last ? [happening(glance.last)] : []),
    ...glance.deeds.filter(({ id }) => id !== "luck").map(deedGroup),
  ],
  luck: (glance, me) => [
    vitals(me), offersKey(glance) === declined && offers(glance, null),
    ...glance.deeds.filter(({ id }) => id === "luck").map(deedGroup),
  ],
  sheet: glance => glance.sheet.filter(({ page }) => page === shownSheetPage(glance))
    .map(({ title, rows }) => list(title, rows.map(sheetRow))),
  party: glance => [
    turn(glance), light(glance), figuresInSkirmish(glance) || order(glance), party(glance),
    timers(glance),
  ],
  story: glance => [
    glance.readings.length > 0 &&
      section("Statements and recaps", el("div", "card rows", ...glance.readings.map(reading))),
    events(glance),
    list("Your requests", glance.requests.map(({ what, state }) =>
      el("li", "", capitalized(what), small(STATES[state])))),
  ],
};

/** @param {() => void} draw */
export function startPlayer(draw) {
  redraw = draw;
}

/**
 * @param {string} tab
 * @param {Glance} glance
 * @param {Who} me
 */
export function playerPage(tab, glance, me) {
  const showsVitals = tab === "now" || tab === "luck";
  return [
    heading(me.name, showsVitals ? capitalized(glance.subtitle || "") : figures(me), glance),
    el("div", { class: "stack", "data-key": tab }, ...PAGES[tab](glance, me)),
  ];
}

/**
 * @param {string} tab
 * @param {Glance} glance
 */
export function dock(tab, glance) {
  const decline = () => {
    declined = offersKey(glance);
    redraw();
  };
  return [
    ...notices(glance.requests),
    offersKey(glance) !== declined && offers(glance, button("quiet", decline, "Not now")),
    tab === "sheet" && sheetPages(glance),
  ];
}

/** @param {Glance} glance */
function offersKey(glance) {
  return JSON.stringify([glance.last && glance.last.id, glance.offers.map(({ id }) => id)]);
}

/**
 * @param {Glance} glance
 * @param {Child} decline
 */
function offers(glance, decline) {
  const occasions = [...new Set(glance.offers.map(({ occasion }) => occasion))];
  return occasions.length > 0 && el("section", { class: "offers", "data-key": offersKey(glance) },
    ...occasions.flatMap((name, place) => [
      el("div", "row", el("h2", "", capitalized(name)), place === 0 && decline),
      el("div", "deeds", ...glance.offers.filter(({ occasion }) => occasion === name).map(offer)),
    ]));
}

/** @param {import("./types.js").Offer} offered */
function offer({ id, title, about, outcome, words }) {
  const open = () => openDeed(id, title);
  return el("div", "offer",
    button({ class: "deed", disabled: isSending() }, words ? () => send(title, words) : open,
      capitalized(title), " ", ...outcome.length > 0 ? outcome.map(aside) : [small(about)]),
    words && button({ "aria-label": `Edit ${title}, or give your own dice` }, open, "Edit"));
}

/** @param {import("./types.js").DeedGroup} group */
function deedGroup({ id, title, deeds }) {
  if (id === "more") return folded(title, deeds);
  const headings = [...new Set(deeds.map(deed => deed.heading))];
  /** @type {(name: string) => Deed[]} */
  const under = name => deeds.filter(deed => deed.heading === name);
  if (id === "cast" && deeds.length > MOST_SPELLS_UNFOLDED) {
    return section(title, ...headings.map(name => folded(name, under(name))));
  }
  return section(title,
    ...headings.flatMap(name => [name && el("h3", "", name), deedButtons(under(name))]));
}

/**
 * @param {string} title
 * @param {Deed[]} deeds
 */
function folded(title, deeds) {
  return el("details", { class: "more", "data-key": title },
    el("summary", "", title), deedButtons(deeds));
}

/** @param {Deed[]} deeds */
function deedButtons(deeds) {
  return el("div", "deeds", ...deeds.map(deedButton));
}

/** @param {Deed} deed */
function deedButton({ id, title, about }) {
  return button({ class: "deed", "data-key": id }, () => openDeed(id, title),
    capitalized(title), " ", small(about));
}

/** @param {Glance} glance */
function filledSheetPages({ sheet }) {
  return SHEET_PAGES.filter(name => sheet.some(({ page }) => page === name));
}

/** @param {Glance} glance */
function shownSheetPage(glance) {
  const filled = filledSheetPages(glance);
  return filled.includes(sheetPage) ? sheetPage : filled[0];
}

/** @param {Glance} glance */
function sheetPages(glance) {
  return el("div", { class: "pages", role: "group", "aria-label": "Part of the sheet" },
    ...filledSheetPages(glance).map(name =>
      button({ "aria-pressed": String(name === shownSheetPage(glance)) }, () => {
        sheetPage = name;
        redraw();
        byId("page").scrollTo(0, 0);
      }, capitalized(name))));
}

/** @param {import("./types.js").SheetRow} row */
function sheetRow({ label, value, why, deed, verb }) {
  const name = plain(label).trim();
  const action = capitalized(verb || "use");
  return el("li", "with-verb",
    el("p", "row", el("span", "", ...phrase(label)), " ", el("b", "", ...phrase(value)), " ",
      aside(why)),
    deed && button({ "aria-label": `${action}: ${name}` }, () => openDeed(deed, name), action));
}

/** @param {import("./types.js").Reading} wanted */
function reading({ title, words }) {
  const summary = el("summary", "", title);
  summary.onclick = async () => {
    opened.set(title, await command(words)
      .then(got => got.sections, ({ message }) => message));
    redraw();
  };
  return el("details", { "data-key": title }, summary,
    el("div", "reading", ...outline(opened.get(title) || "Fetching…")));
}

/** @param {Outline | string} sections or why there are none */
function outline(sections) {
  if (typeof sections === "string") return [sections];
  return sections.flatMap(({ title, rows }) => [
    title && el("h3", "", title),
    el("ul", "rows", ...rows.map(({ label, value, why }) => el("li", "",
      el("span", "", ...phrase(label)), " ", el("b", "", ...phrase(value)), " ", aside(why)))),
  ]);
}
