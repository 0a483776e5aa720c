import { embedded, html } from "../common/dom.js";
import { verdictOf } from "../common/verdict.js";
import { collator, say, sayList } from "../common/words.js";
import { Row } from "./row.js";

/**
 * What site/enemy_answers.cpp writes.
 * @typedef {{owner: string[], name: string[], slot: number, action: string}} AnsweredSkill  The first of the names is shown.
 * @typedef {[skill: number, variant: number, first: number, last: number, levels: string, result: string, notes: string[]]} Outcome
 *     A result is empty if the skill does not move the enemy.
 * @typedef {import("../common/verdict.js").EnemyKind & {outcomes: Outcome[]}} Kind
 * @typedef {{conditions: string, skills: AnsweredSkill[], variants: string[], kinds: Kind[]}} Answers
 */

/** Who moves each kind of enemy, as the program worked it out. */
export class EnemyAnswers {
  constructor() {
    /** @type {Answers} */
    this.all = embedded("enemy-answers");
  }

  /** @param {Outcome} outcome  As a row of a table, so that the search's words fit it. */
  rowOf([skill, variant, first, last, levels, result]) {
    const { owner, name, slot, action } = this.all.skills[skill];
    const row = html("tr", {},
      html("td", { "data-also": owner.join("\n"), "data-subject": "" }, owner[0]),
      html("td", { "data-also": name.join("\n"), "data-slot": slot, "data-action": action }, name[0]),
      html("td", { "data-levels": first > 0 ? `${first}-${last}` : null }, sayList([levels, this.all.variants[variant]].filter(Boolean))),
      html("td", { class: result === "" ? "n still" : "n" }, result || say("site.not_moved")));
    return new Row(/** @type {HTMLTableRowElement} */ (row));
  }

  /** @type {(kind: number, terms: import("./query.js").Term[], subjects: Set<string>) => Outcome[]} */
  outcomesFor(kind, terms, subjects) {
    const { compare } = collator();
    const ownerOf = (/** @type {Outcome} */ [skill]) => this.all.skills[skill].owner[0];
    return this.all.kinds[kind].outcomes.filter((outcome) => this.rowOf(outcome).matches(terms, subjects)).sort((a, b) => compare(ownerOf(a), ownerOf(b)));
  }

  /** @param {Outcome[]} outcomes */
  tableOf(outcomes) {
    const notes = Array.from(new Set(outcomes.flatMap((outcome) => outcome[6])));
    const markOf = (/** @type {string} */ note) => `[${notes.indexOf(note) + 1}]`;
    const rows = outcomes.map((outcome) => {
      const { element, cells } = this.rowOf(outcome);
      if (outcome[6].length > 0) cells[1].append(html("sup", {}, outcome[6].map(markOf).join("")));
      return element;
    });
    const headings = ["operator", "skill", "level", "tiles"].map((column) => html("th", { scope: "col" }, say(`site.answer_${column}`)));
    return html("section", { id: "outcomes" },
      html("div", { class: "scroll" }, html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...rows))),
      ...notes.map((note) => html("p", { class: "note", "data-mark": markOf(note) }, html("sup", {}, markOf(note)), ` ${say(`notes.${note}.footnote`)}`)));
  }

  /** @type {(kind: number, terms: import("./query.js").Term[], subjects: Set<string>) => import("../common/dom.js").Child[]} */
  answer(kind, terms, subjects) {
    const outcomes = this.outcomesFor(kind, terms, subjects);
    const moving = outcomes.filter((outcome) => outcome[5] !== "");
    const conditions = html("p", { class: "note" }, this.all.conditions);
    const verdict = verdictOf(this.all.kinds[kind]);
    if (terms.length === 0 || outcomes.length === 0) {
      const rest = moving.length > 0 && html("details", {}, html("summary", {}, say("site.every_skill")), this.tableOf(moving));
      return [...verdict, rest && conditions, rest];
    }
    const owners = Array.from(new Set(outcomes.map(([skill]) => this.all.skills[skill].owner[0])));
    const who = owners.length === 1 ? owners[0] : say("site.such_skills");
    const plain = outcomes.filter(([, variant]) => variant === 0);
    const plainMoving = moving.filter(([, variant]) => variant === 0);
    const phrase = moving.length === 0 ? "does_not_move" : plainMoving.length === 0 ? "moves_with_module" : plainMoving.length < plain.length ? "moves_in_part" : "moves";
    return [html("p", { class: "verdict" }, say(`site.${phrase}`, who)), this.tableOf(outcomes), conditions];
  }
}
