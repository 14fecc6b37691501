// The hall calls `mount` when the table appears, and `update` after each change to it.

export function mount(root, hall) {
  return {
    update({ events }) {
      if (hall.reducedMotion || !events.some(({ event }) => event === "Rolled")) return;
      root.querySelector(".die").animate({ rotate: ["-270deg", "0deg"] }, { duration: 300, easing: "ease-out" });
    },
  };
}
