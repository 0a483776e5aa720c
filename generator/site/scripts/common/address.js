/** A selector for the control that has the focus, which drawing may replace by its like. */
export function focusedControl() {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return "";
  if (control.id !== "") return `#${CSS.escape(control.id)}`;
  return control.dataset.enemy === undefined ? "" : `[data-enemy="${CSS.escape(control.dataset.enemy)}"]`;
}

/** A page's state, which is kept after the # of its address. */
export class Address {
  /** @param {() => void} onChange  Also called on Back, and when the address is edited. */
  constructor(onChange) {
    this.onChange = onChange;
    this.values = new URLSearchParams(location.hash.slice(1));
    this.lastBox = "";
    history.scrollRestoration = "manual"; // the browser would scroll before the view is drawn
    addEventListener("hashchange", () => {
      this.values = new URLSearchParams(location.hash.slice(1));
      this.lastBox = "";
      onChange();
      this.returnToPlace();
    });
  }

  returnToPlace() {
    if (history.state === null) return;
    const { control, top } = history.state;
    const element = control === "" ? null : document.querySelector(control);
    if (element instanceof HTMLElement && !element.matches("input")) element.focus();
    scrollTo(0, top);
  }

  /** @param {string} key */
  get(key) {
    return this.values.get(key) || "";
  }

  /**
   * @param {Record<string, string>} changes  An empty value takes its key out.
   * @param {string} box  Where it was typed. A run of typing in one box is one step of the history.
   */
  set(changes, box = "") {
    const next = new URLSearchParams(Array.from(this.values).filter(([, value]) => value !== ""));
    for (const [key, value] of Object.entries(changes)) {
      if (value === "") next.delete(key);
      else next.set(key, value);
    }
    if (next.toString() !== this.values.toString()) {
      this.values = next;
      const isSameRun = box !== "" && box === this.lastBox;
      if (!isSameRun) history.replaceState({ control: focusedControl(), top: scrollY }, "");
      history[isSameRun ? "replaceState" : "pushState"](null, "", `#${next}`);
      this.lastBox = box;
    }
    this.onChange();
  }
}
