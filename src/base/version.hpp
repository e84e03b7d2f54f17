#pragma once

#include <string_view>

namespace tarn {

/// The release, as "major.minor.patch".
std::string_view version();

}  // namespace tarn
