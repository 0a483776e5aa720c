#include "site/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "publish/manifest.hpp"
#include "text/builtin_files.hpp"
#include "text/catalogue.hpp"
#include "text/escaping.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {
namespace {

std::string_view site_file(std::string_view path) {
  const auto files = builtin_site_files();
  return std::find_if(files.begin(), files.end(),
                      [&](const BuiltinFile& file) { return file.path == path; })
      ->bytes;
}

/// A page on a disk cannot import, so a module and those that it imports become one. That takes
/// each import on a line of its own, and top-level names that no two of them share.
void add_module(const std::filesystem::path& path, std::set<std::string>& added,
                std::string& script) {
  if (!added.insert(path.generic_string()).second) return;
  for (const std::string_view line : split(site_file(path.generic_string()), '\n')) {
    if (line.starts_with("import ")) {
      add_module((path.parent_path() / split(line, '"')[1]).lexically_normal(), added, script);
    } else {
      script.append(line).append("\n");
    }
  }
}

}  // namespace

std::string document_start(const PageFrame& frame) {
  std::string style;
  for (const std::string_view name : frame.styles)
    style += site_file(fmt::format("styles/{}", name));
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; img-src data:">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}</style>
<script>document.documentElement.classList.add("scripted");</script>
</head>
<body>
)",
      "site.language_tag"_phrase.in(frame.language), html_text(frame.title), style);
}

std::string document_end(const PageFrame& frame) {
  std::string script;
  std::set<std::string> added;
  if (!frame.script.empty())
    add_module(fmt::format("scripts/{}/main.js", frame.script), added, script);
  return fmt::format(
      "<footer data-version=\"{}\">{}</footer>\n<script type=\"module\">\n{}</script>\n"
      "</body>\n</html>\n",
      program_version(), say(frame.language, "site.credit"_phrase, program_version()), script);
}

std::string data_element(std::string_view id, const JsonValue& json) {
  // Without a < no name can end the element.
  return fmt::format(
      "<script type=\"application/json\" id=\"{}\">{}</script>\n", id,
      replace_all(json.dump(-1, ' ', false, JsonValue::error_handler_t::replace), "<", "\\u003c"));
}

std::string words_element(std::initializer_list<std::string_view> prefixes) {
  JsonValue catalogues;
  for (const Language language : table_languages) {
    JsonValue& phrases = catalogues[std::string(word_for(language_words, language).name)];
    for (const auto& [key, text] : catalogue_of(language)) {
      for (const std::string_view prefix : prefixes) {
        if (key.starts_with(prefix)) phrases[std::string(key)] = text;
      }
    }
  }
  return data_element("words", catalogues);
}

Name name_from(Phrase phrase) {
  Name name;
  for (const Language language : table_languages) name.translation(language) = phrase.in(language);
  return name;
}

std::string links_to(const std::vector<Link>& links, Language language) {
  std::string text;
  for (const Link& link : links) {
    text += fmt::format(R"(<a href="{}">{}</a>)", html_text(link.href),
                        html_text(link.title.in(language)));
  }
  return text;
}

}  // namespace arkshift
