// The island's cypresses and shrubs.

#include "paint/brushwork.hpp"
#include "views/backdrop/foliage.hpp"
#include "views/backdrop/parts.hpp"

namespace tarn {
namespace {

using namespace inks;

struct Cypress {
  Vec2 foot;
  float height;
  float half_width;
  float lean;  ///< How far the wind has pushed its tip.
  float side;
  Seed seed;

  CellRect cells(const Grid& grid) const {
    const float reach = 1.4F * half_width + abs(lean);
    return grid.cells({foot.x - reach, foot.y - height, foot.x + reach, foot.y});
  }
};

/// Where each stands: x, its depth below the crest, and its height. Back to front.
constexpr auto kCypresses = std::to_array<Vec3>({{505, 16, 132},
                                                 {462, 30, 215},
                                                 {272, 22, 104},
                                                 {1128, 14, 120},
                                                 {1216, 26, 158},
                                                 {1172, 40, 236},
                                                 {1338, 26, 88}});
/// x, depth below the crest, radius.
constexpr auto kShrubs = std::to_array<Vec3>({{536, 22, 22},
                                              {440, 34, 21},
                                              {232, 18, 17},
                                              {668, 14, 19},
                                              {944, 14, 22},
                                              {978, 20, 15},
                                              {1142, 58, 25},
                                              {1204, 48, 20},
                                              {1276, 44, 23},
                                              {1074, 168, 22},
                                              {1110, 160, 15},
                                              {748, 186, 17}});

void paint_cypress(const Cypress& tree, float snow, const CellRect& area, Tile& tile) {
  shade(tile, area & tree.cells(tile.grid), [tree, snow](Cell cell) TARN_KERNEL {
    const float up = (tree.foot.y - cell.y) / tree.height;
    const float x = cell.x - tree.foot.x - tree.lean * up * up;
    // Widest 30% of the way up, round below and drawn to a point above.
    const float girth =
        pick(up < 0.3F, sqrt(max(0.0F, 1.0F - square((0.3F - up) * (1.0F / 0.29F)))),
             1.0F - pow(linstep(0.3F, 1.0F, up), 1.6F));
    const Relief sprays = noise_relief(0.13F * x, 0.06F * cell.y + 0.05F * abs(x), tree.seed);
    const float across = x / max(tree.half_width * girth * (0.8F + 0.45F * sprays.height), 1e-3F);
    const float tone = 0.3F + 0.3F * across * tree.side + 0.17F * sprays.slope_y + 0.16F * up;
    const float brush = stroke_hash(cell.y * (1.0F / 10), x * (1.0F / kDab), tree.seed);
    const int ink = pick(sprays.slope_y > 1.6F - 1.15F * snow, kSnow.ink(tone + 0.1F),
                         kEvergreen.ink(tone, brush));
    const bool trunk = both(abs(x) < 3.0F, up < 0.1F);
    return pick(both(up > 0.0F, up < 1.0F), pick(abs(across) < 1.0F, ink, pick(trunk, kBark[1], 0)),
                0);
  });
}

}  // namespace

Painter prepare_grove(const Stage& stage, const Landscape& land) {
  if (!stage.scene.island.cypresses) return {};
  const Dice dice{land.seed + 193};
  const bool varied = stage.scene.seed != 0;
  const auto foot_of = [&](const Vec3& site, Dice own) {
    const float x = site.x + (varied ? own(0, -22, 22) : 0);
    return Vec2{x, min(land.terrain.island.crest(x) + site.y, kWaterline - 8)};
  };
  const float wind = to_float(stage.scene.weather.wind);
  const float snow = land.season.lying_snow;

  Marks shadows(stage.grid, stage.area);
  std::vector<Cypress> cypresses;
  for (const Vec3& site : kCypresses) {
    const Dice own = dice.part(static_cast<std::uint32_t>(cypresses.size()));
    const Vec2 foot = foot_of(site, own);
    const float height = site.z * (varied ? own(1, 0.75F, 1.15F) : 1);
    const float gust = stage.motion.time().swing(to_double(own(2, 3, 4.5F)), own(3));
    cypresses.push_back({foot, height, 8 + 0.062F * height, height * wind * (0.07F + 0.045F * gust),
                         land.side(foot.x), own.seed});
    shadows.ellipse(foot - Vec2{10 * land.side(foot.x), 0}, 24, 5.5F,
                    {snow > 0.5F ? kSnow[0] : kTurf[0], 0.75F});
  }
  Foliage shrubs(stage.grid, stage.area);
  for (const Vec3& site : kShrubs) {
    const Dice own = dice.part(static_cast<std::uint32_t>(100 + (&site - kShrubs.data())));
    const Vec2 foot = foot_of(site, own);
    const bool in_leaf = land.season.leaves > own(1, 0.1F, 0.9F);
    const Ramp& leaves = own(2) < 0.5F ? kLeaf : kOtherLeaf;
    shadows.ellipse(foot + Vec2{-5 * land.side(foot.x), 3}, 1.2F * site.z, 5.5F,
                    {snow > 0.5F ? kSnow[0] : kTurf[0], 0.75F});
    shrubs.add({foot - Vec2{0, 0.5F * site.z}, site.z, 6.5F, 0.5F,
                normalized(Vec2{land.side(foot.x), -1}), in_leaf ? leaves : kEvergreen, own.seed,
                snow});
  }
  const CellRect area = from_height(stage.grid, stage.area, 380);
  return {area, [=](Tile& tile) {
            shadows.paint(tile);
            for (const Cypress& tree : cypresses) paint_cypress(tree, snow, area, tile);
            shrubs.paint(tile);
          }};
}

}  // namespace tarn
