#pragma once

// Branch-free building blocks for kernels. They use only + - * /, sqrt and integer operations,
// which IEEE 754 rounds alike on every processor.

#include <cstdint>

/// Marks a function that kernels call: Clang 14 will not vectorise across a call.
#define TARN_INLINE [[gnu::always_inline]] inline
/// The same for a lambda; it follows the parameter list.
#define TARN_KERNEL __attribute__((always_inline))

namespace tarn {

TARN_INLINE constexpr std::int32_t bits_of(float x) { return __builtin_bit_cast(std::int32_t, x); }
TARN_INLINE constexpr float from_bits(std::int32_t x) { return __builtin_bit_cast(float, x); }

/// `condition ? yes : no` as a mask, which the optimiser cannot turn back into a branch.
TARN_INLINE constexpr int pick(bool condition, int yes, int no) {
  const int mask = -static_cast<int>(condition);
  return (yes & mask) | (no & ~mask);
}
TARN_INLINE constexpr float pick(bool condition, float yes, float no) {
  return from_bits(pick(condition, bits_of(yes), bits_of(no)));
}

/// `&&` and `||` without their branch.
TARN_INLINE constexpr bool both(bool a, bool b) { return (int{a} & int{b}) != 0; }
TARN_INLINE constexpr bool either(bool a, bool b) { return (int{a} | int{b}) != 0; }

template <class T>
TARN_INLINE constexpr T min(T a, T b) {
  return a < b ? a : b;
}
template <class T>
TARN_INLINE constexpr T max(T a, T b) {
  return a > b ? a : b;
}
template <class T>
TARN_INLINE constexpr T clamp(T x, T low, T high) {
  return min(max(x, low), high);
}
template <class T>
TARN_INLINE constexpr T square(T x) {
  return x * x;
}

TARN_INLINE constexpr float to_float(int x) { return static_cast<float>(x); }
TARN_INLINE constexpr float to_float(double x) { return static_cast<float>(x); }
TARN_INLINE constexpr double to_double(float x) { return static_cast<double>(x); }

TARN_INLINE constexpr float abs(float x) { return from_bits(bits_of(x) & 0x7fffffff); }
TARN_INLINE constexpr double abs(double x) { return x < 0 ? -x : x; }
TARN_INLINE constexpr int abs(int x) { return x < 0 ? -x : x; }
TARN_INLINE float sqrt(float x) { return __builtin_sqrtf(x); }
TARN_INLINE double sqrt(double x) { return __builtin_sqrt(x); }
TARN_INLINE constexpr float saturate(float x) { return clamp(x, 0.0F, 1.0F); }
TARN_INLINE constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }

/// For |x| < 2^31.
TARN_INLINE constexpr int floor_int(float x) {
  const int whole = static_cast<int>(x);
  return whole - static_cast<int>(x < to_float(whole));
}
TARN_INLINE constexpr int ceil_int(float x) { return -floor_int(-x); }
TARN_INLINE constexpr int round_int(float x) { return floor_int(x + 0.5F); }
TARN_INLINE constexpr float floor(float x) { return to_float(floor_int(x)); }
TARN_INLINE constexpr float fract(float x) { return x - floor(x); }

/// How far x is past the nearest whole number, from -0.5 to 0.5.
TARN_INLINE constexpr float past_whole(float x) { return fract(x + 0.5F) - 0.5F; }

/// For |x| < 2^63.
constexpr std::int64_t floor_long(double x) {
  const auto whole = static_cast<std::int64_t>(x);
  return whole - static_cast<std::int64_t>(x < static_cast<double>(whole));
}
constexpr double fract(double x) { return x - static_cast<double>(floor_long(x)); }

/// t^2 (3 - 2t).
template <class T>
TARN_INLINE constexpr T ease(T t) {
  return t * t * (T{3} - T{2} * t);
}

/// 0 at `from`, 1 at `to`, level beyond them; `to` may be the lesser.
TARN_INLINE constexpr float linstep(float from, float to, float x) {
  return saturate((x - from) * (1.0F / (to - from)));
}
TARN_INLINE constexpr float smoothstep(float from, float to, float x) {
  return ease(linstep(from, to, x));
}

}  // namespace tarn
