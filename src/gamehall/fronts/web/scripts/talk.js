// Where words go: the log, the live region, a toast, a sheet, a row of choices or a question.
// All of it is set as text, never as HTML.

import { byId, make, root, stylesheet } from "./dom.js";

const LOG_LINES = 400;

/** In talk, the speaker's name leads to their page. A name has only letters, marks and digits. */
function paragraph({ channel, text, picture, talker }) {
  const made = make(picture ? "pre" : "p", channel, text);
  const at = talker ? text.search(new RegExp(`(?<!\\p{L})${talker}(?![\\p{L}\\p{N}])`, "u")) : -1;
  if (at < 0) return made;
  const link = Object.assign(make("a", "", talker), { href: `${root}/player/${encodeURIComponent(talker)}`, tabIndex: -1 });
  link.dataset.player = talker;
  made.replaceChildren(text.slice(0, at), link, text.slice(at + talker.length));
  return made;
}

/** A sentence of the page's own, in the player's language. */
export const wording = (name) => byId("command")?.dataset[name] ?? "…";

export const joined = (lines) => lines.map((line) => line.text).join(" ");

/** Whether the log is on the screen. On a small one it lies in a drawer. */
export const inView = () => byId("log").offsetHeight > 0;

export function showDrawer(open) {
  byId("drawer").classList.toggle("open", open);
  byId("talk")?.setAttribute("aria-expanded", open);
  if (!open) return;
  byId("unread").textContent = "";
  byId("log").scrollTop = byId("log").scrollHeight;
  hideToast();
}

/** What other players say counts as unread, if it is `news` and the log is out of sight. */
export function log(lines, news = false) {
  if (!lines.length) return;
  const unread = news && !inView() && lines.filter((line) => line.talker).length;
  if (unread) byId("unread").textContent = Number(byId("unread").textContent) + unread;
  const box = byId("log");
  const following = box.scrollHeight - box.scrollTop - box.clientHeight < 60;
  box.append(...lines.map(paragraph));
  while (box.childElementCount > LOG_LINES) box.firstChild.remove();
  if (following) box.scrollTop = box.scrollHeight;
}

/** The lines that have been typed, for the arrow keys. */
export const history = [];

export function forget() {
  history.length = 0;
  for (const id of ["log", "live", "toast", "choices", "sheet-body", "unread"]) byId(id)?.replaceChildren();
  for (const id of ["toast", "choices"]) byId(id).hidden = true;
  if (byId("line")) byId("line").value = "";
}

export function announce(lines) {
  const spoken = lines.filter((line) => !line.picture).map((line) => line.text);
  if (!spoken.length) return;
  const live = byId("live");
  live.append(make("p", "", spoken.join(" ")));
  while (live.childElementCount > 10) live.firstChild.remove();
}

let toastTimer;

/** The refusal of a `control` in a dialog is shown there, as the dialog would hide a toast. */
export function toast(text, kind = "", control = null) {
  if (!text) return;
  const problem = control?.closest("dialog[open]")?.querySelector(".problem");
  if (problem) {
    problem.textContent = text;
    return;
  }
  if (control?.closest("dialog[open]")) closeDialogs();
  Object.assign(byId("toast"), { textContent: text, className: kind, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, 3000 + 50 * text.length);
}

export function hideToast() {
  byId("toast").hidden = true;
  for (const problem of document.querySelectorAll(".problem")) problem.textContent = "";
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export function openDialog(id) {
  closeDialogs();
  hideToast();
  byId(id).showModal();
}

/** `drawing` is HTML that the hall rendered from a template, and `styles` are the sheets that it needs. */
export function sheet(title, lines, drawing = "", styles = []) {
  byId("sheet-body").innerHTML = drawing;
  byId("sheet-title").textContent = byId("sheet-body").querySelector("[data-title]")?.dataset.title ?? title;
  byId("sheet-body").prepend(...lines.map(paragraph));
  byId("sheet-body").append(...styles.map(stylesheet));
  openDialog("sheet");
  byId("sheet-body").scrollTop = 0;
}

/** `then` is a refused line, which is tried again once a choice has cleared its way. */
export function offer(text, choices, then = "") {
  const button = (label, className) => {
    const made = make("button", className, label);
    made.dataset.close = "";
    return made;
  };
  const buttons = choices.map(({ label, line }) => {
    const made = button(label, "button main");
    Object.assign(made.dataset, { line, then });
    return made;
  });
  if (then) closeDialogs();
  const box = byId("choices");
  box.replaceChildren(make("p", "", text), ...buttons, button(wording("dismiss"), "button"));
  box.setAttribute("aria-label", text);
  box.hidden = false;
}

export function ask(question, secret) {
  byId("question-text").textContent = question;
  Object.assign(byId("answer"), { type: secret ? "password" : "text", value: "" });
  openDialog("question");
}
