// What every script needs of its page: the hall's addresses, and elements.

// Every URL begins with the hall's root, so that a hall can be served under a path.
export const { root, assets } = document.documentElement.dataset;

/** An address as the hall knows it: without the root. */
export const within = ({ pathname, search }) => (pathname.slice(root.length) || "/") + search;

export const socketAddress = (query) => new URL(`${root}/ws?form=html&${query}`, location.href.replace(/^http/, "ws"));

export const fetchPage = async (address) => new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");

export const byId = (id) => document.getElementById(id);

export const make = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });

export const stylesheet = (asset) => Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${assets}/${asset}` });

export const clockFace = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function copy(input) {
  input.select();
  // The clipboard API is missing on plain HTTP, which is how a home network is served.
  return navigator.clipboard?.writeText(input.value) ?? document.execCommand("copy");
}
