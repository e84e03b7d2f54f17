#pragma once

namespace tarn {

/// The side of one cell of the default view, and so the natural size of a mark, in scene units.
inline constexpr float kDab = 3.5F;

}  // namespace tarn
