#pragma once

// Water cannot afford an ink for each ink of the scenery. Materials share a few mirror ramps, and
// a fixed table takes an ink to its ramp and tone. Nothing searches for a colour, which flickers.

#include <array>

#include "paint/scenery_inks.hpp"

namespace tarn {

/// The shared ramps. They double as plane ids: a change among the first five is a contour.
enum class Mirror : std::uint8_t { sky, far, snow, hills, island, cloud, stone, rift, glow };

/// `glow` is not among them: a light keeps its own ink.
inline constexpr int kMirrorCount = 8;
inline constexpr int kContourPlanes = 5;
inline constexpr std::array<int, kMirrorCount> kMirrorStops{9, 3, 3, 4, 5, 4, 4, 6};

/// Where a mirror's stops start, if all are laid end to end.
constexpr int mirror_offset(int mirror) {
  int offset = 0;
  for (int i = 0; i < mirror; ++i) offset += kMirrorStops[i];
  return offset;
}
inline constexpr int kMirrorInks = mirror_offset(kMirrorCount);

/// An ink's image, packed for kernels.
struct Mirrored {
  std::int32_t bits;

  TARN_INLINE constexpr int mirror() const { return bits & 15; }
  TARN_INLINE constexpr int stops() const { return bits >> 4 & 15; }
  /// From `mirror_offset`; for a glow, the ink itself.
  TARN_INLINE constexpr int offset() const { return bits >> 8 & 255; }
  TARN_INLINE constexpr float tone() const { return to_float(bits >> 16) * (1.0F / 255); }
};

/// By ink of the scenery.
const std::array<Mirrored, 256>& mirror_table();

/// What the `index`th of the kMirrorInks stops shows, before the water tints it.
Colour mirror_colour(const Palette& scenery, const Landscape& land, int index);

}  // namespace tarn
