// A player's name opens their page. It comes as a sheet, so that nobody has to leave their table for it.

import { fetchPage, root } from "./dom.js";
import { sheet } from "./talk.js";

const STYLES = "fronts/web/pages/members/members.css";

async function show(name) {
  const page = await fetchPage(`${root}/player/${encodeURIComponent(name)}`);
  sheet(name, [], (page.getElementById("profile") ?? page.querySelector("main > p")).outerHTML, [STYLES]);
  (await import("../pages/frame.js")).showTimes();
}

/** `seated` gives the people at the table, whose names can be pressed wherever a game has written them. */
export function listenForNames(seated) {
  document.addEventListener("click", (event) => {
    const { target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const written = target.closest("#table") && !target.closest("button, a, [role=button], [data-line]") && target.textContent.replace("✓", "").trim();
    const name = target.closest("[data-player]")?.dataset.player ?? seated().find((one) => one === written);
    if (!name) return;
    event.preventDefault();
    show(name);
  });
}
