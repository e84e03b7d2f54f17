#include "raster/font.hpp"

#include <doctest/doctest.h>

#include <set>
#include <string>

using namespace tarn;

namespace {

std::string shape(char character) {
  std::string bits;
  for (int row = 0; row < kGlyphHeight; ++row) {
    for (int x = 0; x < kGlyphWidth; ++x) bits += glyph_bit(character, x, row) ? '#' : '.';
  }
  return bits;
}

}  // namespace

TEST_CASE("every printable character has a shape of its own, but for 0 and O") {
  std::set<std::string> shapes;
  for (char character = ' '; character <= '~'; ++character) shapes.insert(shape(character));
  CHECK(shapes.size() == 94);
  CHECK(shape('L') == "#....#....#....#....#....#....#####.....");
  CHECK(shape('\xE9') == shape('?'));
  CHECK_FALSE(glyph_bit('L', kGlyphWidth, 6));
}
