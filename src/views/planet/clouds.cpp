// Clouds on a shell above the sea, and their shadows on what lies beneath.

#include "views/planet/inks.hpp"
#include "views/planet/layers.hpp"
#include "world/planet_weather.hpp"

namespace tarn::planet {
namespace {

/// In radii: the height of the shell, and how far from a cloud its shadow falls.
constexpr float kAltitude = 0.016F;
constexpr float kShadowReach = 0.024F;

/// One stop darker, for a swatch that is not the first of its ramp.
TARN_INLINE int shadowed(int ink) {
  const int swatch = swatch_of(ink);
  const auto starts = [swatch](const Ramp& ramp) TARN_KERNEL { return int{swatch == ramp.first}; };
  const int darkest = starts(kSea) | starts(kForest) | starts(kGrass) | starts(kSand) |
                      starts(kRock) | starts(kIce) | starts(kCloud);
  const bool glare = both(swatch >= kFoam.first, swatch < kFoam.end());
  return ink + pick(glare, kSea[2] + 2 * (swatch - kFoam.first) - swatch, darkest - 1);
}

/// `sunward` is the density a little way toward the sun.
TARN_INLINE int cloud_swatch(float density, float sunward, float threshold) {
  const float body = 1.35F + 1.2F * linstep(0.02F, 0.22F, density);
  const float lit = clamp(7 * (density - sunward), -1.1F, 0.9F);
  return near_stop(kCloud, body + lit, firm(threshold, 0.25F));
}

void paint_clouds(Tile& tile, const Disc& disc, const CloudDeck& deck) {
  const float shell = disc.sea + kAltitude;
  const Vec3 toward_sun = Vec3{disc.key.x, disc.key.y, 0} * max(kShadowReach, disc.cell_width());
  shade_within(
      tile, disc, shell,
      [&tile, &deck, disc, shell, toward_sun](auto lanes, const Run& run, Run::Values<int>& inks)
          TARN_KERNEL {
            Points over;
            Points beside;
            over.count = beside.count = run.count;
            Samples sun;
            Samples facing;
            lanes(run.count, [&](int i) TARN_KERNEL {
              const Vec2 ray = disc.ray(run.column + i, run.row);
              const Vec3 normal = normalized(Vec3{ray.x, ray.y, depth_on(shell, ray)});
              over.set(i, disc.to_ground(normal));
              beside.set(i, disc.to_ground(normalized(normal + toward_sun)));
              sun[i] = dot(normal, disc.sun);
              facing[i] = normal.z;
            });
            const Samples density = deck.density(over);
            const Samples sunward = deck.density(beside);
            const Ink* const beneath = tile.beneath.at(run.column, run.row);
            lanes(run.count, [&](int i) TARN_KERNEL { inks[i] = beneath[i]; });
            lanes(run.count, [&](int i) TARN_KERNEL {
              const float threshold = run[i].threshold;
              // Clouds stand high, so they keep the sun after the ground has lost it.
              const float lead = 0.03F + clamp(0.35F * (density[i] - sunward[i]), -0.04F, 0.05F);
              const int cloud = under(light_at(sun[i] + lead, threshold),
                                      cloud_swatch(density[i], sunward[i], threshold));
              const bool cloudy = both(density[i] > 0.03F * threshold, facing[i] > 0);
              const bool shaded = both(sunward[i] > 0.02F, both(is_surface(inks[i]), sun[i] > 0));
              inks[i] = pick(cloudy, cloud, pick(shaded, shadowed(inks[i]), 0));
            });
          });
}

}  // namespace

Painter prepare_clouds(const Stage& stage, const Disc& disc) {
  if (stage.scene.weather.cover == 0) return {};
  const CloudDeck deck(stage.scene, disc.cells_per_radius(), stage.simd);
  return {disc.cells(disc.sea + kAltitude),
          [disc, deck](Tile& tile) { paint_clouds(tile, disc, deck); }};
}

}  // namespace tarn::planet
