#include "world/planet_weather.hpp"

namespace tarn {
namespace {

/// The drift of the weather in degrees a second: in a calm, and what a full wind adds.
constexpr double kCalmDrift = 0.1;
constexpr double kWindDrift = 1.5;
/// Fronts are this many times as long from east to west as from north to south.
constexpr float kZonalStretch = 2.0F;
constexpr Octaves kPuffs{8.5F, 4, 0.5F, 23, true};

}  // namespace

CloudDeck::CloudDeck(const Scene& scene, float cells_per_radius, Simd simd)
    : noise_(spread(scene.seed), cells_per_radius, simd),
      drift_(turning(scene, "weather.wind", scene.weather.wind, kCalmDrift, kWindDrift)) {
  const float cover = to_float(scene.weather.cover);
  clear_ = 0.56F - 1.1F * cover +
           1.2F * (square(linstep(0.15F, 0, cover)) - square(linstep(0.85F, 1, cover)));
  for (int i = 0; i < kCyclones; ++i) {
    const Dice dice = Dice{spread(scene.seed) + 20}.part(i);
    const float hemisphere = i % 2 == 0 ? 1.0F : -1.0F;
    const float longitude = 360 * (to_float(i) + dice(0)) / kCyclones;
    cyclones_[i] = {ground_direction(to_double(hemisphere * dice(1, 18, 54)), to_double(longitude)),
                    1 / square(dice(2, 0.34F, 0.52F)), hemisphere * dice(3, 0.6F, 1.05F)};
  }
}

/// Where the air over each point was before it drifted east.
Points CloudDeck::carried(const Points& ground, double degrees) const {
  Points air;
  air.count = ground.count;
  for_lanes(noise_.simd(), ground.count, [&, back = bearing_of(-degrees)](int i) TARN_KERNEL {
    air.set(i, eastward(ground[i], back));
  });
  return air;
}

/// Turns the points about each cyclone's eye, and returns the cloud that gathers there.
Samples CloudDeck::wind_up(Points& air) const {
  Samples gathered{};
  for (const Cyclone& cyclone : cyclones_) {
    for_lanes(noise_.simd(), air.count, [&, cyclone](int i) TARN_KERNEL {
      const Vec3 off = air[i] - cyclone.eye;
      const float far = dot(off, off) * cyclone.tightness;
      const float near = max(1 - far, 0.0F);
      const float turns = -cyclone.twist * square(near) / (1 + 5 * far);
      const Vec3 axial = cyclone.eye * dot(air[i], cyclone.eye);
      air.set(i, axial + (air[i] - axial) * cos_turns(turns) +
                     cross(cyclone.eye, air[i]) * sin_turns(turns));
      gathered[i] += 0.26F * square(square(near)) - linstep(0.012F, 0, far);
    });
  }
  return gathered;
}

/// Small cloud runs ahead of the fronts. In a loop two copies of it take turns: each steps back a
/// lap while it has no weight, at a moment that varies over the globe.
Samples CloudDeck::puffs(const Points& air) const {
  if (drift_.lap == 0) return noise_(carried(air, drift_.start + drift_.covered), kPuffs);
  const float phase = to_float(drift_.covered / drift_.lap);
  const float lap_turns = to_float(fract(drift_.lap / 360));
  Samples sum{};
  for (const int copy : {0, 1}) {
    const Points now = carried(air, drift_.start + drift_.covered + drift_.lap * copy / 2);
    Points stepped;
    stepped.count = air.count;
    Samples weights;
    for_lanes(noise_.simd(), air.count, [&, phase, lap_turns, copy](int i) TARN_KERNEL {
      const float age = phase + 0.5F * to_float(copy) + 1.3F * air.y[i] + 0.7F * air.x[i];
      const float back = floor(age) * lap_turns;
      stepped.set(i, eastward(now[i], {cos_turns(back), sin_turns(back)}));
      weights[i] = sin_turns(0.5F * fract(age));  // the squares add to 1, so contrast holds
    });
    Octaves own = kPuffs;
    own.seed += copy;
    const Samples values = noise_(stepped, own);
    for_lanes(noise_.simd(), air.count,
              [&](int i) TARN_KERNEL { sum[i] += weights[i] * values[i]; });
  }
  return sum;
}

Samples CloudDeck::density(const Points& ground) const {
  // Fronts cannot come round in a loop, so there they hold their place and the puffs stream on.
  Points air = carried(ground, drift_.start + (drift_.lap > 0 ? 0 : drift_.covered));
  const Samples small = puffs(air);
  Samples density = wind_up(air);
  for_lanes(noise_.simd(), air.count, [&](int i) TARN_KERNEL { air.y[i] *= kZonalStretch; });
  const Samples fronts = noise_(air, {1.25F, 3, 0.55F, 21});
  for_lanes(noise_.simd(), air.count, [&, clear = clear_](int i) TARN_KERNEL {
    density[i] += fronts[i] - 0.17F * small[i] - clear;
  });
  return density;
}

}  // namespace tarn
