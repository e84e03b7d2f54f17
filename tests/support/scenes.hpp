#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace tarn::test {

/// The scene of some JSON text, after "PATH=VALUE" changes as --set takes them.
Scene scene_from(std::string_view json, const std::vector<std::string>& changes = {});

/// The same for a preset's name or a file.
Scene scene_named(const std::string& source, const std::vector<std::string>& changes = {});

/// The message with which that JSON is refused, or nothing if it loads.
std::string refusal_of(std::string_view json, const std::vector<std::string>& changes = {});

}  // namespace tarn::test
