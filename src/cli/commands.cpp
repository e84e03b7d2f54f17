#include "cli/commands.hpp"

namespace tarn {

std::vector<std::string_view> command_names() {
  std::vector<std::string_view> names;
  for (const CommandEntry& entry : kCommands) names.push_back(entry.name);
  return names;
}

Command make_command(std::string_view name, Console& console) {
  Command command = kCommands[pick_name(name, command_names(), "command")].make();
  command.flag("-q,--quiet", console.quiet, "Write only errors to standard error.");
  return command;
}

}  // namespace tarn
