import { html } from "../common/dom.js";
import { say } from "../common/words.js";
import { FACINGS } from "./core.js";
import { directory, named, operatorOf } from "./directory.js";

// A fall in the words of the guide. The program chose each phrase; this fills it in.

/** @typedef {import("./core.js").Stand} Stand */
/** @typedef {import("./core.js").Verdict} Verdict */

/** @param {string} words */
export const asSentence = (words) => say("planner.sentence", words.charAt(0).toUpperCase() + words.slice(1));

/** @param {import("./core.js").Point} point */
export const tileLabel = (point) => say("planner.tile", ...point.map((measure) => Math.round(measure / 100) / 10));

/** @param {Stand} stand  "(7, 2) facing down". */
export const standLabel = ({ at, facing }) =>
  (facing === null ? say("planner.trap_on", tileLabel(at)) : say("planner.place", tileLabel(at), say(`words.${FACINGS[facing]}`)));

/** @param {Verdict} verdict */
const certaintyOf = ({ certainty }) => directory.certainties[certainty];

/** @param {Verdict} verdict */
export const isReliable = (verdict) => certaintyOf(verdict) !== "chance";

/** @param {Verdict} verdict  A sign for what the advice says in words. */
export const certaintyTag = (verdict) => html("span", { class: `certainty ${certaintyOf(verdict)}`, title: say(`falls.${certaintyOf(verdict)}`) });

/** @param {Stand & {verdict: Verdict, blocksOthers?: boolean}} stand  When to trigger it, how sure it is, and what else it needs. */
export function adviceOn({ skill: place, summonerAt, verdict, blocksOthers }) {
  const skill = directory.skills[place];
  const fillings = certaintyOf(verdict) === "timed" ? [Math.floor(verdict.window / 100) / 10, tileLabel(verdict.windowStart)] : [tileLabel(verdict.target)];
  return asSentence([
    say(skill.cues[verdict.cue], ...fillings),
    ...(skill.lasts ? [say("falls.while_it_lasts")] : []),
    ...(summonerAt === null ? [] : [say("falls.summoner_tile", named(operatorOf(skill).name), tileLabel(summonerAt))]),
    ...verdict.needs.map((need) => directory.needs[need]).filter((need) => summonerAt === null || need !== "falls.need_weedy").map((need) => say(need)),
    ...(blocksOthers ? [say("falls.blocks_others")] : []),
  ].join(say("falls.separator")));
}

/** @param {Stand} stand */
export function rechargeOf({ skill: place, rank }) {
  const { recharges, ranks } = directory.skills[place];
  const seconds = recharges[ranks.indexOf(rank)];
  return seconds > 0 ? say("planner.recharge", seconds) : "";
}

/** @param {number} reason */
export const isUnknown = (reason) => directory.reasons[reason].isUnknown;

/** @param {number} reason */
export const reasonText = (reason) => asSentence(say(directory.reasons[reason].phrase));

/** @param {number} place */
export const classLabel = (place) => say(directory.classes[place]);
