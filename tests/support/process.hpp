#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tarn::test {

/// A new empty folder, removed with all that it holds at the end of its scope.
class TempDir {
 public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// Writes a file, and the folders above it. Returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const;
  std::string read(const std::filesystem::path& name) const;

  /// Every file below the folder, as sorted relative paths.
  std::vector<std::string> files() const;

 private:
  std::filesystem::path path_;
};

struct Outcome {
  int status = 0;  ///< 128 + N after signal N; 127 if there is no such program.
  std::string out;
  std::string err;
};

/// Runs a program from the PATH in `folder`, with no shell. `env` as the program sets variables.
Outcome run(const std::vector<std::string>& command, const std::filesystem::path& folder = ".",
            std::string_view input = {});

/// The same for the built program.
Outcome run_tarn(std::vector<std::string> arguments, const std::filesystem::path& folder = ".",
                 std::string_view input = {});

}  // namespace tarn::test
