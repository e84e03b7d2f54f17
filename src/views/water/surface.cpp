#include "views/water/surface.hpp"

#include "views/backdrop/backdrop.hpp"
#include "views/water/depths.hpp"
#include "views/water/scum.hpp"
#include "world/drift.hpp"
#include "world/reflection.hpp"
#include "world/water_surface.hpp"

namespace tarn {
namespace {

using namespace inks;

/// The farthest that waves move a sample of the backdrop, in scene units.
constexpr float kMostSideways = 64;
constexpr float kMostDeeper = 40;

/// The water's steepness to the eye at which the dim mirror takes over, and then the body.
constexpr float kDimAt = 0.5F;
constexpr float kBodyAt = 1.65F;
/// Flatter than this, only the faces of waves show the body, and not the bed.
constexpr float kBedShowsAt = 0.45F;

ReflectionMap reflection_map(const Grid& grid) {
  return ReflectionMap(grid.box(grid.view).bottom - kWaterline);
}

struct Plan {
  ReflectionMap map;
  Grid source;
  const Canvas* backdrop;
  WaterSurface surface;
  Depths depths;
  Scum scum;
  float chop;
  float swell;  ///< The lean that a slope of 1 makes.
  float warp;   ///< Scales how far the reflection is moved.
  float blur;
  float boldness;  ///< Added to the steepness.
  Seed seed;
  std::uint32_t band_beat;
  Beat sparkle;
  std::uint32_t next_sparkle;
  Glitter sun;
  Glitter moon;
  Glitter portal;
};

/// What each cell mirrors, and its neighbours in the backdrop.
struct Sightings {
  Run::Values<int> column;
  Run::Values<int> row;
  Run::Values<std::int32_t> here{};
  Run::Values<std::int32_t> beside{};
  Run::Values<std::int32_t> above{};
  Run::Values<std::int32_t> aside{};
};

/// Ripples are long and flat by the far bank and open out toward the viewer.
template <class Lanes, class Ripples>
TARN_INLINE void stir_up(const Plan& plan, const Ripples& ripples, Lanes lanes, const Run& run,
                         Stir& stir) {
  const float y = run[0].y;
  const float depth = y - kWaterline;
  const float per_unit = 1 / (70.0F + 0.3F * min(depth, 620.0F));
  const float lane = 21.0F * log(1.0F + depth * (1.0F / 90)) + depth * 0.012F;
  const Vec2 cell = ground::cell_metres(y, run.grid.step);
  const Waves waves = plan.surface.waves().resolved(cell);
  const float swell = plan.swell;
  const float chop = plan.chop * (1 - plan.surface.map().share());
  lanes(run.count, [&](int i) TARN_KERNEL {
    const float ripple = ripples((run[i].x - kValleyX) * per_unit, lane) - 0.5F;
    const WavePoint wave = waves.at(ground::place({run[i].x, y}) + Vec2{0, 1.6F * chop * ripple});
    stir.ripple[i] = ripple;
    stir.lean[i] = chop * ripple - swell * wave.swell.y;
    stir.shear[i] = chop * ripple - swell * wave.swell.x;
    stir.crest[i] = wave.height;
  });
  if (plan.surface.map().share() == 0) return;
  // Its tiles are drawn out toward the viewer, or the nearest would be a few rows deep.
  constexpr float kDrawnOut = 0.4F;
  lanes(run.count, [&, map = plan.surface.map().resolved(cell * kDrawnOut)](int i) TARN_KERNEL {
    const Vec2 place = ground::place({run[i].x, y});
    const Vec2 slope = map.slope({place.x, kDrawnOut * place.y});
    stir.lean[i] -= 2.6F * slope.y;
    stir.shear[i] -= 3.0F * slope.x;
  });
}

TARN_INLINE void aim(const Plan& plan, const Cell& cell, const Stir& stir, Sightings& out, int i) {
  const float depth = cell.y - kWaterline;
  const float near = min(depth, 620.0F);
  const int band = band_offset(hash(floor_int(depth / kBandDepth), plan.band_beat, plan.seed));
  const float banded = plan.chop * kDab * to_float(band) * (0.2F + 0.0007F * near);
  // Blur scatters the samples, mostly up and down as on real water.
  const Vec2 smear = Vec2{bayer(cell.row, cell.column) - 0.5F, 2.2F * (cell.threshold - 0.5F)} *
                     (plan.blur * (8.0F + 0.07F * near));
  const float sideways = plan.warp * (banded + stir.shear[i] * (5.0F + 0.1F * near)) + smear.x;
  const float deeper = plan.warp * stir.lean[i] * 0.075F * near + smear.y;
  const Grid& source = plan.source;
  const float x = cell.x + clamp(sideways, -kMostSideways, kMostSideways);
  const float y =
      plan.map.source_height(max(depth + clamp(deeper, -kMostDeeper, kMostDeeper), 0.0F));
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
    out.aside[i] = table[ink[-stride - 3]].bits;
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

/// The nearer the water, the less it reflects.
TARN_INLINE float steepness(const Plan& plan, float depth) {
  return min(depth, 480.0F) * (1.0F / 400) * (1.0F + 0.5F * plan.boldness) - 0.2F +
         0.9F * plan.boldness;
}

TARN_INLINE int water_ink(const Plan& plan, const Cell& cell, const Stir& stir, const Sightings& in,
                          float body, int i) {
  const float depth = cell.y - kWaterline;
  const float wave = clamp(stir.lean[i], -0.6F, 0.6F);
  const Mirrored here{in.here[i]};
  const Mirrored beside{in.beside[i]};
  const Mirrored above{in.above[i]};
  // Sampling dither through the squash would make moire, so average it and dither again.
  const auto if_alike = [here](Mirrored other) TARN_KERNEL {
    return pick(other.mirror() == here.mirror(), other.tone(), here.tone());
  };
  const bool gate = here.mirror() >= static_cast<int>(Mirror::stone);
  const float tone = 0.25F * (here.tone() + if_alike(beside) + if_alike(above) +
                              pick(gate, here.tone(), if_alike({in.aside[i]})));

  const bool contour =
      both(here.mirror() != above.mirror(), max(here.mirror(), above.mirror()) < kContourPlanes);
  const float outline = pick(contour, 0.22F * smoothstep(260, 40, depth), 0.0F);
  const int stop = step(tone + 0.26F * wave - outline + 0.3F * (body - kDeepTone), here.stops(),
                        firm(cell.threshold, 0.35F));

  // A wave that faces the viewer reflects less, and the bed outshines the mirror in the shallows.
  // The gate holds its own longest.
  const float steep = steepness(plan, depth) - 2.1F * wave - 0.16F * (cell.threshold - 0.5F);
  const float shoal = 2.0F * plan.depths.clearness() * Depths::shoal(cell.x, cell.y);
  const bool into = steep + shoal + 1.2F * (body - kDeepTone) - pick(gate, 0.55F, 0.0F) > kBodyAt;
  const bool skyward = either(here.mirror() == static_cast<int>(Mirror::sky),
                              here.mirror() == static_cast<int>(Mirror::cloud));
  const float ghost = pick(skyward, 0.1F + 0.1F * tone, 0.1F * tone - 0.05F);
  const int within = kBody.ink(body + ghost + 0.35F * wave, firm(cell.threshold, 0.4F));

  const int first = pick(steep > kDimAt, kDimMirror.first, kMirror.first);
  const int mirrored = here.offset() + pick(here.mirror() == kMirrorCount, 0, first + stop);
  const int spark = glint(plan, cell, wave);
  return pick(spark != 0, spark, pick(into, within, mirrored));
}

template <class Lanes, class Ripples>
TARN_INLINE void paint_run(const Plan& plan, const Ripples& ripples, const Mirrored* table,
                           Lanes lanes, const Run& run, Run::Values<int>& inks) {
  Stir stir;
  stir_up(plan, ripples, lanes, run, stir);
  Sightings samples;
  lanes(run.count, [&](int i) TARN_KERNEL { aim(plan, run[i], stir, samples, i); });
  fetch(*plan.backdrop, table, samples, run.count);
  alignas(64) Stir::Floats body;
  if (steepness(plan, run[0].y - kWaterline) > kBedShowsAt) {
    plan.depths.shade(lanes, run, stir, body);
  } else {
    body.fill(kDeepTone);
  }
  lanes(run.count,
        [&](int i) TARN_KERNEL { inks[i] = water_ink(plan, run[i], stir, samples, body[i], i); });
  plan.scum.lay(lanes, run, stir, inks);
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
      WaterSurface(scene, stage.motion, stage.assets.normal_map),
      Depths(stage, land),
      Scum(scene, stage.motion, land.seed + 251),
      chop,
      mix(1.2F, 3.2F, linstep(0.2F, 0.8F, to_float(scene.water.wave_scale * scene.water.waves))),
      to_float(scene.water.reflection_scale),
      to_float(scene.water.mirror_blur),
      boldness(scene.water) + 4 * max(0.0F, 1 - gloss(scene.water)),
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
  // Still water's ripples creep toward the viewer; a current sweeps them along with it.
  const WaterSettings& water = stage.scene.water;
  const bool flows = water.flow != 0 || stage.scene.timeline.contains("water.flow");
  const Travel travel =
      flows ? stage.motion.travel("water.flow", water.flow, 0.1) : stage.motion.time();
  const Vec2 velocity = flows ? Vec2{0.37F, 0.12F} : Vec2{0.05F, 0.3F};
  const auto paint = [plan, area, backdrop = std::move(backdrop), travel, velocity](Tile& tile) {
    with_drift<2>(travel, velocity, plan.seed, [&](const auto& ripples) {
      shade_runs(tile, area,
                 [plan, ripples, table = mirror_table().data()](auto lanes, const Run& run,
                                                                Run::Values<int>& inks)
                     TARN_KERNEL { paint_run(plan, ripples, table, lanes, run, inks); });
    });
  };
  return {area, paint, [](const CellRect& cells) { return cells.top; }};
}

}  // namespace tarn
