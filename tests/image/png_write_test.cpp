#include "image/png_write.hpp"

#include <doctest/doctest.h>

#include "image/png_read.hpp"
#include "support/pictures.hpp"

namespace tarn {
namespace {

constexpr std::size_t kDepthByte = 24;
constexpr std::size_t kColourTypeByte = 25;

Image decoded(const Bytes& png) { return to_image(decode_png(png, "test")); }

TEST_CASE("a frame decodes to its own pixels for any cell, crop, colour type and compression") {
  for (const int cell : {1, 2, 3, 8, 11}) {
    for (const PixelRect crop : {PixelRect{0, 0, 131, 47}, {7, 5, 90, 41}, {4, 4, 5, 5}}) {
      Frame frame = test::noise_frame(crop, cell, 200);
      frame.transparent = cell % 2 == 0;
      const Image expected = test::pixels_of(frame);
      CAPTURE(cell);
      CHECK(to_image(frame) == expected);
      for (const auto effort : {Compression::fast, Compression::standard, Compression::best}) {
        CHECK(decoded(encode_png(frame, {PngColour::indexed, effort})) == expected);
        CHECK(decoded(encode_png(frame, {PngColour::rgb, effort})) == expected);
      }
    }
  }
}

TEST_CASE("a fixed palette keeps its order at the least bit depth") {
  for (const auto& [colours, depth] :
       {std::pair{2, 1}, {3, 2}, {4, 2}, {5, 4}, {16, 4}, {17, 8}, {256, 8}}) {
    Frame frame = test::noise_frame({1, 1, 100, 30}, 3, colours);
    frame.fixed_palette = true;
    const Bytes png = encode_png(frame);
    CHECK(png[kDepthByte] == depth);
    const Bitmap bitmap = decode_png(png, "test");
    for (int ink = 0; ink < colours; ++ink)
      CHECK(bitmap.coding.palette[ink][0] == 257 * frame.colours[ink].r);
    CHECK(to_image(bitmap) == test::pixels_of(frame));
  }
}

TEST_CASE("a true-colour file has an alpha channel only when it needs one") {
  Image image = Image::filled(5, 3, {10, 20, 30, 255});
  CHECK(encode_png(image)[kColourTypeByte] == 2);
  CHECK(decoded(encode_png(image)) == image);
  image.at(4, 2) = {1, 2, 3, 4};
  CHECK(encode_png(image)[kColourTypeByte] == 6);
  CHECK(decoded(encode_png(image)) == image);
}

TEST_CASE("text comes back as it was written, accents included") {
  const PngText text = {{"Software", "tarn 1.2.3"}, {"Scene", "{\n\"name\": \"Zürich 湖\"}"}};
  const Frame frame = test::noise_frame({0, 0, 9, 9}, 1, 4);
  for (const auto colour : {PngColour::indexed, PngColour::rgb}) {
    CHECK(decode_png(encode_png(frame, {.colour = colour, .text = text}), "test").text == text);
  }
}

TEST_CASE("the bytes of a file do not depend on the number of threads") {
  const Frame frame = test::noise_frame({0, 0, 1100, 700}, 1, 200);
  const Bytes one = encode_png(frame, {.threads = 1});
  CHECK(encode_png(frame, {.threads = 3}) == one);
  CHECK(decoded(one) == test::pixels_of(frame));
}

}  // namespace
}  // namespace tarn
