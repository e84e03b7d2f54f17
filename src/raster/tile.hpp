#pragma once

// The piece of a picture that one thread paints, and the loops that run kernels over it.

#include <array>
#include <vector>

#include "math/simd.hpp"
#include "raster/canvas.hpp"
#include "raster/dither.hpp"
#include "raster/grid.hpp"

namespace tarn {

struct Tile {
  CellRect area;
  Grid grid;
  Simd simd;
  Canvas& own;            ///< What this layer paints; it starts transparent.
  const Canvas& beneath;  ///< The picture under this layer, over the same area.
};

/// What a kernel knows of its cell.
struct Cell {
  int column;
  int row;
  float x;  ///< The centre, in scene units.
  float y;
  float threshold;
};

/// Part of one row, at most kLongest cells.
struct Run {
  static constexpr int kLongest = 128;
  /// One value for each cell of a run.
  template <class T>
  using Values = std::array<T, kLongest>;

  Grid grid;
  int column;
  int row;
  int count;

  TARN_INLINE Cell operator[](int i) const {
    return {column + i, row, grid.x(column + i), grid.y(row), bayer(column + i, row)};
  }
};

/// For layers that need several loops, such as a table look-up between two kernels. Calls
/// `job(lanes, run, inks)` for each run of `area`; it fills `inks`, where 0 leaves a cell alone.
template <class Job>
void shade_runs(Tile& tile, CellRect area, const Job& job) {
  area = area & tile.area;
  if (area.empty()) return;
  with_lanes(tile.simd, [&](auto lanes) TARN_KERNEL {
    const Job local = job;  // a copy cannot alias the inks
    Run run{tile.grid, 0, 0, 0};
    alignas(64) Run::Values<int> inks;
    for (run.row = area.top; run.row < area.bottom; ++run.row) {
      for (run.column = area.left; run.column < area.right; run.column += Run::kLongest) {
        const int count = run.count = min(Run::kLongest, area.right - run.column);
        local(lanes, run, inks);
        Ink* const out = tile.own.at(run.column, run.row);
        std::fill(inks.begin() + count, inks.begin() + padded(count), 0);
        lanes(count, [&](int i) TARN_KERNEL {
          const auto ink = static_cast<Ink>(inks[i]);
          const Ink old = out[i];
          out[i] = ink != 0 ? ink : old;
        });
      }
    }
  });
}

/// Gives each cell of `area` the ink `kernel(cell)`, or leaves it alone where that is 0.
/// The kernel is a branch-free TARN_KERNEL lambda that captures by value. It also runs for up to
/// kLanes - 1 cells to the right of `area`, whose results are dropped.
template <class Kernel>
void shade(Tile& tile, CellRect area, const Kernel& kernel) {
  shade_runs(tile, area, [kernel](auto lanes, const Run& run, Run::Values<int>& inks) TARN_KERNEL {
    lanes(run.count, [&](int i) TARN_KERNEL { inks[i] = kernel(run[i]); });
  });
}

/// A number for each column of an area, worked out once for all its rows.
class Columns {
 public:
  /// What a kernel captures.
  struct Reader {
    const float* values;
    int first;
    TARN_INLINE float operator[](int column) const {
      return values[static_cast<std::ptrdiff_t>(column) - first];
    }
  };

  Columns() = default;

  /// Holds `kernel(x)`, with a margin of one column on each side.
  template <class Kernel>
  Columns(const Grid& grid, const CellRect& area, Simd simd, const Kernel& kernel)
      : first_(area.left - 1), values_(padded(max(area.width(), 0) + 2 + kLanes)) {
    for_lanes(simd, static_cast<int>(values_.size()),
              [grid, kernel, first = first_, out = values_.data()](int i)
                  TARN_KERNEL { out[i] = kernel(grid.x(first + i)); });
  }

  Reader reader() const { return {values_.data(), first_}; }
  float least(const CellRect& area) const { return *std::min_element(from(area), past(area)); }
  float greatest(const CellRect& area) const { return *std::max_element(from(area), past(area)); }

 private:
  const float* from(const CellRect& area) const { return values_.data() + (area.left - first_); }
  const float* past(const CellRect& area) const { return from(area) + area.width(); }

  int first_ = 0;
  std::vector<float> values_;
};

}  // namespace tarn
