#pragma once

namespace tarn {

struct WaterSettings {};

}  // namespace tarn
