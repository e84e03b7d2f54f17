#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "compare/difference.hpp"

namespace tarn {

/// In the order of a report: the worst first.
enum class Verdict : std::uint8_t {
  error,    ///< A file could not be read, or a scene not rendered.
  changed,  ///< The pictures differ by more than the tolerance.
  missing,  ///< There is no expected picture.
  stray,    ///< There is an expected picture and nothing to compare with it.
  same,
};

std::string_view name_of(Verdict verdict);

/// Which pictures a `Comparison` keeps. A large folder would not fit in memory with all of them.
enum class Keep : std::uint8_t { none, of_failures, all };

struct CompareOptions {
  Tolerance tolerance = {};
  Keep keep = Keep::none;
  int threads = 0;  ///< 0 for one on each core.
};

/// A PNG file, and what errors call it.
struct NamedPng {
  std::string name;
  Bytes bytes;
};

/// The result for one pair of pictures.
struct Comparison {
  std::string name;
  Verdict verdict = Verdict::same;
  std::optional<Difference> difference = {};  ///< If there were two pictures.
  std::string note = {};      ///< The error, what is missing, or a hint at the cause.
  std::string accept = {};    ///< The shell command that makes the actual picture the expected one.
  std::string software = {};  ///< What the expected file says that it was made by.
  Bytes expected_png = {};
  Bytes actual_png = {};
  Bytes diff_png = {};

  bool passed() const { return verdict == Verdict::same; }
};

/// Either picture may be absent. Throws if one is not a valid PNG. The result has no name yet.
Comparison compare_pngs(std::optional<NamedPng> expected, std::optional<NamedPng> actual,
                        const CompareOptions& options);

/// One line: the count and box of the different pixels, the sizes if they differ, and the note.
std::string describe(const Comparison& comparison);

/// 2 after any error; else 1 after any failure, or if nothing was compared; else 0.
int exit_status(std::span<const Comparison> comparisons);

/// `word` as one word of a POSIX shell's command line.
std::string shell_quote(std::string_view word);

/// The same for a path, which is also kept from reading as an option.
std::string shell_path(const std::filesystem::path& path);

}  // namespace tarn
