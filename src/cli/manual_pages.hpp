#pragma once

// The reference pages, made from the commands and the field table so that they cannot go stale.

#include <string>

namespace tarn {

/// tarn(1), in roff.
std::string man_page();

/// docs/commands.md and docs/fields.md.
std::string commands_page();
std::string fields_page();

}  // namespace tarn
