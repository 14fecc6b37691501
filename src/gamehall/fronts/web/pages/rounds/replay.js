// The replay's controls: the list of steps, the slider, play and pause, the arrow keys, and the analysis.

import { byId, copy, make } from "../../scripts/dom.js";
import "../frame.js";
import { sendOnce } from "../socket.js";
import { draw, lastFrame } from "./viewer.js";

const STEP_MS = 1300;
const steps = [...document.querySelectorAll("#steps li > button")];
let step = 0;
let playing = 0;

function show(wanted) {
  steps[step].removeAttribute("aria-current");
  step = Math.max(0, Math.min(lastFrame, wanted));
  draw(step);
  // The table's own controls are only a picture here.
  for (const control of document.querySelectorAll("#table :is(button, input, select, [tabindex]):not([data-dialog], [data-close])")) {
    control.tabIndex = -1;
  }
  for (const list of document.querySelectorAll("#table .scroll")) list.scrollTo(list.scrollWidth, list.scrollHeight);
  steps[step].setAttribute("aria-current", "step");
  steps[step].scrollIntoView({ block: "nearest" });
  byId("caption").replaceChildren(...[...steps[step].children].reverse().map((words) => words.cloneNode(true)));
  byId("caption").scrollTop = 0;
  byId("slider").value = step;
  byId("count").value = `${step}/${lastFrame}`;
  byId("back").ariaDisabled = step === 0;
  byId("next").ariaDisabled = step === lastFrame;
  const graph = document.querySelector(".chances");
  graph?.style.setProperty("--now", (step - graph.dataset.first) / (graph.dataset.last - graph.dataset.first));
  if (step === lastFrame) pause();
}

function pause() {
  clearInterval(playing);
  playing = 0;
  Object.assign(byId("play"), { ariaLabel: byId("play").dataset.play, className: "tool" });
}

function toggle() {
  if (playing) return pause();
  Object.assign(byId("play"), { ariaLabel: byId("play").dataset.pause, className: "tool playing" });
  playing = setInterval(() => show(step + 1), STEP_MS);
  show(step === lastFrame ? 0 : step + 1);
}

function go(wanted) {
  pause();
  show(wanted);
}

function showList(open) {
  byId("list").ariaExpanded = open;
  byId("steps").classList.toggle("open", open);
  steps[step].scrollIntoView({ block: "nearest" });
}

async function analyse(box) {
  const answer = await fetch(`${location.pathname}/analysis${location.search}`).catch(() => null);
  const { summary, marks = [], graph = "", error = box.dataset.failed } = (await answer?.json().catch(() => null)) ?? {};
  box.innerHTML = graph;
  box.append(...(summary ?? [error]).map((line) => make("p", "", line)));
  for (const { step: at, mark, text } of marks) steps[at].append(make("span", `mark ${mark}`, text));
  box.querySelector(".plot")?.addEventListener("click", ({ clientX, currentTarget: plot }) => {
    const { left, width } = plot.getBoundingClientRect();
    const [first, last] = ["first", "last"].map((end) => Number(plot.parentNode.dataset[end]));
    go(Math.round(first + ((clientX - left) / width) * (last - first)));
  });
  show(step);
}

async function share({ currentTarget: button }) {
  const { ok, lines } = await sendOnce(`share ${button.dataset.round}`);
  const [words, link, copier] = byId("shared").querySelector(".stack").children;
  words.textContent = lines[0].text;
  link.value = ok ? lines.at(-1).text : "";
  link.hidden = copier.hidden = !ok;
  copier.onclick = () => {
    copy(link);
    byId("shared").close();
  };
  byId("shared").showModal();
  link.select();
}

byId("back").addEventListener("click", () => go(step - 1));
byId("next").addEventListener("click", () => go(step + 1));
byId("play").addEventListener("click", toggle);
byId("slider").addEventListener("input", ({ target }) => go(target.valueAsNumber));
byId("list").addEventListener("click", () => showList(byId("list").ariaExpanded !== "true"));
byId("share")?.addEventListener("click", share);
steps.forEach((button, at) =>
  button.addEventListener("click", () => {
    go(at);
    showList(false);
  }),
);
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: lastFrame }[event.key];
  if (wanted !== undefined) go(wanted);
  else if (event.key === " " && !event.target.closest("button, a")) toggle();
  else if (event.key === "Escape") showList(false);
  else return;
  event.preventDefault();
});

// Before a deal, the table still shows the round before. But a round of one step has its bets only there.
show(lastFrame > 1 ? 1 : 0);
if (byId("analysis")) analyse(byId("analysis"));
