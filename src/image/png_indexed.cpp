#include "image/png_indexed.hpp"

#include <algorithm>

#include "image/png_chunks.hpp"

namespace tarn {
namespace {

int least_bit_depth(std::size_t colours) {
  int depth = 1;
  while ((std::size_t{1} << depth) < colours) depth *= 2;
  return depth;
}

/// Packs inks into the zeroed bytes at `out`, the leftmost in the highest bits.
void pack_bits(std::span<const Ink> inks, int depth, std::uint8_t* out) {
  for (std::size_t x = 0, bit = 0; x < inks.size(); ++x, bit += depth) {
    out[bit / 8] |= static_cast<std::uint8_t>(inks[x] << (8 - depth - bit % 8));
  }
}

/// A repeated row is all zeros under the Up filter. Indices have no order, so no filter helps
/// others.
Bytes scanlines(const Frame& frame, int depth) {
  std::vector<Ink> inks(frame.pixels.width());
  const std::size_t stride = 1 + (inks.size() * depth + 7) / 8;
  Bytes lines(stride * frame.pixels.height());
  for (int y = 0; y < frame.pixels.height(); ++y) {
    std::uint8_t* line = &lines[y * stride];
    if (repeats_row(frame, y)) {
      line[0] = kFilterUp;
    } else if (depth == 8) {
      ink_row(frame, y, line + 1);
    } else {
      ink_row(frame, y, inks.data());
      pack_bits(inks, depth, line + 1);
    }
  }
  return lines;
}

}  // namespace

Bytes indexed_png(const Frame& frame, Compression compression, int /*threads*/) {
  const int depth = least_bit_depth(frame.colours.size());
  Bytes png = begin_png(frame.pixels.width(), frame.pixels.height(), depth, PngColourType::indexed);
  const auto colours = ink_colours(frame);
  append_palette(png, std::span(colours).first(frame.colours.size()));
  append_chunk(png, "IDAT", zlib_compress(scanlines(frame, depth), compression));
  append_chunk(png, "IEND", {});
  return png;
}

}  // namespace tarn
