#pragma once

#include <string_view>
#include <vector>

#include "image/bytes.hpp"

namespace tarn {

struct PngChunk {
  std::string_view type;
  ByteView data;
};

/// The chunks of a PNG file, without decoding any. None unless the file is whole: each checksum is
/// right, and it ends with IEND.
std::vector<PngChunk> png_outline(ByteView png);

}  // namespace tarn
