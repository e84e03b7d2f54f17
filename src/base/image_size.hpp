#pragma once

#include <cstdint>
#include <string_view>

namespace tarn {

/// The largest picture that is written or read.
inline constexpr std::int64_t kMaxImageSide = 32'768;
inline constexpr std::int64_t kMaxImagePixels = std::int64_t{1} << 28;

/// Throws if the size is past those limits. `name` says whose size it is.
void check_image_size(std::int64_t width, std::int64_t height, std::string_view name);

}  // namespace tarn
