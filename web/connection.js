// All the traffic: commands go out, and the table is followed.

/** @typedef {import("./types.js").Glance} Glance */
/** @typedef {"live" | "stale" | "revoked"} Standing */

const PATIENCE_MS = 8000;
const PULSE_MS = 20000;
const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 4000;
const NO_ANSWER = 0;
const NOT_FOUND = 404;
const PASSING_TROUBLE = [NO_ANSWER, 408, 429, 502, 503, 504];

export class Failure extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
    /** The command may or may not have been run, and the same one may yet succeed. */
    this.passing = PASSING_TROUBLE.includes(status);
  }
}

/**
 * Runs a command as this link's seat. It throws only a Failure.
 * @param {string[]} words
 * @param {string} [key] however often it is sent with one key, the server runs it once
 */
export async function command(words, key) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (key) headers.set("Idempotency-Key", key);
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  let status = NO_ANSWER;
  let answer = null;
  try {
    const reply = await fetch("command", {
      method: "POST", headers, body: JSON.stringify({ words }), signal: patience.signal,
    });
    if (!reply.ok) status = reply.status;
    answer = await reply.json();
    if (reply.ok) return answer;
  } catch (unanswered) {
    answer = null;
  } finally {
    clearTimeout(timer);
  }
  throw new Failure(status, answer && answer.error ? answer.error.message
    : "The DM's computer doesn't answer.");
}

/**
 * Follows the table for as long as the page is open.
 * @param {(glance: Glance) => void} onGlance
 * @param {(standing: Standing, why: string) => void} onStanding
 */
export function follow(onGlance, onStanding) {
  /** @type {?EventSource} */
  let stream = null;
  let retry = 0;
  let delay = FIRST_RETRY_MS;
  /** @type {?Promise<void>} */
  let fetching = null;
  let outdated = false;

  function connect() {
    hangUp();
    stream = new EventSource("events");
    stream.onopen = stream.onmessage = refresh;
    stream.onerror = () => {
      lose("");
      refresh(); // A stream doesn't say why it failed, but a command does.
    };
  }

  function hangUp() {
    clearTimeout(retry);
    if (stream) stream.close();
    stream = null;
  }

  /** @param {string} why */
  function lose(why) {
    if (stream) delay = Math.min(delay * 1.5, SLOWEST_RETRY_MS);
    hangUp();
    retry = setTimeout(connect, delay);
    onStanding("stale", why);
  }

  // One at a time, so that an old answer never overtakes a new one.
  function refresh() {
    outdated = true;
    fetching = fetching || catchUp();
    return fetching;
  }

  async function catchUp() {
    while (outdated) {
      outdated = false;
      await command(["glance"]).then(arrive, fail).catch(console.error);
    }
    fetching = null;
  }

  /** @param {Glance} glance */
  function arrive(glance) {
    onGlance(glance);
    if (!stream || stream.readyState !== EventSource.OPEN) return;
    delay = FIRST_RETRY_MS;
    onStanding("live", "");
  }

  /** @param {Failure} failure */
  function fail(failure) {
    if (failure.status !== NOT_FOUND) {
      lose(failure.passing ? "" : failure.message);
      return;
    }
    hangUp();
    onStanding("revoked", "");
  }

  function wake() {
    if (document.hidden) return;
    onStanding("stale", "");
    connect();
  }

  // A stream can die without a word when the phone sleeps or leaves the Wi-Fi.
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("offline", () => lose(""));
  setInterval(() => stream && !document.hidden && refresh(), PULSE_MS);
  connect();
  return refresh;
}
