import { Address } from "../common/address.js";
import { find, findAll, findInput, onTyped } from "../common/dom.js";
import { bare } from "../common/folding.js";
import { LANGUAGE_TAGS, languageButton, passLanguageOn, wantedLanguage } from "../common/language.js";
import { language, say } from "../common/words.js";
import { EnemyFocus } from "./enemy_focus.js";
import { openNotesOnTap } from "./footnotes.js";
import { termsOf } from "./query.js";
import { namesIn, textOf } from "./row.js";
import { TableView } from "./table_view.js";

/** @param {string} wanted  The page holds itself in the other language too. */
function takeLanguage(wanted) {
  if (wanted === language()) return;
  const { content } = /** @type {HTMLTemplateElement} */ (find("#translation"));
  for (const part of ["header", "main"]) find(part).replaceWith(find(part, content));
  document.documentElement.lang = String(LANGUAGE_TAGS.get(wanted));
  document.title = find("h1").textContent || "";
  find("footer").textContent = say("site.credit", find("footer").dataset.version || "");
}

/** The tables page. Its address has `q` for the search, `enemy` for a choice among its enemies, `at` and `lang`. */
class TablesPage {
  constructor() {
    this.address = new Address(() => (wantedLanguage(this.address) === language() ? this.render() : location.reload()));
    takeLanguage(wantedLanguage(this.address));
    find(".see-also").append(languageButton(this.address));
    passLanguageOn(this.address);
    this.search = findInput("#search");
    this.subjects = new Set(Array.from(new Set(findAll("[data-subject]").flatMap(namesIn)), bare));
    this.views = findAll("section").map((section) => new TableView(section, this.address));
    this.enemies = new EnemyFocus(this.views);
    this.links = findAll("nav a");
    this.listen();
    this.render();
    this.scrollToTable();
  }

  listen() {
    onTyped(this.search, (text) => this.address.set({ q: text, enemy: "", at: "" }, "q"));
    this.links.forEach((link, index) => link.addEventListener("click", (event) => {
      event.preventDefault();
      this.address.set({ at: this.views[index].name });
      this.scrollToTable();
    }));
    if (this.enemies.tables.length > 0) {
      document.body.classList.add("has-weights");
      document.addEventListener("click", ({ target }) => {
        if (!(target instanceof HTMLElement) || target.dataset.enemy === undefined) return;
        this.address.set({ q: textOf(target), enemy: target.dataset.enemy, at: "" });
        find("#focus").focus({ preventScroll: true });
        scrollTo(0, 0);
      });
    }
    document.addEventListener("keydown", (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      if (!target.matches("section [tabindex='0']") || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      target.click();
    });
    addEventListener("beforeprint", () => this.render(true));
    addEventListener("afterprint", () => this.render());
    openNotesOnTap();
  }

  scrollToTable() {
    const view = this.views.find(({ name, section }) => name === this.address.get("at") || this.address.values.has(section.id));
    if (view === undefined) return;
    view.section.scrollIntoView();
    view.section.focus({ preventScroll: true });
  }

  render(isWhole = false) {
    const { address, subjects } = this;
    if (this.search.value !== address.get("q")) this.search.value = address.get("q");
    const terms = termsOf(address.get("q"));
    const focus = this.enemies.find(terms, subjects, address.get("enemy"));
    this.views.forEach((view, index) => {
      if (focus !== null && view.weightColumns.length > 0) {
        view.render(focus.enemy === null ? { terms: focus.rest, subjects, weight: focus.weight } : null, isWhole);
      } else if (focus !== null && terms.length === 0) {
        view.render(null, isWhole);
      } else {
        const isAboutSkills = view.rows.length > 0 && view.rows[0].facts.hasSkill;
        view.render({ terms: focus === null || isAboutSkills ? terms : focus.own, subjects, weight: null }, isWhole);
      }
      this.links[index].hidden = view.section.hidden;
    });
    this.enemies.render(focus, subjects, address);
    document.body.classList.toggle("searching", terms.length > 0 || focus !== null);
    find("#nothing").hidden = focus !== null || this.views.some((view) => !view.section.hidden);
  }
}

new TablesPage();
