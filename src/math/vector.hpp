#pragma once

#include "math/elementary.hpp"

namespace tarn {

struct Vec2 {
  float x = 0;
  float y = 0;
};

TARN_INLINE constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
TARN_INLINE constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
TARN_INLINE constexpr Vec2 operator*(Vec2 a, float s) { return {a.x * s, a.y * s}; }
TARN_INLINE constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
TARN_INLINE constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
TARN_INLINE constexpr Vec2 mix(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }
TARN_INLINE float length(Vec2 a) { return sqrt(dot(a, a)); }
TARN_INLINE Vec2 normalized(Vec2 a) { return a * (1.0F / max(length(a), 1e-12F)); }

/// The unit vector at an angle from +x toward +y: clockwise on screen.
TARN_INLINE constexpr Vec2 direction(float radians) { return {cos(radians), sin(radians)}; }

/// `a` turned by the angle of the unit vector `by`.
TARN_INLINE constexpr Vec2 rotated(Vec2 a, Vec2 by) {
  return {a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;
};

TARN_INLINE constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
TARN_INLINE constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
TARN_INLINE constexpr Vec3 operator*(Vec3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
TARN_INLINE constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
TARN_INLINE constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
TARN_INLINE float length(Vec3 a) { return sqrt(dot(a, a)); }
TARN_INLINE Vec3 normalized(Vec3 a) { return a * (1.0F / max(length(a), 1e-12F)); }

}  // namespace tarn
