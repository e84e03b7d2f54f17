#pragma once

// The swatch of one cell of land or sea. These run inside the globe's kernel.

#include "views/planet/inks.hpp"

namespace tarn::planet {

/// What is known of the ground that a cell's ray meets.
struct Spot {
  float height;
  float above_sea;  ///< In heights.
  float steepness;  ///< Heights a radian.
  float relief;     ///< From -1 on a face turned from the light to 1 on one turned toward it.
  float sun;        ///< The sine of the sun's altitude.
  float warmth;
  float moisture;
  float grain;
  bool coast;  ///< Land and sea meet between this cell and a neighbour.
  float threshold;
};

/// What is known of the sea that it meets first.
struct Water {
  float metres;  ///< Along the ray, from the surface to the bed.
  float mirror;  ///< The cosine between the normal and the one that would mirror the sun.
  float surf;    ///< How much foam a coast has now, from 0 to about 1.
};

/// Land keeps flat colours, and dithers only this share of each band.
inline constexpr float kLandDither = 0.22F;

TARN_INLINE int land_swatch(const Spot& spot) {
  constexpr float kPlains = 0.57F;
  const float threshold = firm(spot.threshold, kLandDither);
  const float jitter = threshold - 0.5F;
  const float upland = max(spot.height - kPlains, 0.0F);
  const float warmth = spot.warmth - 2.9F * upland + 0.05F * spot.grain + 0.1F * jitter;
  // Coasts are watered, and ground that a lower sea has left is bare.
  const float moisture = spot.moisture + 0.16F * spot.grain + 0.2F * jitter +
                         0.1F * linstep(0.02F, 0, spot.above_sea) -
                         12 * max(0.495F - spot.height, 0.0F);
  const float shade = 1.9F * spot.relief + 0.7F * (spot.sun - 0.75F) * linstep(0, 0.4F, spot.sun);

  const int forest = near_stop(
      kForest,
      2.35F + shade + spot.grain - 1.1F * (moisture - 0.3F) - linstep(0.55F, 0.2F, warmth) * 0.5F,
      threshold);
  const int grass = near_stop(kGrass, 2.75F + shade - 4.2F * moisture, threshold);
  const int sand = near_stop(
      kSand, 3 + 1.2F * shade + 0.5F * spot.grain + 2.2F * max(moisture, -0.45F), threshold);
  const int rock = near_stop(kRock, 2.3F + 1.15F * shade, threshold);
  const int ice = near_stop(kIce, 2.3F + shade + 0.4F * spot.grain, threshold);

  const bool beach = both(spot.coast, both(spot.steepness<0.45F, warmth> 0.4F));
  const bool stony =
      either(upland + 0.03F * min(spot.steepness, 1.5F) + 0.04F * jitter > 0.095F, warmth < 0.14F);
  int swatch = pick(moisture > 0.3F, forest, grass);
  swatch = pick(moisture < 0, sand, swatch);
  swatch = pick(beach, kSand[3], swatch);
  swatch = pick(stony, rock, swatch);
  return pick(warmth < 0.08F, ice, swatch);
}

TARN_INLINE int sea_swatch(const Spot& spot, const Water& water) {
  const float lit = linstep(-0.05F, 0.2F, spot.sun);
  const float depth_stop = sea_stop(water.metres) + 0.9F * max(spot.sun - 0.62F, -0.3F);
  int swatch = near_stop(kSea, max(depth_stop, 1.0F), firm(spot.threshold, 0.35F));

  const float glint = lit * exp(-110 * (1 - water.mirror)) * (1 + 0.9F * spot.grain);
  const int glare = step(glint * 0.9F, 4, firm(spot.threshold, 0.7F));
  swatch = pick(glare > 0, kFoam.first + glare - 1, swatch);
  swatch = pick(both(spot.coast, water.surf + spot.grain > 0.62F), kFoam.last(), swatch);

  // Pack ice breaks into floes toward its edge.
  const float frost = -0.04F - spot.warmth - 0.11F * spot.grain;
  const float thickness = 0.6F + min(40 * frost, 1.5F) + 0.5F * spot.grain;
  return pick(frost > 0, near_stop(kIce, thickness, firm(spot.threshold, kLandDither)), swatch);
}

}  // namespace tarn::planet
