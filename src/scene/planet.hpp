#pragma once

namespace tarn {

struct PlanetSettings {};

}  // namespace tarn
