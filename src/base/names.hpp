#pragma once

// Matching the names that people type against the names that exist.

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tarn {

using Names = std::span<const std::string_view>;

/// Equal but for letter case, spaces, hyphens and underscores: "min_width" is "minWidth".
bool same_name(std::string_view a, std::string_view b);

std::optional<std::size_t> find_name(std::string_view typed, Names names);

/// ` Did you mean "x"?` if one name is a likely slip away from `typed`, or else nothing.
std::string did_you_mean(std::string_view typed, Names names);

/// "a, b or c".
std::string alternatives(Names names);

/// The index of `typed`. Otherwise throws an Error that says it is no known `noun`, guesses what
/// was meant and lists the names.
std::size_t pick_name(std::string_view typed, Names names, std::string_view noun);

}  // namespace tarn
