// The two trees that frame the picture. Their crowns hang in the top corners of any frame.

#include "views/backdrop/foliage.hpp"
#include "views/shore/foreground.hpp"
#include "world/tree.hpp"

namespace tarn {
namespace {

using namespace inks;

/// Lengths are for the default frame.
struct BoughSite {
  float below_top;  ///< Where it leaves the trunk.
  float lean;       ///< Degrees from upright, toward the middle of the picture.
  float width;
  float stride;
};

struct TreeSite {
  float side;  ///< +1 on the left, -1 on the right.
  float inset;
  float width;
  Ramp leaves;
  std::array<BoughSite, 6> boughs;
};

constexpr std::array<TreeSite, 2> kTrees{{
    {1,
     120,
     50,
     kLeaf,
     {{{470, -35, 11, 72},
       {400, 42, 12, 74},
       {270, -30, 11, 66},
       {235, 52, 14, 112},
       {110, 72, 15, 138},
       {70, 5, 12, 62}}}},
    {-1,
     74,
     34,
     kOtherLeaf,
     {{{400, -30, 9, 60},
       {330, 36, 9, 56},
       {220, -25, 10, 56},
       {170, 48, 11, 80},
       {70, 70, 12, 98},
       {50, 0, 10, 50}}}},
}};

constexpr float kLeafyWidth = 4.6F;  ///< Limbs end in leaves at this width...
constexpr float kTwigWidth = 2.6F;   ///< ...and go on to this one, which winter shows.

struct Plan {
  CellRect area;
  Marks wood;
  std::vector<Clump> behind;
  std::vector<Clump> before;
};

class Planter {
 public:
  Planter(const Stage& stage, const Landscape& land, const TreeSite& site, Plan& plan)
      : stage_(stage),
        land_(land),
        site_(site),
        plan_(plan),
        frame_(stage.grid),
        scale_(frame_.scale),
        dice_(Dice{land.seed + 251}.part(site.side > 0 ? 0 : 1)),
        light_(land.side(frame_.corner(site.side, 0, 0).x)) {}

  void plant() {
    for (std::size_t i = 0; i < site_.boughs.size(); ++i) {
      add_bough(site_.boughs[i], dice_.part(static_cast<std::uint32_t>(i)));
    }
    add_trunk();
  }

 private:
  /// A point of the trunk, `up` from 0 at the ground to 1 at the frame's top. It bows outward.
  Vec2 trunk_at(float up) const {
    const float narrow = smoothstep(1.7F, 0.9F, frame_.box.width() / frame_.box.height());
    const float bow = -0.5F * site_.inset * sin(2.7F * up) + 9 * sin(11 * up + kTau * dice_(0));
    return {frame_.corner(site_.side, site_.inset * (1 - 0.3F * narrow) + bow, 0).x,
            mix(frame_.box.bottom, frame_.box.top, up)};
  }

  void add_trunk() {
    constexpr int kPieces = 36;
    const auto width = [&](float up) {
      return scale_ * site_.width * (mix(1, 0.3F, up) + 0.9F * exp(-17 * up));
    };
    for (int i = 0; i < kPieces; ++i) {
      const float low = to_float(i) / kPieces;
      const float high = to_float(i + 1) / kPieces;
      add_wood(trunk_at(low), trunk_at(high), width(low), width(high));
    }
    for (int i = 0; i < 3 * kPieces; ++i) {  // the bark's furrows
      const Dice own = dice_.part(100 + i);
      const float up = own(0, 0, 0.85F);
      const float across = own(1, -0.36F, 0.36F);
      const Vec2 offset{across * width(up), 0};
      plan_.wood.stroke(trunk_at(up) + offset, trunk_at(up + own(2, 0.01F, 0.035F)) + offset, kDab,
                        {kBark.ink(0.3F + across * light_ + own(3, -0.3F, 0.3F))});
    }
  }

  void add_wood(Vec2 from, Vec2 to, float width, float end_width) {
    Marks& wood = plan_.wood;
    wood.stroke(from, to, width, end_width, {kBark[0]});
    Vec2 edge = normalized(Vec2{to.y - from.y, from.x - to.x});
    if (dot(edge, {light_, -0.7F}) < 0) edge = edge * -1;
    const auto streak = [&](float offset, float share, int ink) {
      wood.stroke(from + edge * (offset * width), to + edge * (offset * end_width), share * width,
                  share * end_width, {ink});
    };
    if (width > 2 * kDab) streak(0.2F, 0.55F, kBark[1]);
    if (width > 3 * kDab) streak(0.36F, 0.24F, kBark[2]);
    if (width > 6 * kDab) streak(0.45F, 0.08F, kBark[3]);
    if (land_.season.lying_snow > 0.5F && abs(edge.y) > 0.55F && width > kDab) {
      const Vec2 lift{0, -0.5F * width - 0.4F * kDab};
      wood.stroke(from + lift, to + lift, 0.55F * width, {kSnow[3]});
    }
  }

  /// The wind bends a bough more the farther it reaches.
  Vec2 swayed(Vec2 point, Vec2 root, float gust) const {
    const float reach = length(point - root) / (260 * scale_);
    return point + Vec2{1, 0.45F * site_.side} * (reach * reach * gust * scale_);
  }

  void add_bough(const BoughSite& site, Dice dice) {
    const Vec2 root = trunk_at(1 - site.below_top * scale_ / frame_.box.height());
    const float wind = to_float(stage_.scene.weather.wind);
    const float gust =
        wind * (14 + 15 * stage_.motion.time().swing(to_double(dice(20, 3.4F, 5)), dice(21)));
    const std::vector<Limb> limbs = grow({root, (site_.side * site.lean - 90) * kDegree, site.width,
                                          site.stride * scale_, kTwigWidth},
                                         dice);
    const float leaves = land_.season.leaves;
    for (const Limb& limb : limbs) {
      const Vec2 end = swayed(limb.to, root, gust);
      const bool twig = limb.parent >= 0 && limbs[limb.parent].end_width < kLeafyWidth;
      if (twig && leaves > limb.dice(30, 0.7F, 0.99F)) continue;
      add_wood(swayed(limb.from, root, gust), end, limb.width * scale_, limb.end_width * scale_);
      if (!twig && limb.width < 0.75F * site.width) add_clump(end, limb.dice);
    }
  }

  void add_clump(Vec2 at, Dice dice) {
    const float grown = saturate(2.2F * land_.season.leaves - 1.2F * dice(10));
    if (grown < 0.3F) return;
    const bool near = dice(11) < 0.55F;
    const Grid& grid = stage_.grid;
    const Clump clump{{grid.x(grid.column(at.x)), grid.y(grid.row(at.y + 8 * scale_))},
                      scale_ * grown * (near ? dice(12, 24, 40) : dice(12, 34, 50)),
                      9.5F,
                      near ? dice(13, 0.42F, 0.66F) : dice(13, 0.14F, 0.3F),
                      normalized(Vec2{light_, -0.9F}),
                      site_.leaves,
                      dice.seed,
                      land_.season.lying_snow};
    (near ? plan_.before : plan_.behind).push_back(clump);
  }

  const Stage& stage_;
  const Landscape& land_;
  const TreeSite& site_;
  Plan& plan_;
  Framing frame_;
  float scale_;
  Dice dice_;
  float light_;
};

}  // namespace

Painter prepare_trees(const Stage& stage, const Landscape& land) {
  if (!stage.scene.trees.visible || !Framing(stage.grid).has_bank()) return {};
  Plan plan{stage.area, {stage.grid, stage.area}, {}, {}};
  for (const TreeSite& site : kTrees) Planter(stage, land, site, plan).plant();
  return {stage.area, [plan = std::move(plan)](Tile& tile) {
            for (const Clump& clump : plan.behind) paint_clump(clump, plan.area, tile);
            plan.wood.paint(tile);
            for (const Clump& clump : plan.before) paint_clump(clump, plan.area, tile);
          }};
}

}  // namespace tarn
