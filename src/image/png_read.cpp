#include "image/png_read.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "base/error.hpp"
#include "image/files.hpp"

namespace tarn {
namespace {

using Layout = Bitmap::Layout;

/// Bounds what compressed text and profiles may unpack to.
constexpr std::size_t kMaxChunkBytes = std::size_t{256} << 20;

Rgba16 widen(Rgba colour) {
  const auto wide = [](int sample) { return static_cast<std::uint16_t>(sample * 257); };
  return {wide(colour.r), wide(colour.g), wide(colour.b), wide(colour.a)};
}

/// Spreads a row of packed indices to a byte each, in place, from its end.
void unpack_bits(std::uint8_t* row, int width, int depth) {
  for (int x = width - 1; x >= 0; --x) {
    const int bit = x * depth;
    row[x] =
        static_cast<std::uint8_t>((row[bit / 8] >> (8 - depth - bit % 8)) & ((1 << depth) - 1));
  }
}

class Decoder {
 public:
  Decoder(ByteView png, std::string_view name) : name_(name) {
    if (!context_) throw std::bad_alloc();
    if (!is_png(png)) throw Error(fmt::format("{} is not a PNG file", name));
    check(spng_set_png_buffer(get(), png.data(), png.size()));
    check(spng_set_chunk_limits(get(), kMaxChunkBytes, kMaxChunkBytes));
    check(spng_get_ihdr(get(), &header_));
    check_image_size(header_.width, header_.height, name);
    // libspng lets a file end inside its last checksum.
    if (text_of(png).rfind("IEND\xae\x42\x60\x82") == std::string_view::npos) check(SPNG_EOF);
  }

  PixelRect extent() const {
    return {0, 0, static_cast<int>(header_.width), static_cast<int>(header_.height)};
  }

  Bitmap decode() {
    Bitmap bitmap;
    bitmap.width = extent().width();
    bitmap.height = extent().height();
    spng_trns transparency{};
    bitmap.layout = layout(present(spng_get_trns(get(), &transparency)));
    if (bitmap.layout == Layout::indexed) bitmap.palette = palette(transparency);
    read_pixels(bitmap);
    check(spng_decode_chunks(get()));  // only this reports a bad last CRC or a missing end
    bitmap.text = text();
    return bitmap;
  }

 private:
  spng_ctx* get() const { return context_.get(); }

  void check(int status) const {
    if (status == SPNG_OK) return;
    const bool cut = status == SPNG_IO_EOF || status == SPNG_EOF;
    throw Error(fmt::format("{} is a broken PNG file: {}", name_,
                            cut ? "it is cut short" : spng_strerror(status)));
  }

  bool present(int status) const {
    if (status != SPNG_ECHUNKAVAIL) check(status);
    return status == SPNG_OK;
  }

  Layout layout(bool has_transparent_colour) const {
    if (header_.color_type == SPNG_COLOR_TYPE_INDEXED) return Layout::indexed;
    if (header_.bit_depth == 16) return Layout::rgba16;
    const bool plain = header_.color_type == SPNG_COLOR_TYPE_TRUECOLOR && !has_transparent_colour;
    return plain ? Layout::rgb8 : Layout::rgba8;
  }

  /// An index past the end of the palette shows opaque black, as the standard advises.
  std::array<Rgba16, 256> palette(const spng_trns& transparency) const {
    spng_plte entries{};
    check(spng_get_plte(get(), &entries));
    std::array<Rgba16, 256> colours{};
    for (std::uint32_t i = 0; i < colours.size(); ++i) {
      const spng_plte_entry entry = i < entries.n_entries ? entries.entries[i] : spng_plte_entry{};
      const std::uint8_t alpha =
          i < transparency.n_type3_entries ? transparency.type3_alpha[i] : 255;
      colours[i] = widen({entry.red, entry.green, entry.blue, alpha});
    }
    return colours;
  }

  void read_pixels(Bitmap& bitmap) const {
    const std::size_t stride = bitmap.stride();
    const int format = bitmap.layout == Layout::rgba16  ? SPNG_FMT_RGBA16
                       : bitmap.layout == Layout::rgba8 ? SPNG_FMT_RGBA8
                                                        : SPNG_FMT_PNG;
    const bool packed = bitmap.layout == Layout::indexed && header_.bit_depth < 8;
    const std::size_t size = stride * bitmap.height;
    // Interlaced passes are OR-ed into packed rows, so those must start as zeros.
    bitmap.samples = packed ? std::make_unique<std::uint8_t[]>(size)
                            : std::make_unique_for_overwrite<std::uint8_t[]>(size);
    check(spng_decode_image(get(), nullptr, 0, format, SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE));
    for (spng_row_info row{}; spng_get_row_info(get(), &row) == SPNG_OK;) {
      const int status = spng_decode_row(get(), &bitmap.samples[row.row_num * stride], stride);
      if (status != SPNG_EOI) check(status);
    }
    for (int y = 0; packed && y < bitmap.height; ++y) {
      unpack_bits(&bitmap.samples[y * stride], bitmap.width, header_.bit_depth);
    }
  }

  PngText text() const {
    std::uint32_t count = 0;
    if (!present(spng_get_text(get(), nullptr, &count))) return {};
    std::vector<spng_text> chunks(count);
    check(spng_get_text(get(), chunks.data(), &count));
    PngText text;
    for (const spng_text& chunk : chunks) text.emplace(chunk.keyword, chunk.text);
    return text;
  }

  std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context_{spng_ctx_new(0), spng_ctx_free};
  std::string_view name_;
  spng_ihdr header_{};
};

}  // namespace

void Bitmap::expand_row(int y, Rgba16* out) const {
  const std::uint8_t* in = row(y).data();
  Rgba16* const end = out + width;
  switch (layout) {
    case Layout::indexed:
      for (; out < end; ++out, ++in) *out = palette[*in];
      break;
    case Layout::rgb8:
      for (; out < end; ++out, in += 3) *out = widen({in[0], in[1], in[2], 255});
      break;
    case Layout::rgba8:
      for (; out < end; ++out, in += 4) *out = widen({in[0], in[1], in[2], in[3]});
      break;
    case Layout::rgba16:
      std::memcpy(out, in, stride());
  }
}

bool is_png(ByteView bytes) { return text_of(bytes).starts_with("\x89PNG\r\n\x1a\n"); }

Bitmap decode_png(ByteView png, std::string_view name) { return Decoder(png, name).decode(); }

Bitmap read_png(const std::filesystem::path& path) {
  return decode_png(read_file(path), path.string());
}

PixelRect png_extent(ByteView png, std::string_view name) { return Decoder(png, name).extent(); }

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
