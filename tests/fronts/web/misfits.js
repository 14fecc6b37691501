// Everything that is wrong with how a table fits its screen, in words.
() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (node) => node.checkVisibility({ visibilityProperty: true });
  const name = (node) => `${node.closest(".part")?.id ?? node.id} ${(node.dataset.line ?? node.textContent).trim().slice(0, 30)}`;
  const within = (box, frame) =>
    box.left >= frame.left - 1 && box.top >= frame.top - 1 && box.right <= frame.right + 1 && box.bottom <= frame.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const table = document.getElementById("table");

  for (const node of [document.documentElement, table]) {
    const [across, down] = [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight];
    if (across > 1 || down > 1) faults.push(`${node.nodeName} scrolls by ${across}, ${down}`);
  }
  for (const node of all("#purse, #clock:not([hidden]), #head .back, [data-dialog=menu]")) {
    if (!within(node.getBoundingClientRect(), screen) || !shown(node)) faults.push(`out of view: ${name(node)}`);
  }
  for (const card of all("#table .card").filter(shown)) {
    if (!within(card.getBoundingClientRect(), table.getBoundingClientRect())) faults.push(`a card is off the table: ${name(card)}`);
  }
  for (const map of all("#table .arena-plan")) {
    if (map.getBoundingClientRect().height < 100) faults.push("the map is squeezed");
  }
  for (const label of all("#table .nameplate .name, #bar h2").filter(shown)) {
    if (getComputedStyle(label).opacity !== "0" && label.scrollWidth > label.clientWidth + 1) faults.push(`a name is cut: ${name(label)}`);
  }

  const usable = ":is(button, a, select, input:not([readonly]), [data-line]:not(form)):not([aria-disabled=true])";
  for (const control of all(`:is(#table, #way) ${usable}`)) {
    if (!shown(control)) {
      const reachable = control.closest("dialog, [hidden], .for-keys") || control.matches(".opener.roomy");
      if (!reachable) faults.push(`hidden, though it can be used: ${name(control)}`);
      continue;
    }
    if (control.closest(".scrolls")) continue;
    const box = control.getBoundingClientRect();
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!within(box, screen)) faults.push(`off the screen: ${name(control)}`);
    else if (!control.contains(hit) && !hit?.closest(".ending") && !control.closest("svg")) faults.push(`covered: ${name(control)}, by ${hit && name(hit)}`);
    if (control.matches(".button.main") && box.height < 43.5) faults.push(`too small: ${name(control)}`);
    if (control.matches(".button") && control.scrollWidth > control.clientWidth + 1) faults.push(`overflows: ${name(control)}`);
  }
  return faults;
}
