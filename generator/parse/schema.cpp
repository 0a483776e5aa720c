#include "parse/schema.hpp"

#include <nlohmann/json.hpp>

namespace arkshift {

using nlohmann::ordered_json;

Schema::Schema(ordered_json json) : json_(std::make_shared<const ordered_json>(std::move(json))) {}

Schema Schema::anything() { return Schema(ordered_json::object()); }
Schema Schema::text() { return Schema(ordered_json{{"type", {"string", "number", "boolean"}}}); }
Schema Schema::number() { return Schema(ordered_json{{"type", "number"}}); }
Schema Schema::integer() { return Schema(ordered_json{{"type", "integer"}}); }
Schema Schema::boolean() { return Schema(ordered_json{{"type", "boolean"}}); }

Schema Schema::integer(int lowest, int highest) {
  return Schema(ordered_json{{"type", "integer"}, {"minimum", lowest}, {"maximum", highest}});
}

Schema Schema::matching(std::string_view pattern) {
  return Schema(ordered_json{{"type", "string"}, {"pattern", pattern}});
}

Schema Schema::reference(std::string_view definition) {
  return Schema(ordered_json{{"$ref", "#/definitions/" + std::string(definition)}});
}

Schema Schema::one_of(const std::vector<std::string>& names) {
  return Schema(ordered_json{{"enum", names}});
}

Schema Schema::word(Vocabulary vocabulary) { return one_of(names_in(vocabulary)); }

Schema Schema::list(const Schema& item) {
  return Schema(ordered_json{{"type", "array"}, {"items", *item.json_}});
}

Schema Schema::tuple(const Schema& item, std::size_t size) {
  return Schema(ordered_json{
      {"type", "array"}, {"items", *item.json_}, {"minItems", size}, {"maxItems", size}});
}

Schema Schema::either(const std::vector<Schema>& choices) {
  ordered_json json;
  for (const Schema& choice : choices) json["anyOf"].push_back(*choice.json_);
  return Schema(std::move(json));
}

Schema Schema::one_or_many(const Schema& item) { return either({item, list(item)}); }

ordered_json Schema::by_name(const std::vector<Property>& properties) {
  ordered_json all = ordered_json::object();
  for (const Property& property : properties) {
    ordered_json& json = all[property.name] = ordered_json::object();
    if (!property.help.empty()) json["description"] = property.help;
    json.update(*property.schema.json_);
  }
  return all;
}

Schema Schema::object(const std::vector<Property>& properties,
                      const std::vector<std::string>& required) {
  ordered_json json{{"type", "object"}, {"additionalProperties", false}};
  if (!required.empty()) json["required"] = required;
  json["properties"] = by_name(properties);
  return Schema(std::move(json));
}

std::string Schema::document(std::string_view title,
                             const std::vector<Property>& definitions) const {
  ordered_json json{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  json.update(*json_);
  json["definitions"] = by_name(definitions);
  return json.dump(1) + "\n";
}

}  // namespace arkshift
