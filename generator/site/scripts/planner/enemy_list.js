import { button, html } from "../common/dom.js";
import { say } from "../common/words.js";
import { spotKey } from "./choices.js";
import { directory, enemyLabel, levelLabel, named } from "./directory.js";
import { adviceOn, certaintyTag, isReliable, isUnknown, reasonText, standLabel } from "./fall_words.js";
import { notesBeside } from "./notes.js";
import { strangersIn } from "./summary_answer.js";

/** @typedef {import("./core.js").Resident} Resident */
/** @typedef {import("./finding.js").Finding} Finding */

/**
 * What becomes of one enemy.
 * @typedef {object} Fate
 * @property {string} group
 * @property {import("../common/dom.js").Child[]} text
 * @property {number[]} notes
 * @property {string} spot  From which to show it.
 * @property {boolean} wantsRemedy
 */

const GROUPS = ["falls", "elsewhere", "chance", "needs_more", "walks", "never", "unknown"];

/** @type {(group: string, text: string) => Fate} */
const plainFate = (group, text) => ({ group, text: [text], notes: [], spot: "", wantsRemedy: false });

/** @param {number} reason */
const hindered = (reason) => plainFate(isUnknown(reason) ? "unknown" : "never", reasonText(reason));

/** @type {(resident: Resident, finding: Finding) => Fate} */
export function fateOf({ enemy, spawns, reason }, finding) {
  const outlook = finding.outlookOf(enemy);
  if (outlook === undefined) return hindered(Number(reason));
  const { lowest } = outlook;
  if (lowest === undefined) return { ...hindered(Number(outlook.reason)), wantsRemedy: true };
  const [best] = finding.spotsFor(enemy);
  if (best === undefined) {
    const text = say(lowest.rank < finding.question.rank ? "planner.misses_at_this_level" : lowest.reliableRank === null ? "planner.only_by_chance" : "planner.not_at_this_level", levelLabel(lowest.rank));
    return { ...plainFate("needs_more", text), wantsRemedy: true };
  }
  const dropAt = (/** @type {import("./core.js").Spot} */ each) => /** @type {import("./core.js").Drop} */ (finding.dropFrom(each, enemy));
  const here = finding.spot && finding.dropFrom(finding.spot, enemy);
  const isHere = here !== null && (isReliable(here.verdict) || !isReliable(dropAt(best).verdict) || finding.asked !== null && finding.asked.enemy === enemy);
  const spot = isHere && finding.spot ? finding.spot : best;
  const { verdict, dropped, notes } = dropAt(spot);
  const details = [
    !isHere && say("planner.falls_from", standLabel(spot)),
    adviceOn({ ...spot, verdict, blocksOthers: false }),
    dropped > 0 && dropped < spawns && say("planner.some_pass", dropped),
    isReliable(verdict) && finding.skill.ranks.length > 1 && lowest.reliableRank !== null && say("planner.lowest_level", levelLabel(lowest.reliableRank)),
  ];
  return {
    group: !isReliable(verdict) ? "chance" : isHere ? "falls" : "elsewhere",
    text: [certaintyTag(verdict), ` ${details.filter(Boolean).join(say("planner.sentence_gap"))}`],
    notes,
    spot: spotKey(spot),
    wantsRemedy: !isReliable(dropAt(best).verdict),
  };
}

/** @param {number} enemy */
export function rankTag(enemy) {
  const { rank } = directory.enemies[enemy];
  return rank !== "" && html("span", { class: `tag ${rank}` }, say(`planner.${rank}`));
}

/**
 * The stage's enemies, grouped by what becomes of them.
 * @param {import("./lines.js").Scene} scene
 * @param {import("./core.js").Field} field
 * @param {{finding: Finding, remedies: import("./remedies.js").Remedies, told: number[]} | null} skill
 *     Without one, only what holds for every skill. `told` are the notes that already stand above the list.
 */
export function enemyList({ choices: { address, isChallenge }, stage }, field, skill) {
  const rows = field.enemies.slice().sort((a, b) => b.spawns - a.spawns).map((resident) => {
    const { enemy, weight, spawns, reason } = resident;
    const { id } = directory.enemies[enemy];
    const fate = skill !== null ? fateOf(resident, skill.finding) : reason !== null ? hindered(reason) : plainFate("walks", "");
    const isChosen = id === address.get("enemy");
    const click = () => address.set(isChosen ? { enemy: "" } : { enemy: id, spot: fate.spot });
    const row = button({ id: `enemy-${enemy}`, class: "row", "data-enemy": id, "aria-pressed": isChosen, click },
      html("span", {}, html("strong", {}, enemyLabel(enemy)), " ", rankTag(enemy)),
      html("span", { class: "facts" }, spawns > 0 ? say("planner.weight_and_number", weight, spawns) : say("planner.weight", weight)),
      html("span", { class: "fate" }, ...fate.text));
    const notes = [...resident.notes, ...fate.notes].filter((note) => skill === null || fate.group !== "falls" || !skill.told.includes(note));
    return { group: fate.group, item: html("li", {}, row, skill !== null && fate.wantsRemedy && skill.remedies.of(enemy), notesBeside(notes)) };
  });
  for (const { name } of strangersIn(stage, isChallenge)) {
    const lines = [html("span", {}, html("strong", {}, named(name))), html("span", { class: "fate" }, say("planner.why_stranger"))];
    rows.push({ group: "unknown", item: html("li", {}, html("div", { class: "row" }, ...lines)) });
  }
  return GROUPS.flatMap((group) => {
    const items = rows.filter((row) => row.group === group).map(({ item }) => item);
    return items.length === 0 ? [] : [html("h3", { class: group }, say(`planner.enemies_${group}`)), html("ul", { class: `rows ${group}` }, ...items)];
  });
}
