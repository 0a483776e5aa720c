#include "query/entry_key.hpp"

#include <algorithm>

#include "parse/scalars.hpp"
#include "text/text.hpp"
#include "text/vocabulary.hpp"

namespace arkshift {

Schema schema_of(std::string_view key, const Domain& domain) {
  switch (domain.type) {
    case ValueType::integer:
      return key == "force" ? Schema::either({Schema::integer(), Schema::word(force_words)})
                            : Schema::integer();
    case ValueType::number:
      return Schema::number();
    case ValueType::boolean:
      return Schema::boolean();
    case ValueType::word:
      return Schema::word(domain.words);
    case ValueType::notes:
      return Schema::either(
          {Schema::one_or_many(Schema::word(domain.words)), Schema::matching(";")});
    case ValueType::level:
      return Schema::either(
          {Schema::matching("^([1-7]|M[1-3])$"), Schema::integer(1, SkillLevel::last_plain)});
    default:
      return key == "tags" || key == "servers" || key == "also_called"
                 ? Schema::one_or_many(Schema::text())
                 : Schema::text();
  }
}

std::vector<std::string> read_labels(const Node& node) {
  std::vector<std::string> labels;
  for (const Node& item : read_list(node)) labels.push_back(read_label(item));
  return labels;
}

std::vector<std::string> read_tags(const Node& node) {
  std::vector<std::string> tags;
  for (const Node& item : read_list(node)) {
    tags.push_back(fold(read_label(item)));
    if (contains(tags.back(), ",") || contains(tags.back(), "、")) {
      throw Error(item.place, "a comma in the tag " + quote(item.text) +
                                  "; separate tags with ';', or with a plain ',' inside [ ]");
    }
  }
  return tags;
}

std::vector<std::string> read_servers(const Node& node) {
  std::vector<std::string> servers;
  for (const Node& item : read_list(node)) {
    add_server(servers, read_enum<Language>(item, language_words));
  }
  return servers;
}

void add_server(std::vector<std::string>& servers, Language server) {
  std::vector<std::string> ordered;
  for (const Word& word : language_words) {
    if (&word == &word_for(language_words, server) ||
        std::find(servers.begin(), servers.end(), word.name) != servers.end()) {
      ordered.emplace_back(word.name);
    }
  }
  servers = std::move(ordered);
}

bool is_on_server(const std::vector<std::string>& servers, Language server) {
  return servers.empty() || std::find(servers.begin(), servers.end(),
                                      word_for(language_words, server).name) != servers.end();
}

}  // namespace arkshift
