#include "world/planet_terrain.hpp"

namespace tarn {
namespace {

/// The height at which plains give way to the shelf.
constexpr float kShelfTop = 0.549F;
/// Taken from the continents' noise, so that about a third of the ground stands above the shelf.
constexpr float kOceanBias = 0.07F;

/// Gentle plains, a shelf, then the slope down to the abyss. `mass` is 0 where the first two meet.
TARN_INLINE float continent(float mass) {
  return kShelfTop + 0.15F * mass - 0.13F * smoothstep(-0.06F, -0.42F, mass);
}

/// Ranges follow the lines where `fold` crosses 0. Offshore they sink into arcs of islands.
TARN_INLINE float mountain(float mass, float fold, float crags) {
  const float belt = square(linstep(0.26F, 0.0F, abs(fold)));
  const float footing = smoothstep(-0.22F, 0.3F, mass);
  const float hills = smoothstep(0.05F, 0.5F, mass);
  return belt * footing * max(0.17F + 0.15F * crags, 0.0F) + 0.014F * hills * (crags + 0.4F);
}

}  // namespace

PlanetTerrain::PlanetTerrain(const Scene& scene, const HeightMap& map, float cells_per_radius,
                             Simd simd)
    : noise_(spread(scene.seed), cells_per_radius, simd),
      map_(&map),
      cells_per_radius_(cells_per_radius),
      continents_(to_float(scene.planet.continents)),
      mountains_(to_float(scene.planet.mountains)),
      warmth_(to_float(scene.planet.warmth)),
      moisture_(to_float(scene.planet.moisture)) {}

Samples PlanetTerrain::heights(const Points& ground) const {
  if (!map_->empty()) return map_->heights(ground, cells_per_radius_, noise_.simd());
  const Points bent = noise_.warped(ground, 1.7F * continents_, 0.17F / continents_, 1);
  const Samples mass = noise_(bent, {0.8F * continents_, 8, 0.53F, 3});
  const Samples fold = noise_(bent, {0.95F, 2, 0.3F, 4});
  const Samples crags = noise_(ground, {6.5F, 5, 0.48F, 5, true});
  Samples heights{};
  for_lanes(noise_.simd(), ground.count, [&, gain = mountains_](int i) TARN_KERNEL {
    const float land = mass[i] - kOceanBias;
    heights[i] = saturate(continent(land) + gain * mountain(land, fold[i], crags[i]));
  });
  return heights;
}

Climate PlanetTerrain::climate(const Points& ground, float declination) const {
  Climate climate{noise_(ground, {2.2F, 3, 0.5F, 6}), noise_(ground, {1.5F, 4, 0.55F, 7}),
                  noise_(ground, {19, 3, 0.6F, 8})};
  const float summer = 0.0045F * declination;
  for_lanes(noise_.simd(), ground.count,
            [&, summer, warmth = warmth_, moisture = moisture_](int i) TARN_KERNEL {
              const float north = ground.y[i];
              const float latitude = square(north) * (0.6F + 0.55F * square(north));
              climate.warmth[i] = 1 - latitude + summer * north + 0.2F * climate.warmth[i] + warmth;
              // Air rises and rains at the equator, and sinks dry near 25 degrees.
              const float dry_belt = smoothstep(0.26F, 0.0F, abs(abs(north) - 0.4F));
              climate.moisture[i] += 0.27F - 0.3F * dry_belt + moisture;
            });
  return climate;
}

}  // namespace tarn
