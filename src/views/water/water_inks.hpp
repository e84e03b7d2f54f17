#pragma once

// The inks of the shore's water. They follow the scenery's.

#include "paint/mirror.hpp"

namespace tarn {
namespace inks {

/// Every mirror ramp end to end, twice: at a glancing angle, and where the body shows through.
inline constexpr Ramp kMirror = kScenery.then("mirror", kMirrorInks);
inline constexpr Ramp kDimMirror = kMirror.then("dimMirror", kMirrorInks);
inline constexpr Ramp kGlint = kDimMirror.then("glint", 3);
static_assert(kGlint.end() <= 256);

}  // namespace inks

/// The scenery must be coloured first.
void colour_water(Palette& palette, const Scene& scene, const Landscape& land);

}  // namespace tarn
