import { html } from "../common/dom.js";
import { say } from "../common/words.js";
import { signed } from "./controls.js";
import { directory, named } from "./directory.js";

/** @typedef {import("./choices.js").Choices} Choices */

/** @type {(kind: string, sentences: (string | false)[]) => HTMLElement[]} */
const paragraphs = (kind, sentences) => sentences.flatMap((sentence) => (sentence ? [html("p", { class: kind }, sentence)] : []));

/** @param {Choices} choices  What the address asks for in vain. */
export const addressFaults = ({ unknownKeys, address }) =>
  paragraphs("caution", unknownKeys.map((key) => say(key === "stage" ? "planner.no_such_stage" : "planner.not_here", address.get(key))));

/** @type {(choices: Choices, field: import("./core.js").Field) => HTMLElement[]} What bears on every answer in this stage. */
export const stageConditions = ({ stage, geometry, isChallenge }, field) =>
  paragraphs("caution", [
    field.hasDevices > 0 && say("falls.unnamed_devices"),
    isChallenge && stage !== null && !stage.differs && say("planner.same_as_normal"),
    geometry.force !== 0 && say("planner.config_adds", say("planner.force", signed(geometry.force))),
    geometry.weight !== 0 && say("planner.config_adds", say("planner.weight_bonus", signed(geometry.weight))),
    geometry.hasAssists && say("planner.config_assists"),
    geometry.isLimited && say("planner.config_limits_spots"),
    directory.filtersCases && say("planner.config_filters"),
  ]);

export const smallPrint = () => paragraphs("note", [named(directory.note), say("planner.how_to_read"), say("pit_tables.limits"), named(directory.sources)]);
