#include "support/workspace.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

namespace arkshift::test {
namespace {

namespace fs = std::filesystem;

void redirect(int stream, const fs::path& path) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOCTTY, 0644);
  if (file < 0) _exit(126);
  dup2(file, stream);
}

void limit(decltype(RLIMIT_AS) resource, std::size_t bytes) {
  const rlimit value{bytes, bytes};
  if (bytes > 0) setrlimit(resource, &value);
}

}  // namespace

Workspace::Workspace() {
  std::string pattern = (fs::temp_directory_path() / "arkshift-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr)
    throw std::runtime_error("cannot make a temporary folder");
  root_ = pattern;
  fs::create_directory(root_ / "work");
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

void Workspace::write(const std::string& name, const std::string& bytes) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Workspace::read(const std::string& name) const { return read_file(path(name)); }

Record Workspace::snapshot(const std::string& folder) const {
  Record files;
  for (const auto& entry : fs::recursive_directory_iterator(path(folder))) {
    files[entry.path().lexically_relative(path(folder))] =
        entry.is_directory() ? "a folder" : read_file(entry.path());
  }
  return files;
}

pid_t Workspace::start(const Arguments& arguments, const Conditions& conditions) const {
  Arguments words{conditions.program.empty() ? ARKSHIFT_BINARY : conditions.program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  const pid_t process = fork();
  if (process != 0) return process;

  const std::string log = (root_ / std::to_string(getpid())).string();
  redirect(STDOUT_FILENO, conditions.stdout_path.empty() ? log + ".out" : conditions.stdout_path);
  redirect(STDERR_FILENO, conditions.stderr_path.empty() ? log + ".err" : conditions.stderr_path);
  for (const auto& [name, value] : conditions.environment) setenv(name.c_str(), value.c_str(), 1);
#ifndef ARKSHIFT_SANITIZED  // which reserves terabytes of address space
  limit(RLIMIT_AS, conditions.memory_bytes);
#endif
  limit(RLIMIT_FSIZE, conditions.file_bytes);
  prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
  if (chdir(path("").c_str()) == 0) execv(argv[0], argv.data());
  _exit(127);
}

Finished Workspace::wait(pid_t process) const {
  int status = 0;
  rusage usage{};
  wait4(process, &status, 0, &usage);
  const auto log = [&](const char* suffix) {
    const fs::path file = root_ / (std::to_string(process) + suffix);
    return fs::exists(file) ? read_file(file) : "";
  };
  // Processor time, which other work on the machine does not stretch.
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), log(".out"),
          log(".err"), seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss};
}

Finished Workspace::run(const Arguments& arguments, const Conditions& conditions) const {
  return wait(start(arguments, conditions));
}

std::string Workspace::text_of(const std::string& config, const std::string& format,
                               const Arguments& flags) const {
  write("c.yaml", config);
  Arguments arguments{"generate", "c.yaml", "--stdout", "--format", format};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  const Finished finished = run(arguments);
  EXPECT_EQ(finished.status, 0) << finished.err;
  return finished.out;
}

Records Workspace::rows_of(const std::string& config, const Arguments& flags) const {
  return parse_csv(text_of(config, "csv", flags));
}

std::string Workspace::refusal_of(const std::string& config) const {
  write("c.yaml", config);
  const Finished finished = run({"generate", "c.yaml", "-o", "refused"});
  EXPECT_EQ(finished.status, 2) << finished.err;
  EXPECT_FALSE(has("refused"));
  return finished.err;
}

std::string read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

fs::path project_path(const std::string& name) { return fs::path(ARKSHIFT_SOURCE_DIR) / name; }

Records parse_csv(const std::string& text) {
  std::vector<std::vector<std::string>> lines{{""}};
  bool is_quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"' && !(is_quoted && text[i + 1] == '"')) {
      is_quoted = !is_quoted;
    } else if (!is_quoted && text[i] == ',') {
      lines.back().emplace_back();
    } else if (!is_quoted && text[i] == '\n') {
      lines.push_back({""});
    } else {
      lines.back().back() += text[text[i] == '"' ? ++i : i];
    }
  }
  Records records;
  for (std::size_t line = 1; line + 1 < lines.size(); ++line) {
    EXPECT_EQ(lines[line].size(), lines[0].size());
    Record& record = records.emplace_back();
    for (std::size_t i = 0; i < lines[0].size(); ++i) record[lines[0][i]] = lines[line].at(i);
  }
  return records;
}

std::vector<std::string> column(const Records& rows, const std::string& name) {
  std::vector<std::string> cells;
  for (const Record& row : rows) cells.push_back(row.at(name));
  return cells;
}

}  // namespace arkshift::test
