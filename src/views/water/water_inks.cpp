#include "views/water/water_inks.hpp"

#include "world/water_optics.hpp"

namespace tarn {

void colour_water(Palette& palette, const Scene& scene, const Landscape& land) {
  using namespace inks;
  const Light& light = land.light;
  const Colour falling = blend(light.shade, light.key, 0.25F);
  const Colour body = Medium(scene.water).far_colour(falling) * 0.4F + light.sky[0] * 0.3F;
  const auto reflect = [&](const Ramp& ramp, Colour reflectance) {
    palette.fill(ramp, [&](float tone) {
      const Colour source = mirror_colour(palette, land, round_int(tone * (kMirrorInks - 1)));
      const Colour seen = source * reflectance + body * (grey(1) - reflectance);
      return blend(seen, light.haze, 0.06F + 0.25F * light.fog);
    });
  };
  reflect(kMirror, {0.68F, 0.74F, 0.8F});
  reflect(kDimMirror, {0.36F, 0.44F, 0.52F});
  palette.set(kGlint, {blend(light.haze, light.mist, 0.3F) * 0.9F, light.mist,
                       blend(light.sky[4], palette[kMoon.last()], 0.6F)});
}

}  // namespace tarn
