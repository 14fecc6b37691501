// The big screen asks the hall how things stand, and patches what has changed.

import { assets, byId, clockFace } from "../../scripts/dom.js";
import { patchRegion } from "../../scripts/patch.js";

const EVERY_MS = 700;
const STAGE_WIDTH = 880;
const { now } = byId("show").dataset;
const styles = document.head.appendChild(Object.assign(document.createElement("link"), { rel: "stylesheet" }));
let shown = { parts: [] };

function draw(fresh) {
  if (fresh.html !== shown.html) patchRegion(byId("show"), { order: ["now"], html: { now: ["now", fresh.html] } });
  if (fresh.table !== shown.table) {
    shown.parts = [];
    Object.assign(byId("table"), { className: `table game-${fresh.game}` }).replaceChildren();
    if (fresh.game) styles.href = `${assets}/${fresh.game}.css`;
  }
  const before = new Map(shown.parts.map(([id, _macro, html]) => [id, html]));
  const changed = fresh.parts.filter(([id, _macro, html]) => before.get(id) !== html);
  patchRegion(byId("table"), {
    order: fresh.parts.map(([id]) => id),
    html: Object.fromEntries(changed.map(([id, macro, html]) => [id, [macro, html]])),
  });
  byId("watched").hidden = !fresh.table;
  // A table is laid out as on a laptop, and then made as large as the room needs.
  byId("watched").style.setProperty("--zoom", byId("watched").clientWidth / STAGE_WIDTH);
  const seconds = Math.max(0, Math.ceil(fresh.left));
  byId("left").textContent = fresh.left === null || seconds >= 3600 ? "" : clockFace(seconds);
  shown = fresh;
}

async function ask() {
  try {
    draw(await (await fetch(now)).json());
    byId("lost").hidden = true;
  } catch {
    byId("lost").hidden = false;
  }
  if (!shown.finished) setTimeout(ask, EVERY_MS);
}

ask();
navigator.wakeLock?.request().catch(() => {});
