import { button, fill, html } from "../common/dom.js";
import { say } from "../common/words.js";
import { directory, stageLabel } from "./directory.js";
import { reasonText } from "./fall_words.js";
import { byCode, goToStage } from "./front.js";
import { goToStand, howTo, whoAndLevel } from "./lines.js";
import { notesBeside } from "./notes.js";
import { folded, outcomeOf, strangersIn } from "./summary_answer.js";

/** @typedef {import("./directory.js").StageEntry} StageEntry */
/** @typedef {{stage: StageEntry, outcome: string, spawns: number, reasons: number[], best: import("./core.js").Summary["best"]}} Visit */

const FIRST_STAGES = 30;

/** @type {{question: string, visits: Visit[]}} The last tour's findings, so that Back need not search again. */
const lastTour = { question: "", visits: [] };

/** One question put to many stages in turn: an operator's, or an enemy's. */
export class Tour {
  /**
   * @param {import("./core.js").Core} core
   * @param {import("./choices.js").Choices} choices
   */
  constructor(core, choices) {
    this.core = core;
    this.choices = choices;
    this.enemyId = choices.enemy === null ? "" : choices.enemy.id;
    const hasEnemy = (/** @type {StageEntry} */ { enemies }) => enemies.some((enemy) => directory.enemies[enemy].id === this.enemyId);
    this.stages = byCode(directory.stages.filter((stage) => this.enemyId === "" || hasEnemy(stage)));
    const question = ["operator", "skill", "part", "enemy", "level", "with", "mode", "own"].map((key) => choices.address.get(key)).join("&");
    if (question !== lastTour.question) Object.assign(lastTour, { question, visits: [] });
    this.visits = lastTour.visits;
    this.element = html("div", { id: "tour" });
    this.draw();
  }

  get steps() {
    return this.stages.filter((stage) => !this.visits.some((visit) => visit.stage === stage)).map((stage) => () => this.visit(stage));
  }

  /** @param {StageEntry} stage */
  visit(stage) {
    const { choices, enemyId } = this;
    const summary = this.core.summary(choices.placeOf(stage), choices.questionsFor(choices.skills, stage), enemyId);
    const outcome = summary.isEndless ? "unknown" : outcomeOf(summary, enemyId === "" ? strangersIn(stage, choices.isChallenge).length : 0);
    this.visits.push({ stage, outcome, reasons: enemyId === "" ? [] : summary.reasons, spawns: summary.spawns, best: summary.best });
  }

  /** @param {Visit} visit */
  itemFor({ stage, best, spawns }) {
    if (best === null) return null;
    const click = () => goToStand({ core: this.core, choices: this.choices, stage }, best);
    return html("li", {},
      button({ id: `stage-${directory.stages.indexOf(stage)}`, class: "row", click },
        html("strong", {}, stageLabel(stage)),
        html("span", { class: "facts" }, best.dropped > 0 ? say("planner.share", best.dropped, spawns) : ""),
        html("span", { class: "whom" }, whoAndLevel(best)),
        howTo(best)),
      notesBeside(best.notes));
  }

  draw() {
    const { address } = this.choices;
    const having = (/** @type {string} */ outcome) => this.visits.filter((visit) => visit.outcome === outcome);
    const countOf = (/** @type {Visit} */ { best }) => (best === null ? 0 : best.dropped);
    const dropping = having("drops").sort((a, b) => countOf(b) - countOf(a));
    const shown = address.get("all") === "" ? dropping.slice(0, FIRST_STAGES) : dropping;
    const list = (/** @type {Visit[]} */ visits) => html("ol", { class: "rows skills" }, ...visits.map((visit) => this.itemFor(visit)));
    const isDone = this.visits.length === this.stages.length;
    const links = (/** @type {Visit[]} */ visits) => html("div", { class: "alike" },
      ...visits.map(({ stage }) => button({ class: "link", click: () => goToStage(address, stage) }, stageLabel(stage))));
    const progress = isDone ? say("planner.tour_done", dropping.length, this.stages.length) : say("planner.tour_so_far", dropping.length, this.visits.length, this.stages.length);
    const doubtful = having("doubtful");
    fill(this.element, [
      html("p", { id: "progress" }, this.stages.length === 0 ? say("planner.in_no_stage") : progress),
      isDone && dropping.length === 0 && html("p", {}, Array.from(new Set(this.visits.flatMap(({ reasons }) => reasons)), reasonText).join(" ")),
      list(shown),
      shown.length < dropping.length && button({ id: "all", click: () => address.set({ all: "on" }) }, say("planner.and_more", dropping.length - shown.length)),
      isDone && dropping.length === 0 && doubtful.length > 0 ? list(doubtful) : isDone && folded("stages_doubtful", doubtful.length, list(doubtful)),
      ...["nobody", "barred", "unknown"].map((outcome) => isDone && folded(`stages_${outcome}`, having(outcome).length, links(having(outcome)))),
    ]);
  }
}
