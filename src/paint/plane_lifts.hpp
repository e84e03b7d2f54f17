#pragma once

// In full colour, sky, ridges and island may be equally light and still stand apart by hue. With
// two or four tones they would merge, so each plane is pushed lighter or darker, as an engraver
// would.

#include <span>
#include <vector>

#include "math/colour.hpp"

namespace tarn {

/// For each ink of a view that starts with the scenery's ramps: the share of the tonal range by
/// which to lighten it.
std::vector<float> plane_lifts(std::span<const Srgb> colours);

}  // namespace tarn
