#include <memory>

#include "cli/commands.hpp"
#include "cli/manual_pages.hpp"

namespace tarn {

Command manual_command() {
  Command command{"manual",
                  "Print a reference page.",
                  {{"tarn manual fields | grep weather", "Look up fields of the scene"},
                   {"tarn manual man > tarn.1", "The man page"}}};
  static constexpr std::string (*kPages[])() = {fields_page, commands_page, man_page};
  const auto page = std::make_shared<std::size_t>(0);
  command.choice("PAGE", {"fields", "commands", "man"},
                 "The scene's fields (the default) or the commands, in Markdown; or both, in roff.",
                 [page](std::size_t index) { *page = index; });
  command.run = [page](const Console& console) {
    console.print(kPages[*page]());
    return kExitDone;
  };
  return command;
}

}  // namespace tarn
