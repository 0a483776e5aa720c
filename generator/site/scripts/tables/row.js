import { findAll } from "../common/dom.js";
import { bare, fold } from "../common/folding.js";

/** @typedef {import("./query.js").Term} Term */

/** @param {Element} cell  Its text, without footnote marks or what the script added. */
export function textOf(cell) {
  const isOwn = (/** @type {Node} */ node) => node.nodeName !== "SUP" && node.nodeName !== "SMALL";
  return Array.from(cell.childNodes, (node) => (isOwn(node) ? node.textContent : "")).join("");
}

/** @param {HTMLElement} cell  Its text in every language. */
export const namesIn = (cell) => [textOf(cell), ...(cell.dataset.also || "").split("\n")].filter(Boolean);

/** What a search can find in a row. */
class RowFacts {
  /** @param {HTMLElement[]} cells */
  constructor(cells) {
    const valueOf = (/** @type {string} */ key) => cells.map((cell) => cell.dataset[key]).find(Boolean);
    const isNumber = (/** @type {HTMLElement} */ cell) => /^-?[\d.]+$/.test(textOf(cell));
    const names = cells.filter((cell) => !isNumber(cell)).flatMap(namesIn);
    this.text = fold(names.join("\n"));
    this.names = names.map(bare).join("\n");
    this.numbers = cells.filter(isNumber).map((cell) => Number(textOf(cell)));
    this.ids = cells.flatMap((cell) => fold(cell.dataset.id || "").split("\n"));
    this.subjects = cells.filter((cell) => "subject" in cell.dataset).flatMap(namesIn).map(bare);
    this.hasSkill = valueOf("slot") !== undefined;
    this.slot = Number(valueOf("slot"));
    this.action = Number(valueOf("action"));
    this.weight = Number(valueOf("weight"));
    const levels = valueOf("levels");
    this.levels = levels === undefined ? null : levels.split("-").map(Number);
  }

  /** @param {number} rank */
  hasLevel(rank) {
    return this.levels === null ? this.hasSkill : this.levels[0] <= rank && rank <= this.levels[1];
  }

  /** @param {Term} term  Ids are hidden, so one is found only by a term that is plainly an id. */
  mentions({ typed, text }) {
    if (this.ids.some((id) => (typed.includes("_") ? id.includes(typed) : id === typed))) return true;
    return this.names.includes(text) || this.text.includes(typed);
  }
}

export class Row {
  /** @param {HTMLTableRowElement} element */
  constructor(element) {
    this.element = element;
    this.cells = Array.from(element.cells);
    /** @type {RowFacts | null} */
    this.known = null;
  }

  get facts() {
    return this.known || (this.known = new RowFacts(this.cells));
  }

  /**
   * @param {Term[]} terms
   * @param {Set<string>} subjects  The page's operators and stages. As in `explain`, a whole name
   *     means that name: Ash is not Slashes, and 2-8 is not 12-8.
   */
  matches(terms, subjects) {
    const hasName = terms.some((term) => term.kind === "name");
    return terms.every((term) => {
      const { facts } = this;
      if (term.kind === "weight") return facts.weight === term.value;
      if (term.kind === "action" && facts.hasSkill) return facts.action === term.value;
      if (term.kind === "slot" && facts.hasSkill) return facts.slot === term.value;
      if (term.kind === "level" && (facts.hasSkill || facts.levels)) return facts.hasLevel(term.value);
      if (term.kind === "number") {
        if (!hasName) return facts.numbers.includes(term.value);
        if (facts.hasSkill && /^[1-7]$/.test(term.typed)) return facts.hasLevel(term.value);
        return facts.numbers.includes(term.value) || facts.mentions(term);
      }
      const isSubject = subjects.has(term.text) && facts.subjects.length > 0;
      return isSubject ? facts.subjects.includes(term.text) : facts.mentions(term);
    });
  }

  /** @param {number} column */
  numberIn(column) {
    return Number(this.cells[column].dataset.sort || textOf(this.cells[column]));
  }

  /** The marks, such as "[a]", in the cells that are shown. */
  marks() {
    return findAll("td:not([hidden]) sup", this.element).flatMap(marksIn);
  }
}

/** @type {(sup: Element) => string[]} */
export const marksIn = (sup) => (sup.textContent || "").match(/\[\w+\]/g) || [];
