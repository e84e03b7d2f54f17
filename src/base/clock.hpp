#pragma once

#include <cstdint>

namespace tarn {

/// An instant (since the Unix epoch) or a span, in microseconds. Integers never drift.
using Micros = std::int64_t;

inline constexpr Micros kSecond = 1'000'000;
inline constexpr Micros kMinute = 60 * kSecond;
inline constexpr Micros kHour = 60 * kMinute;
inline constexpr Micros kDay = 24 * kHour;

constexpr double to_seconds(Micros span) { return static_cast<double>(span) / 1e6; }

constexpr Micros to_micros(double seconds) {
  return static_cast<Micros>(seconds * 1e6 + (seconds < 0 ? -0.5 : 0.5));
}

/// The remainder in [0, period), for negative instants too.
constexpr Micros wrap(Micros instant, Micros period) {
  const Micros rest = instant % period;
  return rest < 0 ? rest + period : rest;
}

}  // namespace tarn
