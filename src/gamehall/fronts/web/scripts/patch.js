// Patches parts in place. Replacing their HTML would lose the click in progress, the focus and the typing.

/** Bring a region up to date: `order` lists its parts if that has changed, `html` has those that have. */
export function patchRegion(region, { order, html = {} }) {
  const part = (id) => region.querySelector(`:scope > #${CSS.escape(`part-${id}`)}`);
  if (order) {
    const wanted = new Set(order.map((id) => `part-${id}`));
    for (const child of [...region.children]) if (!wanted.has(child.id)) child.remove();
    order.forEach((id, place) => {
      const node = part(id) ?? Object.assign(document.createElement("div"), { id: `part-${id}` });
      if (region.children[place] !== node) region.insertBefore(node, region.children[place] ?? null);
    });
  }
  for (const [id, [macro, markup]] of Object.entries(html)) {
    const node = part(id);
    const template = document.createElement("template");
    template.innerHTML = markup;
    node.className = `part part-${macro}`;
    patchChildren(node, template.content);
  }
}

function patchChildren(live, wanted) {
  let old = live.firstChild;
  for (const next of [...wanted.childNodes]) {
    // A control is the same control wherever it now stands, so that what came before it cannot displace it.
    const match = key(next) ? findFrom(old, (node) => key(node) === key(next)) : null;
    while (match && old !== match) old = removeAndAdvance(old);
    if (old && alike(old, next) && (match || !awaited(old, next))) {
      patchNode(old, next);
      old = old.nextSibling;
    } else if (old && !awaited(old, next) && old.nodeType === next.nodeType) {
      old.replaceWith(next);
      old = next.nextSibling;
    } else {
      live.insertBefore(next, old);
    }
  }
  while (old) old = removeAndAdvance(old);
}

const key = (node) => node.id || (node.nodeName === "INPUT" && `${node.name}:${node.getAttribute("value")}`) || "";
const awaited = (old, next) => key(old) && findFrom(next, (node) => key(node) === key(old));
const alike = (a, b) => a.nodeName === b.nodeName && key(a) === key(b) && a.dataset?.fresh === b.dataset?.fresh;

function findFrom(node, test) {
  while (node && !test(node)) node = node.nextSibling;
  return node;
}

function removeAndAdvance(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function patchNode(live, wanted) {
  if (live.nodeType !== Node.ELEMENT_NODE) {
    if (live.data !== wanted.data) live.data = wanted.data;
    return;
  }
  if (live.hasAttribute("data-keep") && wanted.hasAttribute("data-keep")) return;
  for (const { name } of [...live.attributes]) {
    if (!wanted.hasAttribute(name) && name !== "open") live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  patchChildren(live, wanted);
}
