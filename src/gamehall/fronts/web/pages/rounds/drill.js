// One position of a drill. Whatever is played on the table, or typed under it, is sent as the answer.

import { assets, byId } from "../../scripts/dom.js";
import { wasAimed } from "../../scripts/gestures.js";
import { sendOnce } from "../socket.js";
import { draw } from "./viewer.js";

const form = byId("answer");
const { asks, scripts, view } = form.dataset;
let open = true;

async function answer(line) {
  if (!open) return;
  open = false;
  const { ok, lines } = await sendOnce(`${asks} ${line}`);
  byId("caption").textContent = lines.map(({ text }) => text).join(" ");
  open = !ok;
  if (open) return;
  for (const control of form.children) control.hidden = control.nodeName !== "A";
  byId("table").classList.add("replayed");
  form.querySelector("a").focus();
}

draw(0);
form.addEventListener("submit", () => answer(form.elements.play.value));
document.addEventListener("click", (event) => {
  const control = event.target.closest("#table [data-line]:not(form)");
  if (control && control.ariaDisabled !== "true" && !event.defaultPrevented) answer(control.dataset.line);
});

const hall = { send: answer, wasAimed, sound() {}, hold: () => () => {}, reducedMotion: true, signal: new AbortController().signal };
for (const script of scripts.split(" ").filter(Boolean)) {
  const { mount } = await import(`${assets}/${script}`);
  mount?.(byId("table"), hall)?.update?.({ view: JSON.parse(view), events: [] });
}
