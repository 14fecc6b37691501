// Every URL begins with the hall's root, so that a hall can be served under a path.

export const { root, assets } = document.documentElement.dataset;

/** An address as the hall knows it: without the root. */
export const within = ({ pathname, search }) => (pathname.slice(root.length) || "/") + search;
