#pragma once

// The ink slots of everything above the waterline. The water's own ramps follow them.

#include "paint/palette.hpp"
#include "world/landscape.hpp"

namespace tarn {
namespace inks {

inline constexpr Ramp kSky = kClear.then("sky", 15);
inline constexpr Ramp kCloud = kSky.then("cloud", 7);
inline constexpr Ramp kSun = kCloud.then("sun", 2);
inline constexpr Ramp kMoon = kSun.then("moon", 4);
inline constexpr Ramp kStar = kMoon.then("star", 3);
inline constexpr Ramp kGalaxy = kStar.then("galaxy", 4);
inline constexpr Ramp kAurora = kGalaxy.then("aurora", 5);

inline constexpr Ramp kDistance = kAurora.then("distance", 4);
inline constexpr Ramp kFarRock = kDistance.then("farRock", 5);
inline constexpr Ramp kFarSnow = kFarRock.then("farSnow", 5);
inline constexpr Ramp kHill = kFarSnow.then("hill", 6);
inline constexpr Ramp kCrag = kHill.then("crag", 3);
inline constexpr Ramp kHillSnow = kCrag.then("hillSnow", 4);
inline constexpr Ramp kForest = kHillSnow.then("forest", 4);
inline constexpr Ramp kMist = kForest.then("mist", 7);

inline constexpr Ramp kRift = kMist.then("rift", 9);
inline constexpr Ramp kSpark = kRift.then("spark", 3);
inline constexpr Ramp kStone = kSpark.then("stone", 6);
inline constexpr Ramp kKeystone = kStone.then("keystone", 4);

inline constexpr Ramp kTurf = kKeystone.then("turf", 7);
inline constexpr Ramp kSnow = kTurf.then("snow", 5);
inline constexpr Ramp kRock = kSnow.then("rock", 5);
inline constexpr Ramp kEvergreen = kRock.then("evergreen", 5);
inline constexpr Ramp kLeaf = kEvergreen.then("leaf", 6);
inline constexpr Ramp kOtherLeaf = kLeaf.then("otherLeaf", 5);
inline constexpr Ramp kBark = kOtherLeaf.then("bark", 4);
inline constexpr Ramp kFlower = kBark.then("flower", 3);
inline constexpr Ramp kCloth = kFlower.then("cloth", 3);
inline constexpr Ramp kSmoke = kCloth.then("smoke", 2);
inline constexpr Ramp kFall = kSmoke.then("fall", 3);

inline constexpr Ramp kFlame = kFall.then("flame", 4);
inline constexpr Ramp kFirelit = kFlame.then("firelit", 6);
inline constexpr Ramp kRiftlit = kFirelit.then("riftlit", 4);

/// The water's first ramp is `kScenery.then(...)`.
inline constexpr Ramp kScenery{"", 1, kRiftlit.end() - 1};

}  // namespace inks

/// Colours all those ramps for the landscape's light and season.
void colour_scenery(Palette& palette, const Landscape& land);

}  // namespace tarn
