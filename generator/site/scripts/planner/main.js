import { Address } from "../common/address.js";
import { fill, find, html } from "../common/dom.js";
import { LANGUAGE_TAGS, languageButton, passLanguageOn, wantedLanguage } from "../common/language.js";
import { say } from "../common/words.js";
import { Choices } from "./choices.js";
import { addressFaults, smallPrint, stageConditions } from "./conditions.js";
import { controlsFor } from "./controls.js";
import { Core, TILE_KINDS } from "./core.js";
import { directory, fullSkillLabel, levelLabel, named, stageLabel } from "./directory.js";
import { enemyList } from "./enemy_list.js";
import { Finding } from "./finding.js";
import { ranked, rankingAnswer } from "./ranking.js";
import { spotAnswer } from "./spot_answer.js";
import { mapLegend, stageMap } from "./stage_map.js";
import { StagePicker } from "./stage_picker.js";

/** The planner's page. Every change goes into the address, from which all is drawn again. */
class PlannerPage {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.address = new Address(() => this.render());
    this.picker = new StagePicker((stage) => {
      this.address.set({ stage: stage.id, spot: "", enemy: "" });
      find("#answer").focus({ preventScroll: true }); // which puts a phone's keyboard away
      scrollTo(0, 0);
    });
    this.controls = html("div", { class: "choices" });
    this.result = html("div", { id: "result" });
    fill(find("main"), [html("div", { class: "controls" }, this.picker.element, this.picker.list, this.controls), this.result]);
    this.render();
    setTimeout(() => this.warmUp());
  }

  /** A browser optimises WebAssembly only once it has run, so it runs while the reader seeks a stage. */
  warmUp() {
    const choices = new Choices(this.address);
    if (choices.stage !== null || directory.stages.length === 0) return;
    this.core.open(0, false);
    ranked(this.core, choices, directory.skills);
  }

  render() {
    const focused = document.activeElement === null ? "" : document.activeElement.id;
    const wasInResult = this.result.contains(document.activeElement);
    const { scrollLeft, scrollTop } = document.getElementById("map-scroll") || { scrollLeft: 0, scrollTop: 0 };
    const chipsLeft = (this.controls.querySelector(".modifiers") || { scrollLeft: 0 }).scrollLeft;

    document.documentElement.lang = String(LANGUAGE_TAGS.get(wantedLanguage(this.address)));
    const choices = new Choices(this.address);
    this.drawFrame(choices);
    this.picker.show(choices.stage);
    if (choices.stage === null) {
      fill(this.controls, []);
      fill(this.result, []);
      this.picker.list.prepend(...addressFaults(choices));
      return;
    }
    this.drawStage(choices, choices.stage);
    find("#map-scroll").scrollTo(scrollLeft, scrollTop);
    find(".modifiers").scrollLeft = chipsLeft;
    const successor = document.getElementById(focused) || (wasInResult ? find("#answer") : null);
    if (successor !== null) successor.focus({ preventScroll: true });
  }

  /** @param {Choices} choices */
  drawFrame({ stage, skill, address }) {
    const title = named(directory.title);
    document.title = [stage && stageLabel(stage), skill && fullSkillLabel(skill), title].filter(Boolean).join(" · ");
    find("h1").textContent = title;
    find("footer").textContent = say("site.credit", find("footer").dataset.version || "");
    fill(find(".see-also"), [
      ...directory.links.map((link) => html("a", { href: link.href }, named(link.title))),
      languageButton(address),
    ]);
    passLanguageOn(address);
  }

  /** @type {(choices: Choices, stage: import("./directory.js").StageEntry) => void} */
  drawStage(choices, stage) {
    const { core } = this;
    const { skill } = choices;
    const field = core.open(directory.stages.indexOf(stage), choices.isChallenge);
    const question = skill !== null && skill.gap === "" ? choices.questionFor(skill) : null;
    const finding = question && new Finding(core, field, question, this.address);
    const answer = finding ? spotAnswer(choices, field, finding) : [...this.answerWithoutSpot(choices, field), ...enemyList(choices, field, null)];

    fill(this.controls, controlsFor(choices, (skills) => [...ranked(core, choices, skills).map((score) => score.skill), ...skills][0]));
    fill(this.result, [
      html("div", { class: "picture" }, stageMap(choices, stage, field, finding), mapLegend(field, finding)),
      html("div", { id: "answer", tabindex: -1 }, ...addressFaults(choices), answer[0], ...stageConditions(choices, field), ...answer.slice(1)),
      html("div", { class: "small-print" }, ...smallPrint()),
    ]);
  }

  /** @type {(choices: Choices, field: import("./core.js").Field) => import("../common/dom.js").Child[]} */
  answerWithoutSpot(choices, field) {
    const { skill } = choices;
    if (!field.tiles.some(({ kind }) => TILE_KINDS[kind] === "pit")) return [html("h2", {}, say("planner.no_pit"))];
    if (skill === null) return rankingAnswer(this.core, choices, field);
    const why = skill.gap === "" ? say("planner.gap_level", levelLabel(choices.rank), levelLabel(skill.ranks[0])) : say(`planner.gap_${skill.gap}`);
    return [html("h2", {}, say("planner.not_covered", fullSkillLabel(skill))), html("p", {}, why)];
  }
}

/** The page once it runs, so that a test can put questions to the same core. */
export const planner = Core.start().then((core) => new PlannerPage(core));
Object.assign(window, { planner });
