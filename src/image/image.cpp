#include "image/image.hpp"

#include <algorithm>
#include <cstring>

namespace tarn {
namespace {

template <int kChannels>
void pack_pixels(const Frame& frame, std::uint8_t* out) {
  const auto colours = ink_colours(frame);
  std::vector<Ink> inks(frame.pixels.width());
  const std::size_t stride = inks.size() * kChannels;
  for (int y = 0; y < frame.pixels.height(); ++y, out += stride) {
    if (repeats_row(frame, y)) {
      std::memcpy(out, out - stride, stride);
      continue;
    }
    ink_row(frame, y, inks.data());
    std::uint8_t* pixel = out;
    for (const Ink ink : inks) {
      std::memcpy(pixel, &colours[ink], kChannels);
      pixel += kChannels;
    }
  }
}

}  // namespace

Image Image::filled(int width, int height, Rgba colour) {
  check_image_size(width, height, "the image");
  return {width, height, std::vector<Rgba>(static_cast<std::size_t>(width) * height, colour)};
}

std::array<Rgba, 256> ink_colours(const Frame& frame) {
  std::array<Rgba, 256> colours{};
  std::transform(frame.colours.begin(), frame.colours.end(), colours.begin(), opaque);
  if (frame.transparent) colours[0] = {};
  return colours;
}

void ink_row(const Frame& frame, int y, Ink* out) {
  const int cell = frame.cell;
  const Ink* ink = frame.cells.at(frame.pixels.left / cell, (frame.pixels.top + y) / cell);
  Ink* const end = out + frame.pixels.width();
  if (cell == 1) {
    std::copy(ink, ink + (end - out), out);
    return;
  }
  out =
      std::fill_n(out, std::min<std::ptrdiff_t>(cell - frame.pixels.left % cell, end - out), *ink);
  // A whole word for each cell: the next cell overwrites what is too much.
  for (std::uint64_t word = 0; cell <= 8 && end - out >= 8; out += cell) {
    word = *++ink * 0x0101010101010101U;
    std::memcpy(out, &word, sizeof word);
  }
  while (out < end) out = std::fill_n(out, std::min<std::ptrdiff_t>(cell, end - out), *++ink);
}

Image to_image(const Frame& frame) {
  Image image = Image::filled(frame.pixels.width(), frame.pixels.height(), {});
  pack_pixels<4>(frame, reinterpret_cast<std::uint8_t*>(image.pixels.data()));
  return image;
}

std::vector<std::uint8_t> packed_pixels(const Frame& frame, int channels) {
  std::vector<std::uint8_t> bytes(frame.pixels.count() * channels);
  (channels == 3 ? pack_pixels<3> : pack_pixels<4>)(frame, bytes.data());
  return bytes;
}

}  // namespace tarn
