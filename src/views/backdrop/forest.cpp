// The conifers on the nearer range, the mist that lies over their feet, and the far shore's trees.

#include "views/backdrop/parts.hpp"
#include "world/drift.hpp"

namespace tarn {
namespace {

using namespace inks;

constexpr float kSpacing = 13;
constexpr float kTreeline = 440;
constexpr float kTallest = 62;
constexpr float kMistHeight = 120;

/// A dark spire with a lit flank.
void add_conifer(Marks& marks, Vec2 foot, float height, float side, int shaded, int lit) {
  const float width = 0.42F * height;
  const Vec2 tip = foot - Vec2{0, height};
  marks.stroke(foot, tip, width, 0, {shaded});
  marks.stroke(foot + Vec2{0.24F * width * side, -0.15F * height}, tip + Vec2{0, kDab},
               0.42F * width, 0, {lit});
}

Marks slope_forest(const Stage& stage, const Landscape& land) {
  Marks marks(stage.grid, stage.area);
  if (!stage.scene.ridges.forest) return marks;
  const Terrain& terrain = land.terrain;
  Box box = stage.grid.box(stage.area).grown(kTallest);
  box.top = max(box.top, kTreeline - 80);
  box.bottom = min(box.bottom, kWaterline - 20);

  const Grid& grid = stage.grid;
  const CellRect cells = stage.area.grown(min(2 + ceil_int(2 * kTallest / grid.step), 1 << 14));
  const Columns crest(grid, cells, stage.simd,
                      [mid = terrain.mid](float x) TARN_KERNEL { return mid.crest(x); });
  const auto plant = [&](Vec2 foot, Dice dice) {
    const int column = grid.column(foot.x);
    if (column < cells.left || column >= cells.right) return;
    const float depth = foot.y - crest.reader()[column];
    if (depth < 0) return;
    const Relief stand =
        noise_relief(0.0075F * foot.x + 0.004F * foot.y, 0.009F * foot.y, land.seed + 109);
    const float low = linstep(kTreeline - 80, 800, foot.y);
    if (stand.height + 0.85F * low + dice(0, -0.16F, 0.16F) < 0.86F) return;

    const float side = land.side(foot.x);
    const float tone = 0.2F - 0.3F * stand.slope_x * side + dice(1, -0.1F, 0.1F);
    const int shaded = kForest.ink(min(tone, 0.6F));
    int lit = min(shaded + 2, kForest.last());
    if (dice(2) < 0.2F * land.season.autumn * stand.height * 2) lit = kHill.last();  // larches
    if (dice(2) < 0.8F * land.season.lying_snow) lit = kHillSnow.ink(tone + 0.3F);
    add_conifer(marks, foot, mix(17, 36, low) * dice(3, 0.75F, 1.2F),
                side < dice(4, -0.5F, 0.5F) ? -1 : 1, shaded, lit);
  };
  scatter(grid, box, kSpacing, land.seed + 113, plant);
  return marks;
}

/// A nearer, darker row in front of the mist, in clumps.
Marks shore_trees(const Stage& stage, const Landscape& land) {
  Marks marks(stage.grid, stage.area);
  if (!stage.scene.ridges.forest) return marks;
  const Box view = stage.grid.box(stage.area).grown(kTallest);
  const int dark = land.light.fog > 0.5F ? kForest[1] : kForest[0];
  const int lit = land.season.lying_snow > 0.5F ? kHillSnow[1] : dark + 2;
  scatter(stage.grid, {view.left, 0, view.right, 0}, 9, land.seed + 127, [&](Vec2 site, Dice dice) {
    const float clump = smoothstep(0.25F, 0.75F, noise(0.009F * site.x, 0.5F, land.seed + 127));
    const float height = kTallest * mix(0.15F, 1, clump) * dice(0, 0.5F, 1);
    add_conifer(marks, {site.x, kWaterline}, height, land.side(site.x) < 0 ? -1 : 1, dark, lit);
  });
  return marks;
}

}  // namespace

Painter prepare_forest(const Stage& stage, const Landscape& land) {
  const float dawn = 0.25F * (1 - land.heavens.evening);
  const float thickness = 0.8F + dawn + 0.3F * land.light.overcast + 0.5F * land.light.fog;
  const float height =
      kMistHeight * (1 + dawn + 0.5F * land.light.overcast + 1.6F * land.light.fog);
  const CellRect misty = from_height(stage.grid, stage.area, kWaterline - 1.6F * height);
  Marks forest = slope_forest(stage, land);
  Marks shore = shore_trees(stage, land);
  const CellRect bounds = forest.bounds() | misty;
  return {bounds, [=, forest = std::move(forest), shore = std::move(shore),
                   wind = stage.motion.wind(1.5, 10), seed = land.seed + 137](Tile& tile) {
            forest.paint(tile);
            with_drift<3>(wind, {0.003F, 0}, seed, [&](const auto& wisps) {
              shade(tile, misty, [=](Cell cell) TARN_KERNEL {
                const float low = 1.0F - (kWaterline - cell.y) / height;
                const float wisp = wisps(0.003F * cell.x, 0.03F * cell.y) - 0.5F;
                const float mist = thickness * (0.8F * low + 1.2F * wisp * saturate(low + 0.6F));
                const int level = step(mist, kMist.stops + 1, cell.threshold);
                return pick(level > 0, kMist[level - 1], 0);
              });
            });
            shore.paint(tile);
          }};
}

}  // namespace tarn
