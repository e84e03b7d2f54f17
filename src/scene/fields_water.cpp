// The fields of the water.

#include "scene/fields.hpp"

namespace tarn {

// clang-format off
Fields water_fields() {
  return {};
}
// clang-format on

}  // namespace tarn
