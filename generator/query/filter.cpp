#include "query/filter.hpp"

#include <algorithm>

namespace arkshift {

void Filter::match_as_printed(int decimals) {
  for (Clause& clause : clauses) clause.condition.match_as_printed(decimals);
}

std::string Filter::nearest_misses() const {
  std::string text;
  for (const Clause& clause : clauses) text += clause.condition.nearest_miss();
  return text;
}

bool Filter::uses(Origin origin) const {
  return std::any_of(clauses.begin(), clauses.end(),
                     [&](const Clause& clause) { return clause.field->origin == origin; });
}

RelevantNotes Filter::relevant_notes() const {
  RelevantNotes all;
  for (const Clause& clause : clauses) all = all | clause.field->relevant_notes;
  return all;
}

Schema filter_schema() {
  std::vector<Schema::Property> properties;
  for (const Field& field : all_fields()) {
    for (const std::string& name : spellings_of(field))
      properties.push_back({name, "", Condition::schema(field.domain)});
  }
  return Schema::object(properties);
}

}  // namespace arkshift
