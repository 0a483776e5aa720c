#pragma once

#include "site/browser/open_stage.hpp"
#include "site/browser/reply.hpp"

namespace arkshift {

/// The map, the routes and the enemies, before any skill is chosen.
void describe_stage(const OpenStage& field, Reply& reply);

}  // namespace arkshift
