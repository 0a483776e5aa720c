#pragma once

#include <string>

namespace arkshift {

/// The ways to type a slot, a level, a weight or an action in any language, for
/// scripts/tables/query.js.
std::string search_terms_element();

}  // namespace arkshift
