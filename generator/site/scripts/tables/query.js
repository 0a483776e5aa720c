import { embedded } from "../common/dom.js";
import { bare, fold } from "../common/folding.js";

/**
 * One word of a search.
 * @typedef {object} Term
 * @property {"name" | "number" | "slot" | "level" | "weight" | "action"} kind
 * @property {string} typed
 * @property {string} text  As names are compared.
 * @property {number} value  Of all kinds but a name.
 */

/** @type {{details: [string, "slot" | "level", number][], weights: string[], actions: [string, number][]}} The ways to write each. */
const spellings = embedded("spellings");
const actions = new Map(spellings.actions);

/** @param {string} text */
const tight = (text) => fold(text).replace(/[\s.]/g, "");
const meanings = new Map(spellings.details.map(([text, kind, value]) => [tight(text), { kind, value }]));

/** @param {string[]} texts  A pattern for any of them, which allows "lv. 7" for "lv7". */
function anyOf(texts) {
  const longestFirst = texts.map(tight).sort((a, b) => b.length - a.length);
  return longestFirst.map((text) => Array.from(text).join("\\.? ?")).join("|");
}

const DETAIL = new RegExp(`^(?:(${anyOf(Array.from(meanings.keys()))})|(?:${anyOf(spellings.weights)}) ?(-?\\d+))(?!\\d|-\\d)`);

/** @type {(word: string) => Term} */
function plainTerm(word) {
  const action = actions.get(word);
  if (action !== undefined) return { kind: "action", typed: word, text: word, value: action };
  const isNumber = /^-?\d+(\.\d+)?$/.test(word);
  return { kind: isNumber ? "number" : "name", typed: word, text: bare(word) || word, value: Number(word) };
}

/** @type {(match: RegExpExecArray) => Term} */
function detailTerm([typed, spelling, weight]) {
  const meaning = spelling === undefined ? undefined : meanings.get(tight(spelling));
  return { typed, text: bare(typed), ...(meaning || { kind: "weight", value: Number(weight) }) };
}

/**
 * Splits a search into names, numbers, slots and levels. Chinese needs no spaces between them.
 * @param {string} search
 * @returns {Term[]}
 */
export function termsOf(search) {
  const text = fold(search).replace(/[\s,;、。·]+/g, " ");
  /** @type {Term[]} */
  const terms = [];
  let word = "";
  const endWord = () => {
    if (word !== "") terms.push(plainTerm(word));
    word = "";
  };
  for (let at = 0; at < text.length; ) {
    const isInsideWord = /[a-z_][a-z]|[\d_-]\d|_./.test(word.slice(-1) + text[at]);
    const detail = isInsideWord ? null : DETAIL.exec(text.slice(at));
    if (detail !== null && /\p{Script=Han}[1-3]$/u.test(word)) { // 温蒂3专3
      terms.push(plainTerm(word.slice(0, -1)));
      word = word.slice(-1);
    }
    if (detail !== null || text[at] === " ") endWord();
    else word += text[at];
    if (detail !== null) terms.push(detailTerm(detail));
    at += detail === null ? 1 : detail[0].length;
  }
  endWord();
  // A bare 1, 2 or 3 before a level is a slot: "weedy 3 m3".
  const isSlot = (/** @type {Term} */ term, /** @type {Term | undefined} */ next) => /^[1-3]$/.test(term.typed) && next !== undefined && next.kind === "level";
  return terms.map((term, index) => (isSlot(term, terms[index + 1]) ? { ...term, kind: "slot" } : term));
}
