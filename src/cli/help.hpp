#pragma once

#include <string>

#include "cli/command.hpp"

namespace tarn {

inline constexpr std::string_view kTagline =
    "Renders pixel-art landscapes from a scene and a time.";

inline constexpr std::string_view kConventions =
    "Data goes to standard output, and messages to standard error. Every command takes --help, and "
    "--quiet, which leaves only errors.";
inline constexpr std::string_view kExitStatuses = "0 done or same, 1 images differ, 2 any error.";

/// "tarn render [SCENE] [OPTIONS]".
std::string usage(const Command& command);

/// "-o, --output FILE".
std::string signature(const Option& option);

/// The groups of the command's options, in the order in which they first appear.
std::vector<std::string_view> option_groups(const Command& command);

std::string command_help(const Command& command);
std::string program_help();

}  // namespace tarn
