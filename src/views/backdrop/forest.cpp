// The forest: three ranks of conifers, each darker and larger than the last, with mist between.

#include "views/backdrop/parts.hpp"
#include "world/drift.hpp"

namespace tarn {
namespace {

using namespace inks;

struct Rank {
  float spacing;  ///< Between trees of a row; rows are nearly as far apart.
  float ragged;   ///< How far its upper edge thins out.
  float haze;     ///< At that edge.
  Seed seed;
  Columns line;  ///< Trees stand below this y.

  float height() const { return 3 * kRowShare * spacing; }
  static constexpr float kRowShare = 0.78F;
};

struct Plan {
  CellRect area;
  std::array<Rank, 3> ranks;
  Travel wind;
  Seed seed;
  float source_x;
  float mist;
  float mist_height;
  float larches;
  float snow;
};

/// The tree that a cell shows.
struct Conifer {
  float across;  ///< From -1 to 1 within it.
  float down;    ///< From 0 at its tip to 1 at its foot.
  float tier;    ///< From 0 to 1 down each whorl of branches.
  float foot;    ///< How far below the rank's line it stands.
  float dice;
  int found;
};

struct Stand {
  float spacing;
  float ragged;
  Seed seed;
  Columns::Reader line;

  /// `behind`, unless the tree of the row `rows` nearer covers the cell.
  TARN_INLINE Conifer nearer(const Cell& cell, int rows, Conifer behind, float slope) const {
    const float pitch = Rank::kRowShare * spacing;
    const int row = floor_int(cell.y * (1.0F / pitch)) + rows;
    const float slid = cell.x * (1.0F / spacing) + hash(row, 0, seed);
    const int place = floor_int(slid);
    const std::uint32_t bits = hash_bits(place, row, seed + 1);
    const float dice = to_unit(bits << 16);
    const float offset = (slid - to_float(place) - 0.5F) * spacing;
    const float ground = to_float(row + 1) * pitch;
    const float down = 1.0F - (ground - cell.y) / (pitch * (1.75F + 1.25F * to_unit(bits)));
    const float tier = fract(down * 3.4F + dice);
    const float across =
        offset / (spacing * (0.44F * down + 0.2F * tier * sqrt(max(down, 0.0F))) + 0.6F);
    const float foot = ground - (line[cell.column] - slope * offset);
    const bool covers = both(both(down > 0.0F, abs(across) < 1.0F), foot > ragged * dice);
    return {pick(covers, across, behind.across), pick(covers, down, behind.down),
            pick(covers, tier, behind.tier),     pick(covers, foot, behind.foot),
            pick(covers, dice, behind.dice),     pick(covers, 1, behind.found)};
  }
};

/// The row from which the ranks from `first` on cover these columns.
int covers_from(const Plan& plan, const Rank* first, const Grid& grid, const CellRect& cells) {
  int row = Grid::kFar;
  for (const Rank& rank : std::span(first, plan.ranks.data() + plan.ranks.size())) {
    row = min(row, grid.row(rank.line.greatest(cells) + rank.ragged) + 1);
  }
  return row;
}

template <class Wisps>
void paint_rank(const Plan& plan, const Rank& rank, const Wisps& wisps, Tile& tile) {
  const Stand stand{rank.spacing, rank.ragged, rank.seed, rank.line.reader()};
  const auto kernel = [stand, wisps, per_column = 0.5F / tile.grid.step, far = rank.haze,
                       source = plan.source_x, mist = plan.mist, mist_height = plan.mist_height,
                       larches = plan.larches, snow = plan.snow](Cell cell) TARN_KERNEL {
    const float depth = cell.y - stand.line[cell.column];
    const float slope = clamp(
        (stand.line[cell.column + 1] - stand.line[cell.column - 1]) * per_column, -1.5F, 1.5F);
    Conifer tree{0, 1, 1, depth, 0.5F, pick(depth > stand.ragged, 1, 0)};
    tree = stand.nearer(cell, 0, tree, slope);
    tree = stand.nearer(cell, 1, tree, slope);
    tree = stand.nearer(cell, 2, tree, slope);

    const float side = light_side(source, cell.x);
    const Relief ground =
        noise_relief(0.0065F * cell.x + 0.005F * side * cell.y, 0.005F * cell.y, stand.seed);
    const float sunny = saturate(0.45F - 0.55F * ground.slope_x * side + 0.5F * slope * side);
    const float lit =
        saturate(0.6F + 1.4F * tree.across * side) * saturate(1.9F - 2.0F * tree.down);
    const float tone = 0.3F * sunny + lit * (0.26F + 0.3F * sunny);
    int ink = kForest.ink(tone, firm(tree.dice, 0.4F));
    ink = pick(both(tree.dice<larches*(2.4F * ground.height - 1.45F), lit> 0.1F),
               kHill.ink(0.25F + 0.55F * tone), ink);
    const bool laden = snow * (0.25F + 0.6F * lit * (0.4F + sunny)) > 0.16F + tree.tier;
    ink = pick(laden, kHillSnow.ink(0.75F * lit * sunny), ink);

    // Mist gathers at the foot of each rank, and on the lake.
    const float wisp = wisps(0.0032F * cell.x, 0.019F * cell.y) - 0.5F;
    const float low = smoothstep(mist_height, 0.0F, kWaterline - cell.y);
    const float sunk = smoothstep(-10.0F, 190.0F, 0.5F * (depth + tree.foot));
    const float haze =
        far + mist * (0.75F * sunk * (0.4F + low) + 2.2F * far * low) * (1.0F + 1.7F * wisp);
    const float thinned = min(haze, 0.72F + 0.28F * haze);  // the thickest fog still has form
    const int hazy =
        kMist.ink(thinned - 0.3F + 0.5F * tone * (1.3F - thinned), firm(cell.threshold, 0.6F));
    return pick(tree.found == 0, 0,
                pick(haze > 0.22F + 0.12F * tree.dice + 0.3F * tone, hazy, ink));
  };
  shade(tile, plan.area, kernel, [&](CellRect strip) {
    strip = from_height(tile.grid, strip,
                        rank.line.least(strip.grown(1)) - rank.height() - rank.spacing);
    strip.bottom = min(strip.bottom, covers_from(plan, &rank + 1, tile.grid, strip));
    return strip;
  });
}

Plan make_plan(const Stage& stage, const Landscape& land) {
  const Seed seed = land.seed + 109;
  const Range& mid = land.terrain.mid;
  const auto line = [&](const auto& kernel) {
    return Columns(stage.grid, stage.area, stage.simd, kernel);
  };
  // A shoulder of land that runs down from each side of the valley to the lake.
  const auto shoulder = [&](float start, float rise, Seed own) {
    return line([=](float x) TARN_KERNEL {
      const float out = smoothstep(start, start + 700.0F, abs(x - kValleyX));
      const float swell = noise(0.0052F * x, 0.5F, own);
      return kWaterline + 6.0F - rise * out * (0.55F + 0.7F * swell) - 26.0F * (swell - 0.4F);
    });
  };
  const float fog = land.light.fog;
  const float damp = 0.2F * (1 - land.heavens.evening) + 0.2F * land.light.overcast + 0.16F * fog;
  return {from_height(stage.grid, stage.area, 250),
          {{{15, 64, 0.14F + 0.24F * fog, seed, line([mid, seed](float x) TARN_KERNEL {
               return max(mid.massif(x) - 8.0F, 390.0F + 290.0F * fbm<2>(0.006F * x, 0.5F, seed));
             })},
            {20, 10, 0.06F + 0.2F * fog, seed + 2, shoulder(270, 190, seed + 2)},
            {27, 8, 0.13F * fog, seed + 4, shoulder(640, 74, seed + 4)}}},
          stage.motion.wind(1.5, 10),
          seed + 6,
          land.light.source_x,
          0.72F + damp,
          230 + 260 * damp,
          land.season.autumn * (1 - land.season.dormant),
          land.season.lying_snow};
}

}  // namespace

Painter prepare_forest(const Stage& stage, const Landscape& land) {
  if (!stage.scene.ridges.forest) return {};
  const auto plan = std::make_shared<const Plan>(make_plan(stage, land));
  const auto paint = [plan](Tile& tile) {
    with_drift<2>(plan->wind, {0.0032F, 0}, plan->seed, [&](const auto& wisps) {
      for (const Rank& rank : plan->ranks) paint_rank(*plan, rank, wisps, tile);
    });
  };
  return {plan->area, paint, [plan, grid = stage.grid](const CellRect& cells) {
            return covers_from(*plan, plan->ranks.data(), grid, cells);
          }};
}

}  // namespace tarn
