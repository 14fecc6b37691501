// Asks the hall for the odds whenever a rule is changed, and opens the table.

import { byId, make, root, stylesheet } from "../../scripts/dom.js";
import { send } from "../socket.js";

const form = byId("house-rules");
const [edge, odds] = ["edge", "odds"].map(byId);
const { game } = form.dataset;
const presets = [...form.querySelectorAll("[data-preset]")];
const rulesOf = (preset) => [...new URLSearchParams(preset.dataset.preset)];
const typed = () => [...new FormData(form)].map((pair) => pair.join("=")).join(" ");
let asking = false;

/** The hall names rules as they are typed, such as peek=false. Here they have labels. */
function inLabels(refusal) {
  return refusal.replace(/\b(\w+)=([\w:-]*\w)|\b\w+_\w+/g, (whole, name = whole, value) => {
    const field = form.elements[name];
    if (!field) return whole;
    field.setAttribute("aria-invalid", true);
    const option = [...(field.options ?? [])].find((one) => one.value === value);
    return `"${field.labels[0].firstChild.data.trim()}${option ? `: ${option.text}` : ""}"`;
  });
}

function show({ ok, lines, drawing = "", styles = [] }) {
  const [first, ...rest] = lines.filter(({ channel }) => channel !== "tell");
  const said = first?.text ?? "";
  for (const field of form.elements) field.removeAttribute("aria-invalid");
  Object.assign(edge, { textContent: ok ? said : inLabels(said), className: ok ? "" : "refusal" });
  odds.innerHTML = drawing;
  odds.prepend(...rest.map(({ text }) => make("p", "", text)));
  for (const link of styles.map(stylesheet)) {
    if (![...document.styleSheets].some(({ href }) => href === link.href)) document.head.append(link);
  }
}

/** New rules take the hall a moment, so whatever is changed meanwhile is asked for once, afterwards. */
async function refresh() {
  for (const preset of presets) {
    preset.setAttribute("aria-pressed", rulesOf(preset).every(([name, value]) => form.elements[name].value === value));
  }
  if (asking) return;
  const busy = (now) => [edge, odds].forEach((part) => part.setAttribute("aria-busy", (asking = now)));
  busy(true);
  let rules, answer;
  do answer = await send({ line: `odds ${game} ${(rules = typed())}` });
  while (rules !== typed());
  show(answer);
  busy(false);
}

for (const preset of presets) {
  preset.addEventListener("click", () => {
    for (const [name, value] of rulesOf(preset)) form.elements[name].value = value;
    refresh();
  });
}
form.addEventListener("change", refresh);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const line = `play ${game} private ${typed()}`;
  let answer = await send({ line, careful: true });
  const warnings = answer.lines.filter(({ channel }) => channel === "warning");
  if (warnings.length && !confirm(warnings.map(({ text }) => text).join(" "))) return;
  if (warnings.length) answer = await send({ line });
  if (answer.ok) location.assign(`${root}/play/${game}`);
  else show(answer);
});
refresh();
