#pragma once

#include <filesystem>

#include "core/model/name.hpp"

// For someone who starts the program with the mouse, which only Windows offers.
namespace arkshift {

/// Whether the window was made for this run and closes with it, as after a double-click.
bool has_own_console();

/// The program's own file. A folder that is dropped on it starts it in some other folder.
std::filesystem::path program_path();

/// Chinese if the desktop is, else English.
Language system_language();

/// Does nothing if there is no browser.
void open_in_browser(const std::filesystem::path& page);

void wait_for_enter();

}  // namespace arkshift
