// The air: haze toward the limb, and a ring of glow round it that is warm where the sun is low.

#include "views/planet/inks.hpp"
#include "views/planet/layers.hpp"

namespace tarn::planet {
namespace {

/// Of the glow, in radii, at `planet.atmosphere` 1.
constexpr float kThickness = 0.075F;

struct Air {
  Disc disc;
  float amount;
  float thickness;

  /// `altitude` runs from 0 at the sea to 1 at the top of the air.
  TARN_INLINE int glow(Vec2 ray, float altitude, float threshold) const {
    const Vec2 outward = normalized(ray);
    const float sun = outward.x * disc.sun.x + outward.y * disc.sun.y;
    // Air scatters forward, so a sun behind the planet lights the whole ring.
    const float backlight = square(square(max(-disc.sun.z, 0.0F)));
    const float strength = 0.3F + 0.7F * smoothstep(-0.45F, 0.3F, sun + 0.35F * backlight);
    const float falloff = square(1 - altitude) * 0.75F + (1 - altitude) * 0.25F;
    const float stop = 7.2F * strength * falloff - 0.6F;
    const float dusk = linstep(0.34F, 0.08F, abs(sun + 0.02F)) * linstep(0.75F, 0.1F, disc.sun.z);
    const bool warm = dusk * (1.25F - 0.75F * altitude) > firm(threshold, 0.6F);
    const int ink = near_stop(kAir, stop, firm(threshold, 0.5F));
    return pick(stop + 0.6F > 0.6F * threshold, ink + pick(warm, kAfterglow.first - kAir.first, 0),
                0);
  }

  /// What the air makes of a surface's ink, or 0 for no change.
  TARN_INLINE int haze(Vec2 ray, int ink, float threshold) const {
    const float facing = depth_on(disc.sea, ray) / disc.sea;
    const bool hazy = amount * linstep(0.56F, 0.2F, facing) > 0.2F + 0.6F * threshold;
    return pick(both(hazy, light_of(ink) == kByDay), under(kByHaze, ink), 0);
  }
};

}  // namespace

Painter prepare_atmosphere(const Stage& stage, const Disc& disc) {
  const float amount = to_float(stage.scene.planet.atmosphere);
  if (amount == 0) return {};
  const Air air{disc, min(amount, 1.5F), max(kThickness * amount, 2 * disc.cell_width())};
  const float top = disc.sea + air.thickness;
  return {disc.cells(top), [air, top](Tile& tile) {
            shade_within(
                tile, air.disc, top,
                [&tile, air](auto lanes, const Run& run, Run::Values<int>& inks) TARN_KERNEL {
                  const Ink* const beneath = tile.beneath.at(run.column, run.row);
                  lanes(run.count, [&](int i) TARN_KERNEL { inks[i] = beneath[i]; });
                  lanes(run.count, [&](int i) TARN_KERNEL {
                    const Vec2 ray = air.disc.ray(run.column + i, run.row);
                    const float altitude = saturate((length(ray) - air.disc.sea) / air.thickness);
                    const float threshold = run[i].threshold;
                    inks[i] = pick(is_surface(inks[i]), air.haze(ray, inks[i], threshold),
                                   air.glow(ray, altitude, threshold));
                  });
                });
          }};
}

}  // namespace tarn::planet
