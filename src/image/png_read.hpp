#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "image/png_chunks.hpp"
#include "math/texture.hpp"

namespace tarn {

/// Four 16-bit samples with straight alpha. An 8-bit sample v is 257 v.
using Rgba16 = std::array<std::uint16_t, 4>;

/// A decoded PNG, in the narrowest layout that loses nothing. Transparency chunks are applied;
/// gamma and colour profiles are not.
struct Bitmap {
  /// Each value is the bytes in a pixel.
  enum class Layout : std::uint8_t { indexed = 1, rgb8 = 3, rgba8 = 4, rgba16 = 8 };

  int width = 0;
  int height = 0;
  Layout layout = Layout::rgba8;
  std::array<Rgba16, 256> palette{};
  std::unique_ptr<std::uint8_t[]> samples;
  PngText text;

  std::size_t stride() const { return static_cast<std::size_t>(width) * static_cast<int>(layout); }
  ByteView row(int y) const { return {samples.get() + y * stride(), stride()}; }

  /// Writes the `width` pixels of a row to `out`.
  void expand_row(int y, Rgba16* out) const;
};

/// Whether the bytes start with the PNG signature.
bool is_png(ByteView bytes);

/// Throws an `Error` that starts with `name` unless the file is valid and whole. A size past the
/// limits is refused before any pixel is allocated.
Bitmap decode_png(ByteView png, std::string_view name);
Bitmap read_png(const std::filesystem::path& path);

/// The size that the file's header states.
PixelRect png_extent(ByteView png, std::string_view name);

/// Keeps the high byte of 16-bit samples.
Image to_image(const Bitmap& bitmap);

/// 1 channel is the mean of red, green and blue; 3 are RGB; 4 are RGBA. Samples are only scaled.
Texture to_texture(const Bitmap& bitmap, int channels);

}  // namespace tarn
