#include "world/motion.hpp"

namespace tarn {
namespace {

/// A lap shorter than this has not moved anything.
constexpr double kLeastLap = 1e-6;
/// A lattice is moved no farther than this; past it floats would no longer tell marks apart.
constexpr double kLeadWrap = 1 << 20;
constexpr Micros kLightStep = 10 * kSecond;

}  // namespace

Travel::Travel(double position, double lap, double rate, double lead)
    : position_(position), lap_(abs(lap) < kLeastLap ? 0 : abs(lap)), rate_(rate), lead_(lead) {}

float Travel::lead() const { return to_float((fract(lead_ / kLeadWrap + 0.5) - 0.5) * kLeadWrap); }

Beat Travel::beat(double period, float offset) const {
  const std::int64_t in_lap = max<std::int64_t>(1, floor_long(lap_ / period + 0.5));
  const double span = lap_ > 0 ? lap_ / static_cast<double>(in_lap) : period;
  const double turns =
      (lap_ > 0 ? fract(position_ / lap_) * static_cast<double>(in_lap) : position_ / period) +
      to_double(offset);
  const std::int64_t index = floor_long(turns);
  return {static_cast<std::uint32_t>(lap_ > 0 ? wrap(index, in_lap) : index),
          min(to_float(fract(turns)), 0.99999994F), to_float(span)};
}

float Travel::swing(double period, float offset) const {
  const Beat turn = beat(period, offset);
  return sin_turns(turn.fraction) * min(1.0F, turn.span / to_float(period));
}

float Travel::slow_phase(double period) const {
  return outlasts_loop(period) ? 0.0F : phase(period);
}

int Travel::copies_of(double span, int most) const {
  if (lap_ == 0) return 1;
  return static_cast<int>(clamp(span / lap_ + 0.5, 1.0, static_cast<double>(max(most, 1))));
}

Motion::Motion(const Scene& scene)
    : scene_(&scene),
      loop_(scene.animation.loop_length()),
      at_(loop_ > 0 ? wrap(scene.at, loop_) : scene.at),
      time_(to_seconds(scene.time + at_), to_seconds(loop_), 1, 0) {}

Travel Motion::steady(double rate) const {
  return {rate * time_.position(), rate * time_.lap(), rate, 0};
}

Travel Motion::travel(std::string_view path, double value, double base, double gain) const {
  const auto track = scene_->timeline.find(path);
  if (track == scene_->timeline.end()) return steady(base + gain * value);
  const auto covered = [&](Micros until) {
    return base * to_seconds(until) + gain * integral(track->second, until, loop_);
  };
  const double first = std::get<double>(track->second.front().value);
  return keyed(base + gain * first, covered(at_), covered(loop_));
}

Travel Motion::wind(double base, double gain) const {
  return travel("weather.wind", scene_->weather.wind, base, gain);
}

Travel Motion::keyed(double first_rate, double covered, double lap) const {
  const double rate = loop_ > 0 ? lap / to_seconds(loop_) : first_rate;
  return {first_rate * to_seconds(scene_->time) + covered, lap, rate,
          covered - rate * to_seconds(at_)};
}

Micros Motion::sky_clock() const {
  const double timelapse = scene_->animation.timelapse;
  if (loop_ == 0) {
    return scene_->time + (timelapse == 1 ? at_ : to_micros(to_seconds(at_) * timelapse));
  }
  if (!scene_->animation.spans_a_day()) return scene_->time;
  // The hour turns once and the date is held.
  const Micros hour = wrap(scene_->time + scene_->place.zone, kDay);
  const Micros turned = to_micros(to_seconds(kDay) * to_seconds(at_) / to_seconds(loop_));
  return scene_->time - hour + wrap(hour + turned, kDay);
}

Micros Motion::light_clock() const {
  const Micros clock = sky_clock();
  return clock - wrap(clock, kLightStep);
}

}  // namespace tarn
