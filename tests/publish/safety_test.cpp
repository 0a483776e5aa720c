#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <functional>

#include "support/dumps.hpp"
#include "support/program_test.hpp"

namespace arkshift::test {
namespace {

namespace fs = std::filesystem;

/// An old set of tables in `out`, and a config that replaces one, adds one and removes one.
class Safety : public ProgramTest {
 protected:
  void SetUp() override {
    write("old.yaml", Sketch{.more = "tables: [{name: kept}, {name: gone, formats: csv}]"});
    write("new.yaml", Sketch{.enemies = "[{name: E, weight: 2}]",
                             .more = "tables: [{name: kept}, {name: added, formats: csv}]"});
    ASSERT_EQ(run({"generate", "new.yaml", "-o", "fresh"}).status, 0);
    ASSERT_EQ(run({"generate", "old.yaml", "-o", "out"}).status, 0);
    old_set = snapshot("out");
    new_set = snapshot("fresh");
  }

  /// Strikes at the run's first change to the disk, then at its second, and so on to its last.
  void at_every_step(const std::string& fault,
                     const std::function<void(const Finished&)>& examine) const {
    int step = 1;
    for (;; ++step) {
      SCOPED_TRACE(fault + " at step " + std::to_string(step));
      fs::remove_all(path("out"));
      for (const auto& [name, bytes] : old_set) write("out/" + name, bytes);
      before_each_step();
      const Finished finished =
          run(command, {.environment = {{"LD_PRELOAD", FAULT_INJECTOR},
                                        {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                                        {"FAULT", fault + ":" + std::to_string(step)},
                                        {"FAULT_MARK", path("struck")}}});
      if (!fs::remove(path("struck"))) break;
      examine(finished);
    }
    EXPECT_GT(step, 15);
  }

  void expect_all_or_nothing(const std::string& fault, const std::string& cause) const {
    int refusals = 0;
    at_every_step(fault, [&](const Finished& finished) {
      refusals += finished.status == 2 ? 1 : 0;
      EXPECT_EQ(snapshot("out"), finished.status == 0 ? new_set : old_set);
      EXPECT_TRUE(finished.status == 0 ||
                  (finished.status == 2 && finished.err.find(cause) != std::string::npos))
          << finished.err;
    });
    EXPECT_GT(refusals, 5);
  }

  void expect_no_half_written_file() const {
    for (const auto& [name, bytes] : snapshot("out")) {
      const auto is_in = [&, file = name, text = bytes](const Record& set) {
        return set.contains(file) && set.at(file) == text;
      };
      EXPECT_TRUE(name.starts_with(".arkshift-") || is_in(old_set) || is_in(new_set)) << name;
    }
  }

  void switch_to_import() {
    write_dump(*this, "first", {});
    write_dump(*this, "second", {.version = "2.0.0", .slug_weight = 5, .top_push_force = 600});
    for (const std::string folder : {"out", "fresh"}) {
      fs::remove_all(path(folder));
      ASSERT_EQ(run({"import", "first", "-o", folder}).status, 0);
    }
    ASSERT_EQ(run({"import", "second", "-o", "fresh"}).status, 0);
    old_set = snapshot("out");
    new_set = snapshot("fresh");
    command = {"import", "second", "-o", "out"};
  }

  Arguments command{"generate", "new.yaml", "-o", "out"};
  std::function<void()> before_each_step = [] {};
  Record old_set;
  Record new_set;
};

TEST_F(Safety, AFullDiskAtAnyStepLeavesTheOldSetWhole) {
  expect_all_or_nothing("full", "No space left on device");
}

TEST_F(Safety, CtrlCAtAnyStepLeavesOneSetWholeAndTheStatusSaysWhich) {
  expect_all_or_nothing("ctrl-c", "interrupted");
}

TEST_F(Safety, AfterAKillAtAnyStepCheckNoticesAMixAndTheNextRunCleansUp) {
  int mixed = 0;
  at_every_step("kill", [&](const Finished& finished) {
    ASSERT_EQ(finished.status, 128 + SIGKILL);
    expect_no_half_written_file();
    Record visible = snapshot("out");
    std::erase_if(visible, [](const auto& file) { return file.first.starts_with('.'); });
    if (visible != old_set && visible != new_set) {
      ++mixed;
      EXPECT_EQ(run({"check", "old.yaml", "-o", "out"}).status, 1);
      EXPECT_EQ(run({"check", "new.yaml", "-o", "out"}).status, 1);
    }
    // Even a run of the other config leaves nothing of the killed one behind.
    EXPECT_EQ(run({"generate", "old.yaml", "-o", "out"}).status, 0);
    EXPECT_EQ(snapshot("out"), old_set);
  });
  EXPECT_GT(mixed, 2);
}

TEST_F(Safety, RostersAreAsSafeAsTables) {
  switch_to_import();
  expect_all_or_nothing("full", "No space left on device");
  expect_all_or_nothing("ctrl-c", "interrupted");
  write("c.yaml", Sketch{.more = "gamedata: out"});
  at_every_step("kill", [&](const Finished&) {
    expect_no_half_written_file();
    EXPECT_EQ(run({"generate", "c.yaml"}).status, has("out/.arkshift-commit") ? 2 : 0);
    EXPECT_EQ(run(command).status, 0);
    EXPECT_EQ(snapshot("out"), new_set);
  });
}

TEST_F(Safety, AnEditMadeAfterAKillAtAnyStepSurvivesTheNextRun) {
  const auto edit_and_run_again = [&](const std::vector<std::string>& names,
                                      const std::string& edit) {
    at_every_step("kill", [&](const Finished&) {
      std::vector<std::string> edited;
      for (const std::string& name : names) {
        if (!has("out/" + name)) continue;
        write("out/" + name, read("out/" + name) + edit);
        edited.push_back(name);
      }
      const Finished again = run(command);
      EXPECT_EQ(again.status, 0) << again.err;
      for (const std::string& name : edited) {
        if (has("out/" + name) && read("out/" + name).find("my edit") != std::string::npos)
          continue;
        EXPECT_THAT(read("out/" + name + ".bak"), HasSubstr("my edit"));
        EXPECT_THAT(again.err, HasSubstr(name + ".bak"));
      }
    });
  };
  edit_and_run_again({"kept.csv", "kept.md", "gone.csv"}, "my edit\n");
  switch_to_import();
  const std::string header = old_set["enemies.csv"].substr(0, old_set["enemies.csv"].find('\n'));
  const auto commas = static_cast<std::size_t>(std::count(header.begin(), header.end(), ','));
  const std::string before_weight = header.substr(0, header.find("weight"));
  const auto weight =
      static_cast<std::size_t>(std::count(before_weight.begin(), before_weight.end(), ','));
  edit_and_run_again({"enemies.csv"}, "my edit" + std::string(weight, ',') + "1" +
                                          std::string(commas - weight, ',') + "\n");
}

TEST_F(Safety, AnEditSavedWhileImportRunsIsKeptAndNamed) {
  switch_to_import();
  const pid_t process =
      start(command, {.environment = {{"LD_PRELOAD", FAULT_INJECTOR},
                                      {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                                      {"FAULT", "stop:6"}}});
  int status = 0;
  ASSERT_EQ(waitpid(process, &status, WUNTRACED), process);
  ASSERT_TRUE(has("out/.arkshift-staging/new"));  // so it has read the rosters
  const std::string edited = old_set["enemies.csv"] + "my edit\n";
  write("out/enemies.csv", edited);
  kill(process, SIGCONT);
  const Finished finished = wait(process);
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("your edits are kept as enemies.csv.bak\n"));
  new_set["enemies.csv.bak"] = edited;
  EXPECT_EQ(snapshot("out"), new_set);
}

TEST_F(Safety, MoreThreadsThanFitUnderAMemoryCapGiveTheSameTables) {
  write("big.yaml", Sketch{real_operators, "[{weights: {from: 0, to: 6}}]",
                           "[{start_distance: {from: 1, to: 20}}]", "formats: csv"});
  ASSERT_EQ(run({"generate", "big.yaml", "-o", "one", "--threads", "1"}).status, 0);
  for (const char* threads : {"64", "256"}) {
    const Finished finished = run({"generate", "big.yaml", "-o", "many", "--threads", threads},
                                  {.memory_bytes = std::size_t{1} << 30U});
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_TRUE(snapshot("many") == snapshot("one"));
  }
}

TEST_F(Safety, AThreadThatCannotBeStartedIsAnErrorAndLeavesNothingBehind) {
  write("big.yaml",
        Sketch{real_operators, real_enemies, "[{start_distance: {from: 1, to: 99}}]",
               "tables: [{name: kept, rows: enemy, values: {field: distance, aggregate: max}}]"});
  for (const char* most : {"0", "1", "2", "3", "10"}) {
    const Finished finished = run({"generate", "big.yaml", "-o", "out", "--threads", "64"},
                                  {.environment = {{"LD_PRELOAD", FAULT_INJECTOR},
                                                   {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                                                   {"MOST_THREADS", most}}});
    EXPECT_EQ(finished.status, 2) << most;
    EXPECT_THAT(finished.err, HasSubstr("Resource temporarily unavailable"));
    EXPECT_FALSE(has("out/.arkshift-staging"));
    EXPECT_EQ(snapshot("out"), old_set);
  }
}

TEST_F(Safety, AFileThatOutgrowsItsQuotaFailsTheRunInEveryFormat) {
  write("big.yaml", Sketch{.enemies = real_enemies});
  for (const std::string format : {"csv", "wikitext", "html", "xlsx"}) {
    for (const std::size_t bytes : {3'000UL, 100'000UL}) {
      const Finished finished =
          run({"generate", "big.yaml", "-o", "out", "--format", format}, {.file_bytes = bytes});
      EXPECT_EQ(finished.status, 2) << format << " " << finished.err;
      EXPECT_EQ(snapshot("out"), old_set) << format;
    }
  }
}

TEST_F(Safety, AnUnwritableFolderOrAFullStdoutIsAnError) {
  fs::permissions(path("out"), fs::perms::owner_read | fs::perms::owner_exec);
  const Finished finished = run(command);
  fs::permissions(path("out"), fs::perms::owner_all);
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(finished.err, "error: cannot write in out: Permission denied\n");
  EXPECT_EQ(snapshot("out"), old_set);
  EXPECT_EQ(run({"generate", "new.yaml", "--table", "kept"}, {.stdout_path = "/dev/full"}).status,
            2);
}

TEST_F(Safety, AnErrorInTheLastTableLeavesEvenTheFirstUntouched) {
  write("new.yaml", Sketch{.enemies = "[{name: E, weight: 2}]",
                           .more = "tables: [{name: kept}, {name: x, where: {outcome: fell}}]"});
  EXPECT_EQ(run(command).status, 2);
  EXPECT_EQ(snapshot("out"), old_set);
}

TEST_F(Safety, CtrlCStopsALongRunPromptly) {
  write(
      "new.yaml",
      Sketch{.geometries =
                 "[{start_distance: {from: 1, to: 9, step: 0.0001}, angle: {from: 0, to: 9999}}]",
             .more =
                 "tables: [{name: kept, rows: enemy, values: {field: distance, aggregate: max}}]"});
  const pid_t process = start(command);
  while (!has("out/.arkshift-staging/new")) usleep(500);
  kill(process, SIGINT);
  const Finished finished = wait(process);
  EXPECT_EQ(finished.status, 2);
  EXPECT_LT(finished.seconds, 5);  // the whole run would take minutes
  EXPECT_EQ(snapshot("out"), old_set);
}

TEST_F(Safety, CtrlCEndsAStepThatNeverListensForIt) {
  // Reading a pipe that nobody writes to stands for any long step.
  ASSERT_EQ(mkfifo(path("pipe.csv").c_str(), 0600), 0);
  write("new.yaml", Sketch{.enemies = "[{file: pipe.csv}]"});
  for (const std::string verb : {"generate", "check"}) {
    const pid_t process = start({verb, "new.yaml", "-o", "out"});
    const std::ofstream silent(path("pipe.csv"));  // opens once the run is reading
    kill(process, SIGINT);
    const Finished finished = wait(process);
    EXPECT_EQ(finished.status, 2);
    EXPECT_EQ(finished.err, "error: interrupted; no file was changed\n");
  }
}

TEST_F(Safety, CtrlCAmongEndlessFramesLeavesNoScratchFolder) {
  write("new.yaml", Sketch{real_operators, real_enemies, "[{start_distance: {from: 1, to: 99}}]",
                           "physics: {frame_rate: 1000000}\nlimits: {frames: 100000000}"});
  fs::create_directory(path("tmp"));
  for (const std::string verb : {"generate", "check"}) {
    const pid_t process =
        start({verb, "new.yaml", "-o", "out"}, {.environment = {{"TMPDIR", path("tmp")}}});
    while (!has("out/.arkshift-staging/new") && fs::is_empty(path("tmp"))) usleep(500);
    usleep(50'000);
    kill(process, SIGINT);
    const Finished finished = wait(process);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("interrupted"));
    EXPECT_TRUE(fs::is_empty(path("tmp")));
    EXPECT_FALSE(has("out/.arkshift-staging"));
    EXPECT_EQ(snapshot("out"), old_set);
  }
}

TEST_F(Safety, AFullDiskAtAnyStepLeavesALinkAndItsTargetAsTheyWere) {
  before_each_step = [&] {
    fs::rename(path("out/kept.csv"), path("served.csv"));
    fs::create_symlink("../served.csv", path("out/kept.csv"));
  };
  at_every_step("full", [&](const Finished& finished) {
    EXPECT_TRUE(fs::is_symlink(path("out/kept.csv")));
    EXPECT_EQ(snapshot("out"), finished.status == 0 ? new_set : old_set);
  });
}

TEST_F(Safety, TwoRunsIntoOneFolderDoNotMix) {
  for (int round = 0; round < 10; ++round) {
    const std::array<pid_t, 3> processes{
        start(command), start({"generate", "old.yaml", "-o", "out"}), start(command)};
    for (const pid_t process : processes) EXPECT_EQ(wait(process).status, 0);
    EXPECT_THAT(snapshot("out"), testing::AnyOf(old_set, new_set));
  }
}

TEST_F(Safety, AnOutputNeverOverwritesAnInput) {
  write("data/foes.csv", "name,weight\nE,1\n");
  fs::create_directory_symlink("data", path("alias"));
  write("c.yaml", Sketch{.enemies = "[{file: data/foes.csv}]", .more = "tables: [{name: foes}]"});
  const Finished finished = run({"generate", "c.yaml", "-o", "alias"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("alias/foes.csv is an input of this run"));
  EXPECT_EQ(snapshot("data"), (Record{{"foes.csv", "name,weight\nE,1\n"}}));
}

TEST_F(Safety, AnOldTableThatIsNowAnInputIsNotRemovedAsStale) {
  write("new.yaml", Sketch{.enemies = "[{file: out/gone.csv}]"});
  write("out/gone.csv", "name,weight\nE,1\n");
  EXPECT_EQ(run(command).status, 0);
  EXPECT_TRUE(has("out/gone.csv"));
}

}  // namespace
}  // namespace arkshift::test
