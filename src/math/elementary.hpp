#pragma once

// Elementary functions from plain arithmetic. The C library picks its code by processor, so its
// last bits differ between machines; these do not.

#include "math/lanes.hpp"

namespace tarn {

inline constexpr float kPi = 3.14159265358979F;
inline constexpr float kTau = 2.0F * kPi;
inline constexpr float kDegree = kPi / 180.0F;

/// sin(2 pi turns), for |turns| < 2^22. Error below 1e-6.
TARN_INLINE constexpr float sin_turns(float turns) {
  constexpr float kRounder = 12582912.0F;  // adding 1.5 * 2^23 drops the fraction
  const float near = turns - ((turns + kRounder) - kRounder);
  const float x = kTau * max(min(near, 0.5F - near), -0.5F - near);
  const float s = x * x;
  const float tail = 1.0F / 5040 - s * (1.0F / 362880 - s * (1.0F / 39916800.0F));
  return x * (1.0F - s * (1.0F / 6 - s * (1.0F / 120 - s * tail)));
}
TARN_INLINE constexpr float cos_turns(float turns) { return sin_turns(turns + 0.25F); }

/// Error below 1e-6 + 2e-7 |radians|.
TARN_INLINE constexpr float sin(float radians) { return sin_turns(radians * (1.0F / kTau)); }
TARN_INLINE constexpr float cos(float radians) { return cos_turns(radians * (1.0F / kTau)); }
TARN_INLINE constexpr float tan(float radians) { return sin(radians) / cos(radians); }

/// 2^x, with x held to [-100, 100]. Relative error below 1e-6.
TARN_INLINE constexpr float exp2(float x) {
  const float held = clamp(x, -100.0F, 100.0F);
  const int whole = round_int(held);
  const float f = (held - to_float(whole)) * 0.693147181F;
  const float tail = 1.0F / 24 + f * (1.0F / 120 + f * (1.0F / 720));
  return (1.0F + f * (1.0F + f * (0.5F + f * (1.0F / 6 + f * tail)))) *
         from_bits((whole + 127) << 23);
}
TARN_INLINE constexpr float exp(float x) { return exp2(x * 1.44269504F); }

/// ln x, with x held above 1e-30. Error below 1e-6 max(1, |ln x|).
TARN_INLINE constexpr float log(float x) {
  constexpr std::int32_t kHalfRootTwo = 0x3f3504f3;
  const std::int32_t bits = bits_of(max(x, 1e-30F));
  const std::int32_t exponent = (bits - kHalfRootTwo) >> 23;
  const float mantissa = from_bits(bits - exponent * (1 << 23));
  const float z = (mantissa - 1.0F) / (mantissa + 1.0F);  // ln m = 2 artanh z
  const float s = z * z;
  return 2.0F * z * (1.0F + s * (1.0F / 3 + s * (1.0F / 5 + s * (1.0F / 7)))) +
         to_float(exponent) * 0.693147181F;
}

/// For base >= 0.
TARN_INLINE constexpr float pow(float base, float power) { return exp(power * log(base)); }

TARN_INLINE constexpr float tanh(float x) { return 1.0F - 2.0F / (exp(2.0F * x) + 1.0F); }

/// The angle of (x, y) in [-pi, pi]; 0 at the origin. Error below 1e-6.
TARN_INLINE constexpr float atan2(float y, float x) {
  const float low = min(abs(x), abs(y));
  const float high = max(max(abs(x), abs(y)), 1e-30F);
  // Past tan(pi/8), measure from the diagonal, so that the series needs few terms.
  const bool steep = low > 0.41421356F * high;
  const float z = pick(steep, low - high, low) / pick(steep, low + high, high);
  const float s = z * z;
  const float tail = 1.0F / 7 - s * (1.0F / 9 - s * (1.0F / 11 - s * (1.0F / 13)));
  const float octant =
      z * (1.0F - s * (1.0F / 3 - s * (0.2F - s * tail))) + pick(steep, 0.25F * kPi, 0.0F);
  const float quadrant = pick(abs(y) > abs(x), 0.5F * kPi - octant, octant);
  const float half = pick(x < 0.0F, kPi - quadrant, quadrant);
  return pick(y < 0.0F, -half, half);
}

TARN_INLINE float asin(float x) { return atan2(x, sqrt(max(0.0F, (1.0F - x) * (1.0F + x)))); }
TARN_INLINE float acos(float x) { return 0.5F * kPi - asin(x); }
TARN_INLINE float hypot(float x, float y) { return sqrt(x * x + y * y); }

/// exp(-x^2).
TARN_INLINE constexpr float gaussian(float x) { return exp(-min(x * x, 40.0F)); }

}  // namespace tarn
