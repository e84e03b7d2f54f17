#pragma once

#include "paint/palette.hpp"
#include "raster/tile.hpp"

#include "math/noise.hpp"

namespace tarn {

/// A cluster of leaves, shaded as a ball. Each leaf has one colour, and the edge is whole leaves.
struct Clump {
  Vec2 centre;
  float radius;
  float leaf;  ///< The length of one leaf.
  float tone;  ///< At its middle.
  Vec2 to_light;
  Ramp ramp;
  Seed seed;
  float snow = 0;

  CellRect cells(const Grid& grid) const {
    return grid.cells(Box::around(centre, 1.25F * radius + leaf, 0.93F * radius + leaf));
  }
};

/// `area` clips it.
void paint_clump(const Clump& clump, const CellRect& area, Tile& tile);

}  // namespace tarn
