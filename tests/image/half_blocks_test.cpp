#include "image/half_blocks.hpp"

#include <doctest/doctest.h>

using namespace tarn;

namespace {

constexpr Rgba kBlack{0, 0, 0, 255};
constexpr Rgba kWhite{255, 255, 255, 255};

}  // namespace

TEST_CASE("a fitted picture keeps its shape, and averages dither in linear light") {
  const Image dither{4, 2, {kBlack, kWhite, kBlack, kWhite, kWhite, kBlack, kWhite, kBlack}};
  CHECK(fitted(dither, 2, 50) == Image::filled(2, 1, {188, 188, 188, 255}));
  CHECK(fitted(dither, 50, 4).width == 8);
}

TEST_CASE("a half block has the upper pixel as its ink and the lower as its ground") {
  const Image picture{2, 3, {kWhite, kWhite, kBlack, {1, 2, 3, 255}, kBlack, kBlack}};
  CHECK(half_block_lines(picture) ==
        std::vector<std::string>{"\x1b[38;2;255;255;255m\x1b[48;2;0;0;0m▀\x1b[48;2;1;2;3m▀\x1b[0m",
                                 "\x1b[38;2;0;0;0m▀▀\x1b[0m"});
}
