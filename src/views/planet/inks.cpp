#include "views/planet/inks.hpp"

#include "world/water_optics.hpp"

namespace tarn::planet {
namespace {

/// What a light does to a swatch: dulls it toward grey, tints it, and adds the glow of the air.
struct Lighting {
  float dulling;
  Colour tint;
  Colour glow;

  Colour operator()(Colour day) const {
    return mix(day, grey(luminance(day)), dulling) * tint + glow;
  }
};

void mix_space(Palette& palette, const PlanetSettings& planet) {
  palette.set(kSpace, {hex(0x06071a), hex(0x0a0c24), hex(0x0f1330), hex(0x151b3e), hex(0x1d254e),
                       hex(0x283260), hex(0x3a4274)});
  palette.set(kNebula, {hex(0x120e2c), hex(0x1d143a), hex(0x2c1b4a), hex(0x41255a), hex(0x5e346c)});
  palette.set(kStars, {hex(0x39427a), hex(0x6a78b4), hex(0xb0c0ea), hex(0xfff8ec)});
  const Colour space = palette[kSpace[2]];
  const Colour air = planet.air_colour;
  const Colour deep_air = blend(air * air, hex(0x3038c0), 0.3F);
  palette.set(kAir, {blend(space, deep_air, 0.14F), blend(space, deep_air, 0.3F),
                     blend(space, deep_air, 0.55F), blend(deep_air, air, 0.5F) * 0.65F, air,
                     blend(air, hex(0xc8ffff), 0.5F), blend(air, hex(0xffffff), 0.85F)});
  const Colour dusk = planet.dusk_colour;
  const Colour violet = blend(dusk, hex(0x6028b0), 0.6F);
  palette.set(kAfterglow, {blend(space, violet, 0.18F), blend(space, violet, 0.4F),
                           blend(space, violet, 0.7F), blend(violet, dusk, 0.5F) * 0.8F, dusk,
                           blend(dusk, hex(0xffe890), 0.6F), blend(dusk, hex(0xfffce8), 0.9F)});
}

void mix_land(Palette& palette) {
  palette.set(kForest, {hex(0x143c44), hex(0x1c5a48), hex(0x2c7a48), hex(0x4c9a4c)});
  palette.set(kGrass, {hex(0x35704c), hex(0x589648), hex(0x84b450), hex(0xb8d068)});
  palette.set(kSand, {hex(0x8a5648), hex(0xb87c50), hex(0xd8a860), hex(0xecca80), hex(0xfae8b0)});
  palette.set(kRock, {hex(0x34344e), hex(0x565064), hex(0x7e6e70), hex(0xa89484), hex(0xd0bea0)});
  palette.set(kIce, {hex(0x6c84b8), hex(0x9cbcdc), hex(0xd2e8f2), hex(0xfafeff)});
  palette.set(kCloud, {hex(0x7c94c4), hex(0xb0c4e4), hex(0xe2ecf8), hex(0xfffdf6)});
}

/// A sandy bed through the water over it. All the sea's colour comes from the medium law.
void mix_sea(Palette& palette, const Scene& scene) {
  constexpr Colour kDaylight{1.15F, 1.2F, 1.25F};
  const Medium medium(scene.water);
  const Colour bed = palette[kSand[3]];
  const Colour mirrored_sky = scene.planet.air_colour * 0.022F + grey(0.002F);
  palette.fill(kSea, [&](float tone) {
    const float stops_down = (1 - tone) * to_float(kSea.stops - 1);
    const float path = kShallowestPath * exp2(stops_down / kStopsPerDoubling);
    const Colour on_bed = kDaylight * medium.downwelling(path);
    const Colour on_water = kDaylight * medium.downwelling(0.4F * path);
    return medium.through(bed * on_bed, path, on_water) + mirrored_sky;
  });
  const Colour open_sea = palette[kSea[3]];
  const Colour white = hex(0xf4fcf4);
  palette.set(kFoam, {blend(open_sea, white, 0.22F), blend(open_sea, white, 0.5F),
                      blend(palette[kSea.last()], white, 0.7F)});
}

void relight(Palette& palette, const Ramp& ramp, const Lighting& lighting) {
  palette.fill(ramp, [&](float tone) {
    return lighting(palette[kSea.first + round_int(tone * (kSwatches - 1))]);
  });
}

/// Without air, a low sun is only dimmer.
void mix_lights(Palette& palette, const PlanetSettings& planet) {
  const float air = min(to_float(planet.atmosphere), 1.0F);
  const Colour dusk = mix(grey(0.5F), planet.dusk_colour, air);
  const Colour violet = blend(dusk, hex(0x6048e0), 0.62F);
  relight(palette, kGolden, {0.05F, mix(grey(0.8F), dusk, 0.42F), dusk * (0.012F * air)});
  relight(palette, kSunset,
          {0.3F, mix(grey(0.42F), dusk, 0.7F) * 0.85F, blend(dusk, violet, 0.6F) * (0.05F * air)});
  relight(palette, kTwilight, {0.5F, violet * 0.5F + grey(0.03F), violet * (0.04F * air)});
  relight(palette, kNight, {0.6F, {0.04F, 0.07F, 0.17F}, {0.002F, 0.004F, 0.016F}});
  relight(palette, kHazy, {0.05F, grey(0.74F), planet.air_colour * 0.26F});
}

}  // namespace

std::vector<Srgb> mix_colours(const Scene& scene) {
  Palette palette(scene);
  mix_space(palette, scene.planet);
  mix_land(palette);
  mix_sea(palette, scene);
  mix_lights(palette, scene.planet);
  return palette.finish();
}

}  // namespace tarn::planet
