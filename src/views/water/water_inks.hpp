#pragma once

// The inks of the shore's water. They follow the scenery's.

#include "paint/mirror.hpp"

namespace tarn {
namespace inks {

/// Every mirror ramp end to end, twice: at a glancing angle, and where the body shows through.
inline constexpr Ramp kMirror = kScenery.then("mirror", kMirrorInks);
inline constexpr Ramp kDimMirror = kMirror.then("dimMirror", kMirrorInks);
inline constexpr Ramp kGlint = kDimMirror.then("glint", 3);
/// The water itself and the bed in it, where it reflects least.
inline constexpr Ramp kBody = kGlint.then("water", 7);
inline constexpr Ramp kSheen = kBody.then("sheen", 4);
static_assert(kSheen.end() <= 256);

/// The tone of `kBody` that is the light rising from deep water.
inline constexpr float kDeepTone = kBody.tone_of(2);

}  // namespace inks

/// The depth of the shallows by the near bank, as a share of the greatest.
inline constexpr float kShallows = 0.25F;

/// How far the water's own colour outshines what it reflects: 0 for a dark, clear lake, and 1 for
/// bright paint or thick mud; a rough sea lies between. It does not depend on the light.
float boldness(const WaterSettings& water);

/// Fresnel's term at the middle of the view, over that of fresh water.
float gloss(const WaterSettings& water);

/// The share of the bed's light that gets back to the surface from a depth, after the way down.
Colour bed_return(const WaterSettings& water, float depth);

/// The scenery must be coloured first.
void colour_water(Palette& palette, const Scene& scene, const Landscape& land);

}  // namespace tarn
