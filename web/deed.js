// The form of one deed. The server fills it in and works out its outcome after every change.

import { command } from "./connection.js";
import { button, byId, capitalized, el, show, small } from "./dom.js";
import { control } from "./fields.js";
import { isSending, send } from "./outbox.js";
import { phrase } from "./parts.js";

/** @typedef {import("./types.js").Form} Form */
/**
 * @typedef {object} Filling
 * @property {string} id
 * @property {string} title
 * @property {Map<string, string>} answers those that the player has changed
 * @property {?Form} form
 * @property {string} trouble why the form could not be had
 * @property {boolean} outdated the outcome is not yet that of the answers
 */

const TYPING_PAUSE_MS = 120;
const dialog = /** @type {HTMLDialogElement} */ (byId("deed"));
const body = byId("deed-form");

/** @type {?Filling} */
let filling = null;
let newest = 0;
let pause = 0;

/**
 * @param {string} id
 * @param {string} title
 */
export function openDeed(id, title) {
  filling = { id, title, answers: new Map(), form: null, trouble: "", outdated: true };
  show(body);
  draw(filling);
  if (!dialog.open) dialog.showModal();
  previewDeed();
}

export function closeDeed() {
  filling = null;
  dialog.close();
}

/** Brings the open form, if there is one, up to date with the table. */
export async function previewDeed() {
  const asked = filling;
  if (!asked || !dialog.open) return;
  const turn = ++newest;
  const answers = JSON.stringify(Object.fromEntries(asked.answers));
  const result = await command(["deed", "--", asked.id, answers]).then(
    form => ({ form, trouble: "" }), failure => ({ trouble: failure.message }));
  if (turn === newest && asked === filling) draw(Object.assign(asked, result, { outdated: false }));
}

/**
 * @param {Filling} open
 * @param {string} label
 * @param {string} value
 */
function answer(open, label, value) {
  open.answers.set(label, value);
  open.outdated = true;
  newest++;
  draw(open);
  clearTimeout(pause);
  pause = setTimeout(previewDeed, TYPING_PAUSE_MS);
}

/** @param {Filling} open */
function draw(open) {
  const { form, outdated, trouble } = open;
  const words = form && !outdated && !trouble && !isSending() && form.words;
  const submit = () => {
    if (!words || open !== filling) return;
    closeDeed();
    send(open.title, words);
    byId("page").scrollTo(0, 0); // where its effect will show
  };
  show(body,
    el("div", "",
      el("h2", { id: "deed-title", tabindex: "-1", autofocus: true }, capitalized(open.title)),
      small(form && form.about)),
    el("div", { id: "fields" }, ...form ? fields(open, form) : []),
    el("div", "verdict", outcome(open), el("div", "buttons",
      button("", closeDeed, "Cancel"),
      button({ id: "send", class: "primary", disabled: !words }, submit,
        form && form.waits ? "Ask the DM" : "Do it"))));
}

/**
 * @param {Filling} open
 * @param {Form} form
 */
function fields(open, form) {
  /** @param {boolean} main */
  const controls = main => form.fields.filter(field => field.main === main).map(field => {
    const given = open.outdated ? open.answers.get(field.label) : undefined;
    return control({ ...field, value: given === undefined ? field.value : given },
      value => answer(open, field.label, value), !open.answers.has(field.label));
  });
  const others = controls(false);
  return [
    ...controls(true),
    others.length > 0 && el("details", "", el("summary", "", "More"), ...others),
  ];
}

/** @param {Filling} open */
function outcome({ form, trouble, outdated }) {
  const failure = trouble || form && form.failure;
  const attributes = {
    class: `outcome ${failure ? "refused" : ""}`, role: "status", "aria-busy": String(outdated),
  };
  if (failure || !form) return el("div", attributes, capitalized(failure || "Working it out…"));
  const missing = form.fields.find(field => field.needed && !field.value);
  return el("div", attributes,
    ...form.outcome.map(line => el("p", "", ...phrase(line))),
    !form.words && missing && el("p", "", `Still needed: ${missing.label}`),
    small(form.unrolled && `Still to roll: ${form.unrolled}. Type your own dice, or leave them.`),
    form.stake && el("p", "stake", form.stake));
}

// Enter only puts the keyboard away, so that the outcome is read before anything is sent.
body.addEventListener("submit", event => event.preventDefault());
body.addEventListener("keydown", event => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.target.blur();
});
dialog.addEventListener("click", event => event.target === dialog && closeDeed());
