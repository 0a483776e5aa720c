#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "text/words.hpp"

namespace arkshift {

/// A JSON Schema, or a part of one.
class Schema {
 public:
  static Schema anything();
  static Schema text();  // YAML editors take 2 or no for other types; we read them as text
  static Schema matching(std::string_view pattern);
  static Schema number();
  static Schema integer();
  static Schema integer(int lowest, int highest);
  static Schema boolean();
  static Schema reference(std::string_view definition);
  static Schema one_of(const std::vector<std::string>& names);
  static Schema word(Vocabulary vocabulary);
  static Schema list(const Schema& item);
  static Schema tuple(const Schema& item, std::size_t size);
  static Schema either(const std::vector<Schema>& choices);
  static Schema one_or_many(const Schema& item);

  struct Property;
  static Schema object(const std::vector<Property>& properties,
                       const std::vector<std::string>& required = {});

  /// The text of a whole schema file. `definitions` are what reference() names.
  std::string document(std::string_view title, const std::vector<Property>& definitions) const;

 private:
  explicit Schema(nlohmann::ordered_json json);

  static nlohmann::ordered_json by_name(const std::vector<Property>& properties);

  std::shared_ptr<const nlohmann::ordered_json> json_;
};

struct Schema::Property {
  std::string name;
  std::string help;
  Schema schema;
};

}  // namespace arkshift
