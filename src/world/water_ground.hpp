#pragma once

// Where the shore view's water lies in metres. It is a level plane in perspective: an eye 8 m up
// looks at a bank 45 m away, where a scene unit is 0.05 m.

#include "math/vector.hpp"

namespace tarn::ground {

inline constexpr float kBank = 870;  ///< The waterline, in scene units.
inline constexpr float kAxis = 800;
inline constexpr float kUnit = 0.05F;
inline constexpr float kEyeHeight = 8;
inline constexpr float kBankDistance = 45;
/// The place over the eye of the view from below, in scene units.
inline constexpr Vec2 kDiver{kAxis, 1270};

/// How many times as large as at the bank things look at scene height `y`. It stops growing far
/// below the default view.
TARN_INLINE constexpr float nearness(float y) {
  return 1.0F + clamp(y - kBank, 0.0F, 2400.0F) * (kUnit / kEyeHeight);
}

/// Metres to a scene unit across the picture.
TARN_INLINE constexpr float metres_a_unit(float y) { return kUnit / nearness(y); }

/// (x, z) in metres, from the point under the shore view's eye.
TARN_INLINE constexpr Vec2 place(Vec2 scene) {
  return {(scene.x - kAxis) * metres_a_unit(scene.y), kBankDistance / nearness(scene.y)};
}

/// The scene point that shows (x, height, z).
constexpr Vec2 seen(Vec3 point) {
  const float units = kBankDistance / max(point.z, 1.0F) / kUnit;
  return {kAxis + point.x * units, kBank - kEyeHeight / kUnit + (kEyeHeight - point.y) * units};
}

/// The depth of the bed. It shelves up to the far bank, and again toward the viewer's.
TARN_INLINE constexpr float bed_depth(float y, float deepest) {
  const float from_bank = smoothstep(kBank - 12, kBank + 130, y);
  return deepest * from_bank * mix(1.0F, 0.3F, smoothstep(kBank + 170, kBank + 460, y));
}

}  // namespace tarn::ground
