#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "bench/report.hpp"
#include "parse/files.hpp"
#include "platform/descriptor.hpp"
#include "publish/manifest.hpp"
#include "support/dumps.hpp"
#include "text/text.hpp"

namespace arkshift::bench {
namespace {

namespace fs = std::filesystem;
using test::Arguments;
using test::Sketch;

class Bench : public test::Workspace {
 public:
  Bench() { must({"init", "."}); }

  void ten_million_rows() {
    write("rows.yaml", full_rosters("0.5", "[0, 45, 90]"));
    write("rows10.yaml", full_rosters("0.5", "{from: 0, to: 145, step: 5}"));
    must({"generate", "rows.yaml", "-o", "out"});
    std::size_t lines = 0;
    std::size_t bytes = 0;
    std::string block;
    read_blocks(path("out/results.csv"), [&](std::string_view part) {
      lines += static_cast<std::size_t>(std::count(part.begin(), part.end(), '\n'));
      bytes += part.size();
      if (block.size() < mebibyte) block += part;
    });
    const std::string hash = Sha256::of_file(path("out/results.csv"));
    require(lines - 1 == skill_rows() * test::parse_csv(read("rosters/enemies.csv")).size() * 21,
            "there is a row for every case");

    fmt::print("Every skill from level 6 x every enemy x 21 placements: {} rows, {} bytes of CSV\n",
               with_thousands(lines - 1), with_thousands(bytes));
    const auto clear = [&] {
      fs::remove_all(path("out"));
      fs::remove(path("plain"));
      sync();
    };
    const auto disk = side_by_side({[&] { return generate("rows.yaml", "results.csv"); },
                                    [&] { return plain_write(block, bytes); }},
                                   7, clear);
    clear();
    require(disk[0].hash == hash, "the manifest has the file's hash");
    print_timing("arkshift generate", disk[0], memory());
    print_timing("a plain write, flush and SHA-256", disk[1]);
    print_target("times as long", disk[0].seconds / disk[1].seconds, true, 1.25);
    discarded_output(hash);
  }

  void pivot_on_two_threads() {
    write("pivot.yaml",
          Sketch{"[{name: Hook, action: pull, force: 3}]", "[{weights: {from: 0, to: 4}}]",
                 "[{start_distance: {from: 1, to: 4.99, step: 0.01}, angle: {from: 0, to: 49.9, "
                 "step: 0.1}}]",
                 "tables: [{name: t, formats: csv, rows: start_distance, columns: effective_level, "
                 "values: "
                 "[{field: distance, aggregate: min, name: min}, {field: distance, aggregate: max, "
                 "name: max}]}]"});
    fmt::print("A million different pulls into a pivot table\n");
    const auto on = [&](const char* threads) {
      return [=, this] { return generate("pivot.yaml", "t.csv", {"--threads", threads}); };
    };
    const auto twins = [&] {
      const pid_t twin = start({"generate", "pivot.yaml", "-o", "twin", "--threads", "1"});
      std::string hash = on("1")();
      require(wait(twin).status == 0, "the program succeeds");
      return hash;
    };
    const auto timings = side_by_side({on("1"), on("2"), twins}, 41);
    print_gain_of_two_threads(timings[0], timings[1], timings[2]);
  }

  /// A dump with more levels is the first one's, linked under new names.
  void import() {
    const char* real = std::getenv("ARKSHIFT_GAMEDATA");
    fmt::print("Importing {}\n",
               real != nullptr ? "the real dump en-2021-12"
                               : "a small invented dump; set ARKSHIFT_GAMEDATA for a real one");
    if (real != nullptr) {
      fs::copy(fs::path(real) / "en-2021-12", path("source"), fs::copy_options::recursive);
    } else {
      test::write_dump(*this, "source", {});
    }
    std::vector<fs::path> levels;
    for (const auto& entry : fs::recursive_directory_iterator(path("source"))) {
      fs::permissions(entry.path(), fs::perms::owner_write, fs::perm_options::add);
      if (entry.path().filename().string().starts_with("level_")) levels.push_back(entry.path());
    }
    fs::permissions(path("source"), fs::perms::owner_write, fs::perm_options::add);
    for (std::size_t copies = 1; copies <= 20; ++copies) {
      for (std::size_t i = 0; i < levels.size() && copies > 1; ++i) {
        fs::create_hard_link(levels[i],
                             path(fmt::format("source/levels/level_copy{}_{}.json", copies, i)));
      }
      if (copies != 1 && copies != 5 && copies != 20) continue;
      const auto once = [&] {
        must({"import", "source", "-o", "imported"});
        return Sha256::of_file(path("imported/stages.yaml"));
      };
      const Timing timing = side_by_side({once}, 3, [&] { fs::remove_all(path("imported")); })[0];
      print_timing(fmt::format("with {} levels", with_thousands(copies * levels.size())), timing,
                   memory());
    }
  }

 private:
  static std::string full_rosters(const std::string& step, const std::string& angles) {
    return Sketch{"[{file: rosters/operators.csv, where: {skill_level: {from: 6}}}]",
                  "[{file: rosters/enemies.csv}]",
                  "[{name: fan, start_distance: {from: 1, to: 4, step: " + step +
                      "}, angle: " + angles + "}]",
                  "formats: csv"};
  }

  std::size_t skill_rows() const {
    std::vector<std::string> levels =
        test::column(test::parse_csv(read("rosters/operators.csv")), "skill_level");
    std::erase_if(levels, [](const std::string& level) { return level < "6"; });
    return levels.size();
  }
  std::string memory() const { return fmt::format("peak {} MiB", peak_kibibytes_ / 1024); }

  void must(const Arguments& arguments, const test::Conditions& conditions = {}) {
    const test::Finished finished = run(arguments, conditions);
    require(finished.status == 0, "the program succeeds, but it said: " + finished.err);
    peak_kibibytes_ = finished.peak_kibibytes;
  }

  /// Returns the table's hash from the manifest.
  std::string generate(const std::string& config, const std::string& table, Arguments flags = {}) {
    flags.insert(flags.begin(), {"generate", config, "-o", "out"});
    must(flags);
    Diagnostics diagnostics;
    return read_manifest(path("out"), diagnostics).value_or(Hashes()).at(table);
  }

  std::string plain_write(std::string_view block, std::size_t bytes) const {
    const Descriptor file = Descriptor::create_file(path("plain"));
    Sha256 hash;
    for (std::size_t written = 0; written < bytes; written += block.size()) {
      block = block.substr(0, bytes - written);
      require(file.write(block), "the disk has room");
      hash.add(block);
    }
    require(file.sync(), "the file is flushed");
    return hash.hex();
  }

  /// Timed into /dev/null, and hashed in a separate run through a pipe.
  void discarded_output(const std::string& file_hash) {
    fmt::print("The same to a discarded stdout\n");
    const auto piped_hash = [&](const char* config) {
      require(has("pipe") || mkfifo(path("pipe").c_str(), 0600) == 0, "a pipe can be made");
      const pid_t process = start({"generate", config, "--stdout"}, {.stdout_path = path("pipe")});
      std::string hash = Sha256::of_file(path("pipe"));
      require(wait(process).status == 0, "the program succeeds");
      return hash;
    };
    const std::array<std::string, 2> hashes{piped_hash("rows.yaml"), piped_hash("rows10.yaml")};
    require(hashes[0] == file_hash, "stdout gets what the file gets");
    std::array<long, 2> peaks{};
    const auto discard = [&](const char* config, std::size_t index) {
      return [&, config, index] {
        must({"generate", config, "--stdout"}, {.stdout_path = "/dev/null"});
        peaks[index] = std::max(peaks[index], peak_kibibytes_ / 1024);
        return hashes[index];
      };
    };
    const auto timings = side_by_side({discard("rows.yaml", 0), discard("rows10.yaml", 1)}, 7);
    print_timing("21 placements", timings[0], fmt::format("peak {} MiB", peaks[0]));
    print_timing("210 placements", timings[1], fmt::format("peak {} MiB", peaks[1]));
    print_target("times as long", timings[1].seconds / timings[0].seconds, true, 11);
    print_target("peak MiB", static_cast<double>(std::max(peaks[0], peaks[1])), true, 128);
  }

  long peak_kibibytes_ = 0;
};

}  // namespace

void program_against_the_disk() {
  Bench bench;
  bench.ten_million_rows();
  bench.pivot_on_two_threads();

  bench.import();
}

}  // namespace arkshift::bench
