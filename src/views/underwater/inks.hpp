#pragma once

// The ink slots of the view from below. The scenery keeps its own, which the water tints.

#include "paint/scenery_inks.hpp"

namespace tarn::below {

/// A material's ramps as seen from near, farther and far. Beyond those it is a shade of the haze.
inline constexpr int kBands = 3;
using Banded = std::array<Ramp, kBands>;

constexpr Banded banded(Ramp after, std::array<std::string_view, kBands> names, int stops) {
  const Ramp near = after.then(names[0], stops);
  const Ramp mid = near.then(names[1], stops);
  return {near, mid, mid.then(names[2], stops)};
}

inline constexpr Ramp kHaze = inks::kScenery.then("haze", 19);
inline constexpr Banded kBed = banded(kHaze, {"bed", "midBed", "farBed"}, 7);
inline constexpr Banded kBoulder = banded(kBed.back(), {"boulder", "midBoulder", "farBoulder"}, 5);
inline constexpr Banded kWeed = banded(kBoulder.back(), {"weed", "midWeed", "farWeed"}, 5);
inline constexpr Ramp kCoral = kWeed.back().then("fish", 4);
inline constexpr Ramp kWood = kCoral.then("wood", 4);
inline constexpr Ramp kSkin = kWood.then("skin", 3);
inline constexpr Ramp kGleam = kSkin.then("gleam", 3);
inline constexpr Ramp kTop = kGleam.then("surface", 6);
static_assert(kTop.end() <= 256);

/// The tone of the haze that is exactly the water's far colour.
inline constexpr float kFarTone = kHaze.tone_of(9);

}  // namespace tarn::below
