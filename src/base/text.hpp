#pragma once

// Small pieces of text as people type them. Nothing here depends on the locale.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tarn {

std::string_view trimmed(std::string_view text);
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lower_case(std::string_view text);

/// The trimmed parts between separators. Empty text has one empty part.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole text as a finite number, or nothing.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);

/// The text, cut short if it would flood a message.
std::string abridged(std::string_view text);

/// The text in double quotes, abridged, with control characters escaped.
std::string in_quotes(std::string_view text);

}  // namespace tarn
