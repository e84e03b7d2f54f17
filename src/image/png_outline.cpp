#include "image/png_outline.hpp"

#include <libdeflate.h>

#include "image/png_read.hpp"

namespace tarn {
namespace {

constexpr std::size_t kSignature = 8;
constexpr std::size_t kField = 4;  // length, type and checksum alike

std::uint32_t big_endian(ByteView bytes) {
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes.first(kField)) value = value << 8 | byte;
  return value;
}

}  // namespace

std::vector<PngChunk> png_outline(ByteView png) {
  if (!is_png(png)) return {};
  std::vector<PngChunk> chunks;
  for (ByteView rest = png.subspan(kSignature); rest.size() >= 3 * kField;) {
    const std::size_t length = big_endian(rest);
    if (length > rest.size() - 3 * kField) break;
    const ByteView body = rest.subspan(kField, kField + length);
    const std::uint32_t checksum = big_endian(rest.subspan(2 * kField + length));
    if (libdeflate_crc32(0, body.data(), body.size()) != checksum) break;
    chunks.push_back({text_of(body.first(kField)), body.subspan(kField)});
    rest = rest.subspan(3 * kField + length);
    if (rest.empty() && chunks.back().type == "IEND") return chunks;
  }
  return {};
}

}  // namespace tarn
