#pragma once

// Ink slots are fixed for each view; only their colours change from frame to frame.

#include <array>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "math/colour.hpp"
#include "raster/dither.hpp"
#include "scene/scene.hpp"

namespace tarn {

/// Neighbouring inks that run from dark to light. A view lays its ramps end to end with `then`.
struct Ramp {
  std::string_view name;
  int first = 0;
  int stops = 1;

  constexpr Ramp then(std::string_view next_name, int next_stops) const {
    return {next_name, end(), next_stops};
  }
  constexpr int end() const { return first + stops; }
  constexpr bool holds(int ink) const { return ink >= first && ink < end(); }
  TARN_INLINE constexpr int operator[](int stop) const { return first + stop; }
  TARN_INLINE constexpr int last() const { return first + stops - 1; }

  /// The ink of a tone from 0 to 1.
  TARN_INLINE constexpr int ink(float tone, float threshold = 0.5F) const {
    return first + step(tone, stops, threshold);
  }
  constexpr float tone_of(int stop) const {
    return stops > 1 ? to_float(stop) / to_float(stops - 1) : 0.0F;
  }
};

/// Ink 0. A view's first ramp is `kClear.then(...)`.
inline constexpr Ramp kClear{"", 0, 1};

/// The colour at `tone` along evenly spaced colours.
Colour gradient(std::span<const Colour> colours, float tone);
inline Colour gradient(std::initializer_list<Colour> colours, float tone) {
  return gradient(std::span(colours.begin(), colours.size()), tone);
}

class Palette {
 public:
  /// `scene` must outlive this.
  explicit Palette(const Scene& scene) : scene_(&scene) {}

  /// Colours a ramp with `colour_at(tone)`, unless the scene restyles it.
  template <class ColourAt>
  void fill(const Ramp& ramp, const ColourAt& colour_at) {
    const std::span<const Colour> restyled = claim(ramp);
    for (int stop = 0; stop < ramp.stops; ++stop) {
      const float tone = ramp.tone_of(stop);
      colours_[ramp[stop]] = restyled.empty() ? colour_at(tone) : gradient(restyled, tone);
    }
  }
  void set(const Ramp& ramp, std::initializer_list<Colour> colours) {
    fill(ramp, [colours](float tone) { return gradient(colours, tone); });
  }

  Colour operator[](int ink) const { return colours_[ink]; }
  Colour at(const Ramp& ramp, float tone) const {
    return gradient(std::span(colours_).subspan(ramp.first, ramp.stops), tone);
  }

  /// The colours for a file. Throws if the scene restyles a ramp that this view does not have.
  std::vector<Srgb> finish() const;

 private:
  std::span<const Colour> claim(const Ramp& ramp);

  const Scene* scene_;
  std::array<Colour, 256> colours_{};
  std::vector<std::string_view> names_;
  int used_ = 1;
};

}  // namespace tarn
