// What is strewn over the island: boulders, flowers, fallen leaves, and the bank's stones and
// reeds.

#include "views/backdrop/boulder.hpp"
#include "views/backdrop/island.hpp"
#include "views/backdrop/parts.hpp"

namespace tarn {
namespace {

using namespace inks;

constexpr Box kIsland{110, 590, 1490, kWaterline};
constexpr float kLargestMark = 70;
constexpr float kCrestStep = 4;

/// Calls `visit(foot, reedy, dice)` along the waterline. Reeds grow where `reedy` is high, and
/// stones lie where it is low.
template <class Visit>
void along_bank(const Stage& stage, const Landscape& land, const Visit& visit) {
  scatter(stage.grid, {kIsland.left + 20, 0, kIsland.right - 30, 0}, 11, land.seed + 181,
          [&](Vec2 site, Dice dice) {
            const Vec2 foot{site.x, kWaterline - 1};
            if (from_path(foot.x, foot.y) < 1.2F) return;
            visit(foot, noise(0.012F * site.x, 0.5F, land.seed + 191), dice);
          });
}

struct Meadow {
  const Stage& stage;
  const Landscape& land;
  Marks marks;
  /// The island's crest every kCrestStep units, whatever the picture's grid.
  Columns crest{{{-kCrestStep / 2, 0}, kCrestStep, {}},
                {0, 0, round_int(1600 / kCrestStep), 1},
                stage.simd,
                [island = land.terrain.island](float x) TARN_KERNEL { return island.crest(x); }};

  /// Calls `plant(point, dice)` for the `share` of a lattice that falls on open turf: off the path,
  /// and clear of the camp.
  template <class Plant>
  void sow(float spacing, float share, Seed seed, const Plant& plant) {
    const Box view = stage.reach(kLargestMark);
    const Box box{max(view.left, kIsland.left), max(view.top, kIsland.top),
                  min(view.right, kIsland.right), min(view.bottom, kIsland.bottom)};
    const CampSettings& camp = stage.scene.camp;
    scatter(stage.grid, box, spacing, land.seed + seed, [&](Vec2 point, Dice dice) {
      if (dice(-4) > share || point.y > kWaterline - 12) return;
      if (point.y < crest.reader()[round_int(point.x / kCrestStep)] + 8) return;
      const bool in_camp =
          abs(point.x - to_float(camp.x) + 25) < 105 && abs(point.y - to_float(camp.y) + 8) < 32;
      if (!in_camp && from_path(point.x, point.y) > 1.8F) plant(point, dice);
    });
  }

  void flowers() {
    const float bloom = stage.scene.island.flowers ? land.season.flowers : 0;
    const float litter = land.season.autumn * (1 - land.season.lying_snow);
    if (bloom <= 0 && litter <= 0) return;
    sow(12, max(bloom, 0.3F * litter), 163, [&](Vec2 point, Dice dice) {
      const float drift = noise(0.011F * point.x, 0.028F * point.y, land.seed + 167);
      const float thick = smoothstep(0.55F, 0.8F, drift);
      if (dice(-4) < bloom * (0.02F + 0.9F * thick)) {
        const float kind = noise(0.006F * point.x, 0.01F * point.y, land.seed + 173);
        marks.dab(point + Vec2{0, kDab}, {kTurf[1]});
        marks.dab(point, dice(1) < 0.3F ? 2 * kDab : kDab, kDab,
                  {kFlower.ink(2 * kind - 0.5F, dice(2))});
      } else if (dice(-4) < litter * 0.25F * thick) {
        marks.dab(point, 2 * kDab, kDab, {dice(1) < 0.5F ? kLeaf[4] : kOtherLeaf[3]});
      }
    });
  }

  void boulders() {
    sow(66, 0.3F, 179, [&](Vec2 point, Dice dice) {
      const float size = 10 + 16 * square(dice(21));
      add_boulder(marks, land, point, size, dice);
      add_boulder(marks, land, point + Vec2{size * dice(22, -1.4F, 1.4F), 5}, 0.5F * size,
                  dice.part(0));
    });
  }

  void bank() {
    along_bank(stage, land, [&](Vec2 foot, float reedy, Dice dice) {
      if (reedy < 0.42F && dice(20) < 0.7F)
        add_boulder(marks, land, foot, 6 + 14 * dice(21) * dice(22), dice);
    });
  }
};

}  // namespace

Painter prepare_meadow(const Stage& stage, const Landscape& land) {
  Meadow meadow{stage, land, {stage.grid, stage.area}};
  meadow.flowers();
  meadow.boulders();
  meadow.bank();
  return painter(std::move(meadow.marks));
}

Painter prepare_far_reeds(const Stage& stage, const Landscape& land) {
  const float wind = to_float(stage.scene.weather.wind);
  Marks marks(stage.grid, stage.area);
  along_bank(stage, land, [&](Vec2 foot, float reedy, Dice dice) {
    if (reedy <= 0.6F || abs(foot.x - to_float(stage.scene.camp.x) + 25) <= 100) return;
    const float lean = wind * (5 + 4 * stage.motion.time().swing(2.6, 0.004F * foot.x));
    for (int i = 0; i < 2; ++i) {
      const Vec2 root = foot + Vec2{to_float(i) * 2 * kDab, 0};
      const Vec2 tip{lean + dice(30 + i, -4, 4),
                     -dice(40 + i, 10, 34) * saturate(6 * (reedy - 0.55F))};
      marks.stroke(root, root + tip, 0.8F * kDab, {kTurf.ink(dice(50 + i, 0.1F, 0.75F))});
    }
  });
  return painter(std::move(marks));
}

}  // namespace tarn
