// Draws the frames that came with the page on the game's own table, and opens that table's sheets.

import { patchRegion } from "../../scripts/patch.js";
import { showPreferences } from "../../scripts/preferences.js";

export const byId = (id) => document.getElementById(id);
export const make = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });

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

/** Sends one line to the hall, and resolves to its answer. */
export function ask(line) {
  const { root, lost } = document.documentElement.dataset;
  const socket = new WebSocket(new URL(`${root}/ws?form=html&browsing&aside`, location.href.replace(/^http/, "ws")));
  return new Promise((resolve) => {
    socket.onopen = () => socket.send(JSON.stringify({ line, table: 0, serial: 1 }));
    socket.onclose = () => resolve({ ok: false, lines: [{ text: lost }] });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (!message.reply || message.serial !== 1) return;
      resolve(message);
      socket.close();
    };
  });
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-dialog]");
  if (opener) byId(opener.dataset.dialog).showModal();
  else if (target.closest("[data-close]") || target.nodeName === "DIALOG") target.closest("dialog").close();
});
document.addEventListener("submit", (event) => event.preventDefault());
showPreferences();
