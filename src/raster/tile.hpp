#pragma once

// The piece of a picture that one thread paints, and the loops that run kernels over it.

#include <array>
#include <functional>
#include <span>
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
  /// For each strip of kLanes columns, the row from which nearer layers hide this one.
  std::span<const int> hidden_from = {};

  /// Cells of the tile, less the rows in which they are all hidden. It only saves work.
  CellRect visible(CellRect cells) const {
    if (hidden_from.empty()) return cells;
    int lowest = area.top;
    const int last = (cells.right - 1 - area.left) / kLanes;
    for (int strip = (cells.left - area.left) / kLanes; strip <= last; ++strip) {
      lowest = max(lowest, hidden_from[strip]);
    }
    cells.bottom = min(cells.bottom, lowest);
    return cells;
  }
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

namespace detail {

template <class Lanes>
TARN_INLINE void lay_inks(Lanes lanes, const int* inks, int count, Ink* out) {
  lanes(count, [=](int i) TARN_KERNEL {
    const auto ink = static_cast<Ink>(pick(i < count, inks[i], 0));
    const Ink old = out[i];
    out[i] = ink != 0 ? ink : old;
  });
}

/// Runs down one strip of kLanes columns at a time, so that what depends on x alone is worked out
/// once, and each strip can have rows of its own. `job` returns false to leave its cells alone.
template <class Trim, class Job>
void shade_strips(Tile& tile, CellRect area, const Trim& trim, const Job& job) {
  area = area & tile.area;
  if (area.empty()) return;
  with_lanes(tile.simd, [&](auto lanes) TARN_KERNEL {
    const Job local = job;  // a copy cannot alias the inks
    const std::ptrdiff_t stride = tile.own.area().width();
    Run run{tile.grid, 0, 0, 0};
    for (run.column = area.left; run.column < area.right; run.column += kLanes) {
      run.count = min(kLanes, area.right - run.column);
      const CellRect whole{run.column, area.top, run.column + run.count, area.bottom};
      const CellRect strip = tile.visible(whole) & trim(whole);
      if (strip.empty()) continue;
      Ink* out = tile.own.at(run.column, strip.top);
      for (run.row = strip.top; run.row < strip.bottom; ++run.row, out += stride) {
        alignas(64) std::array<int, kLanes> inks;
        if (local(lanes, run, inks)) lay_inks(lanes, inks.data(), run.count, out);
      }
    }
  });
}

}  // namespace detail

/// For layers that need several loops, such as a table look-up between two kernels. Calls
/// `job(lanes, run, inks)` for each run of `area`; it fills `inks`, where 0 leaves a cell alone.
template <class Job>
void shade_runs(Tile& tile, CellRect area, const Job& job) {
  area = area & tile.area;
  if (area.empty()) return;
  with_lanes(tile.simd, [&](auto lanes) TARN_KERNEL {
    const Job local = job;  // a copy cannot alias the inks
    Run run{tile.grid, 0, 0, 0};
    alignas(64) Run::Values<int> inks{};
    for (run.row = area.top; run.row < area.bottom; ++run.row) {
      for (run.column = area.left; run.column < area.right; run.column += Run::kLongest) {
        run.count = min(Run::kLongest, area.right - run.column);
        local(lanes, run, inks);
        detail::lay_inks(lanes, inks.data(), run.count, tile.own.at(run.column, run.row));
      }
    }
  });
}

/// Gives each cell of `area` the ink `kernel(cell)`, or leaves it alone where that is 0.
/// The kernel is a branch-free TARN_KERNEL lambda that captures by value. It also runs for up to
/// kLanes - 1 cells to the right of `area`, whose results are dropped.
/// `trim(strip)` may cut a strip of columns down to the rows where the kernel can give an ink.
template <class Kernel, class Trim = std::identity>
void shade(Tile& tile, CellRect area, const Kernel& kernel, const Trim& trim = {}) {
  detail::shade_strips(tile, area, trim,
                       [kernel](auto lanes, const Run& run, auto& inks) TARN_KERNEL {
                         lanes(kLanes, [&](int i) TARN_KERNEL { inks[i] = kernel(run[i]); });
                         return true;
                       });
}

/// For a costly kernel that leaves most cells alone: `kernel(cell, value)` counts only where
/// `value = sieve(cell)` is positive, and is skipped for blocks with no such cell.
template <class Sieve, class Kernel>
void shade_sparse(Tile& tile, CellRect area, const Sieve& sieve, const Kernel& kernel) {
  const auto job = [sieve, kernel](auto lanes, const Run& run, auto& inks) TARN_KERNEL {
    alignas(64) std::array<float, kLanes> values;
    lanes(kLanes, [&](int i) TARN_KERNEL { values[i] = sieve(run[i]); });
    std::int32_t signs = -1;
    for (const float value : values) signs &= bits_of(value);
    if (signs < 0) return false;
    lanes(kLanes, [&](int i) TARN_KERNEL {
      inks[i] = pick(values[i] > 0.0F, kernel(run[i], values[i]), 0);
    });
    return true;
  };
  detail::shade_strips(tile, area, std::identity{}, job);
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
  float least(const CellRect& area) const {
    return fold(area, [](float a, float b) { return min(a, b); });
  }
  float greatest(const CellRect& area) const {
    return fold(area, [](float a, float b) { return max(a, b); });
  }

 private:
  template <class Choose>
  float fold(const CellRect& area, const Choose& choose) const {
    float chosen = reader()[area.left];
    for (int column = area.left + 1; column < area.right; ++column) {
      chosen = choose(chosen, reader()[column]);
    }
    return chosen;
  }

  int first_ = 0;
  std::vector<float> values_;
};

}  // namespace tarn
