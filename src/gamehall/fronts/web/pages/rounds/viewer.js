// Draws the frames that came with the page on the game's own table, and opens that table's sheets.

import { byId } from "../../scripts/dom.js";
import { patchRegion } from "../../scripts/patch.js";
import { showPreferences } from "../../scripts/preferences.js";

const { parts, frames } = JSON.parse(byId("frames").textContent);
let shown = [];

export const lastFrame = frames.length - 1;

export function draw(frame) {
  const fresh = frames[frame].filter((place) => !shown.includes(place)).map((place) => parts[place]);
  shown = frames[frame];
  patchRegion(byId("table"), {
    order: shown.map((place) => parts[place][0]),
    html: Object.fromEntries(fresh.map(([id, ...drawn]) => [id, drawn])),
  });
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-dialog]");
  if (opener) byId(opener.dataset.dialog).showModal();
  else if (target.closest("[data-close]") || target.nodeName === "DIALOG") target.closest("dialog").close();
});
document.addEventListener("submit", (event) => event.preventDefault());
showPreferences();
