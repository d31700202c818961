// Sends what the player does, once, and says what became of it.

import { command, Failure } from "./connection.js";
import { button, capitalized, el, small } from "./dom.js";

/** @typedef {import("./types.js").Request} Request */
/**
 * @typedef {object} Sending
 * @property {string} title
 * @property {string[]} words
 * @property {string} key
 * @property {"sending" | "done" | "failed" | "unsure"} state
 * @property {string} detail
 */

const RETRY_DELAYS_MS = [500, 1000, 2000, 3000, 4000, 5000];
const GOOD_NEWS_MS = 12000;

/** @type {Record<string, string>} */
export const STATES = {
  sending: "Sending…",
  done: "Done",
  failed: "Refused",
  unsure: "Not confirmed",
  waiting: "Waiting for the DM",
  allowed: "Allowed",
  denied: "Denied",
  withdrawn: "Withdrawn",
  lapsed: "Lapsed",
};

/** @type {?Sending} */
let latest = null;
/** Answers are known by their entries. Those up to this one are old news. */
let readUpTo = Infinity;
let newestAnswer = 0;
/** @type {Set<?number>} the later ones that he has put away */
const putAway = new Set();
let onChange = () => {};
let onSent = async () => {};

/**
 * @param {() => void} draw
 * @param {() => Promise<void>} refresh
 */
export function startOutbox(draw, refresh) {
  onChange = draw;
  onSent = refresh;
}

export function isSending() {
  return latest !== null && latest.state === "sending";
}

/**
 * @param {string} title
 * @param {string[]} words
 */
export async function send(title, words) {
  if (isSending()) return;
  const unsure = latest && latest.state === "unsure" ? latest : null;
  const again = unsure && JSON.stringify(unsure.words) === JSON.stringify(words);
  /** @type {Sending} */
  const sending = {
    title, words, key: unsure && again ? unsure.key : newKey(), state: "sending", detail: "",
  };
  latest = sending;
  readUpTo = newestAnswer;
  onChange();
  try {
    const answer = await deliver(sending);
    await onSent();
    settle(sending, answer);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    sending.state = failure.passing ? "unsure" : "failed";
    sending.detail = failure.passing ? "Trying again is safe: it counts only once."
      : capitalized(failure.message);
  }
  onChange();
}

// crypto.randomUUID is missing from pages that come by plain HTTP.
function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), n => n.toString(16)).join("-");
}

/** @param {Sending} sending */
async function deliver({ words, key }) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await command(words, key);
    } catch (failure) {
      if (!(failure instanceof Failure && failure.passing)) throw failure;
      await new Promise(resume => setTimeout(resume, delay));
    }
  }
  return command(words, key);
}

/**
 * @param {Sending} sending
 * @param {{request?: ?{id: number}, entries?: {text: string}[]}} answer
 */
function settle(sending, { request, entries = [] }) {
  if (request) {
    latest = null;
    return;
  }
  sending.state = "done";
  sending.detail = entries.map(entry => entry.text).join("\n");
  setTimeout(() => latest === sending && dismiss(), GOOD_NEWS_MS);
}

function dismiss() {
  latest = null;
  onChange();
}

/**
 * What waits, and the answers that he has not yet put away.
 * @param {Request[]} requests
 */
export function notices(requests) {
  newestAnswer = Math.max(newestAnswer, ...requests.map(({ answer }) => answer || 0));
  readUpTo = Math.min(readUpTo, newestAnswer);
  const news = requests.filter(({ answer, state }) =>
    answer === null || (answer > readUpTo && !putAway.has(answer) && state !== "withdrawn"));
  return [latest && sendingNotice(latest), ...news.map(requestNotice)];
}

/** @param {Sending} sending */
function sendingNotice({ title, words, state, detail }) {
  return notice("sending", state, detail ? `${title}\n${detail}` : title,
    state === "unsure" && button("", () => send(title, words), "Try again"),
    state !== "sending" && button("", dismiss, state === "unsure" ? "Forget it" : "OK"));
}

/** @param {Request} request */
function requestNotice({ id, answer, what, state, withdraw }) {
  const close = () => {
    putAway.add(answer);
    onChange();
  };
  return notice(`${id || answer} ${state}`, state, what, withdraw
    ? button({ disabled: isSending() }, () => send("Withdraw", withdraw), "Withdraw")
    : button("", close, "OK"));
}

/**
 * @param {string} key
 * @param {string} state
 * @param {string} text
 * @param {import("./dom.js").Child[]} buttons
 */
function notice(key, state, text, ...buttons) {
  return el("div", { class: `card request ${state}`, "data-key": key },
    el("p", "", el("b", "", STATES[state]), " ", small(capitalized(text))), ...buttons);
}
