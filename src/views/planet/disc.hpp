#pragma once

// Where the planet lies in the picture, and how the sun falls on it.

#include "paint/layer.hpp"
#include "world/planet.hpp"
#include "world/planet_noise.hpp"

namespace tarn::planet {

inline constexpr Vec2 kCentre{800, 640};
/// Scene units for each unit of `planet.radius`.
inline constexpr double kSceneScale = 0.47;

/// Lengths are in radii, and directions in view axes.
struct Disc : Attitude {
  Grid grid;
  float radius = 1;  ///< In scene units.
  float sea = 1;
  float proxy = 1;
  float summit = 1;  ///< The greatest radius that ground can have.
  /// The way to the sun across the picture. Relief and clouds are lit from this side.
  Vec2 key;

  float cells_per_radius() const { return radius / grid.step; }
  TARN_INLINE float cell_width() const { return grid.step / radius; }

  TARN_INLINE Vec2 ray(int column, int row) const {
    return Vec2{grid.x(column) - kCentre.x, kCentre.y - grid.y(row)} * (1 / radius);
  }
  Vec2 in_scene(Vec2 ray) const { return kCentre + Vec2{ray.x, -ray.y} * radius; }

  /// The cells round a circle about the centre.
  CellRect cells(float reach) const;
  /// Those of one row that it touches.
  CellRect chord(float reach, int row) const;
  /// Whether it holds all of `area`.
  bool holds(float reach, const CellRect& area) const;
};

Disc place_disc(const Stage& stage);

/// The z at which a ray meets a sphere about the centre; 0 for a miss.
TARN_INLINE float depth_on(float sphere, Vec2 ray) {
  return sqrt(max(square(sphere) - dot(ray, ray), 0.0F));
}

/// `shade_runs` over the cells that a circle touches.
template <class Job>
void shade_within(Tile& tile, const Disc& disc, float reach, const Job& job) {
  for (int row = tile.area.top; row < tile.area.bottom; ++row) {
    shade_runs(tile, disc.chord(reach, row), job);
  }
}

}  // namespace tarn::planet
