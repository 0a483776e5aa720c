import { button, fill, find, html } from "../common/dom.js";
import { bare } from "../common/folding.js";
import { say } from "../common/words.js";
import { EnemyAnswers } from "./enemy_answer.js";
import { termsOf } from "./query.js";
import { namesIn, textOf } from "./row.js";

/** @typedef {import("./query.js").Term} Term */
/** @typedef {import("./table_view.js").TableView} TableView */

const MOST_OTHERS = 8;

/** An enemy that some table names. */
class ListedEnemy {
  /** @param {HTMLElement} cell */
  constructor(cell) {
    this.key = cell.dataset.enemy || "";
    this.label = textOf(cell);
    this.names = namesIn(cell).map(bare);
    this.id = bare(cell.dataset.id || "");
    this.weight = Number(cell.dataset.weight);
    this.kind = Number(cell.dataset.kind);
    this.notes = (cell.dataset.notes || "").split(";").filter(Boolean);
  }

  /** @param {Term[]} terms */
  isCalled(terms) {
    return [this.id, ...this.names].includes(bare(terms.map((term) => term.typed).join("")) || terms[0].text);
  }

  /** @param {Term[]} terms  Its name in any language, and then a bracket such as "(level 1)". */
  isLabelled(terms) {
    return this.names.includes(bare(terms.map((term) => term.typed).join("").replace(/\([^(]*\)$/, "")));
  }

  /** @param {Term[]} terms */
  isPartlyCalled(terms) {
    return this.isCalled(terms) || terms.every((term) => this.names.some((name) => name.includes(term.text)));
  }
}

/**
 * The part of a search that says whom to move.
 * @typedef {object} Focus
 * @property {number} weight
 * @property {ListedEnemy | null} enemy  Null if only a weight was given.
 * @property {ListedEnemy[]} others  That the words might also mean.
 * @property {Term[]} own  The terms that name it.
 * @property {Term[]} rest
 */

/** Finds the enemy or the weight that a search is about, and says who moves it. */
export class EnemyFocus {
  /** @param {TableView[]} views */
  constructor(views) {
    this.tables = views.filter((view) => view.weightColumns.length > 0);
    this.cells = views.flatMap((view) => view.rows.flatMap((row) => row.cells.filter((cell) => "enemy" in cell.dataset)));
    /** @type {ListedEnemy[] | null} */
    this.known = null;
    /** @type {EnemyAnswers | null} */
    this.answers = null;
  }

  get enemies() {
    const byKey = () => new Map(this.cells.map((cell) => [cell.dataset.enemy, cell]));
    return this.known || (this.known = Array.from(byKey().values(), (cell) => new ListedEnemy(cell)));
  }

  /**
   * An enemy is named by the start or the end of a search, and a skill by the rest: "weedy s3 crab".
   * @param {Term[]} terms
   * @param {Set<string>} subjects
   * @param {string} chosen  The key of the enemy that the reader picked.
   * @returns {Focus | null}
   */
  find(terms, subjects, chosen) {
    if (this.tables.length === 0) return null;
    if (terms.length === 0) {
      const picked = chosen === "" ? undefined : this.enemies.find((enemy) => enemy.key === chosen);
      return picked === undefined ? null : { weight: picked.weight, enemy: picked, others: [], own: [], rest: [] };
    }
    const labelled = chosen === "" ? undefined : this.enemies.find((enemy) => enemy.key === chosen && enemy.isLabelled(terms));
    if (labelled) return { weight: labelled.weight, enemy: labelled, others: [], own: termsOf(labelled.label), rest: [] };
    const weight = terms.find((term) => term.kind === "weight");
    if (weight) return { weight: weight.value, enemy: null, others: [], own: [weight], rest: terms.filter((term) => term !== weight) };
    const namesSkill = (/** @type {Term[]} */ part) =>
      this.tables.some((view) => view.rows.some((row) => row.matches(part, subjects)));
    const isSubject = terms.length === 1 && subjects.has(terms[0].text);
    const isEnemy = chosen !== "" || (!isSubject && this.enemies.some((enemy) => enemy.isCalled(terms)));
    if (!isEnemy && namesSkill(terms)) return null;

    for (let count = terms.length; count > 0; --count) {
      for (const own of [terms.slice(0, count), terms.slice(-count)]) {
        const rest = terms.filter((term) => !own.includes(term));
        const called = own.some((term) => term.kind === "name") ? this.enemies.filter((each) => each.isPartlyCalled(own)) : [];
        if (called.length === 0 || !namesSkill(rest)) continue;
        called.sort((a, b) => Number(b.isCalled(own)) - Number(a.isCalled(own)) || a.label.length - b.label.length);
        const enemy = called.find((each) => each.key === chosen) || called[0];
        return { weight: enemy.weight, enemy, others: called.filter((each) => each !== enemy), own, rest };
      }
    }
    return null;
  }

  /** @param {number} weight */
  hasColumnFor(weight) {
    return this.tables.some((view) => view.weightColumns.some((heading) => Number(heading.dataset.weight) === weight));
  }

  /** @type {(focus: Focus, subjects: Set<string>) => import("../common/dom.js").Child[]} */
  verdictOn({ enemy, weight, rest }, subjects) {
    if (enemy !== null) return (this.answers || (this.answers = new EnemyAnswers())).answer(enemy.kind, rest, subjects);
    const phrase = !this.hasColumnFor(weight) ? "no_column" : this.tables.every((view) => view.section.hidden) ? "none_moves_it" : "who_moves_it";
    return [html("p", { class: "verdict" }, say(`site.${phrase}`, weight))];
  }

  /**
   * @param {Focus | null} focus
   * @param {Set<string>} subjects
   * @param {import("../common/address.js").Address} address
   */
  render(focus, subjects, address) {
    const card = find("#focus");
    card.hidden = focus === null;
    if (focus === null) return;
    const { enemy, others, weight, rest } = focus;
    const choices = others.slice(0, MOST_OTHERS).map((other) => button({ class: "chip", click: () => address.set({ enemy: other.key }) }, other.label));
    const byWeight = [...rest.map((term) => term.typed), say("site.weight_search", weight)].join(" ");
    fill(card, [
      html("strong", {}, enemy === null ? say("words.stand_in", weight) : say("site.enemy_of_weight", enemy.label, weight)),
      ...this.verdictOn(focus, subjects),
      ...(enemy === null ? [] : enemy.notes).map((note) => html("p", { class: "note" }, say(`notes.${note}.footnote`))),
      enemy !== null && this.hasColumnFor(weight) &&
        button({ id: "by-weight", class: "chip", click: () => address.set({ q: byWeight, enemy: "" }) }, say("site.tables_for_weight", weight)),
      choices.length > 0 && html("div", { class: "chips" }, say("site.or_did_you_mean"), ...choices),
    ]);
  }
}
