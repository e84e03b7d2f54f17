#pragma once

// Every command. To add one, write its file, declare it here and list it in kCommands.

#include "cli/command.hpp"

namespace tarn {

Command render_command();
Command golden_command();
Command diff_command();
Command animate_command();
Command sheet_command();
Command inspect_command();
Command presets_command();

struct CommandEntry {
  std::string_view name;
  Command (*make)();
};

/// In the order of --help. Only the command that is run is ever made.
inline constexpr CommandEntry kCommands[] = {
    {"render", render_command},   {"animate", animate_command}, {"golden", golden_command},
    {"diff", diff_command},       {"sheet", sheet_command},     {"inspect", inspect_command},
    {"presets", presets_command},
};

}  // namespace tarn
