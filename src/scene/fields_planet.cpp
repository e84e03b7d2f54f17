// The fields of the planet.

#include "scene/fields.hpp"

namespace tarn {

// clang-format off
Fields planet_fields() {
  return {};
}
// clang-format on

}  // namespace tarn
