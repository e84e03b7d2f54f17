#include "scene/water.hpp"

#include <algorithm>

namespace tarn {
namespace {

struct Family {
  std::array<std::string_view, 3> names;  ///< The body, its still form and its flowing form.
  double current;                         ///< Metres a second, when it flows.
  WaterBody body;
};

/// Pure water after 4 m: it absorbs 0.222, 0.0417 and 0.0114 a metre (Pope and Fry, 1997).
constexpr Colour kPureWater{0.4115F, 0.8464F, 0.9554F};

// clang-format off
constexpr std::array<Family, 11> kFamilies{{
    {{"ocean", "oceanStill", "oceanFlowing"}, 0.8,
     {.density = 1025, .transmittance_colour = kPureWater, .at_distance = 4,
      .scatter = 0.04, .scatter_colour = {0.05F, 0.25F, 0.52F},
      .wave_scale = 1, .chop_scale = 0.6, .foam = 1, .caustic_strength = 1,
      .bed_colour = {0.62F, 0.56F, 0.40F}, .bed_depth = 9, .weed = 0.8}},
    {{"lake", "lakeStill", "lakeFlowing"}, 0.6, {}},
    {{"pool", "poolStill", "poolFlowing"}, 0.5,
     {.density = 1000, .transmittance_colour = kPureWater, .at_distance = 4,
      .scatter = 0.005, .scatter_colour = {0.4F, 0.7F, 0.8F},
      .wave_scale = 0.03, .chop_scale = 0.3, .foam = 0, .caustic_strength = 1.3,
      .bed_colour = {0.30F, 0.72F, 0.92F}, .bed_depth = 3, .bed = BedKind::tiles, .weed = 0}},
    {{"river", "riverStill", "riverFlowing"}, 2.4,
     {.density = 1000, .transmittance_colour = {0.57F, 0.60F, 0.35F}, .at_distance = 2,
      .scatter = 0.5, .scatter_colour = {0.16F, 0.66F, 0.62F},
      .wave_scale = 0.15, .chop_scale = 1, .foam = 0.5, .caustic_strength = 0.6,
      .bed_colour = {0.42F, 0.38F, 0.30F}, .bed_depth = 3, .bed = BedKind::pebbles, .weed = 0.7,
      .flow = 1.3}},
    {{"swamp", "swampStill", "swampFlowing"}, 0.2,
     {.density = 960, .transmittance_colour = {0.63F, 0.38F, 0.10F}, .at_distance = 1,
      .scatter = 0.1, .scatter_colour = {0.08F, 0.06F, 0.02F},
      .wave_scale = 0, .chop_scale = 0.05, .foam = 0, .caustic_strength = 0.1,
      .bed_colour = {0.22F, 0.18F, 0.10F}, .bed_depth = 2.5, .weed = 2}},
    {{"stylized", "stylizedStill", "stylizedFlowing"}, 1,
     {.density = 1060, .transmittance_colour = {0.15F, 0.80F, 0.90F}, .at_distance = 3,
      .scatter = 0.25, .scatter_colour = {0.1F, 0.75F, 0.9F},
      .wave_scale = 1.6, .chop_scale = 0.4, .foam = 1.3, .caustic_strength = 1.4,
      .bed_colour = {0.90F, 0.80F, 0.52F}, .bed_depth = 5, .weed = 0.6}},
    {{"baltic", "balticStill", "balticFlowing"}, 0.6,
     {.density = 1005, .transmittance_colour = {0.38F, 0.48F, 0.15F}, .at_distance = 2.6,
      .scatter = 0.24, .scatter_colour = {0.34F, 0.48F, 0.14F},
      .wave_scale = 0.6, .chop_scale = 0.6, .foam = 0.5, .caustic_strength = 0.5,
      .bed_colour = {0.40F, 0.37F, 0.28F}, .bed_depth = 6, .bed = BedKind::pebbles}},
    {{"oil", "oilStill", "oilFlowing"}, 0.25,
     {.density = 870, .transmittance_colour = {0.01F, 0.006F, 0.003F}, .at_distance = 0.25,
      .scatter = 0.05, .scatter_colour = {0.02F, 0.015F, 0.01F},
      .wave_scale = 0.05, .chop_scale = 0.1, .foam = 0, .caustic_strength = 0,
      .bed_colour = {0.10F, 0.09F, 0.08F}, .bed_depth = 3, .weed = 0, .sheen = 1, .ior = 1.48}},
    {{"mud", "mudStill", "mudFlowing"}, 0.3,
     {.density = 1200, .transmittance_colour = {0.5F, 0.4F, 0.25F}, .at_distance = 0.2,
      .scatter = 25, .scatter_colour = {0.33F, 0.19F, 0.09F},
      .wave_scale = 0, .chop_scale = 0.1, .foam = 0, .caustic_strength = 0,
      .bed_colour = {0.30F, 0.22F, 0.14F}, .bed_depth = 2.5, .bed = BedKind::pebbles, .weed = 0,
      .ior = 1.4}},
    {{"quicksand", "quicksandStill", "quicksandFlowing"}, 0.12,
     {.density = 2000, .transmittance_colour = {0.6F, 0.5F, 0.35F}, .at_distance = 0.1,
      .scatter = 50, .scatter_colour = {0.74F, 0.56F, 0.27F},
      .wave_scale = 0, .chop_scale = 0.05, .foam = 0, .caustic_strength = 0,
      .bed_colour = {0.55F, 0.46F, 0.30F}, .bed_depth = 3, .weed = 0, .ior = 1.34}},
    {{"silt", "siltStill", "siltFlowing"}, 0.9,
     {.density = 1008, .transmittance_colour = {0.37F, 0.56F, 0.34F}, .at_distance = 4,
      .scatter = 1, .scatter_colour = {0.5F, 0.47F, 0.32F},
      .wave_scale = 0.15, .chop_scale = 0.5, .foam = 0.2, .caustic_strength = 0.4,
      .bed_colour = {0.46F, 0.38F, 0.24F}, .bed_depth = 2.5, .weed = 0.4}},
}};
// clang-format on

}  // namespace

const std::vector<std::string_view>& water_presets() {
  static const std::vector<std::string_view> names = [] {
    std::vector<std::string_view> all;
    for (const Family& family : kFamilies) {
      all.insert(all.end(), family.names.begin(), family.names.end());
    }
    return all;
  }();
  return names;
}

WaterBody water_body(std::string_view preset) {
  const Family& family = *std::ranges::find_if(
      kFamilies, [preset](const Family& each) { return preset.starts_with(each.names[0]); });
  WaterBody body = family.body;
  if (preset == family.names[1]) body.wave_scale = body.chop_scale = body.foam = body.flow = 0;
  if (preset == family.names[2]) body.flow = family.current;
  return body;
}

}  // namespace tarn
