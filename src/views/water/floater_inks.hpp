#pragma once

#include "paint/scenery_inks.hpp"
#include "views/water/floater_model.hpp"

namespace tarn {

/// What is out of the water is painted with the camp's own inks, and so shares its light.
inline int dry_ink(Stuff stuff, float tone) {
  using namespace inks;
  switch (stuff) {
    case Stuff::paint:
      return kCloth.ink(tone - 0.3F);
    case Stuff::skin:
      return kKeystone.ink(0.35F + 0.7F * tone);
    case Stuff::cloth:
      return kFarRock.ink(0.6F * tone);
    case Stuff::lamp:
      return kFlame.ink(tone);
    default:
      return tone > 0.92F ? kStone[4] : kBark.ink(0.2F + tone);
  }
}

}  // namespace tarn
