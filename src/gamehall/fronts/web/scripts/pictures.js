// The pictures on the lobby's cards. They come in one file that the browser keeps.

import { assets } from "./dom.js";

let fetched;

async function fetchPictures() {
  const response = await fetch(`${assets}/pictures.json?language=${document.documentElement.lang}`);
  const { styles, pictures } = await response.json();
  // Ahead of any table's own sheet, which so has the last word.
  document.querySelector("link[rel=stylesheet]").after(Object.assign(document.createElement("style"), { textContent: styles }));
  return pictures;
}

export async function hangPictures() {
  const bare = () => document.querySelectorAll("[data-picture]:empty");
  if (!bare().length) return;
  const pictures = await (fetched ??= fetchPictures());
  for (const frame of bare()) frame.innerHTML = pictures[frame.dataset.picture];
}
