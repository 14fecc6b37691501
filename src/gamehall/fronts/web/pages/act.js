// Lets a page act. A form or a button with `data-line` sends that line over the hall's WebSocket, as in the hall.
//
// `{name}` in a line stands for the form's field of that name. `data-ask` is a question to confirm first.
// Several lines are sent in turn, until one is refused.
// After a line that was accepted, the page goes to `data-go`, or else reads its `data-live` elements again.

import { byId, fetchPage, make } from "../scripts/dom.js";
import { showTimes } from "./frame.js";
import { listen, LOST, send } from "./socket.js";

const answer = byId("answer");
// A guest's tells are not kept as mail, so they are shown here.
listen(({ lines }) => {
  const tells = lines.filter((line) => line.channel === "tell");
  if (tells.length) show(tells, "tell");
});
let sending = false;

function show(lines, kind) {
  if (kind !== "tell") for (const old of answer.querySelectorAll("p:not(.tell)")) old.remove();
  answer.append(...lines.map(({ text }) => make("p", kind, text)));
}

export async function readAgain() {
  const fresh = await fetchPage(location.href);
  for (const part of document.querySelectorAll("[data-live]")) part.replaceWith(fresh.getElementById(part.id) ?? "");
  showTimes();
}

async function act(control, form) {
  const { line, ask, go } = control.dataset;
  const fields = new FormData(form ?? undefined);
  const filled = line.replace(/\{(\w+)\}/g, (_whole, name) => fields.get(name)?.trim() ?? "");
  if (sending || (ask && !confirm(ask))) return;
  sending = true;
  try {
    let ok, lines;
    for (const one of filled.split("\n")) {
      ({ ok, lines } = await send({ line: one }));
      if (!ok) break;
    }
    if (ok && go) return location.assign(go);
    if (ok) await readAgain();
    if (ok) form?.reset();
    show(lines, ok ? "" : "refusal");
  } catch {
    show(LOST.lines, "refusal");
  } finally {
    sending = false;
  }
}

document.addEventListener("submit", (event) => {
  const control = [event.submitter, event.target].find((one) => one?.dataset.line);
  if (!control) return;
  event.preventDefault();
  act(control, event.target);
});
document.addEventListener("click", ({ target, detail }) => {
  const control = target.closest("button[data-line]");
  if (control && !control.form && detail < 2) act(control, null);
  if (target.closest("#answer button")) for (const line of answer.querySelectorAll("p")) line.remove();
});
