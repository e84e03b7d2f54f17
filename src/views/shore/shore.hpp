#pragma once

#include "paint/layer.hpp"

namespace tarn {

/// The lake, the island and its gate, seen from the near bank.
Painting plan_shore(const Stage& stage);

}  // namespace tarn
