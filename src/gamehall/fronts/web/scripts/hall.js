// The page: it sends lines, and applies the hall's messages in order.

import { confirmed } from "./confirm.js";
import { connect } from "./connection.js";
import { listen, onKey } from "./controls.js";
import { assets, byId, root, within } from "./dom.js";
import { isMeant, noteChange } from "./gestures.js";
import { patchRegion } from "./patch.js";
import { listenForNames } from "./people.js";
import { hangPictures } from "./pictures.js";
import { showPreferences } from "./preferences.js";
import * as stage from "./stage.js";
import * as talk from "./talk.js";
import { showTurn } from "./turn.js";

const REVEAL_MS = 450;

const facts = { table: 0, turn: 0, game: "", people: [] };
const unanswered = new Map();
let serial = 0;
let applied = Promise.resolve();
let arrived = false;
let replacing = true;

const send = connect({
  receive: (message) => (applied = applied.then(() => apply(message)).catch(reportError)),
  lost: () => unanswered.clear(),
  arrived: () => arrived,
});

function sendLine(request, control, quick = false) {
  talk.hideToast();
  const sent = send({ ...request, serial: ++serial });
  if (sent) unanswered.set(serial, { request, control, quick, at: performance.now() });
  return sent;
}

/** A line from a control, or with none from a table's script. */
function click(line, control, quick = Boolean(control?.closest("[data-quick]"))) {
  if (control && !control.closest("#table")) return sendLine({ line, table: 0, careful: true }, control);
  const ahead = [...unanswered.values()].filter(({ request, at }) => request.table && performance.now() - at < 5000);
  // On a slow link, pressing again is impatience, unless the control is made to be pressed in a run.
  if (!quick && ahead.some(({ request }) => request.line === line)) return false;
  // A run is ahead of the screen by the player's own moves, which do not make it late.
  const turn = quick && ahead.length && ahead.every((one) => one.quick) ? null : facts.turn;
  return sendLine({ line, table: facts.table, turn, careful: !control?.dataset.ask }, control, quick);
}

const fromScript = (line, { quick = false } = {}) => isMeant(null, quick) && click(line, null, quick);

async function apply(message) {
  const news = message.facts ?? {};
  // The hall has been upgraded under an open page.
  if (news.assets && news.assets !== assets) return location.reload();
  const moved = ["table", "game"].some((name) => name in news && news[name] !== facts[name]);
  const sentAway = moved && facts.table && news.table === 0;
  // What one player has read and typed is not for the next one at this page.
  if (facts.player && (("player" in news && news.player !== facts.player) || (message.closing && !message.returning))) talk.forget();
  await stage.released();
  if (message.view && !moved) await stage.reveal(message);
  if (moved) {
    await stage.setStage(news.game ?? facts.game);
    byId("choices").hidden = true;
  }
  Object.assign(facts, news);
  if (news.language) document.documentElement.lang = news.language;
  draw(message);
  if (moved) await stage.mountScripts(facts.scripts, fromScript);
  if (message.view) stage.updateScripts(message);
  if ("clock" in news) stage.showClock(news.clock);
  if ("due" in news) showTurn(news.due);
  follow(moved);
  message.sounds?.forEach(stage.sound);
  speak(message, sentAway);
  noteChange(onKey);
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
    keepingFocus(() => patchRegion(byId(name), patch));
    if (name === "top") showPreferences();
    if (name === "lobby") hangPictures();
  }
}

/** If the control with the focus goes, its part takes the focus, so that Tab goes on from there. */
function keepingFocus(change) {
  const focused = document.activeElement;
  const part = focused.closest("#table > .part");
  change();
  if (part && !focused.isConnected) Object.assign(part, { tabIndex: -1 }).focus({ preventScroll: true });
}

/** Keep the address on what is shown, so that reload, back and a second tab all find it. */
function follow(moved) {
  if (!facts.path) return;
  if (moved && arrived) {
    scrollTo(0, 0);
    if (document.activeElement === document.body) document.querySelector("#bar h2")?.focus();
  }
  if (root + facts.path !== location.pathname && (moved || facts.path !== "/")) {
    history[replacing ? "replaceState" : "pushState"](null, "", root + facts.path);
  }
  if (moved || facts.path === "/") replacing = false;
  arrived = true;
}

function speak({ lines = [], mail, reply, ok, serial: answered, choices, question, secret, drawing, styles }, sentAway) {
  const { request, control } = (reply && unanswered.get(answered)) || {};
  if (reply) for (const number of unanswered.keys()) if (number <= answered) unanswered.delete(number);
  const { sheet, toast } = control?.dataset ?? {};
  const on = (...channels) => lines.filter(({ channel, picture }) => channels.includes(channel) && !picture);
  if (on("warning").length) {
    const again = { ...request, line: choices.at(-1).line, table: request?.table ?? 0, turn: null, careful: false };
    confirmed(talk.joined(on("warning"))).then((yes) => yes && sendLine(again, control));
    return;
  }
  if (ok && control?.dataset.then) sendLine({ line: control.dataset.then, table: 0, careful: true });
  if (reply && !ok && choices) {
    talk.offer(talk.joined(on("refusal")), choices.slice(0, -1), choices.at(-1).line);
  } else if (reply && !ok) {
    talk.toast(talk.joined(on("refusal")), "refusal", control);
  } else if (sheet || drawing) {
    talk.sheet(sheet ?? talk.wording("odds"), lines, drawing, styles);
    return;
  } else if (toast !== undefined || (sentAway && !reply)) {
    talk.toast(talk.joined(lines.filter((line) => !line.picture)));
  } else if (!reply && !choices && on("tell").length) {
    talk.toast(talk.joined(on("tell")), "tell");
  } else if (!choices && !talk.inView() && (control || !reply)) {
    talk.toast(talk.joined(on("reply", "hall", "say")));
  }
  if (ok && control?.nodeName === "FORM") {
    control.reset();
    if (control.closest("dialog[open]")) talk.closeDialogs();
  }
  if (mail) talk.sheet(mail, on("hall", "tell"));
  talk.log(lines, !reply);
  talk.announce(lines);
  // A game's own lobby page shows its choices already.
  if (choices && !(reply && (!ok || (facts.game && !facts.table)))) talk.offer(lines.at(-1)?.text ?? "", choices);
  if (question) talk.ask(question, secret);
}

listen({ click, type: (line) => sendLine({ line }), open: (path) => send({ open: path }) });
listenForNames(() => facts.people);
addEventListener("popstate", () => {
  replacing = true;
  send({ open: within(location) });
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
hangPictures();
