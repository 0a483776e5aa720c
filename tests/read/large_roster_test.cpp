#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

using LargeRoster = ProgramTest;

TEST_F(LargeRoster, UnderAMemoryCapTheRefusalNamesTheCapAndTheRoster) {
#ifdef ARKSHIFT_SANITIZED
  GTEST_SKIP() << "AddressSanitizer cannot run under a cap";
#endif
  std::string roster = "name,action,force\n";
  for (int row = 0; row < 750'000; ++row) roster += "o" + std::to_string(row) + ",push,1\n";
  write("o.csv", roster);
  write("c.yaml", Sketch{.operators = "[{file: o.csv}]"});
  const Finished finished = run({"generate", "c.yaml"}, {.memory_bytes = std::size_t{256} << 20U});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("more memory than the limit of 256 MiB that it was started "
                                      "under; its longest input is o.csv, with 750,001 lines"));
  EXPECT_FALSE(has("output"));
}

}  // namespace
}  // namespace arkshift::test
