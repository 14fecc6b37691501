// Sharing, the form that opens a tournament, and keeping a page that is still being played up to date.

import { byId } from "../../scripts/dom.js";
import { readAgain } from "../act.js";

const REFRESH_MS = 8000;

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-share]");
  if (!button) return;
  const source = byId(button.dataset.share);
  // A hall on a home network has no HTTPS, and browsers then offer neither sharing nor the clipboard.
  if (navigator.share) return navigator.share({ text: source.textContent }).catch(() => {});
  getSelection().selectAllChildren(source);
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
});

const create = byId("create");
function fitFormats() {
  const { deadline, game, format, rounds, rules } = create.elements;
  const chosen = game.selectedOptions[0].dataset;
  const suited = chosen.formats.split(" ");
  for (const option of format.options) option.hidden = option.disabled = !suited.includes(option.value);
  if (!suited.includes(format.value)) format.value = suited[0];
  byId("about").textContent = format.selectedOptions[0].dataset.about;
  deadline.options[0].text = format.selectedOptions[0].dataset.usual;
  rounds.disabled = rounds.parentElement.hidden = !("chips" in chosen || format.value === "swiss");
  rules.placeholder = chosen.example;
  byId("rules").textContent = chosen.rules;
}
if (create) {
  create.addEventListener("change", fitFormats);
  fitFormats();
}

// A start is chosen on the reader's clock, which need not be the hall's.
document.addEventListener("input", ({ target }) => {
  if (target.type === "datetime-local") target.form.elements.starts.value = target.value && new Date(target.value).toISOString().replace("Z", "+00:00");
});

// A bracket that is wider than the screen opens on the round that is being played.
function showRound() {
  const round = document.querySelector(".bracket [data-current]");
  if (round) round.parentElement.scrollLeft += round.getBoundingClientRect().right - round.parentElement.getBoundingClientRect().right;
}
showRound();

// Reading again would undo whatever the reader is in the middle of.
let touched = 0;
for (const kind of ["pointerdown", "keydown", "scroll"]) addEventListener(kind, () => (touched = performance.now()), true);
setInterval(() => {
  const busy = performance.now() - touched < REFRESH_MS || document.querySelector("[data-live] :focus-visible, #organiser[open], #now input:valid");
  if (document.querySelector("[data-going]") && !document.hidden && !busy) readAgain().then(showRound, () => {});
}, REFRESH_MS);
