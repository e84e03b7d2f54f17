#pragma once

// The planet's layers, back to front.

#include "views/planet/disc.hpp"

namespace tarn::planet {

Painter prepare_galaxy(const Stage& stage, const Disc& disc);
Painter prepare_stars(const Stage& stage, const Disc& disc);
Painter prepare_globe(const Stage& stage, const Disc& disc);
Painter prepare_clouds(const Stage& stage, const Disc& disc);
Painter prepare_atmosphere(const Stage& stage, const Disc& disc);

}  // namespace tarn::planet
