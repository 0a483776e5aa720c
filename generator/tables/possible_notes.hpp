#pragma once

#include "sweep/selection.hpp"

namespace arkshift {

/// All that a table's rows could be marked with. They stream out, so marks are fixed beforehand.
Notes possible_notes(const Selection& selection, const RelevantNotes& relevant_notes);

}  // namespace arkshift
