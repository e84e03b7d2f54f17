#pragma once

// Every command. To add one, write its file, declare it here and list it in kCommands.

#include "cli/command.hpp"

namespace tarn {

Command render_command();
Command animate_command();
Command sheet_command();
Command preview_command();
Command wallpaper_command();
Command inspect_command();
Command golden_command();
Command diff_command();
Command presets_command();
Command schema_command();
Command manual_command();

struct CommandEntry {
  std::string_view name;
  Command (*make)();
};

// clang-format off
/// In the order of --help. Only the command that is run is ever made.
inline constexpr CommandEntry kCommands[] = {
    {"render", render_command},
    {"animate", animate_command},
    {"sheet", sheet_command},
    {"preview", preview_command},
    {"wallpaper", wallpaper_command},
    {"inspect", inspect_command},
    {"golden", golden_command},
    {"diff", diff_command},
    {"presets", presets_command},
    {"schema", schema_command},
    {"manual", manual_command},
};
// clang-format on

std::vector<std::string_view> command_names();

/// With the options that every command has, which write to `console`.
Command make_command(std::string_view name, Console& console);

}  // namespace tarn
