// The clear sky: a dithered underpainting, then strokes that follow the wind.

#include "views/backdrop/parts.hpp"
#include "views/backdrop/sky_tone.hpp"
#include "world/sky_flow.hpp"

namespace tarn {
namespace {

constexpr float kStrokeSpacing = 21;
constexpr float kLongestStroke = 62;
constexpr double kStrokeSeconds = 7;
constexpr float kStrokeSpeed = 3;  // units a second

Marks wind_strokes(const Stage& stage, const Landscape& land, const SkyTone& tone) {
  const SkyFlow flow = sky_flow(land, stage.scene.rift.visible);
  const Travel& time = stage.motion.time();
  // Each stroke lives on its own beat, but for short loops, where they would all flicker.
  const bool moving = !time.outlasts_loop(kStrokeSeconds);
  const float boldness = mix(0.045F, 0.06F, land.light.daylight) * (1 - 0.6F * land.light.fog);
  Box box = stage.reach(kLongestStroke);
  box.bottom = min(box.bottom, land.terrain.far.floor);

  Marks marks(stage.grid, stage.area);
  scatter(stage.grid, box, kStrokeSpacing, land.seed + 61, [&](Vec2 point, Dice dice) {
    const Beat life = moving ? time.beat(kStrokeSeconds, dice(0)) : Beat{0, 0.5F, 0};
    const float reach = 0.5F * kLongestStroke * dice(1, 0.3F, 1) *
                        min(1.0F, 5 * min(life.fraction, 1 - life.fraction));
    if (reach < kDab) return;
    const Vec2 heading = flow.heading(point);
    const Vec2 middle = point + heading * (kStrokeSpeed * life.span * (life.fraction - 0.5F));
    const Brush brush{inks::kSky.ink(tone(point.x, point.y) + boldness * dice(2, -1, 1), dice(3))};
    const float width = kDab * (dice(4) < 0.3F ? 2 : 1);
    for (const float way : {-reach, reach}) {
      const Vec2 end = middle + flow.heading(middle + heading * (0.5F * way)) * way;
      marks.stroke(middle, end, width, 0.7F * kDab, brush);
    }
  });
  return marks;
}

}  // namespace

Painter prepare_sky(const Stage& stage, const Landscape& land) {
  const SkyTone tone(land);
  return {stage.area, [tone, strokes = wind_strokes(stage, land, tone)](Tile& tile) {
            shade(tile, tile.area & strokes.area(), [tone](Cell cell) TARN_KERNEL {
              return inks::kSky.ink(tone(cell.x, cell.y), firm(cell.threshold, 0.7F));
            });
            strokes.paint(tile);
          }};
}

}  // namespace tarn
