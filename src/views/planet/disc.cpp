#include "views/planet/disc.hpp"

namespace tarn::planet {

CellRect Disc::cells(float reach) const {
  return grid.cells(Box::around(kCentre, reach * radius, reach * radius));
}

CellRect Disc::chord(float reach, int row) const {
  const float half = depth_on(reach, {0, ray(0, row).y}) * radius;
  if (half == 0) return {};
  return {grid.column(kCentre.x - half), row, grid.column(kCentre.x + half) + 1, row + 1};
}

bool Disc::holds(float reach, const CellRect& area) const {
  const Vec2 first = ray(area.left, area.top);
  const Vec2 last = ray(area.right - 1, area.bottom - 1);
  return hypot(max(abs(first.x), abs(last.x)), max(abs(first.y), abs(last.y))) <
         reach - cell_width();
}

Disc place_disc(const Stage& stage) {
  constexpr double kTypicalGround = 0.47;
  const PlanetSettings& planet = stage.scene.planet;
  const Attitude stance = attitude(stage.scene, stage.motion);
  // The key leans upward: clouds lie east to west, and would show no shade under a level light.
  const Vec2 across = Vec2{stance.sun.x, stance.sun.y} + Vec2{-0.1F, 0.42F};
  return {
      stance,
      stage.grid,
      to_float(kSceneScale * planet.radius),
      to_float(water_radius(planet) / planet.radius),
      to_float(proxy_radius(planet) / planet.radius),
      to_float(surface_radius(planet, max(planet.water_height, kTypicalGround)) / planet.radius),
      to_float(surface_radius(planet, 1) / planet.radius),
      across * (1 / max(length(across), 0.18F))};
}

}  // namespace tarn::planet
