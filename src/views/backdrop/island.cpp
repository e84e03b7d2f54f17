// The island's ground: turf over spurs, a path, outcrops, frost and snow, and a wet bank.

#include "views/backdrop/island.hpp"

#include "paint/brushwork.hpp"
#include "views/backdrop/face.hpp"

namespace tarn {

Painter prepare_island(const Stage& stage, const Landscape& land) {
  using namespace inks;
  const Island& island = land.terrain.island;
  const auto crest = [island](float x) TARN_KERNEL { return island.crest(x); };
  const auto make_kernel = [seed = land.seed + 157, edge = stage.grid.step,
                            frost = frost_edge(land.season.frost),
                            snow = land.season.lying_snow](const Face::Reader& face) {
    return [=](Cell cell) TARN_KERNEL {
      const FacePoint point = face(cell);
      const float blade =
          stroke_hash(cell.y * (1.0F / 9), (cell.x + 0.3F * cell.y) * (1.0F / kDab), seed);
      const Relief rolls = noise_relief(0.0075F * cell.x, 0.011F * cell.y, seed + 2);
      // Banks of turf overlap down the slope, each lit along its brow.
      const float terrace =
          fract((0.55F * point.depth + 0.45F * cell.y + 7.0F * blade) * (1.0F / 74) +
                1.3F * rolls.height);
      const float brow = (square(1.0F - terrace) - 0.36F) * smoothstep(8, 40, point.depth);
      const float mottle = fbm<2>(0.03F * point.origin, 0.085F * point.depth, seed + 3);

      const float flank = Spurs::facing(point.phase + 0.3F * (rolls.height - 0.5F) + 0.1F * mottle);
      const float light = point.side * (0.42F * flank + 0.8F * point.tilt) + 0.62F * brow;
      const float rim =
          smoothstep(34, 0, point.depth) * 0.26F + pick(point.depth < edge, 0.12F, 0.0F);
      const float tone = 0.48F + 0.3F * light + 0.16F * (mottle - 0.5F) + rim -
                         0.2F * smoothstep(720, kWaterline, cell.y);
      const float threshold = firm(mix(cell.threshold, blade, 0.85F), 0.75F);
      int ink = kTurf.ink(tone, threshold);

      const bool frosted = tone + 0.22F * (threshold - 0.5F) < frost;
      const bool covered = mottle + 0.25F * blade + 0.12F * light < 1.12F * snow - 0.12F;
      ink = pick(either(frosted, covered),
                 kSnow.ink(1.25F * tone - 0.08F, firm(cell.threshold, 0.6F)), ink);

      const float path = from_path(cell.x, cell.y) + 0.7F * (mottle - 0.5F) + 0.3F * blade;
      const float tread = pick(fract(cell.y * (1.0F / 14)) < 0.26F, -0.3F, 0.0F);
      const float paving =
          0.8F + 0.4F * (tone - 0.45F) + tread - 0.2F * smoothstep(0.7F, 1.1F, path);
      ink = pick(path < 1.1F,
                 pick(snow > 0.5F, kSnow.ink(paving - 0.35F), kRock.ink(paving, threshold)), ink);

      const float above_water = kWaterline - cell.y;
      const bool bank = above_water < 2.0F + 20.0F * rolls.height * mottle + 4.0F * blade;
      ink = pick(bank, kRock.ink(pick(above_water < kDab, 0.1F, 0.3F + 0.5F * blade)), ink);
      return pick(point.depth < 0.0F, 0, ink);
    };
  };
  return face_painter({stage, land, land.terrain.island_spurs, crest, crest}, stage, make_kernel);
}

}  // namespace tarn
