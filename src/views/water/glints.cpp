#include "views/water/glints.hpp"

namespace tarn {

Glints::Glints(const Scene& scene, const Travel& time, const Landscape& land, float chop)
    : seed_(land.seed + 223),
      sparkle_(time.beat(Glitter::kCycleSeconds)),
      next_sparkle_(time.beat(Glitter::kCycleSeconds, 1).index),
      portal_(Glitter::portal(land.rift.pace().heat())) {
  const Heavens& heavens = land.heavens;
  const Light& light = land.light;
  const float broken = min(1.0F, chop) * min(1.0F, gloss(scene.water));
  const float clear = (1 - light.overcast) * (1 - 0.7F * light.fog) * broken;
  const auto shining = [clear](const Luminary& body) {
    return 2 * clear * body.in_front * smoothstep(-1.5F, 1, body.altitude);
  };
  sun_ =
      Glitter::moon(heavens.sun.at.x,
                    shining(heavens.sun) * mix(1, 0.3F, smoothstep(10, 40, heavens.sun.altitude)));
  moon_ = Glitter::moon(heavens.moon.at.x,
                        heavens.illumination * shining(heavens.moon) * (1 - light.daylight));
  portal_.amplitude *= scene.rift.visible ? broken * (1 - 0.6F * light.daylight) : 0;
}

}  // namespace tarn
