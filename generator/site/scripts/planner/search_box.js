import { button, fill, html, onTyped } from "../common/dom.js";
import { say } from "../common/words.js";
import { directory, named, stageLabel } from "./directory.js";
import { goToStage, NO_QUESTION } from "./front.js";
import { FIT, search } from "./search.js";

/** @typedef {{label: string, detail: string, fit: number, go: () => void}} Match */

const MOST_MATCHES = 24; // of one kind, until the reader asks for all

/** @param {string} text  What is known of a stage that the page does not have. */
export function missingStage(text) {
  const sentences = search(text).pitless.map(([code, title]) => say("planner.has_no_pit", `${named(code)} ${named(title)}`.trim()));
  return sentences.length > 0 ? Array.from(new Set(sentences)).join(" ") : say("planner.nothing_found", text.trim());
}

/** The one box that finds a stage, an operator or an enemy. Its matches take the place of the answer. */
export class SearchBox {
  /** @param {import("../common/address.js").Address} address */
  constructor(address) {
    this.address = address;
    this.box = /** @type {HTMLInputElement} */ (html("input", {
      id: "search", type: "search", autocomplete: "off", autocorrect: "off", spellcheck: false, enterkeyhint: "go", "aria-controls": "matches",
    }));
    this.list = html("div", { id: "matches", hidden: "" });
    this.subject = "";
    onTyped(this.box, () => this.offer(""));
    this.box.addEventListener("focus", () => this.box.select());
    this.box.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** @returns {[string, Match[]][]} By kind, the kind with the best match first. */
  matches() {
    const { address } = this;
    const found = search(this.box.value);
    const isNamesake = (/** @type {string} */ label) => found.enemies.filter(({ item }) => named(item.name) === label).length > 1;
    const stagesWith = (/** @type {string} */ id) => directory.stages.filter(({ enemies }) => enemies.some((enemy) => directory.enemies[enemy].id === id)).length;
    /** @type {[string, Match[]][]} */
    const kinds = [
      ["operators", found.operators.map(({ item, fit }) => ({ label: named(item.name), detail: "", fit, go: () => address.set({ ...NO_QUESTION, operator: item.id }) }))],
      ["stages", found.stages.map(({ item, fit }) => ({ label: stageLabel(item), detail: "", fit, go: () => goToStage(address, item) }))],
      ["enemies", found.enemies.map(({ item, fit }, place) => ({
        label: named(item.name),
        detail: place < MOST_MATCHES && isNamesake(named(item.name)) ? say("planner.enemy_detail", item.weight, stagesWith(item.id)) : "",
        fit,
        go: () => address.set({ ...NO_QUESTION, enemy: item.id }),
      }))],
    ];
    return kinds.filter(([, matches]) => matches.length > 0).sort(([, a], [, b]) => a[0].fit - b[0].fit);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, isComposing } = event;
    if (isComposing) return;
    if (key === "Escape") {
      event.preventDefault(); // which would empty the box
      this.show(this.subject);
    }
    if (this.list.hidden || (key !== "Enter" && key !== "ArrowDown")) return;
    const all = this.matches().flatMap(([, matches]) => matches);
    const whole = all.filter(({ fit }) => fit === FIT.whole);
    const meant = whole.length > 0 || /\d/.test(this.box.value) ? whole : all;
    const first = this.list.querySelector("button");
    if (key === "Enter" && meant.length === 1) meant[0].go();
    else if (first !== null) setTimeout(() => first.focus());
  }

  /** @param {string} uncut  The kind of which every match is shown. */
  offer(uncut) {
    const text = this.box.value;
    this.showList(text.trim() !== "" || this.subject !== "");
    if (text.trim() === "") {
      fill(this.list, [html("p", {}, say("planner.search")), button({ class: "chip", click: () => this.address.set(NO_QUESTION) }, say("planner.browse"))]);
      return;
    }
    const kinds = this.matches();
    const hasWhole = kinds.some(([, [best]]) => best.fit === FIT.whole);
    const isMissing = kinds.length === 0 || (!hasWhole && (/-\D*\d/.test(text) || search(text).pitless.length > 0));
    fill(this.list, [
      isMissing && html("p", { role: "status" }, missingStage(text)),
      ...kinds.flatMap(([kind, matches]) => {
        const shown = kind === uncut ? matches : matches.slice(0, MOST_MATCHES);
        return [
          html("h3", {}, say(`planner.found_${kind}`)),
          html("div", { class: `chips ${kind}` },
            ...shown.map(({ label, detail, go }) => button({ class: "chip", click: go }, label, detail && html("small", {}, ` ${detail}`))),
            shown.length < matches.length && button({ class: "chip more", click: () => this.offer(kind) }, say("planner.and_more", matches.length - shown.length))),
        ];
      }),
    ]);
  }

  /** @param {string} subject  What the page is about now. */
  show(subject) {
    this.subject = subject;
    this.box.placeholder = say("planner.search_example");
    this.box.setAttribute("aria-label", say("planner.search"));
    this.box.value = subject;
    fill(this.list, []);
    this.showList(false);
  }

  /** @param {boolean} isShown */
  showList(isShown) {
    this.list.hidden = !isShown;
    document.body.classList.toggle("typing", isShown);
  }
}
