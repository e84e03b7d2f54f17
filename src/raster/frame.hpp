#pragma once

#include <vector>

#include "math/colour.hpp"
#include "raster/canvas.hpp"

namespace tarn {

/// A finished picture, still in cells. Pixel (x, y) of the uncropped frame shows cell
/// (x / cell, y / cell).
struct Frame {
  PixelRect pixels;  ///< What the file holds: the whole frame, or the crop.
  int cell = 1;
  Canvas cells;                ///< The cells that `pixels` touches.
  std::vector<Srgb> colours;   ///< By ink; at most 256.
  bool transparent = false;    ///< Ink 0 is see-through, as with `image.layers`.
  bool fixed_palette = false;  ///< `colours` is the user's list, and files keep its order.

  /// The ink of a pixel of the file, counted from the file's own corner.
  Ink ink_at(int x, int y) const {
    return *cells.at((pixels.left + x) / cell, (pixels.top + y) / cell);
  }
};

}  // namespace tarn
