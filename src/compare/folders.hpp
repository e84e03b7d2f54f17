#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "compare/comparison.hpp"

namespace tarn {

/// The paths, relative to `folder`, of its files at any depth. Hidden ones are passed over.
std::set<std::string> list_files(const std::filesystem::path& folder);

/// Nothing if there is no such file.
std::optional<NamedPng> read_if_present(const std::filesystem::path& path);

/// Calls `compare(name, threads)` for each name, several at once, and names the results. An
/// exception becomes the verdict of that one comparison.
std::vector<Comparison> compare_each(
    const std::set<std::string>& names, int threads,
    const std::function<Comparison(const std::string& name, int threads)>& compare);

/// Two files give one comparison; two folders give one for each PNG in either.
std::vector<Comparison> compare_paths(const std::filesystem::path& expected,
                                      const std::filesystem::path& actual,
                                      const CompareOptions& options);

}  // namespace tarn
