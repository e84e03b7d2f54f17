#pragma once

// The shore's water. It reads a backdrop that is painted off stage.

#include "paint/layer.hpp"
#include "world/landscape.hpp"

namespace tarn {

/// The cells of the stage below the waterline.
inline CellRect below_waterline(const Stage& stage) {
  return stage.area & stage.grid.rows(kWaterline, 2 * Grid::kReach);
}

/// The stage of the backdrop that the water mirrors; its area is empty if no water is wanted.
/// It is on the frame's own grid, unless a close view would make it many times the frame's size.
Stage mirrored_stage(const Stage& stage);

/// `backdrop` covers at least the area of `mirrored_stage`, on its grid.
Painter prepare_surface(const Stage& stage, const Landscape& land,
                        std::shared_ptr<const Canvas> backdrop);

/// Ripples, splash rings and the fire's reflection.
Painter prepare_surface_marks(const Stage& stage, const Landscape& land);

Painter prepare_lilies(const Stage& stage, const Landscape& land);

/// The scene's floaters, with their reflections and their parts under water.
Painter prepare_floaters(const Stage& stage, const Landscape& land);

}  // namespace tarn
