// From clicks, forms and keys to lines. A click sends the same line that a player would type.

import { confirmed } from "./confirm.js";
import { byId, copy, within } from "./dom.js";
import { isMeant, noteChange } from "./gestures.js";
import { prefers, togglePreference } from "./preferences.js";
import { closeDialogs, history, log, openDialog, showDrawer, toast, wording } from "./talk.js";

const usable = (control) => control.getAttribute("aria-disabled") !== "true";
// Lines that may hold a password are neither echoed nor remembered.
const SECRET = new RegExp(document.documentElement.dataset.withPassword, "i");

/** `{name}` in a line stands for the value of the nearest input of that name. */
function fill(line, control) {
  return line.replace(/\{(\w+)\}/g, (whole, name) => {
    const named = `[name="${name}"]`;
    const inputs = [...(control.closest(`:has(${named})`)?.querySelectorAll(named) ?? [])];
    if (!inputs.length) return whole;
    return inputs.find((input) => input.checked || !["radio", "checkbox"].includes(input.type))?.value.trim() ?? "";
  });
}

export function listen({ click, type, open }) {
  async function press(control, line) {
    const filled = fill(line, control);
    const { ask } = control.dataset;
    const deed = control.nodeName === "FORM" ? control.querySelector(".main") : control;
    if (!ask || (await confirmed(ask, deed?.matches(".button") && deed.textContent))) click(filled, control);
  }

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-line]:not(form), [data-open], [data-dialog], [data-close], [data-type], [data-copy], [data-preference], [data-drawer]");
    if (event.target.nodeName === "DIALOG" && outside(event)) event.target.close();
    if (!event.target.closest("#drawer, #talk, dialog")) showDrawer(false);
    if (!control || !usable(control) || event.defaultPrevented) return;
    const data = control.dataset;
    if ("open" in data && !(event.ctrlKey || event.metaKey || event.shiftKey) && open(within(control))) {
      event.preventDefault();
    }
    if ("close" in data) {
      closeDialogs();
      if (control.closest("#choices")) byId("choices").hidden = true;
    }
    if (data.line) press(control, data.line);
    // A button in a table's sheet has done what the sheet was opened for.
    if (data.line && control.matches(".button")) control.closest("dialog.sheet[open]")?.close();
    if (data.dialog) openDialog(data.dialog);
    if (data.preference) togglePreference(data.preference);
    if ("drawer" in data || data.type) showDrawer(Boolean(data.type) || control.getAttribute("aria-expanded") !== "true");
    if (data.type) Object.assign(byId("line"), { value: data.type }).focus();
    if (data.copy) copyLink(byId(data.copy));
    noteChange(onKey);
  });

  document.addEventListener("contextmenu", (event) => {
    const control = event.target.closest("[data-right-line]");
    if (!control) return;
    event.preventDefault();
    // A finger that rests on a spot is reading it.
    if (usable(control) && event.pointerType !== "touch" && isMeant(control)) press(control, control.dataset.rightLine);
  });

  let place = 0;

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (form.dataset.line) {
      press(form, form.dataset.line);
    } else if (form.closest("#question")) {
      type(byId("answer").value);
      byId("answer").value = "";
      byId("question").close("answered");
    } else if (form.id === "command") {
      const line = byId("line").value;
      if (!line.trim() || !type(line)) return;
      if (!SECRET.test(line)) {
        log([{ channel: "typed", text: line }]);
        history.push(line);
      }
      place = history.length;
      byId("line").value = "";
    }
  });

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape" && target.closest("#drawer, #talk")) {
      showDrawer(false);
      byId("talk").focus();
    }
    if (target.id === "line" && (key === "ArrowUp" || key === "ArrowDown")) {
      place = Math.max(0, Math.min(history.length, place + (key === "ArrowUp" ? -1 : 1)));
      target.value = history[place] ?? "";
      event.preventDefault();
    }
    if (target.matches("input:not([type=radio], [type=checkbox]), select, textarea") || target.closest("dialog[open]")) return;
    const pressed = (key === "Enter" || key === " ") && target.matches("[role=button]:not(button)");
    const control = pressed ? target : shortcut(key, target);
    if (control) {
      event.preventDefault();
      if (!event.repeat) control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
  });
}

/** The control that a key would press just now. */
export const onKey = (key) => (["Enter", " "].includes(key) ? document.activeElement : shortcut(key, document.body));

function shortcut(key, target) {
  if (key.length === 1 ? !prefers("keys") : target.matches("input, #log")) return null;
  const name = key === " " ? "space" : key.toLowerCase();
  const bound = [...document.querySelectorAll("#table [aria-keyshortcuts]")].filter((control) =>
    control.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(name),
  );
  // A key that cannot be used just now is still the table's, and must not scroll the page.
  return bound.find(usable) ?? bound[0];
}

function outside({ target, clientX, clientY }) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

async function copyLink(input) {
  await copy(input);
  closeDialogs();
  toast(wording("copied"));
}
