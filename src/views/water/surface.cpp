#include "views/water/surface.hpp"

#include "views/backdrop/backdrop.hpp"
#include "views/water/water_inks.hpp"
#include "world/drift.hpp"
#include "world/reflection.hpp"

namespace tarn {
namespace {

using namespace inks;

/// The farthest that waves move a sample of the backdrop, in scene units.
constexpr float kMostSideways = 64;
constexpr float kMostDeeper = 26;

ReflectionMap reflection_map(const Grid& grid) {
  return ReflectionMap(grid.box(grid.view).bottom - kWaterline);
}

struct Plan {
  ReflectionMap map;
  Grid source;
  const Canvas* backdrop;
  float chop;
  Seed seed;
  std::uint32_t band_beat;
  Beat sparkle;
  std::uint32_t next_sparkle;
  Glitter sun;
  Glitter moon;
  Glitter portal;
};

/// What the three loops over a run hand each other.
struct Sightings {
  Run::Values<float> wave;
  Run::Values<int> column;
  Run::Values<int> row;
  Run::Values<std::int32_t> here{};
  Run::Values<std::int32_t> beside{};
  Run::Values<std::int32_t> above{};
};

/// Waves are long and flat by the far bank and open out toward the viewer.
template <class Waves>
TARN_INLINE void aim(const Plan& plan, const Waves& waves, const Cell& cell, Sightings& out,
                     int i) {
  const float depth = cell.y - kWaterline;
  const float near = min(depth, 620.0F);
  const float wave = waves((cell.x - kValleyX) / (70.0F + 0.3F * near),
                           21.0F * log(1.0F + depth * (1.0F / 90)) + depth * 0.012F) -
                     0.5F;
  const int band = band_offset(hash(floor_int(depth / kBandDepth), plan.band_beat, plan.seed));
  const float sideways =
      plan.chop * (kDab * to_float(band) * (0.2F + 0.0007F * near) + wave * (5.0F + 0.1F * near));
  const float deeper = plan.chop * wave * 0.075F * near;
  const Grid& source = plan.source;
  const float x = cell.x + clamp(sideways, -kMostSideways, kMostSideways);
  const float y =
      plan.map.source_height(max(depth + clamp(deeper, -kMostDeeper, kMostDeeper), 0.0F));
  out.wave[i] = wave * min(plan.chop, 1.3F);
  out.column[i] = source.column(x);
  out.row[i] = source.row(min(y, kWaterline - source.step));
}

TARN_INLINE void fetch(const Canvas& backdrop, const Mirrored* table, Sightings& out, int count) {
  const CellRect area = backdrop.area();
  const Ink* const corner = backdrop.at(area.left, area.top);
  const std::ptrdiff_t stride = area.width();
  for (int i = 0; i < count; ++i) {
    const Ink* const ink = corner + (out.row[i] - area.top) * stride + (out.column[i] - area.left);
    out.here[i] = table[ink[0]].bits;
    out.beside[i] = table[ink[1]].bits;
    out.above[i] = table[ink[-stride]].bits;
  }
}

/// A glint's ink, or 0. Each dash has its own moment in a cycle of three a second.
TARN_INLINE int glint(const Plan& plan, const Cell& cell, float wave) {
  const float depth = cell.y - kWaterline;
  const int row = floor_int(depth * (1.0F / kDab));
  const int dash =
      floor_int(cell.x / (8.0F + 0.035F * min(depth, 620.0F)) + hash(row, 1, plan.seed));
  const std::uint32_t place = hash_bits(dash, row, plan.seed);
  const auto turn = static_cast<std::uint32_t>(pick(to_unit(place) + plan.sparkle.fraction < 1.0F,
                                                    static_cast<int>(plan.sparkle.index),
                                                    static_cast<int>(plan.next_sparkle)));
  const float chance = hash(place, turn, 3);
  const float crest = saturate(0.25F + 4.5F * wave);
  const float narrow = 0.3F * depth;
  const float sky = crest * (plan.sun(cell.x, narrow) + plan.moon(cell.x, narrow));
  const float rift = crest * plan.portal(cell.x, depth) * 0.5F;
  return pick(chance < sky, kGlint[pick(chance < 0.6F * sky, 2, 1)],
              pick(1.0F - chance < rift, kRift[pick(1.0F - chance < 0.3F * rift, 6, 5)], 0));
}

TARN_INLINE int water_ink(const Plan& plan, const Cell& cell, const Sightings& in, int i) {
  const float depth = cell.y - kWaterline;
  const float wave = in.wave[i];
  const Mirrored here{in.here[i]};
  const Mirrored beside{in.beside[i]};
  const Mirrored above{in.above[i]};
  // Sampling dither through the squash would make moire, so average it and dither again.
  const auto if_alike = [here](Mirrored other) TARN_KERNEL {
    return pick(other.mirror() == here.mirror(), other.tone(), here.tone());
  };
  const float tone = 0.4F * here.tone() + 0.3F * (if_alike(beside) + if_alike(above));

  const bool contour =
      both(here.mirror() != above.mirror(), max(here.mirror(), above.mirror()) < kContourPlanes);
  const float outline = pick(contour, 0.22F * smoothstep(260, 40, depth), 0.0F);
  const int stop = step(tone + 0.12F * wave - outline, here.stops(), firm(cell.threshold, 0.6F));

  // The nearer the water, and the more a wave faces the viewer, the less it reflects.
  const float steep = 1.15F * min(depth, 560.0F) * (1.0F / 400) - 0.2F - 2.1F * wave;
  const int first = pick(steep > firm(cell.threshold, 0.3F), kDimMirror.first, kMirror.first);
  const int mirrored = here.offset() + pick(here.mirror() == kMirrorCount, 0, first + stop);
  const int spark = glint(plan, cell, wave);
  return pick(spark != 0, spark, mirrored);
}

Plan make_plan(const Stage& stage, const Landscape& land, const Canvas& backdrop) {
  const Scene& scene = stage.scene;
  const Heavens& heavens = land.heavens;
  const Travel& time = stage.motion.time();
  const float chop =
      2.5F * to_float(scene.water.chop_scale) * (0.85F + 0.75F * abs(to_float(scene.weather.wind)));
  const float clear = (1 - land.light.overcast) * (1 - 0.7F * land.light.fog) * min(1.0F, chop);
  const auto shining = [clear](const Luminary& body) {
    return 2 * clear * body.in_front * smoothstep(-1.5F, 1, body.altitude);
  };
  Plan plan{
      reflection_map(stage.grid),
      mirrored_stage(stage).grid,
      &backdrop,
      chop,
      land.seed + 223,
      time.beat(kBandSeconds).index,
      time.beat(Glitter::kCycleSeconds),
      time.beat(Glitter::kCycleSeconds, 1).index,
      Glitter::moon(heavens.sun.at.x,
                    shining(heavens.sun) * mix(1, 0.3F, smoothstep(10, 40, heavens.sun.altitude))),
      Glitter::moon(heavens.moon.at.x,
                    heavens.illumination * shining(heavens.moon) * (1 - land.light.daylight)),
      Glitter::portal(land.rift.pace().heat())};
  plan.portal.amplitude *=
      scene.rift.visible ? min(1.0F, chop) * (1 - 0.6F * land.light.daylight) : 0;
  return plan;
}

}  // namespace

Stage mirrored_stage(const Stage& stage) {
  const Grid& grid = stage.grid;
  const ReflectionMap map = reflection_map(grid);
  const auto mirrored = [&](const CellRect& cells) {
    const Box water = grid.box(cells);
    return Box{water.left - kMostSideways,
               map.source_height(water.bottom - kWaterline + kMostDeeper),
               water.right + kMostSideways,
               map.source_height(max(water.top - kWaterline - kMostDeeper, 0.0F))};
  };
  Stage source = stage;
  source.area = below_waterline(stage);
  if (source.area.empty()) return source;

  const Box whole = mirrored(grid.view & grid.rows(kWaterline, 2 * Grid::kReach));
  const float affordable = 3 * to_float(grid.view.width()) * to_float(grid.view.height()) + 1e5F;
  source.grid.step = max(grid.step, sqrt(whole.width() * whole.height() / affordable));
  source.area = source.grid.cells(mirrored(source.area)).grown(3);
  source.area = above_waterline(source);
  return source;
}

Painter prepare_surface(const Stage& stage, const Landscape& land,
                        std::shared_ptr<const Canvas> backdrop) {
  const CellRect area = below_waterline(stage);
  if (area.empty()) return {};
  const Plan plan = make_plan(stage, land, *backdrop);
  const auto paint = [plan, area, backdrop = std::move(backdrop),
                      time = stage.motion.time()](Tile& tile) {
    with_drift<2>(time, {0.05F, 0.3F}, plan.seed, [&](const auto& waves) {
      shade_runs(tile, area,
                 [plan, waves, table = mirror_table().data()](auto lanes, const Run& run,
                                                              Run::Values<int>& inks) TARN_KERNEL {
                   Sightings samples;
                   lanes(run.count,
                         [&](int i) TARN_KERNEL { aim(plan, waves, run[i], samples, i); });
                   fetch(*plan.backdrop, table, samples, run.count);
                   lanes(run.count,
                         [&](int i) TARN_KERNEL { inks[i] = water_ink(plan, run[i], samples, i); });
                 });
    });
  };
  return {area, paint, [](const CellRect&) { return true; }};
}

}  // namespace tarn
