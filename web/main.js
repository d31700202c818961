// Keeps the page in step with the latest glance at the table.

import { follow } from "./connection.js";
import { closeDeed, previewDeed } from "./deed.js";
import { display, fitLists } from "./display.js";
import { byId, capitalized, el, show } from "./dom.js";
import { startOutbox } from "./outbox.js";
import { plain } from "./parts.js";
import { dock, playerPage, startPlayer } from "./player.js";

/** @typedef {import("./types.js").Glance} Glance */

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;

const page = byId("page");
const tabs = [...byId("tabs").getElementsByTagName("button")];

/** @type {?Glance} */
let glance = null;
let tab = "now";
let lastTap = { timeStamp: -Infinity, x: 0, y: 0 };

function draw() {
  if (!glance) return;
  const { me, campaign } = glance;
  document.title = me ? `${me.name} · ${campaign}` : campaign;
  document.documentElement.classList.toggle("display", !me);
  byId("tabs").hidden = !me;
  if (me) {
    tabs.forEach(each => each.setAttribute("aria-current", each.value === tab ? "page" : "false"));
    show(page, ...playerPage(tab, glance, me));
    show(byId("dock"), ...dock(tab, glance));
  } else {
    show(page, ...display(glance));
    fitLists(page);
  }
  announce(glance);
}

/**
 * A screen reader says each line once, when it is new.
 * @param {Glance} now
 */
function announce({ me, last, events, fight, offers }) {
  const event = me ? last : events[0];
  const lines = [
    event && plain(event.text),
    fight && (fight.my_turn ? "Your turn" : plain(fight.headline)),
    offers.length > 0 && `Luck on offer: ${offers.map(({ title }) => title).join(", ")}`,
    ...Array.from(document.querySelectorAll(".request p"), notice => notice.textContent),
  ];
  show(byId("news"), ...lines.map(line => line && el("p", { "data-key": line }, line)));
}

/** @param {Glance} fresh */
function arrive(fresh) {
  glance = fresh;
  draw();
  previewDeed();
}

/**
 * @param {import("./connection.js").Standing} standing
 * @param {string} why
 */
function stand(standing, why) {
  const stale = standing === "stale";
  document.body.toggleAttribute("data-stale", stale);
  show(byId("connection"), stale && (glance ? "Stale. " : "") +
    (capitalized(why) || "Reconnecting to the table…"));
  if (standing !== "revoked") return;
  glance = null;
  closeDeed();
  document.title = "luckbook";
  byId("tabs").hidden = true;
  show(byId("dock"));
  show(byId("news"));
  show(page, el("div", { class: "message", role: "alert" },
    el("h1", "", "This link no longer works"), el("p", "", "Ask the DM for a new code to scan.")));
}

/**
 * The second half of a double tap would land on whatever the first half has put under the thumb.
 * @param {MouseEvent} tap
 */
function dropSecondTap(tap) {
  if (tap.detail === 0 || !(tap.target instanceof Element)) return;
  if (tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PIXELS) {
    tap.stopPropagation();
    tap.preventDefault();
  } else if (!tap.target.closest("button")) {
    return;
  }
  lastTap = tap;
}

for (const each of tabs) {
  each.onclick = () => {
    tab = each.value;
    draw();
    page.scrollTo(0, 0);
    page.focus();
  };
}
document.addEventListener("click", dropSecondTap, true);
window.addEventListener("resize", draw);
startPlayer(draw);
startOutbox(draw, follow(arrive, stand));
