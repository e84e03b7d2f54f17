#pragma once

// Eight bytes at a time as 16-bit numbers, in the compilers' own vector types. These shuffles
// become one instruction each on SSE2 and NEON; GCC 12 makes several of a plain conversion.

#include <bit>
#include <cstdint>
#include <cstring>

namespace tarn {

static_assert(std::endian::native == std::endian::little);

using ShortLanes [[gnu::vector_size(16)]] = std::int16_t;
using ByteLanes [[gnu::vector_size(16)]] = std::uint8_t;

/// Reads eight bytes, and puts each in both halves of its lane: 257 times its value.
inline ShortLanes load_doubled(const std::uint8_t* bytes) {
  using WordLanes [[gnu::vector_size(16)]] = std::uint64_t;
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  const auto low = std::bit_cast<ByteLanes>(WordLanes{word, 0});
  return std::bit_cast<ShortLanes>(
      __builtin_shufflevector(low, low, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7));
}

inline ShortLanes load_bytes(const std::uint8_t* bytes) { return load_doubled(bytes) & 0xff; }

/// Writes the low bytes of the first `kCount` lanes.
template <int kCount>
void store_bytes(ShortLanes lanes, std::uint8_t* out) {
  const auto both = std::bit_cast<ByteLanes>(lanes);
  const ByteLanes low = __builtin_shufflevector(both, both, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20,
                                                22, 24, 26, 28, 30);
  std::memcpy(out, &low, kCount);
}

}  // namespace tarn
