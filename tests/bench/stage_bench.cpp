#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "bench/report.hpp"
#include "platform/crypto.hpp"
#include "read/game_tables.hpp"
#include "read/map_text.hpp"
#include "read/stage_file.hpp"
#include "support/workspace.hpp"
#include "text/text.hpp"

namespace arkshift::bench {
namespace {

using test::Arguments;

/// The medians of processor time and of the time on the clock.
struct Cost {
  Timing clock;
  Timing processor;
  long peak_mebibytes = 0;
};

class StageBench : public test::Workspace {
 public:
  StageBench() {
    require(run({"init", "."}).status == 0, "init succeeds");
    if (const char* path = std::getenv("ARKSHIFT_RELEASE")) release_ = path;
  }

  void guide_and_atlas() {
    write("guide.yaml", config("rosters", "route", "drop_guide"));
    write("atlas.yaml", config("rosters", "range", "pit_atlas"));
    write("released.yaml", config("released", "range", "pit_atlas"));
    std::vector<Command> commands{{generate("guide.yaml", "2")}, {generate("atlas.yaml", "2")}};
    if (!release_.empty()) commands.push_back({generate("released.yaml", "2"), release_});
    const std::size_t stages = write_released_rosters();
    const std::vector<Cost> costs = costs_of(commands, 5);

    fmt::print("Every skill in all {} shipped stages, as CSV\n", stages);
    print_timing("the drop guide, processor time", costs[0].processor,
                 fmt::format("peak {} MiB", costs[0].peak_mebibytes));

    print_target("the guide, peak MiB", static_cast<double>(costs[0].peak_mebibytes), true, 128);
    print_timing("the atlas, processor time", costs[1].processor,
                 fmt::format("peak {} MiB", costs[1].peak_mebibytes));
    if (release_.empty())
      return fmt::print("  ARKSHIFT_RELEASE names no program to compare with\n");
    print_timing("the release's atlas, processor time", costs[2].processor,
                 fmt::format("peak {} MiB", costs[2].peak_mebibytes));
    print_target("the guide, times the release's atlas",
                 costs[0].processor.seconds / costs[2].processor.seconds, true, 1);
    print_target("the atlas, times the release's",
                 costs[1].processor.seconds / costs[2].processor.seconds, true, 0.333);
  }

  /// The target is near what two cores can give, so this takes many rounds.
  void guide_on_two_threads() const {
    fmt::print("The same drop guide by the clock\n");
    const std::vector<Cost> costs =
        costs_of({{generate("guide.yaml", "1")},
                  {generate("guide.yaml", "2")},
                  {.arguments = generate("guide.yaml", "1"), .has_twin = true}},
                 31);
    print_gain_of_two_threads(costs[0].clock, costs[1].clock, costs[2].clock);
  }

  /// The larger sizes are copies of 40 stages under new ids.
  void growth_of_the_atlas() const {
    fmt::print("The pit atlas, every skill\n");
    const std::string whole = read("rosters/stages.yaml");
    const std::string item = "  - id: ";
    const std::size_t start = whole.find(item);
    std::size_t end = start;
    for (int stage = 0; stage < 40; ++stage) end = whole.find("\n" + item, end) + 1;
    std::string grown = whole.substr(0, start);
    for (int copies = 1; copies <= 16; ++copies) {
      grown += replace_all(whole.substr(start, end - start), item,
                           fmt::format("{}copy{}_", item, copies));
      if (copies != 1 && copies != 4 && copies != 16) continue;
      write("rosters/stages.yaml", grown);
      const Cost cost = costs_of({{{"generate", "atlas.yaml", "--stdout"}}}, 3).front();
      print_timing(fmt::format("{} stages", 40 * copies), cost.clock,
                   fmt::format("peak {} MiB", cost.peak_mebibytes));
    }
    write("rosters/stages.yaml", whole);
  }

  void explain_on_a_stage() {
    const std::string source = add_all_levels();
    const Arguments question{"explain", "shaw", "s1", "--enemy", "Metal Crab"};
    const auto with = [&](const Arguments& more) {
      Arguments all = question;
      all.insert(all.end(), more.begin(), more.end());
      return Command{all};
    };
    const std::vector<Cost> costs =
        costs_of({with({}), with({"--stage", "main_02-08"}),
                  with({"--stage", "main_02-08", "--config", "pits.yaml"})},
                 15);
    fmt::print("explain, with {}\n", source);
    print_timing("without a stage", costs[0].clock);
    print_timing("--stage, from the drop guide", costs[1].clock,
                 fmt::format("peak {} MiB", costs[1].peak_mebibytes));
    print_timing("the same with pits.yaml", costs[2].clock,
                 fmt::format("peak {} MiB", costs[2].peak_mebibytes));
    print_target("times as long",
                 std::max(costs[1].clock.seconds, costs[2].clock.seconds) / costs[0].clock.seconds,
                 true, 3);
  }

 private:
  struct Command {
    Arguments arguments;
    std::string program = {};
    bool has_twin = false;  // which does the same beside it
  };

  static Arguments generate(const char* config, const char* threads) {
    return {"generate", config, "--stdout", "--threads", threads};
  }

  static std::string config(const std::string& folder, const std::string& target,
                            const std::string& kind) {
    return test::Sketch{
        "[{file: " + folder + "/operators.csv}]", "[{file: " + folder + "/enemies.csv}]",
        "[{stage: '*', position: deployable, facing: all, only_stage_enemies: true, target: " +
            target + "}]",
        "gamedata: " + folder + "\ntables: [{name: t, formats: csv, kind: " + kind + "}]"};
  }

  std::vector<Cost> costs_of(const std::vector<Command>& commands, int rounds) const {
    std::vector<Cost> costs(commands.size());
    std::vector<std::vector<double>> seconds(commands.size());
    std::vector<Workload> workloads;
    workloads.reserve(commands.size());
    for (std::size_t i = 0; i < commands.size(); ++i) {
      workloads.emplace_back([&, i] {
        test::Conditions conditions;
        conditions.stdout_path = path("result");
        conditions.program = commands[i].program;
        const pid_t twin =
            commands[i].has_twin ? start(commands[i].arguments, {.stdout_path = path("twin")}) : 0;
        const test::Finished finished = run(commands[i].arguments, conditions);
        require(twin == 0 || wait(twin).status == 0, "the twin succeeds");
        require(finished.status == 0, "the program succeeds, but it said: " + finished.err);
        seconds[i].push_back(finished.seconds);
        costs[i].peak_mebibytes = std::max(costs[i].peak_mebibytes, finished.peak_kibibytes / 1024);
        return Sha256::of_file(path("result"));
      });
    }
    const std::vector<Timing> timings =
        side_by_side(workloads, rounds, [&] { write("result", ""); });
    for (std::size_t i = 0; i < commands.size(); ++i) {
      costs[i].clock = timings[i];
      costs[i].processor = Timing::of(seconds[i], timings[i].hash);
    }
    return costs;
  }

  /// Today's skills, enemies, maps and tile bonuses, as the release reads them.
  std::size_t write_released_rosters() const {
    for (const std::string name : {operators_file, ranges_file})
      write("released/" + name, read("rosters/" + name));
    write("released/enemies.csv", replace_all(read("rosters/enemies.csv"), ",caveat,", ",note,"));
    Diagnostics diagnostics;
    const std::vector<Stage> stages = read_stages(
        InputFolder::on_disk(path("rosters")).read(stages_file, diagnostics), diagnostics);
    std::string text = "version: 1\nstages:\n";
    for (const Stage& stage : stages) {
      text += fmt::format("- {{id: '{}', move_multiplier: {}, map: ['{}'], force_bonuses: [",
                          stage.name.id, stage.move_multiplier, join(rows_of_map(stage), "', '"));
      for (const auto& [tile, add] : stage.force_bonuses)
        text += fmt::format("{{tile: [{}, {}], add: {}}}, ", tile.x, tile.y, add);
      text += "], enemies: [";
      for (const StageEnemy& enemy : stage.enemies) {
        if (holds_in(enemy.mode, false)) text += fmt::format("'{}', ", enemy.name.id);
      }
      text += "]}\n";
    }
    write("released/stages.yaml", text);
    return stages.size();
  }

  static std::vector<std::string> rows_of_map(const Stage& stage) {
    return arkshift::rows_of(stage.board);
  }

  /// Returns what the stages now are.
  std::string add_all_levels() const {
    const char* archives = std::getenv("ARKSHIFT_GAME_2026");
    if (archives == nullptr) return "the shipped stages; set ARKSHIFT_GAME_2026 for a whole dump";
    std::filesystem::create_directory(path("dump"));
    test::Conditions tar;
    tar.program = "/bin/tar";
    require(
        run({"-xJf", std::string(archives) + "/zh-2026-07.tar.xz", "-C", "dump"}, tar).status == 0,
        "the dump unpacks");
    require(run({"import", "dump", "-o", "rosters"}).status == 0, "the dump imports");
    return "every level of the dump zh-2026-07 imported";
  }

  std::string release_;
};

}  // namespace

void stages_against_the_release() {
  StageBench bench;
  bench.guide_and_atlas();
  bench.guide_on_two_threads();
  bench.growth_of_the_atlas();
  bench.explain_on_a_stage();
}

}  // namespace arkshift::bench
