import { button, html } from "../common/dom.js";
import { say } from "../common/words.js";
import { directory, levelKey, levelLabel, named, rankOf, skillsOf } from "./directory.js";
import { operatorGroups } from "./front.js";

/** @typedef {import("./directory.js").OperatorEntry} OperatorEntry */

export const USUAL_RANK = 7; // the highest without a mastery
const STORAGE_KEY = "arkshift-own";
const SLOTS = [1, 2, 3];

/** A browser may refuse its storage, and the address still has the operators. */
export function storedSquad() {
  try {
    return localStorage.getItem(STORAGE_KEY) || "";
  } catch {
    return "";
  }
}

/** The reader's operators. In the address: `char_236_rope:7,char_400_weedy:7.7.M3`, with one level for all slots or one for each. */
export class Squad {
  /** @param {string} text */
  constructor(text) {
    /** @type {Map<OperatorEntry, number[]>} The rank of each slot. */
    this.ranks = new Map();
    /** @type {string[]} */
    this.faults = [];
    for (const item of text.split(",").filter((each) => each !== "" && each !== "none")) {
      const [id, levels = levelKey(USUAL_RANK)] = item.split(":");
      const operator = directory.operators.find((each) => each.id === id);
      const ranks = levels.split(".").map(rankOf);
      if (operator === undefined || ranks.includes(0)) this.faults.push(item);
      else this.ranks.set(operator, SLOTS.map((slot) => ranks[slot - 1] || ranks[0]));
    }
  }

  toString() {
    return Array.from(this.ranks, ([{ id }, ranks]) => `${id}:${(new Set(ranks).size === 1 ? [ranks[0]] : ranks).map(levelKey).join(".")}`).join(",");
  }

  /** @type {(operator: OperatorEntry, slot: number) => number} 0 if the reader lacks her. */
  rankOf(operator, slot) {
    const ranks = this.ranks.get(operator) || [0];
    return ranks[slot - 1] || Math.min(...ranks);
  }

  /** @type {(operator: OperatorEntry, slot: number, rank: number) => void} Her skills share their level up to 7. */
  setRank(operator, slot, rank) {
    const other = (/** @type {number} */ each) => (rank < USUAL_RANK ? rank : Math.max(USUAL_RANK, this.rankOf(operator, each)));
    this.ranks.set(operator, SLOTS.map((each) => (each === slot ? rank : other(each))));
  }

  /** @param {import("../common/address.js").Address} address */
  save(address) {
    try {
      localStorage.setItem(STORAGE_KEY, String(this));
    } catch {
      // See storedSquad().
    }
    address.set({ own: String(this) }, "own");
  }
}

/** @type {(squad: Squad, operator: OperatorEntry, save: () => void) => HTMLElement} */
function operatorLine(squad, operator, save) {
  const isOwned = squad.ranks.has(operator);
  const tick = () => {
    if (!squad.ranks.delete(operator)) squad.setRank(operator, 0, USUAL_RANK);
    save();
  };
  const slots = SLOTS.filter((slot) => isOwned && skillsOf(operator).some((skill) => skill.slot === slot && skill.ranks[0] > 0));
  const menus = slots.map((slot) => {
    const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      squad.setRank(operator, slot, Number(target.value));
      save();
    };
    const options = directory.levels.map((_, index) =>
      html("option", { value: index + 1, selected: squad.rankOf(operator, slot) === index + 1 ? "" : null }, levelLabel(index + 1)));
    return html("label", {}, say("site.slot", slot), html("select", { id: `own-${operator.id}-${slot}`, change }, ...options));
  });
  const box = html("input", { id: `own-${operator.id}`, type: "checkbox", checked: isOwned ? "" : null, change: tick });
  return html("li", {}, html("label", { class: "owned" }, box, named(operator.name)), ...menus);
}

/** @type {(address: import("../common/address.js").Address) => HTMLElement[]} */
export function squadView(address) {
  const squad = new Squad(address.get("own") === "none" ? storedSquad() : address.get("own"));
  return [
    html("div", { class: "heading" }, html("h2", {}, say("planner.my_operators")), button({ id: "done", click: () => address.set({ squad: "" }) }, say("planner.done"))),
    html("p", {}, say("planner.squad_introduction")),
    ...operatorGroups().filter(({ branch }) => branch !== "uncovered").flatMap(({ label, operators }) => [
      html("h3", {}, label),
      html("ul", { class: "rows squad" }, ...operators.map((operator) => operatorLine(squad, operator, () => squad.save(address)))),
    ]),
  ];
}
