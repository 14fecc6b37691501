// Asks the hall for the odds whenever a rule is changed, and opens the table.

import { connection } from "../socket.js";

const form = document.getElementById("house-rules");
const [edge, odds] = ["edge", "odds"].map((id) => document.getElementById(id));
const { game, root, lost } = form.dataset;
const send = connection(root);
const presets = [...form.querySelectorAll("[data-preset]")];
const rulesOf = (preset) => [...new URLSearchParams(preset.dataset.preset)];
const typed = () => [...new FormData(form)].map((pair) => pair.join("=")).join(" ");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let asking = false;

async function ask(line, careful = false) {
  try {
    return await send({ line, careful });
  } catch {
    return { ok: false, lines: [{ text: lost }] };
  }
}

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

function show({ ok, lines = [], drawing = "", styles = [] }) {
  const [first, ...rest] = lines.filter(({ channel }) => channel !== "tell");
  const said = first?.text ?? "";
  for (const field of form.elements) field.removeAttribute("aria-invalid");
  Object.assign(edge, { textContent: ok ? said : inLabels(said), className: ok ? "" : "refusal" });
  odds.innerHTML = drawing;
  odds.prepend(...rest.map(({ text }) => make("p", { textContent: text })));
  for (const href of styles.map((path) => `${root}/static/${path}`)) {
    if (!document.querySelector(`link[href="${href}"]`)) document.head.append(make("link", { rel: "stylesheet", href }));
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
  do answer = await ask(`odds ${game} ${(rules = typed())}`);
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
  let answer = await ask(line, true);
  const warnings = answer.lines?.filter(({ channel }) => channel === "warning") ?? [];
  if (warnings.length && !confirm(warnings.map(({ text }) => text).join(" "))) return;
  if (warnings.length) answer = await ask(line);
  if (answer.ok) location.assign(`${root}/play/${game}`);
  else show(answer);
});
refresh();
