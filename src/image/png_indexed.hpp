#pragma once

#include "image/deflate.hpp"
#include "raster/frame.hpp"

namespace tarn {

/// A whole palette PNG file, at the least bit depth that holds the frame's colours.
Bytes indexed_png(const Frame& frame, Compression compression, int threads);

}  // namespace tarn
