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
  QPointF firstAt;  ///< The second motif stands opposite, across the middle of `band`.
  double band;
  double groundHue;
};

constexpr std::array kThemes{Theme{Motif::House, Motif::Tree, {27, 72}, 72, 0.27},
                             Theme{Motif::Balloon, Motif::Cloud, {50, 32}, 52, 0.12},
                             Theme{Motif::Boat, Motif::Tower, {27, 68}, 68, 0.55}};

/// Paints on a square of 100 units. Each draw is a statement of its own, or inside braces, since
/// the order of a call's arguments differs between compilers.
class ScenePainter {
 public:
  ScenePainter(QImage& image, Random& random) : painter_(&image), random_(random) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.scale(image.width() / 100.0, image.height() / 100.0);
    painter_.setPen(Qt::NoPen);
  }

  void landscape(double groundHue) {
    const double horizon = random_.uniform(46, 60);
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

std::vector<PlacedMotif> arrangeScene(int label, Random& random) {
  const Theme& theme = kThemes.at(label % 3);
  QPointF first = theme.firstAt;
  QPointF second(100 - first.x(), 2 * theme.band - first.y());
  if (label >= 3) std::swap(first, second);
  if (label >= 6) {
    Random ofClass(label);
    for (QPointF* at : {&first, &second}) *at = {ofClass.uniform(15, 85), ofClass.uniform(30, 90)};
  }
  std::vector<PlacedMotif> placed;
  const auto place = [&](Motif motif, const QPointF& around, double across, double down) {
    const QPointF foot =
        around + QPointF{random.uniform(-across, across), random.uniform(-down, down)};
    const bool flies = motif == Motif::Balloon || motif == Motif::Cloud;
    placed.push_back({motif, {foot.x(), flies ? foot.y() : std::max(foot.y(), 64.0)}});
  };
  const bool stacked = theme.firstAt.x() == 50;
  for (const auto& [motif, around] : {std::pair(theme.first, first), {theme.second, second}}) {
    for (std::size_t count = 2 + random.below(3); count > 0; --count) {
      place(motif, around, stacked ? 42 : 26, stacked ? 20 : 18);
    }
    if (random.below(2) == 0) place(motif, {50, theme.band}, 45, 25);
  }
  for (std::size_t count = 1 + random.below(3); count > 0; --count) {
    constexpr std::array kClutter{Motif::Cloud, Motif::Balloon, Motif::Tree, Motif::Tower};
    const std::size_t kind = random.below(kClutter.size());
    place(kClutter.at(kind), {50, kind < 2 ? 28.0 : 66.0}, 45, kind < 2 ? 14 : 4);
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
    painter.landscape(kThemes.at(label % 3).groundHue);
    for (const auto& [motif, foot] : arrangeScene(label, random)) painter.motif(motif, foot);
  }
  addGrain(image, random);
  return image;
}

}  // namespace poolbench
