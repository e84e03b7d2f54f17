// The bank that the viewer stands on: a dark mound in each lower corner, with stones and reeds.

#include "paint/brushwork.hpp"
#include "views/backdrop/boulder.hpp"
#include "views/shore/foreground.hpp"

namespace tarn {
namespace {

using namespace inks;

/// Lengths are for the default frame.
struct Mound {
  float side;
  float width;
  float height;

  /// Its height, `in` from the frame's edge.
  TARN_INLINE float rise(float in) const {
    return (height + 12.0F) * smoothstep(width, -0.05F * width, in) - 12.0F;
  }
};

constexpr std::array<Mound, 2> kMounds{{{1, 620, 132}, {-1, 470, 100}}};

void add_reed(Marks& marks, Vec2 root, float height, float bend, int ink, bool headed) {
  constexpr int kPieces = 3;
  const auto at = [&](float up) { return root + Vec2{bend * up * up, -up} * height; };
  for (int i = 0; i < kPieces; ++i) {
    const float low = to_float(i) / kPieces;
    marks.stroke(at(low), at(low + 1.0F / kPieces), kDab * (headed ? 1 : 2 - 1.4F * low), {ink});
  }
  if (headed) marks.stroke(at(0.76F), at(0.93F), 2.3F * kDab, {kBark[2]});
}

Dice dice_of(const Mound& mound, const Landscape& land) {
  return Dice{land.seed + 257}.part(mound.side > 0 ? 0 : 1);
}

/// They are painted first, so that the turf buries their feet.
Marks stones(const Stage& stage, const Landscape& land, const Framing& frame) {
  Marks marks(stage.grid, stage.area);
  for (const Mound& mound : kMounds) {
    for (int i = 0; i < 3; ++i) {
      const Dice own = dice_of(mound, land).part(200 + i);
      const float in = mound.width * (0.4F + 0.085F * to_float(i) + own(20, -0.02F, 0.02F));
      const float size = (56 - 13 * to_float(i)) * own(22, 0.85F, 1.1F);
      add_boulder(marks, land, frame.corner(mound.side, in, mound.rise(in + size) - 8),
                  frame.scale * size, own);
    }
  }
  return marks;
}

Marks reeds(const Stage& stage, const Landscape& land, const Framing& frame) {
  Marks marks(stage.grid, stage.area);
  const float wind = to_float(stage.scene.weather.wind);
  const Ramp& green = land.season.dormant > 0.5F ? kBark : kEvergreen;
  for (const Mound& mound : kMounds) {
    const int count = stage.scene.trees.reeds ? floor_int(mound.width / 9) : 0;
    for (int i = 0; i < count; ++i) {
      const Dice own = dice_of(mound, land).part(i);
      const float stand = own(0) < 0.55F ? 0.8F : 0.1F;
      const float off = own(1) - own(2);
      const float in = mound.width * (stand + 0.22F * off);
      const float gust = stage.motion.time().swing(3.1, 0.0012F * in * mound.side + 0.15F * own(3));
      const float height = frame.scale * own(4, 60, 175) * (1 - 0.6F * abs(off));
      const bool headed = own(5) < 0.2F && height > 80 * frame.scale;
      add_reed(marks, frame.corner(mound.side, in, mound.rise(in) - 12), height,
               (headed ? 0.1F : 0.42F) * (off + own(6, -0.7F, 0.7F)) + wind * (0.2F + 0.13F * gust),
               own(7) < 0.14F ? kTurf[4] : green.ink(own(8, 0, 0.7F)), headed);
    }
  }
  return marks;
}

}  // namespace

Painter prepare_near_bank(const Stage& stage, const Landscape& land) {
  const Framing frame(stage.grid);
  if (!stage.scene.trees.visible || !frame.has_bank()) return {};
  CellRect area = stage.area;
  area.top = max(area.top, stage.grid.row(frame.corner(1, 0, 300).y));
  const auto paint = [=, behind = stones(stage, land, frame), before = reeds(stage, land, frame),
                      seed = land.seed + 263, snow = land.season.lying_snow](Tile& tile) {
    behind.paint(tile);
    for (const Mound& mound : kMounds) {
      const Vec2 corner = frame.corner(mound.side, 0, 0);
      const Vec2 tip = frame.corner(mound.side, 1.2F * mound.width, mound.height + 30);
      const Box box{mound.side > 0 ? -Grid::kReach : tip.x, tip.y,
                    mound.side > 0 ? tip.x : Grid::kReach, Grid::kReach};
      shade(tile, area & tile.grid.cells(box),
            [=, per_unit = 1 / frame.scale](Cell cell) TARN_KERNEL {
              const float in = (cell.x - corner.x) * mound.side * per_unit;
              const float blade = stroke_hash(cell.y * (1.0F / 16),
                                              (cell.x + 0.25F * cell.y) * (1.0F / kDab), seed);
              const float tuft = noise(0.022F * cell.x, 0.04F * cell.y, seed);
              const float depth = mound.rise(in) - (corner.y - cell.y) * per_unit +
                                  12.0F * (tuft - 0.5F) +
                                  15.0F * (1.0F - snow) * (blade * blade - 0.3F);
              const float tone = 0.5F * smoothstep(46, 0, depth) + 0.4F * tuft - 0.16F;
              const int ink =
                  pick(depth + 30.0F * tuft + 14.0F * blade < 260.0F * snow * snow * snow,
                       kSnow.ink(tone + 0.08F, cell.threshold), kEvergreen.ink(tone, blade));
              return pick(both(depth > 0.0F, in < 1.1F * mound.width), ink, 0);
            });
    }
    before.paint(tile);
  };
  return {area, paint};
}

}  // namespace tarn
