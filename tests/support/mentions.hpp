#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>
#include <string_view>

namespace tarn::test {

/// Checks that a message holds each of the words, and shows it if not.
inline void check_mentions(const std::string& message,
                           std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    INFO("looking for: ", std::string(word), "\nin: ", message);
    CHECK(message.find(word) != std::string::npos);
  }
}

}  // namespace tarn::test
