// The controls of a deed's form.

import { button, el, small } from "./dom.js";

/** @typedef {import("./types.js").Field} Field */
/** @typedef {(value: string) => void} Answer */

const MOST_BUTTONS = 16;
const MOST_OPTIONAL_BUTTONS = 6;

/**
 * @param {Field} field
 * @param {Answer} answer
 * @param {boolean} suggested the value is the program's guess, and not yet the player's choice
 */
export function control(field, answer, suggested) {
  const { kind, label, value, choices } = field;
  if (kind === "switch") {
    return group(field, [toggle(field.hint || label, value !== "", on => answer(on ? "yes" : ""))]);
  }
  if (kind === "names" && choices.length > 0) return several(field, answer, suggested);
  const most = field.needed ? MOST_BUTTONS : MOST_OPTIONAL_BUTTONS;
  if (kind === "choice" && choices.length <= most) {
    return group(field, choices.map(choice =>
      toggle(choice, choice === value, on => answer(on || field.needed ? choice : ""))));
  }
  return el("label", { "data-key": label }, el("span", "", label),
    ...kind === "choice" ? [menu(field, answer)] : typed(field, answer));
}

/**
 * @param {Field} field
 * @param {Node[]} buttons
 */
function group({ label }, buttons) {
  return el("fieldset", { "data-key": label },
    el("legend", "", label), el("div", "choices", ...buttons));
}

/**
 * @param {string} text
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
function toggle(text, on, set) {
  return button({ "aria-pressed": String(on) }, () => set(!on), text);
}

/**
 * @param {Field} field
 * @param {Answer} answer
 * @param {boolean} suggested
 */
function several(field, answer, suggested) {
  const shown = field.value.split(",").map(name => name.trim()).filter(Boolean);
  // His first tap says whom he means, in place of the guess. Later ones add and take away.
  const chosen = suggested ? [] : shown;
  /** @type {(name: string) => string[]} */
  const tapped = name =>
    chosen.includes(name) ? chosen.filter(other => other !== name) : [...chosen, name];
  return group(field, field.choices.map(name =>
    toggle(name, shown.includes(name), () => answer(tapped(name).join(",")))));
}

/**
 * @param {Field} field
 * @param {Answer} answer
 */
function menu({ choices, value, needed }, answer) {
  const select = el("select", "", ...(needed && value ? choices : ["", ...choices]).map(choice =>
    el("option", { label: !choice && "none", selected: choice === value }, choice)));
  select.oninput = event => answer(valueOf(event));
  return select;
}

/**
 * @param {Field} field
 * @param {Answer} answer
 */
function typed({ kind, label, value, hint, choices, at_fault }, answer) {
  const dice = kind === "dice";
  const suggestions = choices.length > 0 && `choices-${encodeURIComponent(label)}`;
  const input = el("input", {
    name: label,
    value,
    list: suggestions,
    inputmode: dice && "decimal",
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "done",
    "aria-invalid": at_fault && "true",
  });
  // A phone's number pad has a point or a comma, and seldom both.
  input.oninput = event =>
    answer(dice ? valueOf(event).split(/[\s.,]+/).filter(Boolean).join(",") : valueOf(event));
  return [input, small(hint), suggestions && el("datalist", { id: suggestions },
    ...choices.map(choice => el("option", { value: choice })))];
}

/** @param {Event} event */
function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
