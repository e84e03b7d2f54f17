#include "views/backdrop/parts.hpp"

namespace tarn {
namespace {

constexpr int kFlocks = 2;
constexpr int kFlockSize = 5;
constexpr double kFlightSeconds = 24;
constexpr float kSpeed = 22;  // units a second
constexpr float kWing = 11;

void add_bird(Marks& marks, Vec2 at, float size, float flap) {
  const Brush brush{inks::kForest[1]};
  at = marks.grid().snapped(at);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 wrist = at + Vec2{0.5F * side, -0.3F - 0.2F * flap} * size;
    marks.stroke(at, wrist, 0.8F * kDab, brush);
    marks.stroke(wrist, at + Vec2{side, -0.25F - 0.6F * flap} * size, 0.7F * kDab, brush);
  }
}

}  // namespace

/// Loose flocks cross the valley by day. They come out of the distance and fade back into it.
Painter prepare_birds(const Stage& stage, const Landscape& land) {
  const Weather& weather = stage.scene.weather;
  const float out = smoothstep(-3, 0, land.heavens.sun.altitude) * (1 - land.light.fog);
  if (!stage.scene.sky.birds || weather.fall != Fall::none || out <= 0) return {};
  const Travel& time = stage.motion.time();
  Marks marks(stage.grid, stage.area);
  const auto fly = [&](Dice flock, Beat life) {
    const float way = flock(0) < 0.5F ? -1.0F : 1.0F;
    const Vec2 middle{kValleyX + (life.mark % 2 == 0 ? 1.0F : -1.0F) * flock(1, 240, 460),
                      flock(2, 130, 300)};
    const Vec2 leader =
        middle + Vec2{way, flock(3, -0.2F, 0.1F)} * (kSpeed * (life.fraction - 0.5F) * life.span);
    for (int i = 0; i < kFlockSize; ++i) {
      const Dice bird = flock.part(i);
      const float size = kWing * bird(0, 0.7F, 1.1F) * out * presence(life.fraction, 6);
      if (size < 0.5F * kDab) continue;
      add_bird(marks, leader + Vec2{-way * 30 * (to_float(i) + bird(1)), bird(2, -26, 26)}, size,
               time.swing(0.6, bird(3)));
    }
  };
  time.lives(kFlocks, kFlightSeconds, Dice{land.seed + 97}, 2, fly);
  return painter(std::move(marks));
}

}  // namespace tarn
