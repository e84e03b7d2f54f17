#pragma once

// Water as a material, what floats on it, and the eye that looks from below it.

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "math/colour.hpp"

namespace tarn {

enum class BedKind : std::uint8_t { sand, pebbles, tiles };

/// All that a preset decides. The initialisers are the lake.
struct WaterBody {
  double density = 1000;                             ///< kg/m^3.
  Colour transmittance_colour{0.42F, 0.66F, 0.40F};  ///< What absorption leaves of white...
  double at_distance = 5;                            ///< ...after this many metres.
  double scatter = 0.075;                            ///< Per metre.
  Colour scatter_colour{0.07F, 0.46F, 0.60F};
  double wave_scale = 0.2;
  double chop_scale = 0.4;
  double foam = 0.15;
  double caustic_strength = 0.7;
  Colour bed_colour{0.46F, 0.40F, 0.26F};
  double bed_depth = 5;  ///< Metres, in open water.
  BedKind bed = BedKind::sand;
  double weed = 1;
  double flow = 0;  ///< Metres a second toward +x.
  double sheen = 0;
  std::optional<double> ior = {};         ///< Left out, it follows the density.
  std::optional<Colour> fog_colour = {};  ///< The unlit far colour, in place of the lit haze.
  bool total_internal_reflection = true;
  double refraction_scale = 1;
  double reflection_scale = 1;
  double normal_strength = 0;  ///< At 0 the normal map is never read.
  double normal_mix = 1;
  double normal_scale = 2;                 ///< Metres that a tile spans.
  double normal_scale2 = 0;                ///< The same for a second read; 0 for none.
  std::array<double, 2> normal_scroll2{};  ///< Tiles a second.
};

/// An atlas of normal maps, read by rows from the top left.
struct Flipbook {
  int columns = 1;
  int rows = 1;
  std::optional<int> frames;  ///< Left out, the whole atlas.
  double fps = 30;
};

struct WaterSettings : WaterBody {
  std::string preset = "lake";
  std::filesystem::path material;
  std::filesystem::path normal_map;
  Flipbook flipbook;
  std::array<double, 2> uv_scroll{};  ///< Tiles a second.

  // These belong to the scene, so no preset or material touches them.
  double player_density = 1000;
  double slant_cap = 2;
  double caustic_gain = 1;
  double caustic_ceiling = 8;
  double waves = 1;
  double foam_gain = 1;
  double mirror_blur = 0;
};

/// The eleven bodies, each followed by its ...Still and ...Flowing.
const std::vector<std::string_view>& water_presets();

/// `preset` is one of `water_presets()`.
WaterBody water_body(std::string_view preset);

struct UnderwaterSettings {
  double depth = 2.4;       ///< Metres from the surface down to the eye.
  double pitch = 23;        ///< Degrees above level.
  double fov = 98;          ///< Degrees across the frame's shorter side.
  double clearance = 1.25;  ///< Metres from the eye, at its deepest, down to the bed.
  bool stones = true;
  int fish = 48;
  double bubbles = 1;
  double shafts = 1;
};

enum class FloaterKind : std::uint8_t { crate, boat, swimmer };

struct Floater {
  FloaterKind kind = FloaterKind::crate;
  double x = 800;   ///< Scene units: where it lies unless a flow has carried it off.
  double y = 1180;  ///< Scene units; the waterline is at 870.
  double size = 1;
  double heading = 20;            ///< Degrees from +x toward the far bank.
  std::optional<double> density;  ///< kg/m^3. Left out, that of its kind.
};

}  // namespace tarn
