#include "support/pictures.hpp"

#include <random>

namespace tarn::test {

Frame noise_frame(PixelRect pixels, int cell, int colours) {
  Frame frame;
  frame.pixels = pixels;
  frame.cell = cell;
  const CellRect area{pixels.left / cell, pixels.top / cell, (pixels.right - 1) / cell + 1,
                      (pixels.bottom - 1) / cell + 1};
  frame.cells = Canvas(area);
  for (int ink = 0; ink < colours; ++ink) {
    const auto byte = [ink](int step) { return static_cast<std::uint8_t>(ink * step + 9); };
    frame.colours.push_back({byte(1), byte(7), byte(91)});
  }
  std::minstd_rand random(1);
  for (int row = area.top; row < area.bottom; ++row) {
    for (int column = area.left; column < area.right; ++column) {
      const int dither = row / 9 + static_cast<int>((row + column) % 4 == 0);
      const int kinds[] = {static_cast<int>(random() % 4096), row / 5, dither, dither};
      *frame.cells.at(column, row) =
          static_cast<Ink>(kinds[(column / 37 + row / 23) % 4] % colours);
    }
  }
  return frame;
}

Image pixels_of(const Frame& frame) {
  Image image = Image::filled(frame.pixels.width(), frame.pixels.height(), {});
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Ink ink = frame.ink_at(x, y);
      if (ink != 0 || !frame.transparent) image.at(x, y) = opaque(frame.colours[ink]);
    }
  }
  return image;
}

}  // namespace tarn::test
