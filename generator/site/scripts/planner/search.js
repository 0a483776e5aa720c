import { bare } from "../common/folding.js";
import { directory, skillsOf } from "./directory.js";
import { byCode } from "./front.js";

/** @typedef {import("./directory.js").Names} Names */

/** How well some names fit what was typed. */
export const FIT = { whole: 0, start: 1, inside: 2, none: 3 };

/** @type {WeakMap<object, string[]>} */
const bareNames = new WeakMap();

/** @type {(typed: string, names: Names) => number} */
function fitOf(typed, names) {
  const forms = bareNames.get(names) || names.map(bare);
  bareNames.set(names, forms);
  if (forms.includes(typed)) return FIT.whole;
  if (forms.some((form) => form.startsWith(typed))) return FIT.start;
  return forms.some((form) => form.includes(typed)) ? FIT.inside : FIT.none;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} fit
 */
const bestFirst = (items, fit) => items.map((item) => ({ item, fit: fit(item) })).filter((each) => each.fit < FIT.none).sort((a, b) => a.fit - b.fit);

/** @type {(typed: string, code: Names) => number} 2-8 is not inside 12-8. */
const codeFit = (typed, code) => (fitOf(typed, code) <= FIT.start ? fitOf(typed, code) : FIT.none);

/** @type {(typed: string, stage: import("./directory.js").StageEntry) => number} */
function stageFit(typed, { id, code, heading, title, group }) {
  if (bare(id) === typed) return FIT.whole;
  const { name, mode } = directory.groups[group];
  return Math.min(codeFit(typed, code), codeFit(typed, heading), fitOf(typed, title), Math.max(FIT.inside, Math.min(fitOf(typed, name), fitOf(typed, mode))));
}

/** @param {string} text  A dash may be left out: "cb4" finds CB-4, and "2 8" finds 2-8. */
export function search(text) {
  const typed = bare(text.trim().replace(/(\d)\s+(?=\d)/g, "$1-")) || text.trim();
  const byName = (/** @type {string} */ id, /** @type {Names[]} */ ...names) => (id === text.trim() ? FIT.whole : Math.min(...names.map((each) => fitOf(typed, each))));
  const enemies = directory.enemies.filter(({ id }, place, all) => place === 0 || all[place - 1].id !== id);
  return {
    stages: bestFirst(byCode(directory.stages), (stage) => stageFit(typed, stage)),
    operators: bestFirst(directory.operators, (operator) => byName(operator.id, operator.name, ...skillsOf(operator).map(({ owner }) => owner))),
    enemies: bestFirst(enemies, ({ id, name }) => byName(id, name)),
    pitless: directory.pitless.filter((names) => names.some((each) => fitOf(typed, each) === FIT.whole)),
  };
}
