#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tarn {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline void append(Bytes& out, ByteView more) { out.insert(out.end(), more.begin(), more.end()); }

/// Appends the low `count` bytes of `value`, the most significant first.
inline void append_big_endian(Bytes& out, std::uint32_t value, int count = 4) {
  for (int byte = count - 1; byte >= 0; --byte) {
    out.push_back(static_cast<std::uint8_t>(value >> (8 * byte)));
  }
}

/// The number that the first `count` bytes spell, the most significant first.
inline std::uint32_t big_endian(ByteView bytes, int count = 4) {
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes.first(count)) value = value << 8 | byte;
  return value;
}

}  // namespace tarn
