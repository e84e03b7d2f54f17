#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "base/clock.hpp"
#include "math/colour.hpp"

namespace tarn {

/// Numbers and colours ease from key to key; names and switches change at their key.
struct Key {
  using Held = std::variant<double, Colour, bool, std::string>;

  Micros at = 0;
  Held value;
};

/// The keys of one field: at least one, in order of time.
using Track = std::vector<Key>;

/// Tracks by the path of their field, such as "weather.wind".
using Timeline = std::map<std::string, Track, std::less<>>;

/// What the track holds at `at`. Outside a loop, the first and last keys hold for ever.
/// `loop` is as for `integral`.
Key::Held value_at(const Track& track, Micros at, Micros loop);

/// The integral of a numeric track from 0 to `at`, in closed form, in units x seconds.
/// `loop` is the duration after which the track wraps from its last key to its first, or 0.
double integral(const Track& track, Micros at, Micros loop);

}  // namespace tarn
