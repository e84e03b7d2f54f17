#pragma once

// The parts of the backdrop, one to a file. Their stage lies above the waterline and is not empty.

#include "paint/layer.hpp"
#include "paint/scenery_inks.hpp"
#include "world/landscape.hpp"

namespace tarn {

Painter prepare_sky(const Stage& stage, const Landscape& land);
Painter prepare_galaxy(const Stage& stage, const Landscape& land);
Painter prepare_aurora(const Stage& stage, const Landscape& land);
Painter prepare_stars(const Stage& stage, const Landscape& land);
Painter prepare_sun_and_moon(const Stage& stage, const Landscape& land);
Painter prepare_clouds(const Stage& stage, const Landscape& land);
Painter prepare_bolt(const Stage& stage, const Landscape& land);
Painter prepare_far_ridge(const Stage& stage, const Landscape& land);
Painter prepare_mid_ridge(const Stage& stage, const Landscape& land);
Painter prepare_forest(const Stage& stage, const Landscape& land);
Painter prepare_birds(const Stage& stage, const Landscape& land);
Painter prepare_rift(const Stage& stage, const Landscape& land);
Painter prepare_gate(const Stage& stage, const Landscape& land);
Painter prepare_hands(const Stage& stage, const Landscape& land);
Painter prepare_island(const Stage& stage, const Landscape& land);
Painter prepare_meadow(const Stage& stage, const Landscape& land);
Painter prepare_far_reeds(const Stage& stage, const Landscape& land);
Painter prepare_ruins(const Stage& stage, const Landscape& land);
Painter prepare_grove(const Stage& stage, const Landscape& land);
Painter prepare_camp(const Stage& stage, const Landscape& land);
Painter prepare_glow(const Stage& stage, const Landscape& land);
Painter prepare_fire(const Stage& stage, const Landscape& land);

/// The part of `area` from the row that holds `top` downward.
inline CellRect from_height(const Grid& grid, CellRect area, float top) {
  area.top = max(area.top, grid.row(top));
  return area;
}

}  // namespace tarn
