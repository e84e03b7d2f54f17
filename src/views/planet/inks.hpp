#pragma once

// The planet's inks. Each swatch of ground, sea or cloud has one ink under each light, so a layer
// can shade or haze what lies beneath it by arithmetic alone.

#include "paint/palette.hpp"

namespace tarn::planet {

inline constexpr Ramp kSpace = kClear.then("space", 6);
inline constexpr Ramp kNebula = kSpace.then("nebula", 5);
inline constexpr Ramp kStars = kNebula.then("stars", 4);
inline constexpr Ramp kAir = kStars.then("air", 7);
inline constexpr Ramp kAfterglow = kAir.then("afterglow", 7);

inline constexpr Ramp kRing = kAfterglow.then("rings", 4);

// The swatches, as they look by day.
inline constexpr Ramp kSea = kRing.then("sea", 8);
inline constexpr Ramp kFoam = kSea.then("foam", 3);
inline constexpr Ramp kForest = kFoam.then("forest", 4);
inline constexpr Ramp kGrass = kForest.then("grass", 4);
inline constexpr Ramp kSand = kGrass.then("sand", 5);
inline constexpr Ramp kRock = kSand.then("rock", 5);
inline constexpr Ramp kIce = kRock.then("ice", 4);
inline constexpr Ramp kCloud = kIce.then("cloud", 4);
inline constexpr int kSwatches = kCloud.end() - kSea.first;

// The same swatches under each other light.
inline constexpr Ramp kGolden = kCloud.then("golden", kSwatches);
inline constexpr Ramp kSunset = kGolden.then("sunset", kSwatches);
inline constexpr Ramp kTwilight = kSunset.then("twilight", kSwatches);
inline constexpr Ramp kNight = kTwilight.then("night", kSwatches);
inline constexpr Ramp kHazy = kNight.then("hazy", kSwatches);
static_assert(kHazy.end() <= 256);

/// Lights, in the order of their inks.
enum Light : int { kByDay, kByGolden, kBySunset, kByTwilight, kByNight, kByHaze };

TARN_INLINE constexpr int under(int light, int swatch) { return swatch + light * kSwatches; }
TARN_INLINE constexpr bool is_surface(int ink) { return ink >= kSea.first; }
TARN_INLINE constexpr int light_of(int ink) {
  return static_cast<int>((to_float(ink - kSea.first) + 0.5F) * (1.0F / kSwatches));
}
TARN_INLINE constexpr int swatch_of(int ink) { return ink - light_of(ink) * kSwatches; }

/// The light where the sine of the sun's altitude is `sun`.
TARN_INLINE constexpr int light_at(float sun, float threshold) {
  constexpr float kFullDay = 0.32F;
  constexpr float kFullNight = -0.14F;
  // The golden hour is wider than the bands after it.
  const float lowered = sun - 0.55F * max(sun - 0.2F, 0.0F);
  return step(linstep(kFullDay, kFullNight, lowered), kByNight + 1, firm(threshold, 0.6F));
}

/// A ramp's ink at a stop that may lie between two, or off either end.
TARN_INLINE constexpr int near_stop(const Ramp& ramp, float stop, float threshold) {
  return ramp.ink(stop * (1.0F / to_float(ramp.stops - 1)), threshold);
}

/// The path through the sea, in metres, that a stop of kSea shows. Stop 0 is kept for shadows.
inline constexpr float kShallowestPath = 3.6F;
inline constexpr float kStopsPerDoubling = 1.3F;
TARN_INLINE constexpr float sea_stop(float metres) {
  constexpr float kPerLog = kStopsPerDoubling / 0.693147F;
  return max(to_float(kSea.stops - 1) - kPerLog * log(metres * (1 / kShallowestPath)), 1.0F);
}

std::vector<Srgb> mix_colours(const Scene& scene);

}  // namespace tarn::planet
