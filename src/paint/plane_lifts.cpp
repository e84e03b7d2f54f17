#include "paint/plane_lifts.hpp"

#include <algorithm>

#include "math/oklab.hpp"
#include "paint/scenery_inks.hpp"

namespace tarn {
namespace {

/// The ramps from `first` to `last`.
struct Plane {
  Ramp first;
  Ramp last;
  float by_day;
  float by_night;
};

// Neighbours alternate: a pale or black sky, grey peaks, dark hills, a light island and gate.
// A later row overrides an earlier one.
constexpr Plane kPlanes[] = {
    {inks::kSky, inks::kAurora, 0.12F, -0.10F},      {inks::kCloud, inks::kMoon, 0.06F, -0.04F},
    {inks::kDistance, inks::kFarRock, -0.10F, 0.0F}, {inks::kHill, inks::kMist, -0.14F, -0.12F},
    {inks::kRift, inks::kRift, -0.06F, -0.22F},      {inks::kStone, inks::kKeystone, 0.06F, 0.16F},
    {inks::kTurf, inks::kRock, 0.20F, 0.20F},        {inks::kFirelit, inks::kRiftlit, 0.20F, 0.20F},
};

}  // namespace

std::vector<float> plane_lifts(std::span<const Srgb> colours) {
  const float sky = oklab(to_linear(colours[inks::kSky.ink(0.4F)])).x;
  const float day = smoothstep(0.45F, 0.56F, sky);
  std::vector<float> lifts(colours.size());
  for (const Plane& plane : kPlanes) {
    std::fill(lifts.begin() + plane.first.first, lifts.begin() + plane.last.end(),
              mix(plane.by_night, plane.by_day, day));
  }
  return lifts;
}

}  // namespace tarn
