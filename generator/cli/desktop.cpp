#include "platform/desktop.hpp"

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "read/config.hpp"
#include "site/site.hpp"

namespace arkshift {

ExitStatus run_from_desktop(const std::optional<std::string>& dump, Diagnostics& diagnostics) {
  const std::filesystem::path folder = program_path().parent_path() / "my-tables";
  if (!std::filesystem::exists(folder / default_config_name))
    write_builtin_files(folder, system_language(), diagnostics);
  UpdateOptions options;
  options.folder = folder.string();
  options.dump = dump;
  const ExitStatus status = run_update(options, diagnostics);
  open_in_browser(folder / "output" / site_name);
  if (!dump) tell("\n" + message("update.drop_a_dump"_phrase));
  return status;
}

}  // namespace arkshift
