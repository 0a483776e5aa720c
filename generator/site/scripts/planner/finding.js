import { spotKey } from "./choices.js";
import { directory } from "./directory.js";

/** @typedef {import("./core.js").Spot} Spot */

/** What one skill does in a stage, and the spot and the enemy that the reader is looking at. */
export class Finding {
  /**
   * @param {import("./core.js").Core} core
   * @param {import("./core.js").Place} place
   * @param {import("./core.js").Field} field
   * @param {import("./core.js").Question} question
   * @param {import("../common/address.js").Address} address
   */
  constructor(core, place, field, question, address) {
    this.question = question;
    this.skill = directory.skills[question.skill];
    this.survey = core.survey(place, question);
    /** The enemy that the reader chose. It stays chosen whether it falls or not. */
    this.asked = field.enemies.find(({ enemy }) => directory.enemies[enemy].id === address.get("enemy")) || null;
    /** Those that drop it, or else all; the best first. */
    this.spots = this.asked === null ? this.survey.spots : this.spotsFor(this.asked.enemy);
    const given = this.spots.find((spot) => spotKey(spot) === address.get("spot"));
    this.missesSpot = given === undefined && address.get("spot") !== "";
    this.spot = given || this.spots.find(Boolean) || null;

    const { spot, asked } = this;
    const shown = asked !== null ? asked.enemy : spot === null ? -1 : (spot.tally[0] || [spot.drops[0].enemy])[0];
    this.resident = field.enemies.find(({ enemy }) => enemy === shown) || null;
    this.drop = spot === null ? null : this.dropFrom(spot, shown);
    this.slide = spot === null ? null : core.replay(place, question, shown, this.spotsFor(shown).indexOf(spot));
  }

  /** @param {number} enemy */
  outlookOf(enemy) {
    return this.survey.outlooks.find((each) => each.enemy === enemy);
  }

  /** @param {number} enemy */
  spotsFor(enemy) {
    const outlook = this.outlookOf(enemy);
    return (outlook ? outlook.spots : []).map((place) => this.survey.spots[place]);
  }

  /** @type {(spot: Spot, enemy: number) => import("./core.js").Drop | null} */
  dropFrom(spot, enemy) {
    return spot.drops.find((drop) => drop.enemy === enemy) || null;
  }

  /** @param {Spot} spot  How many it drops reliably, of the chosen enemy if there is one. */
  countAt(spot) {
    return (this.asked === null ? spot : this.dropFrom(spot, this.asked.enemy) || { dropped: 0 }).dropped;
  }
}
