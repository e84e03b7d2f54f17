#pragma once

#include <cstdint>

#include "math/elementary.hpp"

namespace tarn {

/// A colour as files hold it: sRGB, 8 bits a channel.
struct Srgb {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;

  bool operator==(const Srgb&) const = default;
};

/// A colour in linear light.
struct Colour {
  float r = 0;
  float g = 0;
  float b = 0;

  bool operator==(const Colour&) const = default;
};

constexpr Colour operator+(Colour a, Colour b) { return {a.r + b.r, a.g + b.g, a.b + b.b}; }
constexpr Colour operator-(Colour a, Colour b) { return {a.r - b.r, a.g - b.g, a.b - b.b}; }
constexpr Colour operator*(Colour a, Colour b) { return {a.r * b.r, a.g * b.g, a.b * b.b}; }
constexpr Colour operator*(Colour a, float s) { return {a.r * s, a.g * s, a.b * s}; }
constexpr Colour grey(float level) { return {level, level, level}; }
constexpr Colour mix(Colour a, Colour b, float t) { return a + (b - a) * t; }
constexpr float luminance(Colour c) { return 0.2126F * c.r + 0.7152F * c.g + 0.0722F * c.b; }

/// Mixes as paint does to the eye: in the square root of light, so that darks hold their own.
inline Colour blend(Colour a, Colour b, float t) {
  const auto channel = [t](float from, float to) {
    return square(mix(sqrt(max(from, 0.0F)), sqrt(max(to, 0.0F)), t));
  };
  return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b)};
}

constexpr Colour to_linear(Srgb colour) {
  const auto channel = [](std::uint8_t byte) {
    const float v = to_float(byte) / 255.0F;
    return v <= 0.04045F ? v / 12.92F : min(1.0F, pow((v + 0.055F) / 1.055F, 2.4F));
  };
  return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

constexpr Srgb to_srgb(Colour colour) {
  const auto channel = [](float light) {
    const float v = saturate(light);
    const float coded = v <= 0.0031308F ? v * 12.92F : 1.055F * pow(v, 1.0F / 2.4F) - 0.055F;
    return static_cast<std::uint8_t>(round_int(coded * 255.0F));
  };
  return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

/// The linear colour of sRGB 0xrrggbb.
constexpr Colour hex(std::uint32_t rrggbb) {
  return to_linear({static_cast<std::uint8_t>(rrggbb >> 16), static_cast<std::uint8_t>(rrggbb >> 8),
                    static_cast<std::uint8_t>(rrggbb)});
}

}  // namespace tarn
