#include "support/paths.hpp"

namespace tarn::test {

std::filesystem::path source_dir() { return TARN_SOURCE_DIR; }
std::filesystem::path program() { return TARN_PROGRAM; }
std::filesystem::path reference_dir() { return source_dir().parent_path() / "shared/reference"; }
bool has_reference() { return std::filesystem::is_directory(reference_dir()); }

}  // namespace tarn::test
