#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace tarn {

/// A failure that the user can mend. Its message names the cause and where it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs `work`, and puts `where` in front of any Error's message.
template <class Work>
auto within(std::string_view where, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(std::string(where) + ": " + error.what());
  }
}

}  // namespace tarn
