#include "compare/difference.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace tarn {
namespace {

constexpr double kFullSample = 65535;

/// A diff picture's palette: the two marks, then greys, then the same greys tinted for ignored
/// boxes.
constexpr Ink kSame = 0;
constexpr Ink kChanged = 1;
constexpr Ink kUnmatched = 2;
constexpr Ink kFirstGrey = 3;
constexpr int kGreys = 16;

PixelRect extent(const Bitmap& bitmap) { return {0, 0, bitmap.width, bitmap.height}; }

/// One number for each look: colours hidden under alpha 0 are all the same.
std::uint64_t look(Rgba16 pixel) { return pixel[3] == 0 ? 0 : std::bit_cast<std::uint64_t>(pixel); }

/// Calls `visit(left, right)` for each ignored stretch of a row that is `width` long.
template <class Visit>
void for_ignored(const Tolerance& tolerance, int y, int width, const Visit& visit) {
  for (const PixelRect& box : tolerance.ignore) {
    const PixelRect part = box & PixelRect{0, y, width, y + 1};
    if (!part.empty()) visit(part.left, part.right);
  }
}

/// Marks the different pixels of one row at a time.
class RowMarker {
 public:
  RowMarker(const Bitmap& expected, const Bitmap& actual, const Tolerance& tolerance)
      : expected_(expected),
        actual_(actual),
        tolerance_(tolerance),
        same_coding_(expected.layout == actual.layout && expected.palette == actual.palette),
        expected_row_(expected.width),
        actual_row_(actual.width),
        marks_(std::max(expected.width, actual.width)) {}

  /// The marks from the row's left end. Pixels past the end of the span are the same.
  std::span<const Ink> mark(int y) {
    const int expected_width = y < expected_.height ? expected_.width : 0;
    const int actual_width = y < actual_.height ? actual_.width : 0;
    const auto [shared, width] = std::minmax(expected_width, actual_width);
    if (shared == width && same_coding_ &&
        std::memcmp(expected_.row(y).data(), actual_.row(y).data(), actual_.stride()) == 0) {
      return {};
    }
    if (shared > 0) mark_shared(y, shared);
    std::fill(marks_.begin() + shared, marks_.begin() + width, kUnmatched);
    for_ignored(tolerance_, y, width, [&](int left, int right) {
      std::fill(marks_.begin() + left, marks_.begin() + right, kSame);
    });
    return std::span(marks_).first(width);
  }

 private:
  void mark_shared(int y, int width) {
    expected_.expand_row(y, expected_row_.data());
    actual_.expand_row(y, actual_row_.data());
    const Rgba16* a = expected_row_.data();
    const Rgba16* b = actual_row_.data();
    Ink* marks = marks_.data();
    for (int x = 0; x < width; ++x) marks[x] = look(a[x]) == look(b[x]) ? kSame : kChanged;
    if (tolerance_.threshold == 0) return;
    for (int x = 0; x < width; ++x) {
      if (marks[x] != kSame && colour_distance(a[x], b[x]) <= tolerance_.threshold)
        marks[x] = kSame;
    }
  }

  const Bitmap& expected_;
  const Bitmap& actual_;
  const Tolerance& tolerance_;
  bool same_coding_;  ///< Equal bytes mean equal colours.
  std::vector<Rgba16> expected_row_;
  std::vector<Rgba16> actual_row_;
  std::vector<Ink> marks_;
};

std::vector<Srgb> diff_colours() {
  constexpr int kDarkest = 165;
  constexpr int kStep = (255 - kDarkest) / (kGreys - 1);
  constexpr Srgb kIgnoredShade = {60, 30, 0};
  std::vector<Srgb> colours = {{255, 255, 255}, kChangedColour, kUnmatchedColour};
  for (const Srgb shade : {Srgb{}, kIgnoredShade}) {
    for (int grey = 0; grey < kGreys; ++grey) {
      const auto less = [grey](int by) {
        return static_cast<std::uint8_t>(kDarkest + grey * kStep - by);
      };
      colours.push_back({less(shade.r), less(shade.g), less(shade.b)});
    }
  }
  return colours;
}

/// The grey for a pixel laid on white.
Ink faded(Rgba16 pixel) {
  const std::uint32_t luma = (pixel[0] * 77U + pixel[1] * 150U + pixel[2] * 29U) >> 8;
  const std::uint32_t darkness = ((0xffffU - luma) * pixel[3]) >> 16;
  return static_cast<Ink>(kFirstGrey + kGreys - 1 - ((darkness * kGreys) >> 16));
}

}  // namespace

double colour_distance(Rgba16 a, Rgba16 b) {
  constexpr double kFarthest = 35215.0 / (255 * 255);  // squared, between red and cyan
  double worst = 0;
  for (const double ground : {0.0, 1.0}) {
    const auto shown = [ground](Rgba16 pixel, int channel) {
      return ground + (pixel[channel] / kFullSample - ground) * (pixel[3] / kFullSample);
    };
    const double red = shown(a, 0) - shown(b, 0);
    const double green = shown(a, 1) - shown(b, 1);
    const double blue = shown(a, 2) - shown(b, 2);
    const double y = 0.29889531 * red + 0.58662247 * green + 0.11448223 * blue;
    const double i = 0.59597799 * red - 0.27417610 * green - 0.32180189 * blue;
    const double q = 0.21147017 * red - 0.52261711 * green + 0.31114694 * blue;
    worst = max(worst, 0.5053 * y * y + 0.299 * i * i + 0.1957 * q * q);
  }
  return sqrt(min(1.0, worst / kFarthest));
}

Difference find_difference(const Bitmap& expected, const Bitmap& actual,
                           const Tolerance& tolerance) {
  Difference difference{extent(expected), extent(actual), 0, {}};
  RowMarker marker(expected, actual, tolerance);
  const auto different = [](Ink mark) { return mark != kSame; };
  for (int y = 0; y < std::max(expected.height, actual.height); ++y) {
    const auto marks = marker.mark(y);
    const auto first = std::find_if(marks.begin(), marks.end(), different);
    if (first == marks.end()) continue;
    const auto end = std::find_if(marks.rbegin(), marks.rend(), different).base();
    difference.pixels += std::count_if(first, end, different);
    difference.bounds = difference.bounds | PixelRect{static_cast<int>(first - marks.begin()), y,
                                                      static_cast<int>(end - marks.begin()), y + 1};
  }
  return difference;
}

Frame draw_difference(const Bitmap& expected, const Bitmap& actual, const Tolerance& tolerance) {
  Frame frame;
  frame.pixels = extent(expected) | extent(actual);
  const int width = frame.pixels.width();
  check_image_size(width, frame.pixels.height(), "the diff image");
  frame.cells = Canvas({0, 0, width, frame.pixels.height()});
  frame.colours = diff_colours();

  RowMarker marker(expected, actual, tolerance);
  std::vector<Rgba16> ground(width);
  for (int y = 0; y < frame.pixels.height(); ++y) {
    if (y < expected.height) expected.expand_row(y, ground.data());
    if (y == expected.height) std::ranges::fill(ground, Rgba16{});
    Ink* inks = frame.cells.at(0, y);
    std::ranges::transform(ground, inks, faded);
    for_ignored(tolerance, y, width, [&](int left, int right) {
      for (int x = left; x < right; ++x) inks[x] = static_cast<Ink>(faded(ground[x]) + kGreys);
    });
    const auto marks = marker.mark(y);
    std::transform(marks.begin(), marks.end(), inks, inks,
                   [](Ink mark, Ink ink) { return mark == kSame ? ink : mark; });
  }
  return frame;
}

}  // namespace tarn
