#include "cli/staged_rosters.hpp"
#include "cli/terminal.hpp"
#include "text/text.hpp"

namespace arkshift {

ExitStatus run_import(const ImportCommandOptions& options, Diagnostics& diagnostics) {
  const ImportOptions parsed = import_options(options);
  if (parsed.language) offer_message_language(*parsed.language);
  const Dump dump = Dump::locate(options.dump, parsed.language);
  catch_interrupts();
  StagedRosters staged(dump, options.folder, parsed, diagnostics);
  staged.commit();
  tell(join(staged.result().report, "\n  "));
  tell_warnings(diagnostics);
  tell(staged.changed().empty()
           ? message("runs.rosters_unchanged"_phrase, options.folder)
           : message("runs.wrote_rosters"_phrase, join(staged.changed(), ", "), options.folder));
  return ExitStatus::same;
}

}  // namespace arkshift
