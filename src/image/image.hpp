#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/image_size.hpp"
#include "raster/frame.hpp"

namespace tarn {

/// sRGB with straight alpha.
struct Rgba {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Rgba&) const = default;
};

constexpr Rgba opaque(Srgb colour) { return {colour.r, colour.g, colour.b, 255}; }

/// A true-colour picture, row by row.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgba> pixels;

  static Image filled(int width, int height, Rgba colour);

  Rgba& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  const Rgba& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
  bool operator==(const Image&) const = default;
};

/// What each ink of a frame looks like. A see-through ink is all zeros.
std::array<Rgba, 256> ink_colours(const Frame& frame);

/// Writes the inks of row `y` of the file, one for each pixel, to `out`.
void ink_row(const Frame& frame, int y, Ink* out);

/// Whether row `y` of the file shows the same cells as the row above it.
inline bool repeats_row(const Frame& frame, int y) {
  return y > 0 && (frame.pixels.top + y) % frame.cell != 0;
}

Image to_image(const Frame& frame);

/// The frame's pixels with no gaps: RGB for 3 `channels`, RGBA for 4.
std::vector<std::uint8_t> packed_pixels(const Frame& frame, int channels);

}  // namespace tarn
