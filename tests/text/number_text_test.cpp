#include "text/number_text.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstdio>

#include "support/random.hpp"

namespace arkshift::test {
namespace {

TEST(NumberText, AgreesWithPrintfAlsoOnTies) {
  Random random(6);
  for (int i = 0; i < 200'000; ++i) {
    const int decimals = random.from_to(0, 15);
    const double value =
        i % 2 == 0 ? random.between(1, 1000) : random.from_to(1000, 99'999) / 1000.0;
    std::array<char, 64> expected{};
    ASSERT_GT(std::snprintf(expected.data(), expected.size(), "%.*f", decimals, -value), 0);
    ASSERT_EQ(fixed_text(-value, decimals), expected.data());
  }
}

TEST(NumberText, NeverShowsANegativeZero) {
  EXPECT_EQ(fixed_text(-0.004, 2), "0.00");
  EXPECT_EQ(fixed_text(-0.5, 0), "0");
  EXPECT_EQ(plain_text(-0.0), "0");
  EXPECT_EQ(plain_text(-1e-17), "0");
}

TEST(NumberText, ShowsASettingAsItWasTyped) {
  EXPECT_EQ(plain_text(0.125, 2), "0.125");
  EXPECT_EQ(plain_text(0.1 + 0.2), "0.3");
  EXPECT_EQ(plain_text(1.0 / 3), "0.33333");
}

}  // namespace
}  // namespace arkshift::test
