#include "world/planet_noise.hpp"

#include "world/planet.hpp"

namespace tarn {
namespace {

constexpr std::uint32_t kHashZ = 2246822519U;
/// An octave is gone when one unit of its lattice spans this many cells.
constexpr float kLeastCells = 2.4F;
constexpr float kOctaveRatio = 2.1F;
constexpr float kRidgedMean = 0.55F;
/// Turns each octave's lattice against the last, so that their axes never line up.
constexpr Rotation kOctaveTurn{{0.0F, 0.8F, 0.6F}, {-0.8F, 0.36F, -0.48F}, {-0.6F, -0.48F, 0.64F}};

/// What one corner of a simplex adds at offset `to`. Three slices of its hash are its gradient.
TARN_INLINE float corner(Vec3 to, std::uint32_t key) {
  const std::uint32_t bits = detail::scramble(key);
  const auto slice = [bits](int shift)
                         TARN_KERNEL { return to_float(static_cast<int>(bits << shift)); };
  const float reach = max(0.5F - dot(to, to), 0.0F);
  return reach * reach * reach * dot(to, {slice(0), slice(11), slice(22)});
}

TARN_INLINE float simplex(Vec3 point, std::uint32_t key) {
  using detail::kHashX;
  using detail::kHashY;
  constexpr float kUnskew = 1.0F / 6;
  constexpr float kScale = 38.0F / 2147483648.0F;
  const float skew = (point.x + point.y + point.z) * (1.0F / 3);
  const int i = floor_int(point.x + skew);
  const int j = floor_int(point.y + skew);
  const int k = floor_int(point.z + skew);
  const float back = to_float(i + j + k) * kUnskew;
  const Vec3 to{point.x - to_float(i) + back, point.y - to_float(j) + back,
                point.z - to_float(k) + back};
  const std::uint32_t origin = key + i * kHashX + j * kHashY + k * kHashZ;
  const auto from = [&](bool x, bool y, bool z, float steps) TARN_KERNEL {
    const float near = steps * kUnskew;
    const Vec3 shift{pick(x, near - 1, near), pick(y, near - 1, near), pick(z, near - 1, near)};
    return corner(to + shift, origin + pick(x, static_cast<int>(kHashX), 0) +
                                  pick(y, static_cast<int>(kHashY), 0) +
                                  pick(z, static_cast<int>(kHashZ), 0));
  };
  // The simplex runs from the origin along the axes, in the order of the offset's sizes.
  const bool xy = to.x >= to.y;
  const bool yz = to.y >= to.z;
  const bool xz = to.x >= to.z;
  const bool yx = to.x < to.y;
  const bool zy = to.y < to.z;
  const bool zx = to.x < to.z;
  return kScale *
         (corner(to, origin) + from(both(xy, xz), both(yx, yz), both(zx, zy), 1) +
          from(either(xy, xz), either(yx, yz), either(zx, zy), 2) + from(true, true, true, 3));
}

}  // namespace

SphereNoise::SphereNoise(Seed seed, float cells_per_radius, Simd simd)
    : seed_(seed), finest_(max(cells_per_radius / kLeastCells, 8.0F)), simd_(simd) {}

Samples SphereNoise::operator()(const Points& points, const Octaves& octaves) const {
  Samples sum{};
  Rotation turn = kOctaveTurn;
  float frequency = octaves.frequency;
  float weight = 1;
  for (int octave = 0; octave < octaves.count && frequency < finest_; ++octave) {
    const std::uint32_t key = hash_bits(seed_, octaves.seed, octave);
    const Dice dice{key};
    const Vec3 offset{dice(0), dice(1), dice(2)};
    const Rotation lattice{turn.x * frequency, turn.y * frequency, turn.z * frequency};
    const float faded = weight * linstep(finest_, 0.6F * finest_, frequency);
    const int ridged = octaves.ridged ? 1 : 0;
    for_lanes(simd_, points.count, [=, &points, &sum](int i) TARN_KERNEL {
      const float value = simplex(lattice(points[i]) + offset, key);
      sum[i] += faded * pick(ridged != 0, 1.0F - kRidgedMean - 2.0F * abs(value), value);
    });
    turn = {kOctaveTurn(turn.x), kOctaveTurn(turn.y), kOctaveTurn(turn.z)};
    frequency *= kOctaveRatio;
    weight *= octaves.gain;
  }
  return sum;
}

Points SphereNoise::warped(const Points& points, float frequency, float reach, Seed seed) const {
  const Samples first = (*this)(points, {.frequency = frequency, .seed = seed});
  const Samples second = (*this)(points, {.frequency = frequency, .seed = seed + 1});
  Points moved;
  moved.count = points.count;
  for_lanes(simd_, points.count, [&, reach](int i) TARN_KERNEL {
    moved.set(i, points[i] + Vec3{first[i], second[i], 0.7F * (first[i] - second[i])} * reach);
  });
  return moved;
}

}  // namespace tarn
