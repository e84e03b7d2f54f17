#include "render/frame_set.hpp"

#include <fmt/core.h>

#include <charconv>
#include <optional>

#include "base/error.hpp"

namespace tarn {
namespace {

/// Takes `mark` off the front of `text`, if it is there.
bool take(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(1);
  return true;
}

/// Takes a whole number, and the spaces around it, off the front of `text`. One that is past the
/// limit of frames reads as the limit plus one.
std::optional<int> take_number(std::string_view& text) {
  while (take(text, ' ')) continue;
  unsigned number = kMaxFrames + 1;  // from_chars leaves it alone on overflow
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure == std::errc::invalid_argument) return std::nullopt;
  text.remove_prefix(end - text.data());
  while (take(text, ' ')) continue;
  return static_cast<int>(std::min<unsigned>(number, kMaxFrames + 1));
}

struct Range {
  int first = 0;
  int last = 0;
  int step = 1;
};

std::optional<Range> take_range(std::string_view& text) {
  const auto first = take_number(text);
  if (!first) return std::nullopt;
  if (!take(text, '-')) return Range{*first, *first};
  const auto last = take_number(text);
  const auto step = take(text, ':') || take(text, 'x') ? take_number(text) : 1;
  if (!last || !step) return std::nullopt;
  return Range{*first, *last, *step};
}

}  // namespace

int frame_count(const Animation& animation) {
  const double seconds = to_seconds(animation.duration);
  const auto numerator = static_cast<double>(animation.fps.numerator);
  const auto denominator = static_cast<double>(animation.fps.denominator);
  // One division, so that an exact half is seen as one and rounds up.
  const double rounded =
      static_cast<double>(animation.duration) * numerator / (denominator * kSecond) + 0.5;
  if (rounded < 1 || rounded >= kMaxFrames + 1) {
    throw Error(fmt::format(
        "animation.duration: {} s at {:g} fps is {}; an animation has from 1 frame to the limit of "
        "10 million",
        seconds, numerator / denominator, rounded < 1 ? "no frame" : "too many frames"));
  }
  return static_cast<int>(rounded);
}

Micros frame_time(int number, FrameRate fps) {
  const std::int64_t ticks = number * fps.denominator;
  const std::int64_t rest = ticks % fps.numerator;
  return ticks / fps.numerator * kSecond + (rest * kSecond + fps.numerator / 2) / fps.numerator;
}

Shard parse_shard(std::string_view text) {
  std::string_view rest = text;
  const int index = take_number(rest).value_or(0);
  const int count = take(rest, '/') ? take_number(rest).value_or(0) : 0;
  if (!rest.empty() || index < 1 || index > count || count > kMaxFrames) {
    throw Error(fmt::format(
        "--shard: '{}' is not I/N with I from 1 to N, such as 2/8 (N is at most 10 million)",
        text));
  }
  return {index, count};
}

int FrameSet::after(int number) const {
  for (int next = number + 1; next <= last(); ++next) {
    if (members_[next]) return next;
  }
  return kNone;
}

void FrameSet::add(int number) {
  if (number > last()) members_.resize(number + 1);
  if (!members_[number]) ++size_;
  members_[number] = true;
}

FrameSet FrameSet::part(Shard shard) const {
  const auto start = [&](std::int64_t part) {
    return (part * size_ + shard.count - 1) / shard.count;
  };
  int place = 0;
  return where([&](int) {
    ++place;
    return place > start(shard.index - 1) && place <= start(shard.index);
  });
}

std::string FrameSet::text() const {
  std::string list;
  for (int from = first(); from != kNone;) {
    int to = from;
    while (to < last() && members_[to + 1]) ++to;
    list += fmt::format("{}{}", list.empty() ? "" : ",", from);
    if (to > from) list += fmt::format("-{}", to);
    from = after(to);
  }
  return list;
}

FrameSet parse_frames(std::string_view text) {
  const auto refusal = [&](std::string_view cause) {
    return Error(fmt::format("--frames: '{}' {}", text, cause));
  };
  constexpr std::string_view kMalformed =
      "is not a list of frames; write it as 0-99, 0-99:5, 0-99x5 or 3,7,20-29";

  FrameSet frames;
  int named = 0;
  std::string_view rest = text;
  do {
    const auto range = take_range(rest);
    if (!range) throw refusal(kMalformed);
    if (range->last < range->first) throw refusal("runs backward; put the lesser frame first");
    if (range->step == 0) throw refusal("has a step of 0; a step is at least 1");
    named += (range->last - range->first) / range->step + 1;
    if (range->last >= kMaxFrames || named > kMaxFrames) {
      throw refusal("is past the limit of 10 million frames, numbered from 0");
    }
    for (int number = range->first; number <= range->last; number += range->step) {
      frames.add(number);
    }
  } while (take(rest, ','));
  if (!rest.empty()) throw refusal(kMalformed);
  return frames;
}

}  // namespace tarn
