#pragma once

#include <cstdint>

#include "image/bytes.hpp"

namespace tarn {

/// How hard an encoder works. It never changes a pixel.
enum class Compression : std::uint8_t { fast, standard, best };

/// `data` as a zlib stream, which is what IDAT and fdAT chunks hold.
Bytes zlib_compress(ByteView data, Compression compression);

}  // namespace tarn
