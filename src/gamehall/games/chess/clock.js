// Counts down the clock of the side that is to move. The hall keeps the true time, and says it with each move.

const SHORT_S = 20;

export function runningClock(root, signal) {
  let end = null;

  function tick() {
    const dial = root.querySelector(".to-move .dial");
    if (!dial || end === null) return;
    const left = Math.max(0, Math.floor((end - performance.now()) / 1000));
    dial.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    dial.classList.toggle("short", left < SHORT_S);
  }

  const timer = setInterval(tick, 200);
  signal.addEventListener("abort", () => clearInterval(timer));
  return (clock) => {
    if (clock !== undefined) end = clock && performance.now() + clock.left * 1000;
    tick();
  };
}
