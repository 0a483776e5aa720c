import { html } from "./dom.js";
import { say } from "./words.js";

/**
 * What site/enemy_answers.cpp writes of a kind of enemy.
 * @typedef {{verdict: string[], doubts: [about: string, note: string][]}} EnemyKind
 */

/** @param {EnemyKind} kind  Who moves it, and what of that is assumed. */
export const verdictOf = ({ verdict, doubts }) => [
  ...verdict.map((line) => html("p", { class: "verdict" }, line)),
  doubts.length > 0 && html("details", { class: "caution" }, html("summary", {}, say("site.doubts")),
    ...doubts.map(([about, note]) => html("p", {}, html("b", {}, about), ` ${say(`notes.${note}.footnote`)}`))),
];
