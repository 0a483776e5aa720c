#pragma once

#include "tables/presenter.hpp"

namespace arkshift {

// What the atlas, the guide and `explain` word alike.

/// "(3,2)".
std::string tile_label(Vec2 tile, int decimals = 5);

std::string_view arrow_of(Facing facing);

/// "(3,2)→".
std::string spot_label(const Spot& spot);

/// The mode and the bonuses of the selection's geometries. It is said from the geometries
/// themselves, so that it stays true when they are edited.
std::string conditions_of(const Selection& selection, bool names_geometries);

/// What a reader must know of an enemy that is said to fall.
Notes doubts_about(const Enemy& enemy);

/// All that a table of falls on routes may have to mark.
Notes possible_fall_notes(const Selection& selection);

/// The stage's enemies that no roster lists, or an empty cell.
Cell strangers_cell(const Arena& arena, const Presenter& presenter, Language language);

}  // namespace arkshift
