// The two ranges: lit and shaded spurs, broken into crags, under snow and over haze.

#include "paint/brushwork.hpp"
#include "views/backdrop/face.hpp"

namespace tarn {
namespace {

using namespace inks;

/// Broken rock: folded noise whose creases run down the fall line.
struct Crags {
  float height;  ///< 1 on a rib, toward 0 in a gully.
  float facing;  ///< Positive toward the right.
  float fine;    ///< The smallest octave alone, from 0 to 1.
};

TARN_INLINE Crags crags(float origin, float y, float scale, Seed seed) {
  const auto octave = [=](float frequency, float shear, Seed own) TARN_KERNEL {
    const float v = y * scale * frequency;
    const Relief relief = noise_relief(origin * scale * frequency + shear * v, 0.5F * v, own);
    const float fold = 2.0F * relief.height - 1.0F;
    return Crags{1.0F - abs(fold), pick(fold > 0.0F, relief.slope_x, -relief.slope_x),
                 relief.height};
  };
  const Crags broad = octave(1.0F, 0.3F, seed);
  const Crags middle = octave(2.1F, -0.35F, seed + 1);
  const Crags fine = octave(4.7F, 0.2F, seed + 2);
  return {0.55F * broad.height + 0.3F * middle.height + 0.15F * fine.height,
          broad.facing + 0.7F * middle.facing + 0.45F * fine.facing, fine.fine};
}

/// What both ranges work out for a cell.
struct Slope {
  float depth;
  float light;  ///< From about -1 in shade to 1.
  float threshold;
  Crags rock;
  bool snowy;
  bool bare;  ///< Rock on a spur's crest.
};

TARN_INLINE Slope slope_at(const Face::Reader& face, const Cell& cell, float crag_scale,
                           float snowline, Seed seed) {
  const FacePoint point = face(cell);
  const Crags rock = crags(mix(cell.x, point.origin, 0.9F), cell.y, crag_scale, seed);
  const float phase = point.phase + 0.3F * (rock.height - 0.6F);
  const float flank = clamp(2.5F * Spurs::facing(phase), -1.0F, 1.0F);
  const float light = point.side * (0.56F * flank + 0.46F * clamp(1.4F * rock.facing, -1.0F, 1.0F) +
                                    0.3F * point.tilt);
  const float from_crest = Spurs::from_crest(phase);
  // Snow runs farther down the gullies than down the ribs.
  const float line = local_snowline(snowline, fbm<2>(0.012F * cell.x, 0.012F * cell.y, seed + 3),
                                    saturate(0.5F + light)) +
                     170.0F * (from_crest - 0.25F) - 190.0F * (rock.height - 0.62F);
  const float brush = stroke_hash(cell.y * (1.0F / 13), point.origin * (1.0F / 4.5F), seed);
  return {
      point.depth, light,         firm(mix(cell.threshold, brush, 0.6F), 0.75F),
      rock,        cell.y < line, both(on_bare_crest(point.depth, from_crest), rock.fine > 0.42F)};
}

Face range_face(const Stage& stage, const Landscape& land, const Range& range, const Spurs& spurs) {
  return {stage, land, spurs, [range](float x) TARN_KERNEL { return range.crest(x); },
          [range](float x) TARN_KERNEL { return mix(range.profile(x), range.massif(x), 0.7F); }};
}

}  // namespace

Painter prepare_far_ridge(const Stage& stage, const Landscape& land) {
  const Range& mid = land.terrain.mid;
  const auto foot = std::make_shared<const Columns>(
      stage.grid, stage.area, stage.simd,
      [mid](float x) TARN_KERNEL { return 0.5F * mid.massif(x) + 0.3F * mid.profile(x) + 135.0F; });
  const auto make_kernel = [foot, snowline = land.season.snowline + 30, seed = land.seed + 101,
                            haze_height = mix(118, 280, land.light.fog),
                            edge = stage.grid.step](const Face::Reader& face) {
    return [=, foot_at = foot->reader()](Cell cell) TARN_KERNEL {
      const Slope slope = slope_at(face, cell, 0.021F, snowline, seed);
      const bool ice = on_glacier(cell.x + 90.0F * (slope.rock.height - 0.6F),
                                  cell.y + 60.0F * (slope.rock.fine - 0.5F));
      const bool ribbed = slope.rock.height + 0.3F * slope.rock.fine > 1.0F;
      const bool snow = both(either(slope.snowy, ice), !either(slope.bare, ribbed));
      const float rim = pick(slope.depth < edge, 0.15F, 0.0F);
      const int clear = pick(snow, kFarSnow.ink(0.48F + 0.52F * slope.light + rim, slope.threshold),
                             kFarRock.ink(0.42F + 0.45F * slope.light + rim, slope.threshold));

      const float haze =
          smoothstep(haze_height, -10.0F,
                     foot_at[cell.column] - cell.y + 80.0F * (slope.rock.height - 0.6F)) *
          smoothstep(0.0F, 0.4F * haze_height, slope.depth + 22.0F);
      const int hazy = kDistance.ink(
          1.25F * haze - 0.42F + 0.3F * slope.light * (1.1F - haze) + pick(snow, 0.35F, 0.0F),
          slope.threshold);
      return pick(slope.depth < 0.0F, 0, pick(2.6F * haze - 0.6F > slope.threshold, hazy, clear));
    };
  };
  return face_painter(range_face(stage, land, land.terrain.far, land.terrain.far_spurs), stage,
                      make_kernel);
}

Painter prepare_mid_ridge(const Stage& stage, const Landscape& land) {
  const Season& season = land.season;
  const auto make_kernel = [snowline = mix(season.snowline, 1000, season.lying_snow),
                            seed = land.seed + 107,
                            edge = stage.grid.step](const Face::Reader& face) {
    return [=](Cell cell) TARN_KERNEL {
      const Slope slope = slope_at(face, cell, 0.015F, snowline, seed);
      const float rim = pick(slope.depth < edge, 0.2F, 0.0F);
      const float high = smoothstep(640, 360, cell.y);
      const bool rock = either(either(slope.bare, both(slope.snowy, rim > 0.0F)),
                               slope.rock.height + 0.2F * slope.rock.fine + 0.2F * high > 1.04F);
      const float mottle = 0.14F * (slope.rock.fine - 0.5F);
      const int ground = pick(
          slope.snowy, kHillSnow.ink(0.36F + 0.5F * slope.light, slope.threshold),
          kHill.ink(0.38F + 0.12F * high + 0.36F * slope.light + mottle + rim, slope.threshold));
      const int stone = kCrag.ink(0.4F + 0.5F * slope.light + mottle, slope.threshold);
      return pick(slope.depth < 0.0F, 0, pick(rock, stone, ground));
    };
  };
  return face_painter(range_face(stage, land, land.terrain.mid, land.terrain.mid_spurs), stage,
                      make_kernel);
}

}  // namespace tarn
