#include "paint/scenery_inks.hpp"

namespace tarn {
namespace {

using namespace inks;

/// A material in plain daylight, from its deepest shadow to its highlight.
using Swatch = std::array<Colour, 4>;

constexpr Swatch swatch(std::uint32_t shadow, std::uint32_t half, std::uint32_t lit,
                        std::uint32_t highlight) {
  return {hex(shadow), hex(half), hex(lit), hex(highlight)};
}

constexpr Swatch kSummerGrass = swatch(0x1c4038, 0x37703c, 0x74a440, 0xc8d868);
constexpr Swatch kSpringGrass = swatch(0x1e4840, 0x3c8048, 0x7cb84c, 0xd0e880);
constexpr Swatch kAutumnGrass = swatch(0x203438, 0x506438, 0xa89c38, 0xf8dc70);
constexpr Swatch kWinterGrass = swatch(0x34383c, 0x5c5c48, 0x988860, 0xd4c494);
constexpr Swatch kSummerLeaves = swatch(0x0c2430, 0x1a4c40, 0x44883e, 0xa4cc54);
constexpr Swatch kSpringLeaves = swatch(0x14343a, 0x2c6c44, 0x6cac4c, 0xc8e478);
constexpr Swatch kBlossom = swatch(0x4c2c58, 0xa8588c, 0xf0a0bc, 0xffecf0);
constexpr Swatch kRedLeaves = swatch(0x2c1428, 0x84282c, 0xdc5c28, 0xffb048);
constexpr Swatch kGoldLeaves = swatch(0x382424, 0x8c5424, 0xdc9c2c, 0xffe470);
constexpr Swatch kBirchLeaves = swatch(0x123030, 0x2c6038, 0x6c9c3c, 0xc8dc68);
constexpr Swatch kNeedles = swatch(0x0a1c24, 0x143a36, 0x2c603c, 0x74a04c);
constexpr Swatch kFarNeedles = swatch(0x0c2830, 0x18443e, 0x306040, 0x648c4c);
constexpr Swatch kGranite = swatch(0x283058, 0x545c84, 0x9c949c, 0xe0ccb0);
constexpr Swatch kBoulders = swatch(0x20243c, 0x545870, 0x948c88, 0xd8ccb4);
constexpr Swatch kSnowField = swatch(0x84a0d4, 0xb4c8ec, 0xe8eef8, 0xffffff);
constexpr Swatch kHillSnowField = swatch(0x5c78ac, 0x94acd8, 0xd4e0f4, 0xffffff);
constexpr Swatch kLimestone = swatch(0x241c38, 0x8c8090, 0xd8c8b4, 0xfff8e0);
constexpr Swatch kRedSandstone = swatch(0x843c50, 0xbc5c58, 0xe88c6c, 0xffc8a0);
constexpr Swatch kWood = swatch(0x141224, 0x342838, 0x5c4844, 0x9c8060);
constexpr Swatch kCanvasCloth = swatch(0x782838, 0xc44438, 0xf07848, 0xffc080);
constexpr Colour kFireColour{1.0F, 0.36F, 0.07F};
constexpr Colour kRiftColour{0.34F, 0.17F, 0.85F};

/// How far each plane has faded to the haze on a clear day, and in the thickest fog.
struct Depth {
  float clear;
  float foggy;
  float night_exposure = 1;
};
constexpr Depth kNear{0, 0.04F, 0.35F};
constexpr Depth kOnIsland{0.03F, 0.26F};
constexpr Depth kOnHills{0.3F, 0.68F};
constexpr Depth kOnPeaks{0.5F, 0.86F};
constexpr Depth kOnHighSnow{0.2F, 0.8F};

Swatch toward(Swatch from, const Swatch& to, float share) {
  for (std::size_t i = 0; i < from.size(); ++i) from[i] = blend(from[i], to[i], share);
  return from;
}

struct Studio {
  Palette& palette;
  const Light& light;

  void material(const Ramp& ramp, const Swatch& colours, Depth depth) const {
    material(ramp, colours, depth, light.key);
  }
  void material(const Ramp& ramp, const Swatch& colours, Depth depth, Colour key) const {
    const float faded = mix(depth.clear, depth.foggy, light.fog);
    palette.fill(ramp, [&](float tone) {
      // The foreground sinks to a silhouette at night.
      const float exposure =
          smoothstep(0.2F, 0.8F, tone) * mix(depth.night_exposure, 1, light.daylight);
      const Colour lit = light.on(gradient(colours, tone), exposure, key);
      return blend(lit, light.haze, faded);
    });
  }
};

void colour_sky(Palette& palette, const Landscape& land) {
  const Light& light = land.light;
  palette.fill(kSky, [&](float tone) { return gradient(light.sky, tone); });
  palette.fill(kCloud, [&](float tone) { return gradient(light.cloud, tone); });

  const Colour glow = palette[kSky.last()];
  const Colour high = palette.at(kSky, 0.3F);
  const float veiled = max(light.overcast, 0.5F * light.fog);
  const Colour sun = blend(hex(0xfffff4), glow, 0.8F * veiled);
  palette.set(kSun, {blend(glow, sun, 0.55F), sun});

  const float night = 1 - light.daylight;
  const Colour moon = blend(blend(hex(0xf0f4f8), hex(0xfff8dc), night), glow, 0.7F * veiled);
  const Colour seas = blend(palette.at(kSky, 0.55F), moon, 0.55F);
  palette.set(kMoon, {palette.at(kSky, 0.42F), seas, blend(seas, moon, 0.55F), moon});

  const float starlight = sqrt(light.darkness);
  palette.set(kStar, {blend(high, hex(0x5870b0), starlight), blend(high, hex(0xa8c0ec), starlight),
                      blend(high, hex(0xfff8e8), starlight)});
  palette.fill(kGalaxy, [&](float tone) {
    return high + gradient({hex(0x1c1434), hex(0x3c2c58), hex(0x6c5480), hex(0xa890a8)}, tone);
  });
  palette.fill(kAurora, [&](float tone) {
    return high + gradient({hex(0x002428), hex(0x08544c), hex(0x249c74), hex(0x88e8a8)}, tone);
  });
}

void colour_land(const Studio& studio, const Season& season) {
  const Light& light = studio.light;
  Swatch grass = toward(kSummerGrass, kSpringGrass, season.fresh);
  grass = toward(toward(grass, kAutumnGrass, season.autumn), kWinterGrass, season.dormant);

  studio.material(kFarRock, kGranite, kOnPeaks, blend(light.key, light.summit, 0.6F));
  studio.material(kFarSnow, kSnowField, kOnHighSnow, light.summit);
  studio.material(kHill, grass, kOnHills);
  studio.material(kCrag, kBoulders, kOnHills);
  studio.material(kHillSnow, kHillSnowField, kOnHills);
  studio.material(kForest, kFarNeedles, {0.25F, 0.5F});
  studio.material(kTurf, grass, kOnIsland);
  studio.material(kSnow, kSnowField, kOnIsland);
  studio.material(kRock, kBoulders, kOnIsland);
  studio.material(kEvergreen, kNeedles, kOnIsland);

  Palette& palette = studio.palette;
  palette.set(kDistance, {blend(palette.at(kFarRock, 0.3F), light.haze, 0.6F),
                          blend(light.haze, light.mist, 0.6F)});
  palette.set(
      kMist,
      {blend(palette.at(kForest, 0.2F), light.haze, 0.2F),
       blend(blend(palette.at(kForest, 0.5F), palette[kHillSnow[0]], 0.6F * season.lying_snow),
             light.haze, 0.62F),
       blend(light.haze, light.mist, 0.08F), blend(light.haze, light.mist, 0.6F)});

  // Green reaches red by way of gold; mixed directly they would make mud.
  Swatch leaves = toward(toward(kSummerLeaves, kSpringLeaves, season.fresh), kBlossom,
                         smoothstep(0.3F, 0.7F, season.blossom));
  leaves = toward(leaves, kGoldLeaves, smoothstep(0.1F, 0.5F, season.autumn));
  studio.material(kLeaf, toward(leaves, kRedLeaves, smoothstep(0.5F, 0.95F, season.autumn)), kNear);
  studio.material(
      kOtherLeaf,
      toward(toward(kBirchLeaves, kSpringLeaves, season.fresh), kGoldLeaves, season.autumn), kNear);
  studio.material(kBark, kWood, kNear);
  palette.set(kFlower, {light.on(hex(0x9c88f0), 0.9F), light.on(hex(0xffd040), 1),
                        light.on(hex(0xfff4ec), 1)});
}

void colour_gate_and_camp(const Studio& studio, const Landscape& land) {
  Palette& palette = studio.palette;
  const Light& light = studio.light;
  // The gate is the picture's subject, so its lit faces never sink into the gloom.
  const Colour on_gate =
      light.key + Colour{0.3F, 0.24F, 0.3F} * saturate(1 - 1.6F * luminance(light.key));
  studio.material(kStone, kLimestone, kOnIsland, on_gate);
  studio.material(kKeystone, kRedSandstone, kOnIsland, on_gate);
  studio.material(kCloth, kCanvasCloth, kOnIsland);

  palette.fill(kRift, [&](float tone) {
    const Colour glow =
        gradient({hex(0x07071c), hex(0x101238), hex(0x1a2058), hex(0x2c3488), hex(0x5448b4),
                  hex(0x9c54c0), hex(0xe474b0), hex(0xffb4a4), hex(0xfff8e0)},
                 tone);
    return blend(glow, light.haze, 0.16F * light.fog * (1 - tone));
  });
  palette.set(kSpark, {hex(0x3488c8), hex(0x70e0e8), hex(0xffffff)});
  palette.set(kFlame, {hex(0xc03020), hex(0xf87820), hex(0xffc840), hex(0xfff8c8)});

  // Local lights add to what the sky gives, so they all but vanish by day.
  const float snowy = land.season.lying_snow;
  const auto ground = [&](float tone) {
    return blend(palette.at(kTurf, tone), palette.at(kSnow, tone), snowy);
  };
  const float reflectance = mix(1, 1.7F, snowy);
  palette.fill(kFirelit, [&](float tone) {
    return ground(0.35F + 0.3F * tone) +
           kFireColour * (reflectance * mix(0.03F, 0.6F, tone * tone));
  });
  const float strength = reflectance * (0.7F + 0.6F * land.rift.pace().heat());
  palette.fill(kRiftlit, [&](float tone) {
    return ground(0.35F + 0.35F * tone) + kRiftColour * (strength * mix(0.11F, 0.9F, tone * tone));
  });

  palette.set(kSmoke, {blend(light.haze, light.mist, 0.3F), blend(light.mist, light.key, 0.25F)});
  const Colour flake = blend(light.on(grey(1), 1), grey(1), 0.35F);
  palette.set(kFall, {blend(light.haze, light.mist, 0.6F), blend(light.mist, flake, 0.45F), flake});
}

}  // namespace

void colour_scenery(Palette& palette, const Landscape& land) {
  const Studio studio{palette, land.light};
  colour_sky(palette, land);
  colour_land(studio, land.season);
  colour_gate_and_camp(studio, land);
}

}  // namespace tarn
