#pragma once

#include "paint/layer.hpp"

namespace tarn {

/// A globe against the stars.
Painting plan_planet(const Stage& stage);

}  // namespace tarn
