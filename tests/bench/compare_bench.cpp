#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <cstdlib>
#include <variant>

#include "bench/report.hpp"
#include "formats/workbook_check.hpp"
#include "parse/files.hpp"
#include "parse/scalars.hpp"
#include "platform/crypto.hpp"
#include "support/workspace.hpp"
#include "text/text.hpp"

namespace arkshift::bench {
namespace {

/// Its rosters are invented, so that the release reads them too and their size stays the same.
class CompareBench : public test::Workspace {
 public:
  explicit CompareBench(std::string release) : release_(std::move(release)) {}

  void changed_rows() {
    fmt::print("A list of 485,080 rows, in each of which a weight has changed\n");
    write_versions(335, 1448);
    for (const test::Arguments& command :
         {test::Arguments{"diff", "old", "new"}, {"check", "table.yaml", "-o", "old"}}) {
      long own_peak = 0;
      long release_peak = 0;
      const auto timings = side_by_side(
          {changelog(command, "", own_peak), changelog(command, release_, release_peak)}, 3);
      require(timings[0].hash == timings[1].hash, "both give the same changelog");
      print_timing("arkshift " + command[0], timings[0], fmt::format("peak {} MiB", own_peak));
      print_timing("the release", timings[1], fmt::format("peak {} MiB", release_peak));
    }
  }

  void many_columns() {
    fmt::print("A pivot of 100 rows, two of them alike, in which every cell has changed\n");
    long peak = 0;
    std::vector<Workload> workloads;
    for (const std::string& program : {std::string(), release_}) {
      for (const int columns : {200, 2000}) {
        const test::Arguments command{"diff", fmt::format("old{}", columns),
                                      fmt::format("new{}", columns)};
        write(command[1] + "/t.csv", pivot_text(columns, 0));
        write(command[2] + "/t.csv", pivot_text(columns, 1));
        workloads.push_back(changelog(command, program, peak));
      }
    }
    const auto timings = side_by_side(workloads, 3);
    require(timings[0].hash == timings[2].hash && timings[1].hash == timings[3].hash,
            "both give the same changelog");
    print_timing("arkshift diff, 200 columns", timings[0]);
    print_timing("arkshift diff, 2,000 columns", timings[1]);
    print_timing("the release, 200 columns", timings[2]);
    print_timing("the release, 2,000 columns", timings[3]);
    print_target("times as long", timings[1].seconds / timings[0].seconds, true, 15);
  }

  void workbook() {
    fmt::print("A workbook of 200,000 rows\n");
    write_rosters(200, 1000, 0);
    write("table.yaml",
          config("tables: [{name: results, decimals: 2, fields: [operator, skill, action, force, "
                 "enemy, enemy_level, weight, force_bonus, effective_level, outcome, distance, "
                 "seconds, hidden, enemy_id]}]"));
    must({"generate", "table.yaml", "-o", "cells", "--format", "markdown"});
    const Sheet cells = cells_in(read("cells/results.md"));
    const auto generate = [&] {
      must({"generate", "table.yaml", "-o", "book", "--format", "xlsx"});
      return Sha256::of_file(path("book/tables.xlsx"));
    };
    const auto timings = side_by_side({generate, [&] { return bare_workbook(cells); }}, 15);
    for (const char* file : {"book/tables.xlsx", "bare.xlsx"}) {
      require(workbook_is_whole(path(file), {200'001 * cells.front().size()}),
              "each workbook has every cell");
    }
    print_timing("arkshift generate", timings[0]);
    print_timing("a bare libxlsxwriter loop", timings[1]);
    print_close_target("times as long", timings[0], timings[1], true, 1.3);
  }

 private:
  using Sheet = std::vector<std::vector<std::variant<double, std::string>>>;

  static std::string config(const std::string& more) {
    return test::Sketch{"[{file: operators.csv}]", "[{file: enemies.csv}]",
                        "[{name: ahead, start_distance: 2}]", more};
  }

  static std::string pivot_text(int columns, int shift) {
    std::string text = "enemy";
    for (int column = 0; column < columns; ++column) text += fmt::format(",Angle {}", column);
    for (int line = 0; line < 100; ++line) {
      const int row = line % 99;
      text += fmt::format("\nEnemy {}", row);
      for (int column = 0; column < columns; ++column)
        text += fmt::format(",{}.{}", (row + shift) % 9, column % 100);
    }
    return text + "\n";
  }

  /// Markdown has the workbook's wording, as CSV has not.
  static Sheet cells_in(const std::string& markdown) {
    Sheet rows;
    for (const std::string_view line : split(markdown, '\n')) {
      if (!line.starts_with("| ")) continue;
      auto& row = rows.emplace_back();
      for (const std::string_view cell : split(line.substr(1, line.size() - 2), '|')) {
        row.emplace_back(std::string(trim(cell)));
        if (const auto number = parse_number(trim(cell))) row.back() = *number;
      }
    }
    return rows;
  }

  std::string bare_workbook(const Sheet& cells) const {
    std::string folder = path("");
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    lxw_workbook* book = workbook_new_opt(path("bare.xlsx").c_str(), &options);
    lxw_doc_properties properties{};
    properties.created = 1;
    workbook_set_properties(book, &properties);
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    for (lxw_row_t row = 0; row < cells.size(); ++row) {
      lxw_col_t column = 0;
      for (const auto& cell : cells[row]) {
        if (const double* number = std::get_if<double>(&cell)) {
          worksheet_write_number(sheet, row, column++, *number, nullptr);
        } else {
          worksheet_write_string(sheet, row, column++, std::get<std::string>(cell).c_str(),
                                 nullptr);
        }
      }
    }
    require(workbook_close(book) == LXW_NO_ERROR, "the bare workbook is written");
    return Sha256::of_file(path("bare.xlsx"));
  }

  void write_rosters(int operators, int enemies, int extra_weight) const {
    std::string text = "id,name,skill_id,skill,action,force\n";
    for (int i = 0; i < operators; ++i) {
      text += fmt::format("char_{0},Operator {0},skchr_{0}_1,Skill {0},{1},{2}\n", i,
                          i % 3 == 0 ? "pull" : "push", i % 4);
    }
    write("operators.csv", text);
    text = "id,name,weight\n";
    for (int i = 0; i < enemies; ++i)
      text += fmt::format("enemy_{0}_mob,Enemy {0},{1}\n", i, i % 5 + extra_weight);
    write("enemies.csv", text);
  }

  void write_versions(int operators, int enemies) const {
    write("table.yaml", config("formats: csv"));
    for (const int extra_weight : {0, 1}) {
      write_rosters(operators, enemies, extra_weight);
      must({"generate", "table.yaml", "-o", extra_weight == 0 ? "old" : "new"});
    }
  }

  void must(const test::Arguments& arguments, const test::Conditions& conditions = {}) const {
    const test::Finished finished = run(arguments, conditions);
    require(finished.status == 0, "the program succeeds, but it said: " + finished.err);
  }

  /// An empty `program` is the one just built.
  Workload changelog(const test::Arguments& command, const std::string& program,
                     long& peak_mebibytes) const {
    return [=, this, &peak_mebibytes] {
      const test::Finished finished = run(command, {.program = program});
      require(finished.status == 1 && contains(finished.out, "## Changed numbers"),
              "changed numbers are found, but it said: " + finished.err);
      peak_mebibytes = finished.peak_kibibytes / 1024;
      return Sha256::of_bytes(finished.out);
    };
  }

  std::string release_;
};

}  // namespace

void diff_against_the_release() {
  const char* release = std::getenv("ARKSHIFT_RELEASE");
  if (release == nullptr) return fmt::print("Without ARKSHIFT_RELEASE, diff is not timed\n");
  CompareBench bench(release);
  bench.changed_rows();
  bench.many_columns();
}

void workbook_against_the_library() { CompareBench("").workbook(); }

}  // namespace arkshift::bench
