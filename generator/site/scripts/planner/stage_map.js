import { button, find, html, svg } from "../common/dom.js";
import { say } from "../common/words.js";
import { spotKey } from "./choices.js";
import { TILE_KINDS } from "./core.js";
import { stageLabel } from "./directory.js";
import { arrowhead, drawRoutes } from "./route_lines.js";
import { drawSlide } from "./slide.js";
import { drawSpots, markShapes } from "./spot_marks.js";
import { byLook, drawTerrain, featuresOf, legendOf, line, moveTo, square, surfaceOf, TILE } from "./terrain.js";

/** @typedef {import("./core.js").Field} Field */
/** @typedef {import("./core.js").Point} Point */
/** @typedef {import("./finding.js").Finding} Finding */

const AXIS = 18; // units of the picture

/** @type {(at: Point, kind: string) => SVGElement} */
const dot = (at, kind) => svg("circle", { class: kind, r: 4.5, transform: moveTo(at) });

/** @type {(field: Field, finding: Finding) => SVGElement[]} */
function drawRange({ tiles }, { spot }) {
  const covered = new Set(spot === null ? [] : spot.range.map(String));
  return tiles.filter(({ at, kind }) => TILE_KINDS[kind] === "ground" && covered.has(String(at)))
    .map(({ at }) => svg("g", { transform: moveTo(at) }, square("range", TILE - 2)));
}

/**
 * @param {import("./choices.js").Choices} choices
 * @param {import("./directory.js").StageEntry} stage
 * @param {Field} field
 * @param {Finding | null} finding
 */
export function stageMap({ address }, stage, field, finding) {
  const resident = finding && finding.resident;
  const layers = [...drawTerrain(field), ...(finding ? drawRange(field, finding) : []), ...drawRoutes(field.routes, resident && resident.routes)];
  if (finding !== null && finding.spot !== null) {
    layers.push(...(finding.victim ? finding.victim.points : []).map((point) => dot(point, "works")));
    layers.push(...drawSpots(finding.survey.spots, finding.spot, (spot) => address.set({ spot: spotKey(spot) })));
    if (finding.slide !== null) layers.push(svg("g", { class: "slide" }, ...drawSlide(finding.slide)));
  }
  const viewBox = [-TILE / 2 - AXIS, TILE / 2 - field.height * TILE, field.width * TILE + AXIS, field.height * TILE + AXIS].join(" ");
  const isLarge = address.get("map") === "large";
  return html("div", { class: isLarge ? "map large" : "map", style: `--columns: ${field.width}` },
    html("div", { id: "map-scroll" }, svg("svg", { id: "map", viewBox, role: "group", "aria-label": say("planner.map_of", stageLabel(stage)) }, ...layers)),
    html("div", { class: "chips" },
      button({ id: "to-legend", class: "chip", click: () => find(".legend").scrollIntoView({ behavior: "smooth" }) }, say("planner.legend")),
      button({ id: "enlarge", class: "chip", click: () => address.set({ map: isLarge ? "" : "large" }) }, say(isLarge ? "planner.fit" : "planner.enlarge"))));
}

/** @type {(field: Field, finding: Finding | null) => HTMLElement} Of what this map shows. */
export function mapLegend(field, finding) {
  /** @type {Point[]} */
  const across = [[-450, 0], [450, 0]];
  /** @type {[boolean, string, () => SVGElement[]][]} */
  const drawn = [
    [field.fences.length > 0, "fence", () => [line(across, "fence")]],
    [field.routes.length > 0, "route", () => [line(across, "route"), arrowhead([100, 0], across[1], "route")]],
  ];
  if (finding !== null && finding.spot !== null) {
    const hasFall = finding.victim !== null;
    drawn.push(
      [true, "mark", () => [svg("g", { class: "mark best" }, ...markShapes("9", [0]))]],
      [true, "range", () => [square("range", TILE - 2)]],
      [hasFall, "works", () => [-200, 0, 200].map((x) => dot([x, 0], "works"))],
      [hasFall, "trail", () => [line(across, "trail-edge"), line(across, "trail"), arrowhead(across[1], [900, 0], "trail")]]);
  }
  return legendOf([
    ...byLook(field.tiles).map(([tile]) => surfaceOf(tile)),
    ...field.tiles.flatMap(featuresOf),
    ...drawn.filter(([isThere]) => isThere).map(([, name, draw]) => ({ label: say(`planner.legend_${name}`), draw })),
  ]);
}
