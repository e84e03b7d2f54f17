#pragma once

#include "paint/layer.hpp"

namespace tarn {

Painting plan_underwater(const Stage& stage);

}  // namespace tarn
