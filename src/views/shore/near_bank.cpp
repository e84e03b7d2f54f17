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
  constexpr int kPieces = 4;
  const auto at = [&](float up) { return root + Vec2{bend * up * up, -up} * height; };
  for (int i = 0; i < kPieces; ++i) {
    const float low = to_float(i) / kPieces;
    marks.stroke(at(low), at(low + 1.0F / kPieces), kDab * (headed ? 1 : 2 - 1.4F * low), {ink});
  }
  if (headed) marks.stroke(at(0.76F), at(0.93F), 2.3F * kDab, {kBark[2]});
}

Marks dress(const Stage& stage, const Landscape& land, const Framing& frame) {
  Marks marks(stage.grid, stage.area);
  const float wind = to_float(stage.scene.weather.wind);
  const Ramp& green = land.season.dormant > 0.5F ? kBark : kEvergreen;
  for (const Mound& mound : kMounds) {
    const Dice dice = Dice{land.seed + 257}.part(mound.side > 0 ? 0 : 1);
    const auto on_mound = [&](float in, float sunk) {
      return frame.corner(mound.side, in, mound.rise(in) - sunk);
    };
    for (int i = 0; i < 3; ++i) {
      const Dice own = dice.part(200 + i);
      const float in = mound.width * (0.36F + 0.12F * to_float(i) + own(20, -0.04F, 0.04F));
      add_boulder(marks, land, on_mound(in, own(21, 8, 20)), frame.scale * own(22, 22, 40), own);
    }
    const int reeds = stage.scene.trees.reeds ? floor_int(mound.width / 9) : 0;
    for (int i = 0; i < reeds; ++i) {
      const Dice own = dice.part(i);
      const float stand = own(0) < 0.55F ? 0.8F : 0.1F;
      const float off = own(1) - own(2);
      const float in = mound.width * (stand + 0.22F * off);
      const float gust = stage.motion.time().swing(3.1, 0.0012F * in * mound.side + 0.15F * own(3));
      const float height = frame.scale * own(4, 60, 175) * (1 - 0.6F * abs(off));
      const bool headed = own(5) < 0.2F && height > 80 * frame.scale;
      add_reed(marks, on_mound(in, 12), height,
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
  const auto paint = [=, marks = dress(stage, land, frame), seed = land.seed + 263,
                      snow = land.season.lying_snow](Tile& tile) {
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
                  pick(snow > 0.2F + 0.6F * tuft, kSnow.ink(tone + 0.08F, cell.threshold),
                       kEvergreen.ink(tone, blade));
              return pick(both(depth > 0.0F, in < 1.1F * mound.width), ink, 0);
            });
    }
    marks.paint(tile);
  };
  return {area, paint};
}

}  // namespace tarn
