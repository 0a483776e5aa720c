#pragma once

#include "query/condition.hpp"
#include "query/fields.hpp"

namespace arkshift {

/// A `where`: conditions that must all hold.
struct Filter {
  struct Clause {
    const Field* field;
    Condition condition;
    Place place;
  };

  std::vector<Clause> clauses;
  Place place;

  /// Tests only the clauses of one origin, so `row` needs only that part.
  bool admits(Origin origin, const Case& row) const {
    for (const Clause& clause : clauses) {
      if (clause.field->origin == origin && !clause.condition.matches(clause.field->get(row)))
        return false;
    }
    return true;
  }

  /// Beside `items`, which are the cases' `member`: whether the clauses of that origin admit each.
  template <class Item>
  std::vector<bool> admits_each(Origin origin, const std::vector<Item>& items,
                                const Item* Case::*member) const {
    std::vector<bool> flags;
    for (const Item& item : items) {
      Case row;
      row.*member = &item;
      flags.push_back(admits(origin, row));
    }
    return flags;
  }

  void match_as_printed(int decimals);
  /// The end of the message for a filter that matched nothing.
  std::string nearest_misses() const;

  bool uses(Origin origin) const;
  RelevantNotes relevant_notes() const;
};

Schema filter_schema();

}  // namespace arkshift
