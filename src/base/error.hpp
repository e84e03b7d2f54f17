#pragma once

#include <stdexcept>

namespace tarn {

/// A failure that the user can mend. Its message names the cause and where it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace tarn
