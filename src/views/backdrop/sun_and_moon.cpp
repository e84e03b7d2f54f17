#include "views/backdrop/parts.hpp"

namespace tarn {
namespace {

using namespace inks;

constexpr float kSunRadius = 37;
constexpr float kMoonRadius = 36;

/// A body that has set is not drawn, wherever the skyline dips.
float radius_of(const Luminary& body, float full) {
  return full * body.in_front * smoothstep(-7, -3, body.altitude);
}

}  // namespace

Painter prepare_sun_and_moon(const Stage& stage, const Landscape& land) {
  const Heavens& heavens = land.heavens;
  const Grid& grid = stage.grid;
  Marks sun(grid, stage.area);
  const float sun_radius = radius_of(heavens.sun, kSunRadius);
  const Vec2 sun_at = grid.snapped(heavens.sun.at);
  sun.ellipse(sun_at, 1.17F * sun_radius, 1.17F * sun_radius, {kSun[0]});
  sun.ellipse(sun_at, sun_radius, sun_radius, {kSun[1]});

  const float radius = max(radius_of(heavens.moon, kMoonRadius), 1e-3F);
  const Vec2 centre = grid.snapped(heavens.moon.at);
  const CellRect disc =
      radius < 1 ? CellRect{} : stage.area & grid.cells(Box::around(centre, radius, radius));
  // The face is upside down from the southern hemisphere.
  const float upright = stage.scene.place.latitude < 0 ? -1.0F : 1.0F;
  const auto moon = [centre, radius, upright, light = heavens.moon_light,
                     earthshine = 2 * land.light.darkness](Cell cell) TARN_KERNEL {
    const Vec2 p = (Vec2{cell.x, cell.y} - centre) * (1.0F / radius);
    const float inside = 1.0F - dot(p, p);
    const float lit = dot(Vec3{p.x, p.y, sqrt(max(inside, 0.0F))}, light);
    const float seas =
        smoothstep(0.5F, 0.62F, fbm<2>(2.3F * upright * p.x, 2.3F * upright * p.y, 7));
    const float tone = 0.34F + 0.66F * smoothstep(-0.1F, 0.3F, lit) * (1.0F - 0.62F * seas);
    const int dark = pick(earthshine > cell.threshold, kMoon[0], 0);
    return pick(inside > 0.0F, pick(lit > 0.0F, kMoon.ink(tone, firm(cell.threshold, 0.3F)), dark),
                0);
  };
  return {sun.bounds() | disc, [sun, disc, moon](Tile& tile) {
            sun.paint(tile);
            shade(tile, disc, moon);
          }};
}

}  // namespace tarn
