#pragma once

#include "paint/scenery_inks.hpp"
#include "raster/marks.hpp"

namespace tarn {

/// A faceted rock standing on `foot`, lit from the side that the landscape's light is on.
inline void add_boulder(Marks& marks, const Landscape& land, Vec2 foot, float size, Dice dice) {
  using namespace inks;
  const float way = land.side(foot.x) < dice(9, -0.4F, 0.4F) ? -1.0F : 1.0F;
  const auto at = [&](float x, float height) { return foot + Vec2{x, -1.15F * height} * size; };
  const std::array shoulders{at(dice(0, -1.05F, -0.8F), dice(1, 0.3F, 0.6F)),
                             at(dice(2, 0.8F, 1.05F), dice(3, 0.3F, 0.6F))};
  const std::array peaks{at(dice(4, -0.6F, -0.25F), dice(5, 0.9F, 1.1F)),
                         at(dice(6, 0.2F, 0.6F), dice(7, 0.85F, 1.05F))};
  const Vec2 boss = at(dice(8, -0.2F, 0.2F), 0.52F);
  const bool near = foot.y > kWaterline;  // the near bank lies in shade
  const bool snowy = land.season.lying_snow > dice(10, 0.1F, 0.9F);

  marks.polygon({at(-0.95F, 0), shoulders[0], peaks[0], peaks[1], shoulders[1], at(0.95F, 0)},
                {kRock[near ? 0 : 1]});
  marks.polygon({boss, shoulders[way > 0 ? 1 : 0], at(way, 0), at(0.1F * way, 0)},
                {kRock[near ? 1 : 2]});
  marks.polygon({boss, shoulders[0], peaks[0], peaks[1], shoulders[1]},
                {snowy ? kSnow[2] : kRock[near ? 1 : 3]});
  marks.polygon({boss, peaks[0], peaks[1], shoulders[way > 0 ? 1 : 0]},
                {snowy ? kSnow[4] : kRock[near ? 2 : 4]});
  marks.stroke(at(-0.9F, 0), at(0.9F, 0), kDab, {kRock[0]});
}

}  // namespace tarn
