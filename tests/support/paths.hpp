#pragma once

#include <filesystem>

namespace tarn::test {

std::filesystem::path source_dir();

/// The built command-line program.
std::filesystem::path program();

/// Outside reference data that is not part of the repository. A test that reads it is marked
/// `doctest::skip(!has_reference())`.
std::filesystem::path reference_dir();
bool has_reference();

}  // namespace tarn::test
