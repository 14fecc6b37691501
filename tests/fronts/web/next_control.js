// Brings up a usable control of a kind that has not been tried. Returns the kinds there are, and that one with its place.
([region, tried, words]) => {
  const acting = ":is([data-line], a[data-open], .sight):not([aria-disabled=true])";
  const lineOf = (control) => (control.dataset.line ?? control.pathname ?? control.dataset.word).split(" ");
  const named = (word) => document.getElementById("table").className.endsWith(` game-${word}`);
  // "chess lock" and "chess stop" are two kinds; "/play/chess" and "/play/darts" are one.
  const verb = ([first, second]) => (named(first) ? second : first.replace(/(?<=\/\w+)\/.*/, ""));
  const kindOf = (control) => `${control.closest(".part").className} ${control.nodeName} ${verb(lineOf(control))}`;
  const shown = (control) => control.checkVisibility({ visibilityProperty: true }) || control.closest("dialog");

  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.getElementById("choices").hidden = true;
  const controls = [...document.querySelectorAll(`${region} ${acting}`)]
    .filter(shown)
    .filter((control) => !words || lineOf(control).slice(0, 2).some((word) => words.includes(word)));
  const kinds = [...new Set(controls.map(kindOf))];

  for (const control of controls.filter((one) => !tried.includes(kindOf(one)))) {
    const form = control.nodeName === "FORM";
    const button = form ? control.querySelector("button:not([type=button], [aria-disabled=true])") : control;
    if (form) for (const input of control.querySelectorAll("input[required]")) input.value = input.min || "abc";
    control.closest("dialog")?.showModal();
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (button.contains(document.elementFromPoint(...middle))) return [kinds, [kindOf(control), middle]];
    control.closest("dialog")?.close();
  }
  return [kinds, null];
}
