#include "world/landscape.hpp"

namespace tarn {

Landscape::Landscape(const Scene& scene, const Motion& motion)
    : seed(spread(scene.seed)),
      terrain(make_terrain(scene.seed, to_float(scene.ridges.height))),
      heavens(tarn::heavens(almanac(motion.light_clock(), scene.place), scene, terrain)),
      season(tarn::season(motion.light_clock(), scene.place, scene.weather, heavens.sun.altitude)),
      lightning(tarn::lightning(scene, motion)),
      light(tarn::light(heavens, scene, lightning.flash)),
      rift(scene, motion) {}

}  // namespace tarn
