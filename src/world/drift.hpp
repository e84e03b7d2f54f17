#pragma once

// Fbm that drifts with a Travel, keeps its precision for ever, and closes a loop.

#include <array>

#include "world/motion.hpp"

namespace tarn {

/// A distance in one octave's lattice, as wrapping whole steps and a fraction.
struct LatticeShift {
  std::uint32_t steps_x = 0;
  std::uint32_t steps_y = 0;
  float x = 0;
  float y = 0;
};

/// `velocity` x `distance`, reduced in double.
inline LatticeShift lattice_shift(Vec2 velocity, double distance) {
  const double x = to_double(velocity.x) * distance;
  const double y = to_double(velocity.y) * distance;
  return {static_cast<std::uint32_t>(floor_long(x)), static_cast<std::uint32_t>(floor_long(y)),
          to_float(fract(x)), to_float(fract(y))};
}

template <int kOctaves>
class SteadyDrift {
 public:
  SteadyDrift(const Travel& travel, Vec2 velocity, Seed seed) : seed_(seed) {
    for (LatticeShift& shift : shifts_) {
      shift = lattice_shift(velocity, -travel.position());
      velocity = velocity * kLacunarity;
    }
  }

  /// Value noise of one octave, at that octave's own coordinates.
  TARN_INLINE float octave(int index, float x, float y, float /*stagger*/) const {
    const LatticeShift& shift = shifts_[index];
    return noise(x + shift.x, y + shift.y, seed_ + kOctaveSeedStep * index, shift.steps_x,
                 shift.steps_y);
  }

 private:
  std::array<LatticeShift, kOctaves> shifts_;
  Seed seed_;
};

/// Two copies drift forward at the true pace, half a lap apart. Each steps back a lap when it has
/// no weight, at a moment that varies over the picture. Octaves much wider than a lap share their
/// values between the copies, so large shapes hold while the detail streams through them.
template <int kOctaves>
class LoopingDrift {
 public:
  LoopingDrift(const Travel& travel, Vec2 velocity, Seed seed)
      : phase_(travel.phase(travel.lap())), seed_(seed) {
    const double covered = to_double(phase_) * travel.lap();
    for (Octave& octave : octaves_) {
      // The finest octave streams sooner, so that a short loop still shows which way things move.
      const float least_lap = &octave == &octaves_.back() ? 0.15F : 0.35F;
      const bool streams = length(velocity) * to_float(travel.lap()) > least_lap;
      octave = {lattice_shift(velocity, -covered),
                lattice_shift(velocity, -covered - travel.lap() / 2),
                lattice_shift(velocity, travel.lap()), streams ? 1 : 0};
      velocity = velocity * kLacunarity;
    }
  }

  TARN_INLINE float octave(int index, float x, float y, float stagger) const {
    const Octave& own = octaves_[index];
    const auto copy = [&](const LatticeShift& shift, float phase, Seed seed) TARN_KERNEL {
      const int laps = floor_int(phase);
      return noise(x + shift.x + to_float(laps) * own.lap.x,
                   y + shift.y + to_float(laps) * own.lap.y, seed + kOctaveSeedStep * index,
                   shift.steps_x + laps * own.lap.steps_x, shift.steps_y + laps * own.lap.steps_y);
    };
    const float phase = phase_ + stagger;
    const float weight = 1.0F - abs(2.0F * fract(phase) - 1.0F);
    const float blended = mix(copy(own.second, phase + 0.5F, seed_ + own.independent),
                              copy(own.first, phase, seed_), weight);
    // A blend of independent values is flatter than either; this gives the contrast back.
    const float variance = 1.0F - 2.0F * weight * (1.0F - weight) * to_float(own.independent);
    return 0.5F + (blended - 0.5F) / sqrt(variance);
  }

 private:
  struct Octave {
    LatticeShift first;
    LatticeShift second;
    LatticeShift lap;
    int independent = 0;
  };

  std::array<Octave, kOctaves> octaves_;
  float phase_;
  Seed seed_;
};

/// What a kernel captures: `field(x, y)` is the drifting fbm.
template <int kOctaves, template <int> class Lattice>
struct DriftField {
  Lattice<kOctaves> lattice;

  /// A second field on the same travel, without compiling a kernel for every pairing.
  template <int kOthers>
  static DriftField<kOthers, Lattice> like(const Travel& travel, Vec2 velocity, Seed seed) {
    return {{travel, velocity, seed}};
  }

  /// Sums `shape(index, value)` over the first `kCount` octaves, with fbm's weights.
  template <int kCount = kOctaves, class Shape>
  TARN_INLINE float shaped(float x, float y, const Shape& shape) const {
    const float stagger = 0.21F * x + 0.13F * y;
    return sum_octaves<kCount>([&](int index, float frequency) TARN_KERNEL {
      const float moment = abs(2.0F * fract(stagger) - 1.0F);
      return shape(index, lattice.octave(index, x * frequency, y * frequency, moment));
    });
  }

  TARN_INLINE float operator()(float x, float y) const {
    return shaped(x, y, [](int, float value) TARN_KERNEL { return value; });
  }
};

/// Calls `use(field)` with fbm that moves `velocity` noise units for each unit of travel. A loop
/// costs twice as much, so the two are compiled apart.
template <int kOctaves, class Use>
void with_drift(const Travel& travel, Vec2 velocity, Seed seed, const Use& use) {
  if (travel.lap() > 0) {
    use(DriftField<kOctaves, LoopingDrift>{{travel, velocity, seed}});
  } else {
    use(DriftField<kOctaves, SteadyDrift>{{travel, velocity, seed}});
  }
}

}  // namespace tarn
