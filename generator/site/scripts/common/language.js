import { button, findAll } from "./dom.js";
import { language, say } from "./words.js";

/** @typedef {import("./address.js").Address} Address */

export const LANGUAGE_TAGS = new Map([["en", "en"], ["zh", "zh-Hans"]]);
const writtenIn = language();

/** @param {Address} address  Its `lang` goes before the browser's languages, and those before the config's. */
export function wantedLanguage(address) {
  const wishes = [address.get("lang"), ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0]);
  return wishes.find((wish) => LANGUAGE_TAGS.has(wish)) || writtenIn;
}

/** @param {Address} address */
export function languageButton(address) {
  const other = language() === "en" ? "zh" : "en";
  return button({ id: "language", class: "chip", lang: String(LANGUAGE_TAGS.get(other)), click: () => address.set({ lang: other }) }, say("site.other_language"));
}

/** @param {Address} address  A language that the reader chose goes along to the site's other pages. */
export function passLanguageOn(address) {
  if (address.get("lang") === "") return;
  for (const link of findAll(".see-also a")) {
    const href = link.getAttribute("href") || "";
    if (!/[#:]/.test(href)) link.setAttribute("href", `${href}#lang=${language()}`);
  }
}
