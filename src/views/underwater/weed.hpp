#pragma once

// What grows on the bed, as brush marks in cells.

#include "views/underwater/dive.hpp"

namespace tarn::below {

enum class Species : std::uint8_t { grass, kelp, fan, lily };

struct Plant {
  Species species;
  Vec3 root;
  float height;  ///< Metres.
  Dice dice;
};

void draw_plant(Marks& marks, const Dive& dive, const Lens& lens, const Plant& plant);

}  // namespace tarn::below
