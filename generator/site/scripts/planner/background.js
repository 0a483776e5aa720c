const SLICE = 25; // milliseconds of work between two chances for the page to respond
const REDRAW = 350; // milliseconds

/** Long work, done in slices so that the page never freezes. One job runs at a time. */
export class Background {
  /** @param {HTMLElement} region  It is marked as busy meanwhile. */
  constructor(region) {
    this.region = region;
    /** @type {(() => void) | null} */
    this.slice = null;
    this.isWaiting = false;
    // A timer would add 4 ms to each slice.
    const { port1, port2 } = new MessageChannel();
    this.port = port2;
    port1.onmessage = () => {
      this.isWaiting = false;
      if (this.slice !== null) this.slice();
    };
  }

  stop() {
    this.slice = null;
    this.region.setAttribute("aria-busy", "false");
  }

  later() {
    if (!this.isWaiting) this.port.postMessage(null);
    this.isWaiting = true;
  }

  /**
   * @param {(() => void)[]} steps
   * @param {(done: number) => void} draw  Called now and then, and at the end, with the number of steps done.
   */
  run(steps, draw = () => {}) {
    let done = 0;
    let drawnAt = performance.now();
    this.region.setAttribute("aria-busy", "true");
    this.slice = () => {
      const start = performance.now();
      while (done < steps.length && performance.now() - start < SLICE) steps[done++]();
      if (done === steps.length) this.stop();
      else this.later();
      if (done < steps.length && performance.now() - drawnAt < REDRAW) return;
      draw(done);
      drawnAt = performance.now();
    };
    this.later();
  }
}
