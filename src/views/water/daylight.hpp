#pragma once

#include "world/light.hpp"

namespace tarn {

/// The light that enters level water, from the sun or moon and the whole sky.
inline Colour daylight_on_water(const Light& light) { return blend(light.shade, light.key, 0.65F); }

}  // namespace tarn
