#pragma once

// A boulder on the bed: a dome cut by a few planes, mossy on top and dappled by the caustics.

#include "views/underwater/dive.hpp"
#include "world/water_caustics.hpp"

namespace tarn::below {

class Boulder {
 public:
  /// `foot` is the middle of its base, and `size` its half width and height in metres.
  Boulder(const Dive& dive, const Lens& lens, const Caustics& caustics, Vec3 foot, Vec2 size,
          Dice dice);

  CellRect bounds() const;
  void paint(Tile& tile) const;

 private:
  static constexpr int kFacets = 7;

  struct Facet {
    Vec3 normal;  ///< x right, y up, z toward the eye.
    float distance;
    float tone;
  };

  TARN_INLINE int ink(Cell cell) const;

  Vec2 foot_;   ///< Cells.
  Vec2 radii_;  ///< Cells.
  float lean_;  ///< Cells across for each cell up, as verticals converge.
  Vec2 place_;  ///< Metres.
  Vec2 size_;
  std::array<Facet, kFacets> facets_{};
  Shades stone_;
  Shades moss_;
  float mossiness_;
  Caustics caustics_;
  Seed seed_;
};

}  // namespace tarn::below
