#pragma once

#include <span>
#include <string>

#include <nlohmann/json_fwd.hpp>
#include <utility>

#include "read/plan.hpp"

// What the site's pages share. Each is one file that needs nothing else.
namespace arkshift {

using JsonValue = nlohmann::json;

/// A page holds both languages, so the plan has the other one while this lives.
class LanguageSwitch {
 public:
  LanguageSwitch(Plan& plan, Language language)
      : plan_(plan), own_(std::exchange(plan.language, language)) {}
  LanguageSwitch(const LanguageSwitch&) = delete;
  LanguageSwitch& operator=(const LanguageSwitch&) = delete;
  ~LanguageSwitch() { plan_.language = own_; }

 private:
  Plan& plan_;
  Language own_;
};

struct PageFrame {
  Language language = Language::en;
  std::string title;
  std::vector<std::string_view> styles;  // files of styles/
  std::string_view script;               // the folder of scripts/ whose main.js it runs
};

/// Up to and with <body>.
std::string document_start(const PageFrame& frame);

/// From the footer on.
std::string document_end(const PageFrame& frame);

/// JSON for a script to find by `id`.
std::string data_element(std::string_view id, const JsonValue& json);

/// The catalogues' phrases whose keys start with one of `prefixes`, for scripts/common/words.js.
std::string words_element(std::initializer_list<std::string_view> prefixes);

/// A phrase in each language.
Name name_from(Phrase phrase);

std::string links_to(const std::vector<Link>& links, Language language);

}  // namespace arkshift
