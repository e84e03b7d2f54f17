#pragma once

#include <cstdint>
#include <memory>

#include "base/rect.hpp"

namespace tarn {

/// A slot of the palette. Ink 0 is transparent.
using Ink = std::uint8_t;

/// One ink for each cell of a rectangle, row by row without gaps. Its cells start undefined.
class Canvas {
 public:
  /// Bytes after the last cell, so that a kernel may read a whole block at the end of any row.
  static constexpr std::size_t kSlack = 64;

  Canvas() = default;
  explicit Canvas(CellRect area)
      : area_(area), inks_(std::make_unique_for_overwrite<Ink[]>(area.count() + kSlack)) {
    std::fill_n(inks_.get() + area.count(), kSlack, Ink{0});
  }

  const CellRect& area() const { return area_; }
  Ink* at(int column, int row) { return inks_.get() + index(column, row); }
  const Ink* at(int column, int row) const { return inks_.get() + index(column, row); }
  void fill(Ink ink) { std::fill_n(inks_.get(), area_.count(), ink); }

  /// Gives the same memory another place on the grid, and a shape no larger than its first.
  void reuse(CellRect area) { area_ = area; }

 private:
  std::ptrdiff_t index(int column, int row) const {
    return static_cast<std::ptrdiff_t>(row - area_.top) * area_.width() + (column - area_.left);
  }

  CellRect area_;
  std::unique_ptr<Ink[]> inks_;
};

}  // namespace tarn
