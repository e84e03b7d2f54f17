#pragma once

#include <span>

#include "cli/command.hpp"

namespace tarn {

/// Hands the arguments to the command's options, in the order of the options. Returns false if
/// they ask for help.
bool parse_arguments(const Command& command, std::span<const std::string> arguments);

}  // namespace tarn
