// The page: one WebSocket, whose messages are applied in order.

import { listen } from "./controls.js";
import { patchRegion } from "./patch.js";
import { showPreferences } from "./preferences.js";
import * as stage from "./stage.js";
import * as talk from "./talk.js";

const REVEAL_MS = 450;
const byId = (id) => document.getElementById(id);
const here = () => location.pathname + location.search;

const facts = { table: 0, turn: 0, game: "" };
const asked = new Map();
let socket;
let serial = 0;
let applied = Promise.resolve();
let retries = 0;
let arrived = false;
let closing = false;
let replacing = true;

function connect() {
  const address = new URL("/ws?form=html", location.href.replace(/^http/, "ws"));
  if (location.pathname === "/") address.searchParams.set("browsing", "");
  else if (!arrived) address.searchParams.set("open", here());
  socket = new WebSocket(address);
  socket.onopen = () => {
    retries = 0;
    byId("offline").hidden = true;
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    closing = Boolean(message.closing && !message.returning);
    applied = applied.then(() => apply(message)).catch(reportError);
  };
  socket.onclose = () => {
    Object.assign(byId("offline"), { textContent: talk.wording(closing ? "closed" : "lost"), hidden: false });
    if (!closing) setTimeout(connect, Math.min(5000, 250 * 2 ** retries++));
  };
}

function send(request) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  talk.hideToast();
  socket.send(JSON.stringify(request));
  return true;
}

function sendLine(line, extra, control) {
  const { sheet, toast } = control?.dataset ?? {};
  asked.set(++serial, { sheet, toast: toast !== undefined, form: control?.nodeName === "FORM" ? control : null });
  return send({ line, serial, ...extra });
}

function click(line, control) {
  const onTable = !control || control.closest("#table");
  return sendLine(line, onTable ? { table: facts.table, turn: facts.turn } : { table: 0 }, control);
}

async function apply(message) {
  const news = message.facts ?? {};
  const moved = ["table", "game"].some((name) => name in news && news[name] !== facts[name]);
  await stage.released();
  if (message.view && !moved) await stage.reveal(message);
  Object.assign(facts, news);
  if (moved) {
    stage.clearStage(facts.game);
    byId("choices").hidden = true;
  }
  if (news.language) document.documentElement.lang = news.language;
  draw(message);
  if (moved) await stage.mountScripts(facts.scripts, click);
  if (message.view) stage.updateScripts(message);
  if ("clock" in news) stage.showClock(news.clock);
  follow(moved);
  message.sounds?.forEach(stage.sound);
  speak(message);
}

let purseTimer;

function draw({ regions = {}, sounds = [] }) {
  for (const [name, patch] of Object.entries(regions)) {
    const purse = name === "top" && patch.html?.purse;
    if (purse) clearTimeout(purseTimer);
    // The purse changes once the cards that changed it have landed.
    if (purse && !patch.order && sounds.some((sound) => sound !== "chip") && !stage.reducedMotion()) {
      delete patch.html.purse;
      purseTimer = setTimeout(() => patchRegion(byId("top"), { html: { purse } }), REVEAL_MS);
    }
    patchRegion(byId(name), patch);
    if (name === "top") showPreferences();
  }
}

/** Keep the address on what is shown, so that reload, back and a second tab all find it. */
function follow(moved) {
  if (!facts.path) return;
  if (moved && arrived) {
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector("#bar h2")?.focus();
  }
  if (facts.path !== location.pathname && (moved || facts.path !== "/")) {
    history[replacing ? "replaceState" : "pushState"](null, "", facts.path);
  }
  if (moved || facts.path === "/") replacing = false;
  arrived = true;
}

function speak({ lines = [], reply, ok, serial: answered, choices, question, secret, drawing }) {
  const { sheet, toast, form } = (reply && asked.get(answered)) || {};
  if (reply) for (const number of asked.keys()) if (number <= answered) asked.delete(number);
  const text = (wanted) => lines.filter(wanted).map((line) => line.text).join(" ");
  if (reply && !ok) {
    talk.toast(text((line) => line.channel === "refusal"), "refusal");
  } else if (sheet || drawing) {
    talk.sheet(sheet ?? talk.wording("odds"), lines, drawing);
    return;
  } else if (toast) {
    talk.toast(text((line) => !line.picture));
  } else if (form?.querySelector("[type=password]")) {
    form.reset();
    talk.closeDialogs();
  }
  talk.log(lines);
  talk.announce(lines);
  // A game's own lobby page shows its choices already.
  if (choices && !(reply && facts.game && !facts.table)) talk.offer(lines.at(-1)?.text ?? "", choices);
  if (question) talk.ask(question, secret);
}

listen({ click, type: (line) => sendLine(line), open: (path) => send({ open: path }) });
addEventListener("popstate", () => {
  replacing = true;
  send({ open: here() });
});
document.addEventListener(
  "close",
  ({ target }) => {
    // A question that is waved away must not take the next typed line as its answer.
    if (target.id === "question" && target.returnValue !== "answered" && !target.open) click("", target);
    target.returnValue = "";
  },
  true,
);
showPreferences();
connect();
