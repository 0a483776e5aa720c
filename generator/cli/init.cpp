#include <fmt/format.h>

#include <list>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "publish/staged_folder.hpp"
#include "read/config.hpp"
#include "text/builtin_files.hpp"
#include "text/text.hpp"

namespace arkshift {

ExitStatus run_init(const std::string& folder) {
  namespace fs = std::filesystem;
  const fs::path root = folder;
  std::map<fs::path, std::vector<BuiltinFile>> by_folder;
  std::vector<std::string> in_the_way;
  for (const BuiltinFile& file : builtin_config_files()) {
    const fs::path path = root / file.path;
    by_folder[path.parent_path()].push_back(file);
    if (fs::exists(path) && Sha256::of_file(path) != Sha256::of_bytes(file.bytes))
      in_the_way.push_back(path.string());
  }
  if (!in_the_way.empty()) {
    throw Error("nothing was written, as this would overwrite your own " + join(in_the_way, ", ") +
                "; choose another folder");
  }

  catch_interrupts();
  Diagnostics diagnostics;
  std::list<StagedFolder> staged;  // the deepest first, which is the order to clean up in
  for (const auto& [path, files] : by_folder) {
    Outputs& outputs = staged.emplace_front(path, patience_for(path), diagnostics).outputs();
    for (const BuiltinFile& file : files)
      outputs.add(fs::path(file.path).filename().string(), file.bytes);
  }
  stop_if_interrupted();
  for (StagedFolder& each : staged) each.commit({});
  tell_warnings(diagnostics);
  tell(fmt::format("Wrote {} to {}; edit them, then run: arkshift generate {}",
                   count_of(builtin_config_files().size(), "file"), folder,
                   (root / default_config_name).string()));
  return ExitStatus::same;
}

}  // namespace arkshift
