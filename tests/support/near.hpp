#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <ostream>

namespace tarn::test {

/// `CHECK(value == near(expected, tolerance))`, with an absolute tolerance.
struct Near {
  double expected;
  double tolerance;

  friend bool operator==(double value, const Near& near) {
    return std::abs(value - near.expected) <= near.tolerance;
  }
  friend std::ostream& operator<<(std::ostream& out, const Near& near) {
    return out << near.expected << " +- " << near.tolerance;
  }
};

inline Near near(double expected, double tolerance = 1e-4) { return {expected, tolerance}; }

}  // namespace tarn::test
