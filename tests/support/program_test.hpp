#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/workspace.hpp"

namespace arkshift::test {

using testing::HasSubstr;
using testing::Not;
using Texts = std::vector<std::string>;

/// For tests that run the real program.
class ProgramTest : public testing::Test, public Workspace {};

inline const std::string real_operators =
    "[{file: '" + project_path("config/rosters/operators.csv").string() + "'}]";
inline const std::string real_enemies =
    "[{file: '" + project_path("config/rosters/enemies.csv").string() + "'}]";

}  // namespace arkshift::test
