#pragma once

#include "image/image.hpp"

namespace tarn::test {

/// A frame of repeatable noise in `colours` distinct colours, with flat and dithered stretches.
Frame noise_frame(PixelRect pixels, int cell, int colours);

/// What a frame shows, worked out pixel by pixel from the definition of `Frame`.
Image pixels_of(const Frame& frame);

}  // namespace tarn::test
