#include "core/dataset/scenes.h"

#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

namespace poolbench {
namespace {

enum class Motif { House, Tree, Boat, Tower, Balloon, Cloud };

struct Theme {
  Motif first;
  Motif second;
  bool stacked;  ///< Whether the two stand one above the other, or side by side.
  double horizon;
  double groundHue;
};

constexpr std::array kThemes{Theme{Motif::House, Motif::Tree, false, 53, 0.27},
                             Theme{Motif::Balloon, Motif::Cloud, true, 84, 0.12},
                             Theme{Motif::Boat, Motif::Tower, false, 55, 0.55}};

/// These set how hard the sample is: how far a motif is from its side's centre, as a share of the
/// scene, and how many stand anywhere at all.
constexpr double kMotifSpread = 0.25;
constexpr double kStrayShare = 0.2;

/// Paints on a square of 100 units. Each draw is a statement of its own, or inside braces, since
/// the order of a call's arguments differs between compilers.
class ScenePainter {
 public:
  ScenePainter(QImage& image, Random& random) : painter_(&image), random_(random) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.scale(image.width() / 100.0, image.height() / 100.0);
    painter_.setPen(Qt::NoPen);
  }

  void landscape(double horizon, double groundHue) {
    QLinearGradient sky(0, 0, 0, horizon);
    sky.setColorAt(0, tint(0.58, 0.5, 0.85));
    sky.setColorAt(1, tint(random_.below(3) == 0 ? 0.07 : 0.53, 0.22, 0.93));
    painter_.fillRect(QRectF(0, 0, 100, 100), sky);
    painter_.setBrush(tint(0.12, 0.3, 0.97));
    painter_.drawEllipse(QPointF{random_.uniform(8, 92), random_.uniform(8, 36)}, 5, 5);
    ridge(horizon - 6, 9, tint(0.62, 0.25, 0.68));
    ridge(horizon, 4, tint(0.45, 0.25, 0.58));
    for (int strip = 0; strip < 4; ++strip) {
      ridge(horizon + 4 + 11 * strip, 1.5,
            tint(groundHue, 0.45 + 0.04 * strip, 0.74 - 0.04 * strip));
    }
  }

  void motif(Motif motif, const QPointF& foot) {
    painter_.save();
    painter_.translate(foot);
    const double scale = random_.uniform(0.7, 1.15);
    painter_.scale(random_.below(2) == 0 ? scale : -scale, scale);
    painter_.rotate(random_.uniform(-4, 4));
    constexpr std::array kShapes{&ScenePainter::house,   &ScenePainter::tree,
                                 &ScenePainter::boat,    &ScenePainter::tower,
                                 &ScenePainter::balloon, &ScenePainter::cloud};
    (this->*kShapes.at(static_cast<int>(motif)))();
    painter_.restore();
  }

 private:
  QColor tint(double hue, double saturation, double value) {
    const auto vary = [&](double mean) {
      return std::clamp(mean + random_.uniform(-0.07, 0.07), 0.0, 1.0);
    };
    const std::array hsv{std::fmod(hue + 1 + random_.uniform(-0.025, 0.025), 1), vary(saturation),
                         vary(value)};
    return QColor::fromHsvF(hsv[0], hsv[1], hsv[2]);
  }

  QColor anyHue(double saturation, double value) {
    return tint(random_.uniform(), saturation, value);
  }

  void polygon(const QColor& colour, const QList<QPointF>& corners) {
    painter_.setBrush(colour);
    painter_.drawPolygon(corners);
  }

  void ridge(double level, double height, const QColor& colour) {
    const double phase = random_.uniform(0, 7);
    const double pace = random_.uniform(0.04, 0.11);
    QList<QPointF> outline{{100, 100}, {0, 100}};
    for (int x = 0; x <= 100; x += 4) {
      const double angle = phase + pace * x;
      outline.emplace_back(x,
                           level - height * (0.7 * std::sin(angle) + 0.3 * std::sin(2.7 * angle)));
    }
    polygon(colour, outline);
  }

  void house() {
    painter_.fillRect(QRectF(-7, -10, 14, 10), tint(0.11, 0.15, 0.93));
    polygon(tint(0.02, 0.65, 0.7), {{-9, -10}, {-4, -16}, {4, -16}, {9, -10}});
    const QColor dark = tint(0.6, 0.4, 0.35);
    painter_.fillRect(QRectF(-5, -7.5, 3.5, 3.5), dark);
    painter_.fillRect(QRectF(1.5, -7, 3.5, 7), dark);
  }

  void tree() {
    painter_.fillRect(QRectF(-1, -4, 2, 4), tint(0.07, 0.6, 0.35));
    for (int tier = 0; tier < 3; ++tier) {
      const double base = -3.5 - 5 * tier;
      const double half = 7.5 - 1.6 * tier;
      polygon(tint(0.4, 0.62, 0.33 + 0.05 * tier), {{-half, base}, {0, base - 9}, {half, base}});
    }
  }

  void boat() {
    polygon(anyHue(0.6, 0.45), {{-9, -3.5}, {9, -3.5}, {6, 0}, {-7, 0}});
    polygon(tint(0.12, 0.05, 0.95), {{0.5, -4.5}, {0.5, -21}, {8.5, -4.5}});
    polygon(anyHue(0.4, 0.92), {{-0.7, -4.5}, {-0.7, -17}, {-7.5, -4.5}});
  }

  void tower() {
    const int floors = 4 + static_cast<int>(random_.below(4));
    painter_.fillRect(QRectF(-7, -1, 14, 2), tint(0.1, 0.2, 0.6));
    painter_.fillRect(QRectF(-5, -4.0 * floors - 2, 10, 4.0 * floors + 1), tint(0.63, 0.3, 0.42));
    const QColor light = tint(0.13, 0.35, 0.93);
    for (int floor = 1; floor <= floors; ++floor) {
      for (const double x : {-3.4, 1.0}) painter_.fillRect(QRectF(x, -4.0 * floor, 2.4, 2), light);
    }
  }

  void balloon() {
    painter_.fillRect(QRectF(-1.5, 0, 3, 2.5), tint(0.07, 0.6, 0.4));
    const QColor cloth = anyHue(0.68, 0.85);
    polygon(cloth, {{-5.6, -6.5}, {5.6, -6.5}, {1.3, -1}, {-1.3, -1}});
    for (const double half : {7.0, 4.4, 1.7}) {
      painter_.setBrush(half == 4.4 ? QColor(252, 246, 230) : cloth);
      painter_.drawEllipse(QPointF(0, -11), half, 7.5);
    }
  }

  void cloud() {
    painter_.setBrush(tint(0.6, 0.03, 0.98));
    for (const double x : {-8, -3, 3, 8}) {
      const double radius = random_.uniform(4.5, 6.5) - std::abs(x) / 4;
      painter_.drawEllipse(QPointF(x, -2 - radius), radius * 1.2, radius);
    }
  }

  QPainter painter_;
  Random& random_;
};

struct PlacedMotif {
  Motif motif;
  QPointF foot;
};

/// How far down a motif's foot is, at `depth` from 0 to 1 through the room that it has.
double footLevel(Motif motif, const Theme& theme, double horizon, double depth) {
  if (motif == Motif::Balloon || motif == Motif::Cloud) return 18 + depth * (horizon - 28);
  const bool ashore = theme.first == Motif::Boat && motif != Motif::Boat;
  return ashore ? horizon + 4 + depth * 3 : horizon + 10 + depth * (86 - horizon);
}

std::vector<PlacedMotif> arrangeScene(int label, double horizon, Random& random) {
  const Theme& theme = kThemes.at(label % 3);
  std::vector<PlacedMotif> placed;
  const auto place = [&](Motif motif, double along) {
    const double other = random.uniform();
    const double across = theme.stacked ? other : along;
    const double depth = theme.stacked ? along : other;
    placed.push_back({motif, {8 + 84 * across, footLevel(motif, theme, horizon, depth)}});
  };
  std::array centres{kMotifSpread, 1 - kMotifSpread};
  if (label >= 3) std::swap(centres[0], centres[1]);
  if (label >= 6) {
    Random ofClass(label);
    for (double& centre : centres) centre = ofClass.uniform(kMotifSpread, 1 - kMotifSpread);
  }
  for (const int kind : {0, 1}) {
    for (std::size_t count = 3 + random.below(3); count > 0; --count) {
      const bool strays = random.uniform() < kStrayShare;
      place(kind == 0 ? theme.first : theme.second,
            strays ? random.uniform() : centres.at(kind) + random.uniform(-1, 1) * kMotifSpread);
    }
  }
  for (std::size_t count = 1 + random.below(3); count > 0; --count) {
    constexpr std::array kClutter{Motif::Cloud, Motif::Balloon, Motif::Tree, Motif::House};
    const Motif clutter = kClutter.at(random.below(kClutter.size()));
    place(clutter, random.uniform());
  }
  std::ranges::stable_sort(placed, {}, [](const PlacedMotif& item) { return item.foot.y(); });
  return placed;
}

void addGrain(QImage& image, Random& random) {
  auto state = static_cast<std::uint32_t>(random.below(1U << 31));
  for (int y = 0; y < image.height(); ++y) {
    auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
    for (int x = image.width() - 1; x >= 0; --x) {
      state = state * 1664525 + 1013904223;
      // Taking a 32nd off each channel makes room to add up to 7 without a carry.
      row[x] += (state >> 29) * 0x010101 - (row[x] >> 5 & 0x070707);
    }
  }
}

}  // namespace

QString sceneClassName(int label) {
  constexpr std::array kNames{"village-left",  "balloons-high", "boats-left",
                              "village-right", "balloons-low",  "boats-right"};
  return label < std::ssize(kNames) ? kNames.at(label) : QString("scene-%1").arg(label + 1);
}

QImage drawScene(int label, int side, Random& random) {
  QImage image(side, side, QImage::Format_RGB32);
  image.fill(Qt::white);
  {
    ScenePainter painter(image, random);
    const Theme& theme = kThemes.at(label % 3);
    const double horizon = theme.horizon + random.uniform(-5, 5);
    painter.landscape(horizon, theme.groundHue);
    for (const auto& [motif, foot] : arrangeScene(label, horizon, random))
      painter.motif(motif, foot);
  }
  addGrain(image, random);
  return image;
}

}  // namespace poolbench
