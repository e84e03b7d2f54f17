#pragma once

// All that stands above the waterline. It can be painted for any grid and area, in view or not.
// Its inks are those of paint/scenery_inks.hpp; paint/mirror.hpp takes them to water.

#include <memory>
#include <vector>

#include "paint/layer.hpp"
#include "world/landscape.hpp"

namespace tarn {

/// The cells of the stage above the waterline.
inline CellRect above_waterline(const Stage& stage) {
  return stage.area & stage.grid.rows(-2 * Grid::kReach, kWaterline);
}

using PrepareScenery = Painter (*)(const Stage&, const Landscape&);

/// A layer that keeps its stage and landscape alive.
Layer scenery_layer(std::string_view name, PrepareScenery prepare, const Stage& stage,
                    std::shared_ptr<const Landscape> land);

/// From the sky to the firelight, back to front. They cover every cell above the waterline.
std::vector<Layer> backdrop_layers(const Stage& stage,
                                   const std::shared_ptr<const Landscape>& land);

}  // namespace tarn
