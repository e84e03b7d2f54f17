#pragma once

#include "world/comets.hpp"
#include "world/heavens.hpp"
#include "world/light.hpp"
#include "world/lightning.hpp"
#include "world/rift.hpp"
#include "world/season.hpp"
#include "world/terrain.hpp"

namespace tarn {

/// What is true of the shore at an instant.
struct Landscape {
  /// `scene` is the scene at that instant.
  Landscape(const Scene& scene, const Motion& motion);

  Seed seed;  ///< To add to every noise seed.
  Terrain terrain;
  Heavens heavens;
  Season season;
  Lightning lightning;
  Light light;
  RiftDrive rift;

  float side(float x) const { return light_side(light.source_x, x); }
};

}  // namespace tarn
