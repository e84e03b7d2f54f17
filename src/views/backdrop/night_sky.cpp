// Stars, the galaxy's band and the aurora. The first two turn with the hour.

#include "views/backdrop/parts.hpp"
#include "views/backdrop/sky_tone.hpp"
#include "world/drift.hpp"

namespace tarn {
namespace {

using namespace inks;

constexpr int kStars = 4200;

void add_star(Marks& marks, Vec2 at, float brightness) {
  if (brightness > 0.97F) {
    marks.dab(at, 5 * kDab, kDab, {kStar[0]});
    marks.dab(at, kDab, 5 * kDab, {kStar[0]});
  }
  if (brightness > 0.86F) {
    marks.dab(at, 3 * kDab, kDab, {kStar[brightness > 0.93F ? 1 : 0]});
    marks.dab(at, kDab, 3 * kDab, {kStar[brightness > 0.93F ? 1 : 0]});
  }
  marks.dab(at, {kStar.ink(1.25F * brightness - 0.1F)});
}

}  // namespace

Painter prepare_stars(const Stage& stage, const Landscape& land) {
  if (!stage.scene.sky.stars || land.light.darkness <= 0) return {};
  const Axes& axes = land.heavens.galaxy;
  const SkyTone sky(land);
  const Grid& grid = stage.grid;
  const int count = floor_int(kStars * min(1.0F, square(1.2F * kDab / grid.step)));
  Marks marks(grid, stage.area);
  for (int i = 0; i < count; ++i) {
    const Dice dice = Dice{land.seed + 73}.part(i);
    // Two in five crowd toward the galaxy's plane.
    const float height = dice(0, -1, 1) * (dice(1) < 0.4F ? 0.3F * dice(2) : 1);
    const Vec2 round = direction(kTau * dice(3)) * sqrt(1 - height * height);
    const Vec3 toward = axes.x * round.x + axes.y * round.y + axes.z * height;
    if (toward.y < 0) continue;
    const Vec2 at = StarChart::point(toward);
    const float own = pow(dice(4), 3.5F);
    const float glare = 1.1F * (1 - land.light.darkness) + 1.3F * (sky(at.x, at.y) - 0.45F);
    if (own < glare) continue;
    const float twinkle = 0.07F * stage.motion.time().swing(to_double(dice(5, 1.5F, 4)), dice(6));
    add_star(marks, grid.snapped(at), own * (1 + twinkle) - 0.5F * max(glare, 0.0F));
  }
  return painter(std::move(marks));
}

Painter prepare_galaxy(const Stage& stage, const Landscape& land) {
  const float strength = square(land.light.darkness) * (1 - 0.35F * land.heavens.moonlight());
  if (!stage.scene.sky.stars || strength < 0.05F) return {};
  const Axes axes = land.heavens.galaxy;
  const auto in_band = [pole = axes.z](Cell cell) TARN_KERNEL {
    return 0.4F - abs(dot(StarChart::direction(cell.x, cell.y), pole));
  };
  const auto kernel = [strength, axes, sky = SkyTone(land), seed = land.seed + 79](
                          Cell cell, float) TARN_KERNEL {
    const Vec3 toward = StarChart::direction(cell.x, cell.y);
    const Vec3 g{dot(toward, axes.x), dot(toward, axes.y), dot(toward, axes.z)};
    const float along = atan2(g.y, g.x);
    const float clumps = fbm<4>(7.0F * along, 11.0F * g.z, seed);
    const float bulge = gaussian(along * 1.1F);
    const float band = gaussian(g.z / (0.15F + 0.08F * bulge));
    const float dust = gaussian((g.z + 0.3F * (clumps - 0.5F) - 0.01F) * 26.0F);
    const float veil = smoothstep(0.72F, 0.3F, sky(cell.x, cell.y));
    const float glow =
        strength * veil * band * (0.25F + clumps) * (0.85F + 0.45F * bulge) * (1.0F - 0.75F * dust);
    const int level = step(glow, kGalaxy.stops + 1, cell.threshold);
    return pick(both(level > 0, glow > 0.04F), kGalaxy[level - 1], 0);
  };
  return {stage.area, [in_band, kernel, area = stage.area](Tile& tile) {
            shade_sparse(tile, area, in_band, kernel);
          }};
}

Painter prepare_aurora(const Stage& stage, const Landscape& land) {
  if (land.light.aurora <= 0.02F) return {};
  const Grid& grid = stage.grid;
  struct Curtain {
    Columns hem;
    Columns rays;
  };
  const auto hang_curtain = [&](float height, float slope, Seed seed) {
    Curtain curtain;
    with_drift<3>(stage.motion.time(), {0.012F, 0.01F}, seed, [&](const auto& folds) {
      const auto fold = [folds](float x) TARN_KERNEL { return folds(0.0021F * x, 0.5F) - 0.5F; };
      curtain.hem = Columns(grid, stage.area, stage.simd, [=](float x) TARN_KERNEL {
        return height + slope * clamp(x - kValleyX, -1000.0F, 1000.0F) + 330.0F * fold(x);
      });
      curtain.rays = Columns(grid, stage.area, stage.simd, [=](float x) TARN_KERNEL {
        return folds(0.03F * x + 26.0F * fold(x), 9.5F) *
               smoothstep(0.2F, 0.55F, folds(0.0016F * x, 21.5F));
      });
    });
    return curtain;
  };
  return {stage.area, [area = stage.area, strength = land.light.aurora,
                       high = hang_curtain(170, -0.09F, land.seed + 83),
                       low = hang_curtain(330, 0.06F, land.seed + 89)](Tile& tile) {
            const auto glow = [](const Curtain& curtain) {
              return [hem = curtain.hem.reader(), rays = curtain.rays.reader()](const Cell& cell)
                         TARN_KERNEL {
                           const float ray = rays[cell.column];
                           const float above = hem[cell.column] - cell.y;
                           return 1.75F * ray * smoothstep(-26, 16, above) *
                                  exp(-max(above, 0.0F) / (16.0F + 150.0F * ray));
                         };
            };
            shade(tile, area, [strength, a = glow(high), b = glow(low)](Cell cell) TARN_KERNEL {
              const float light = strength * (a(cell) + b(cell)) - 0.06F;
              const int level = step(light, kAurora.stops + 1, cell.threshold);
              // The faint tops of the rays turn violet.
              const int fringe = pick(light > 0.06F * cell.threshold - 0.04F, kGalaxy[0], 0);
              return pick(level > 0, kAurora[level - 1], fringe);
            });
          }};
}

}  // namespace tarn
