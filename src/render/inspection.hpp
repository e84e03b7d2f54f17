#pragma once

#include <string>

#include "scene/scene.hpp"

namespace tarn {

/// JSON text: the scene, and the values that follow from it at its `at`.
std::string inspection(const Scene& scene);

}  // namespace tarn
