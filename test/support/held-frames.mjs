/**
 * Puts the page's frames and clock in the test's hands. Nothing moves until `advance` says so, which makes runs
 * exact and lets minutes pass in moments. Events take their time from the same clock.
 */
export function holdFrames(target) {
  return target.addInitScript(() => {
    let now = 1000;
    let waiting = new Map();
    let nextId = 1;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    window.requestAnimationFrame = (callback) => {
      waiting.set(nextId, callback);
      return nextId++;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.heldFrames = {
      get requested() {
        return waiting.size;
      },
      /** Moves the clock with no frame, as between two frames. */
      pass(ms) {
        now += ms;
      },
      frame(ms) {
        now += ms;
        const due = waiting;
        waiting = new Map();
        for (const callback of due.values()) callback(now);
      },
    };
  });
}
