#include "views/shore/shore.hpp"

#include "paint/palette.hpp"
#include "world/drift.hpp"

namespace tarn {

Painting plan_shore(const Stage& stage) {
  static constexpr Ramp kSky = kClear.then("sky", 12);
  Palette palette(stage.scene);
  palette.set(kSky, {hex(0x1c2450), hex(0x8a5c8c), hex(0xffc890)});
  const auto sky = [&stage] {
    return Painter{stage.area, [&stage](Tile& tile) {
                     with_drift<3>(
                         stage.motion.wind(4, 20), {0.0035F, 0}, 5, [&](const auto& clouds) {
                           shade(tile, tile.area, [clouds](Cell cell) TARN_KERNEL {
                             const float cloud = clouds(0.0035F * cell.x, 0.012F * cell.y);
                             return kSky.ink(cell.y / 1600 + 0.4F * cloud, cell.threshold);
                           });
                         });
                   }};
  };
  return {palette.finish(), {}, {{"sky", sky}}};
}

}  // namespace tarn
