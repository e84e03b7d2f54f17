#pragma once

// Hashes and value noise. Coordinates must stay below 2^31 in every octave.

#include <cstdint>

#include "math/lanes.hpp"

namespace tarn {

using Seed = std::uint32_t;

namespace detail {
inline constexpr std::uint32_t kHashX = 374761393U;
inline constexpr std::uint32_t kHashY = 668265263U;
inline constexpr std::uint32_t kHashSeed = 144269504U;

TARN_INLINE constexpr std::uint32_t scramble(std::uint32_t h) {
  h = (h ^ (h >> 13)) * 1274126177U;
  return h ^ (h >> 16);
}
}  // namespace detail

/// The top 24 bits as a number in [0, 1).
TARN_INLINE constexpr float to_unit(std::uint32_t bits) {
  return to_float(static_cast<int>(bits >> 8)) * (1.0F / 16777216.0F);
}

TARN_INLINE constexpr std::uint32_t hash_bits(std::uint32_t x, std::uint32_t y, Seed seed) {
  return detail::scramble(x * detail::kHashX + y * detail::kHashY + seed * detail::kHashSeed);
}

TARN_INLINE constexpr float hash(std::uint32_t x, std::uint32_t y, Seed seed) {
  return to_unit(hash_bits(x, y, seed));
}

/// A height and its derivatives.
struct Relief {
  float height;
  float slope_x;
  float slope_y;
};

/// Value noise and its slope, on a lattice moved by whole steps.
TARN_INLINE constexpr Relief noise_relief(float x, float y, Seed seed, std::uint32_t steps_x = 0,
                                          std::uint32_t steps_y = 0) {
  using namespace detail;
  const int column = floor_int(x);
  const int row = floor_int(y);
  const float u = x - to_float(column);
  const float v = y - to_float(row);
  const std::uint32_t corner =
      (column + steps_x) * kHashX + (row + steps_y) * kHashY + seed * kHashSeed;
  const float a = to_unit(scramble(corner));
  const float b = to_unit(scramble(corner + kHashX));
  const float c = to_unit(scramble(corner + kHashY));
  const float d = to_unit(scramble(corner + kHashX + kHashY));
  const float upper = mix(a, b, ease(u));
  const float lower = mix(c, d, ease(u));
  return {mix(upper, lower, ease(v)), 6.0F * u * (1.0F - u) * mix(b - a, d - c, ease(v)),
          6.0F * v * (1.0F - v) * (lower - upper)};
}

/// Value noise in [0, 1).
TARN_INLINE constexpr float noise(float x, float y, Seed seed, std::uint32_t steps_x = 0,
                                  std::uint32_t steps_y = 0) {
  return noise_relief(x, y, seed, steps_x, steps_y).height;
}

inline constexpr float kLacunarity = 2.03F;
inline constexpr Seed kOctaveSeedStep = 17;

/// The sum of `octave(index, frequency)` with weights 2^-(i+1), over the sum of the weights.
/// It recurses at compile time, since a loop inside a kernel would stop it vectorising.
template <int kOctaves, int kIndex = 0, class Octave>
TARN_INLINE constexpr float sum_octaves(const Octave& octave, float frequency = 1.0F) {
  constexpr float kWeight = to_float(1 << (kOctaves - 1 - kIndex)) / to_float((1 << kOctaves) - 1);
  const float term = kWeight * octave(kIndex, frequency);
  if constexpr (kIndex + 1 == kOctaves) {
    return term;
  } else {
    return term + sum_octaves<kOctaves, kIndex + 1>(octave, frequency * kLacunarity);
  }
}

template <int kOctaves = 3>
TARN_INLINE constexpr float fbm(float x, float y, Seed seed) {
  return sum_octaves<kOctaves>([=](int index, float frequency) TARN_KERNEL {
    return noise(x * frequency, y * frequency, seed + kOctaveSeedStep * index);
  });
}

/// Fbm folded about its middle: sharp crests at 1, round hollows toward 0.
template <int kOctaves = 3>
TARN_INLINE constexpr float ridged(float x, float y, Seed seed) {
  return sum_octaves<kOctaves>([=](int index, float frequency) TARN_KERNEL {
    const float value = noise(x * frequency, y * frequency, seed + kOctaveSeedStep * index);
    return 1.0F - abs(2.0F * value - 1.0F);
  });
}

/// Fbm, warped twice by itself.
TARN_INLINE constexpr float nebula(float x, float y, Seed seed = 0) {
  const float q = fbm(x, y, seed + 211);
  const float r = fbm(x + 4.0F * q, y + 4.0F * q, seed + 223);
  return fbm(x + 3.5F * r, y + 3.5F * r, seed + 227);
}

/// The mulberry32 stream. Draw one number a statement: compilers order arguments differently.
class Random {
 public:
  explicit constexpr Random(Seed seed) : state_(seed) {}

  constexpr std::uint32_t bits() {
    state_ += 0x6d2b79f5U;
    std::uint32_t t = (state_ ^ (state_ >> 15)) * (state_ | 1U);
    t ^= t + (t ^ (t >> 7)) * (t | 61U);
    return t ^ (t >> 14);
  }
  constexpr float unit() { return to_unit(bits()); }
  constexpr float between(float low, float high) { return mix(low, high, unit()); }

 private:
  std::uint32_t state_;
};

/// Any number of independent draws from one seed, by index, so that their order cannot matter.
struct Dice {
  Seed seed = 0;

  TARN_INLINE constexpr float operator()(int draw) const { return hash(seed, draw, 1); }
  TARN_INLINE constexpr float operator()(int draw, float low, float high) const {
    return mix(low, high, (*this)(draw));
  }
  /// The dice of the `index`th part of whatever these belong to.
  TARN_INLINE constexpr Dice part(std::uint32_t index) const { return {hash_bits(seed, index, 2)}; }
};

/// What a scene's seed adds to every noise seed: nothing for 0, and far apart for neighbours.
constexpr Seed spread(Seed scene_seed) { return hash_bits(scene_seed, 0, 0); }

}  // namespace tarn
