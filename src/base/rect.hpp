#pragma once

#include <algorithm>
#include <cstddef>

namespace tarn {

/// A half-open rectangle of whole units. `Unit` keeps cells and output pixels apart.
template <class Unit>
struct Rect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  static constexpr Rect sized(int x, int y, int width, int height) {
    return {x, y, x + width, y + height};
  }

  constexpr int width() const { return right - left; }
  constexpr int height() const { return bottom - top; }
  constexpr bool empty() const { return right <= left || bottom <= top; }
  constexpr std::size_t count() const {
    return empty() ? 0 : static_cast<std::size_t>(width()) * static_cast<std::size_t>(height());
  }
  constexpr bool contains(int x, int y) const {
    return x >= left && x < right && y >= top && y < bottom;
  }
  constexpr Rect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
  constexpr Rect moved(int x, int y) const { return {left + x, top + y, right + x, bottom + y}; }

  /// What both cover.
  constexpr Rect operator&(const Rect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }

  /// The least rectangle around both.
  constexpr Rect operator|(const Rect& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  constexpr bool operator==(const Rect&) const = default;
};

using CellRect = Rect<struct Cells>;
using PixelRect = Rect<struct Pixels>;

}  // namespace tarn
