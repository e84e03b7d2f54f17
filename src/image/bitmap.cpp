#include "image/bitmap.hpp"

#include <algorithm>
#include <cstring>

#include "image/byte_lanes.hpp"

namespace tarn {
namespace {

constexpr std::uint16_t kOpaque = 0xffff;

/// The usual true colour. It reads past the last pixel, into the scanlines' slack.
template <int kChannels>
void expand_bytes(const std::uint8_t* in, std::span<Rgba16> out) {
  constexpr ShortLanes kAlpha = {0, 0, 0, kChannels == 3 ? -1 : 0};
  for (Rgba16& pixel : out) {
    const ShortLanes wide = load_doubled(in) | kAlpha;
    std::memcpy(pixel.data(), &wide, sizeof pixel);
    in += kChannels;
  }
}

/// Any grey or true-colour pixel.
Rgba16 expand_samples(const PixelCoding& coding, ByteView row, std::size_t x) {
  const int channels = coding.channels();
  const auto sample = [&](int channel) {
    return coding.widen(sample_at(row, x * channels + channel, coding.depth));
  };
  const std::uint16_t alpha = channels % 2 == 0 ? sample(channels - 1) : kOpaque;
  if (channels < 3) return {sample(0), sample(0), sample(0), alpha};
  return {sample(0), sample(1), sample(2), alpha};
}

}  // namespace

int PixelCoding::channels() const {
  constexpr std::array kByType = {1, 0, 3, 1, 2, 0, 4};
  return kByType[static_cast<int>(type)];
}

void Bitmap::expand_row(int y, Rgba16* out) const {
  const ByteView in = row(y);
  const std::span pixels(out, width);
  const int depth = coding.depth;
  if (coding.type == PngColourType::indexed && depth == 8) {
    std::ranges::transform(in, out, [this](int index) { return coding.palette[index]; });
  } else if (coding.type == PngColourType::indexed) {
    for (int x = 0; x < width; ++x) out[x] = coding.palette[sample_at(in, x, depth)];
  } else if (depth == 8 && coding.channels() >= 3) {
    (coding.channels() == 3 ? expand_bytes<3> : expand_bytes<4>)(in.data(), pixels);
  } else {
    for (int x = 0; x < width; ++x) out[x] = expand_samples(coding, in, x);
  }
  if (!coding.clear_colour) return;
  for (Rgba16& pixel : pixels) {
    if (pixel == *coding.clear_colour) pixel[3] = 0;
  }
}

Image to_image(const Bitmap& bitmap) {
  const auto high = [](std::uint16_t sample) { return static_cast<std::uint8_t>(sample >> 8); };
  Image image = Image::filled(bitmap.width, bitmap.height, {});
  std::vector<Rgba16> row(bitmap.width);
  for (int y = 0; y < image.height; ++y) {
    bitmap.expand_row(y, row.data());
    for (int x = 0; x < image.width; ++x) {
      const auto [r, g, b, a] = row[x];
      image.at(x, y) = {high(r), high(g), high(b), high(a)};
    }
  }
  return image;
}

Texture to_texture(const Bitmap& bitmap, int channels) {
  constexpr float kFull = 65535;
  Texture texture{bitmap.width, bitmap.height, channels, {}};
  texture.samples.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height * channels);
  float* out = texture.samples.data();
  std::vector<Rgba16> row(bitmap.width);
  for (int y = 0; y < bitmap.height; ++y) {
    bitmap.expand_row(y, row.data());
    for (const Rgba16& pixel : row) {
      if (channels == 1) {
        *out++ = to_float(pixel[0] + pixel[1] + pixel[2]) / (3 * kFull);
      } else {
        for (int i = 0; i < channels; ++i) *out++ = to_float(pixel[i]) / kFull;
      }
    }
  }
  return texture;
}

}  // namespace tarn
