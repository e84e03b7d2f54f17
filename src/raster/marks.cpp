#include "raster/marks.hpp"

namespace tarn {
namespace {

constexpr int kBandRows = 32;
/// Marks are held this near the grid's origin, in cells, so that their arithmetic fits an integer.
constexpr float kFarthest = 1e7F;

/// The first cell whose centre is at or past a coordinate.
int cell_from(float coordinate) { return ceil_int(coordinate - 0.5F); }

/// Fills rectangles of cells with one brush, inside one clip.
struct Pen {
  Ink* corner;  ///< The clip's first cell.
  std::ptrdiff_t stride;
  CellRect clip;
  Brush brush;
  bool solid = brush.coverage >= 1;

  TARN_INLINE void fill(CellRect cells) const {
    cells = cells & clip;
    const auto ink = static_cast<Ink>(brush.ink);
    for (int row = cells.top; row < cells.bottom; ++row) {
      Ink* const line = corner + (row - clip.top) * stride;
      for (int column = cells.left; column < cells.right; ++column) {
        if (solid || brush.coverage > bayer(column, row)) line[column - clip.left] = ink;
      }
    }
  }

  TARN_INLINE void dot(int column, int row) const {
    if (!clip.contains(column, row)) return;
    corner[(row - clip.top) * stride + (column - clip.left)] = static_cast<Ink>(brush.ink);
  }

  void fill_row(int row, float left, float right) const {
    fill({cell_from(left), row, cell_from(right), row + 1});
  }
};

/// Walks the longer axis a cell at a time and lays a whole number of cells across it, so that a
/// thin line has no doubled corners. Each step depends on the ends alone, never on the clip.
template <bool kSteep>
void draw_stroke(Pen pen, Vec2 from, Vec2 to, Vec2 widths) {
  if (kSteep) {
    from = {from.y, from.x};
    to = {to.y, to.x};
  }
  const Vec2 span = to - from;
  const float per_cell = abs(span.x) > 1e-4F ? 1.0F / span.x : 0.0F;
  widths = widths * hypot(1.0F, span.y * per_cell);
  const bool thin = pen.solid && max(widths.x, widths.y) < 1.5F;
  const CellRect& clip = pen.clip;
  const int first = max(floor_int(min(from.x, to.x)), kSteep ? clip.top : clip.left);
  const int past = min(floor_int(max(from.x, to.x)) + 1, kSteep ? clip.bottom : clip.right);
  for (int along = first; along < past; ++along) {
    const float t = saturate((to_float(along) + 0.5F - from.x) * per_cell);
    const float middle = from.y + span.y * t;
    if (thin) {
      const int across = floor_int(middle);
      pen.dot(kSteep ? across : along, kSteep ? along : across);
      continue;
    }
    const int thick = max(1, round_int(mix(widths.x, widths.y, t)));
    const int across = round_int(middle - 0.5F * to_float(thick));
    pen.fill(kSteep ? CellRect::sized(across, along, thick, 1)
                    : CellRect::sized(along, across, 1, thick));
  }
}

void draw_ellipse(Pen pen, Vec2 centre, Vec2 radii) {
  for (int row = pen.clip.top; row < pen.clip.bottom; ++row) {
    const float chord = 1.0F - square((to_float(row) + 0.5F - centre.y) / radii.y);
    if (chord <= 0) continue;
    const float half = radii.x * sqrt(chord);
    pen.fill_row(row, centre.x - half, centre.x + half);
  }
}

void draw_polygon(Pen pen, std::span<const Vec2> corners) {
  for (int row = pen.clip.top; row < pen.clip.bottom; ++row) {
    const float y = to_float(row) + 0.5F;
    float left = kFarthest;
    float right = -kFarthest;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
      if ((from.y <= y) != (to.y <= y)) {
        const float x = mix(from.x, to.x, (y - from.y) / (to.y - from.y));
        left = min(left, x);
        right = max(right, x);
      }
      from = to;
    }
    pen.fill_row(row, left, right);
  }
}

TARN_INLINE CellRect bounds_of(std::span<const Vec2> points, float margin) {
  Box box = Box::around(points.front(), 0, 0);
  for (const Vec2 point : points) {
    box = {min(box.left, point.x), min(box.top, point.y), max(box.right, point.x),
           max(box.bottom, point.y)};
  }
  box = box.grown(margin);
  return {floor_int(box.left), floor_int(box.top), floor_int(box.right) + 1,
          floor_int(box.bottom) + 1};
}

}  // namespace

Marks::Marks(const Grid& grid, const CellRect& area)
    : grid_(grid),
      per_unit_(1 / grid.step),
      area_(area),
      bands_(max(area.height(), 0) / kBandRows + 1) {}

Vec2 Marks::to_cells(Vec2 point) const {
  return {clamp((point.x - grid_.origin.x) * per_unit_, -kFarthest, kFarthest),
          clamp((point.y - grid_.origin.y) * per_unit_, -kFarthest, kFarthest)};
}

void Marks::add(Shape shape, CellRect bounds, std::span<const Vec2> points, Brush brush) {
  bounds = bounds & area_;
  if (bounds.empty() || brush.coverage <= 0) return;
  const int last_band = (bounds.bottom - 1 - area_.top) / kBandRows;
  for (int band = (bounds.top - area_.top) / kBandRows; band <= last_band; ++band) {
    bands_[band].push_back(static_cast<int>(marks_.size()));
  }
  marks_.push_back(
      {bounds, brush, static_cast<int>(points_.size()), static_cast<int>(points.size()), shape});
  for (const Vec2 point : points) points_.push_back(point);
  bounds_ = bounds_ | bounds;
}

void Marks::stroke(Vec2 from, Vec2 to, float width, float end_width, Brush brush) {
  const Vec2 widths{width * per_unit_, end_width * per_unit_};
  const std::array points{to_cells(from), to_cells(to), widths};
  const float margin = 0.75F * max(widths.x, widths.y) + 0.5F;
  add(Shape::stroke, bounds_of(std::span(points).first(2), margin), points, brush);
}

void Marks::curve(Vec2 from, Vec2 middle, Vec2 to, float width, float end_width, Brush brush) {
  const Vec2 bulge = middle - mix(from, to, 0.5F);
  // Where neither the bend nor the taper comes to a cell, one stroke looks the same.
  if (dot(bulge, bulge) < square(0.5F * grid_.step) && width - end_width < 0.5F * grid_.step) {
    return stroke(from, to, width, brush);
  }
  stroke(middle, from, width, end_width, brush);
  stroke(middle, to, width, end_width, brush);
}

void Marks::dab(Vec2 centre, float width, float height, Brush brush) {
  const int columns = max(1, round_int(width / grid_.step));
  const int rows = max(1, round_int(height / grid_.step));
  const Vec2 corner = to_cells(centre) - Vec2{to_float(columns), to_float(rows)} * 0.5F;
  add(Shape::block, CellRect::sized(round_int(corner.x), round_int(corner.y), columns, rows), {},
      brush);
}

void Marks::ellipse(Vec2 centre, float half_width, float half_height, Brush brush) {
  if (half_width <= 0 || half_height <= 0) return;
  const std::array points{to_cells(centre), Vec2{half_width, half_height} * (1 / grid_.step)};
  const std::array corners{points[0] - points[1], points[0] + points[1]};
  add(Shape::ellipse, bounds_of(corners, 0), points, brush);
}

void Marks::polygon(std::span<const Vec2> corners, Brush brush) {
  std::vector<Vec2> points;
  points.reserve(corners.size());
  for (const Vec2 corner : corners) points.push_back(to_cells(corner));
  add(Shape::polygon, bounds_of(points, 0), points, brush);
}

void Marks::sprite(const Sprite& sprite, Vec2 foot, float pixel, bool flipped) {
  const float scale = pixel / grid_.step;
  const int columns = static_cast<int>(sprite.rows.front().size());
  const int rows = static_cast<int>(sprite.rows.size());
  const Vec2 corner = to_cells(foot) - Vec2{0.5F * to_float(columns), to_float(rows)} * scale;
  const auto edge = [scale](int index) { return round_int(to_float(index) * scale); };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const std::size_t key =
          sprite.legend.find(sprite.rows[row][flipped ? columns - 1 - column : column]);
      if (key == std::string_view::npos) continue;
      const CellRect block{edge(column), edge(row), edge(column + 1), edge(row + 1)};
      add(Shape::block, block.moved(round_int(corner.x), round_int(corner.y)), {},
          {sprite.inks[key]});
    }
  }
}

void Marks::paint(Tile& tile) const {
  const CellRect area = tile.area & bounds_;
  if (area.empty()) return;
  const int last_band = (area.bottom - 1 - area_.top) / kBandRows;
  for (int band = (area.top - area_.top) / kBandRows; band <= last_band; ++band) {
    const CellRect clip =
        area & CellRect::sized(area.left, area_.top + band * kBandRows, area.width(), kBandRows);
    for (const int index : bands_[band]) {
      const Mark& mark = marks_[index];
      if (mark.bounds.right <= clip.left || mark.bounds.left >= clip.right) continue;
      const CellRect cells = clip & mark.bounds;
      if (cells.empty() || tile.visible(cells).empty()) continue;
      const Pen pen{tile.own.at(cells.left, cells.top), tile.own.area().width(), cells, mark.brush};
      const auto points = std::span(points_).subspan(mark.first_point, mark.points);
      switch (mark.shape) {
        case Shape::block:
          pen.fill(mark.bounds);
          break;
        case Shape::stroke:
          if (abs(points[1].y - points[0].y) > abs(points[1].x - points[0].x)) {
            draw_stroke<true>(pen, points[0], points[1], points[2]);
          } else {
            draw_stroke<false>(pen, points[0], points[1], points[2]);
          }
          break;
        case Shape::ellipse:
          draw_ellipse(pen, points[0], points[1]);
          break;
        case Shape::polygon:
          draw_polygon(pen, points);
          break;
      }
    }
  }
}

}  // namespace tarn
