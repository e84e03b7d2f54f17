#include "math/elementary.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "math/colour.hpp"

namespace {

/// The greatest `error(x)` over evenly spaced floats.
template <class Error>
double worst(double from, double to, const Error& error) {
  constexpr int kSamples = 20'000;
  double most = 0;
  for (int i = 0; i <= kSamples; ++i) {
    const auto x = static_cast<float>(from + (to - from) * i / kSamples);
    most = std::max(most, std::abs(error(x, static_cast<double>(x))));
  }
  return most;
}

}  // namespace

TEST_CASE("sine and cosine keep their stated error") {
  CHECK(worst(-4000, 4000, [](float x, double exact) {
          return tarn::sin_turns(x) - std::sin(2 * std::numbers::pi * exact);
        }) < 1e-6);
  CHECK(worst(-200, 200, [](float x, double exact) {
          const double allowed = 1e-6 + 2e-7 * std::abs(exact);
          return std::max(std::abs(tarn::sin(x) - std::sin(exact)),
                          std::abs(tarn::cos(x) - std::cos(exact))) /
                 allowed;
        }) < 1);
}

TEST_CASE("exponentials and logarithms keep their stated error") {
  CHECK(worst(-100, 100,
              [](float x, double exact) { return tarn::exp2(x) / std::exp2(exact) - 1; }) < 1e-6);
  CHECK(worst(-60, 60, [](float, double power) {
          const auto x = static_cast<float>(std::exp(power));
          return (tarn::log(x) - std::log(static_cast<double>(x))) / std::max(1.0, std::abs(power));
        }) < 1e-6);
  CHECK(worst(0, 1, [](float x, double exact) {
          return tarn::pow(x, 0.6F) - std::pow(exact, 0.6);
        }) < 2e-6);
  CHECK(worst(-50, 50, [](float x, double exact) { return tarn::tanh(x) - std::tanh(exact); }) <
        1e-6);
}

TEST_CASE("inverse angles keep their stated error") {
  CHECK(worst(-3.14, 3.14, [](float, double angle) {
          const auto x = static_cast<float>(7 * std::cos(angle));
          const auto y = static_cast<float>(7 * std::sin(angle));
          return tarn::atan2(y, x) - std::atan2(static_cast<double>(y), static_cast<double>(x));
        }) < 1e-6);
  CHECK(worst(-1, 1, [](float x, double exact) { return tarn::asin(x) - std::asin(exact); }) <
        1e-6);
  CHECK(tarn::atan2(0, 0) == 0);
}

TEST_CASE("every sRGB byte survives the trip through linear light") {
  for (int value = 0; value < 256; ++value) {
    const auto byte = static_cast<std::uint8_t>(value);
    CHECK(tarn::to_srgb(tarn::to_linear({byte, byte, byte})).g == byte);
  }
  CHECK(tarn::hex(0x808080).r == doctest::Approx(0.21586).epsilon(1e-4));
}
