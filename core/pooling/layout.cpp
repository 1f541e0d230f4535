#include "core/pooling/layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/compute/errors.h"

namespace poolbench {
namespace {

constexpr std::int64_t kFractionSteps = 10'000;
constexpr double kPartSide = 0.25;

/// Equation 7: `count` bins of size 1 / `parts` spread evenly, the outer ones touching the edges.
Interval evenlySpreadInterval(int index, int count, int parts) {
  if (count == 1) return Interval::reduced(parts - 1, parts + 1, 2 * parts);
  const int low = index * (parts - 1);
  return Interval::reduced(low, low + count - 1, parts * (count - 1));
}

Region regionOf(const QRectF& rect) {
  // 0.3333 stands for a third, so that such a bin shares its Gram matrix with a grid's.
  constexpr std::int64_t kWhole = 3 * kFractionSteps;
  const auto edge = [](double fraction) -> std::int64_t {
    const std::int64_t typed = 3 * std::llround(fraction * kFractionSteps);
    const std::int64_t twelfths = std::llround(fraction * 12) * (kWhole / 12);
    return std::abs(typed - twelfths) < 3 ? twelfths : typed;
  };
  const auto interval = [&](double low, double high) {
    return Interval::reduced(edge(low), edge(high), kWhole);
  };
  return {interval(rect.left(), rect.right()), interval(rect.top(), rect.bottom())};
}

std::vector<BinShape> shapesOf(const Layer& layer, int partCount) {
  std::vector<BinShape> shapes;
  switch (layer.kind) {
    case Layer::Kind::Grid:
      for (int row = 0; row < layer.rows; ++row) {
        for (int column = 0; column < layer.columns; ++column) {
          shapes.push_back({{evenlySpreadInterval(column, layer.columns, layer.across),
                             evenlySpreadInterval(row, layer.rows, layer.down)}});
        }
      }
      return shapes;
    case Layer::Kind::Rectangle:
      return {{regionOf(layer.rectangle)}};
    case Layer::Kind::EachPart:
      for (int part = 0; part < partCount; ++part) shapes.push_back({{}, {part}});
      break;
    case Layer::Kind::PartGroup:
      shapes.push_back({{}, layer.parts});
      break;
  }
  if (partCount == 0) {
    throw InputError(
        Text::tr("The layer %1 needs a dataset with annotated parts.").arg(layer.text()));
  }
  if (std::ranges::any_of(layer.parts, [&](int part) { return part >= partCount; })) {
    throw InputError(Text::tr("The layer %1 names a part beyond the dataset's %2.")
                         .arg(layer.text(), QString::number(partCount)));
  }
  return shapes;
}

}  // namespace

Interval Interval::reduced(std::int64_t low, std::int64_t high, std::int64_t whole) {
  const std::int64_t divisor = std::gcd(std::gcd(low, high), whole);
  return {low / divisor, high / divisor, whole / divisor};
}

QRectF Region::rect() const {
  const auto share = [](std::int64_t part, const Interval& axis) {
    return static_cast<double>(part) / static_cast<double>(axis.whole);
  };
  return {share(x.low, x), share(y.low, y), share(x.high - x.low, x), share(y.high - y.low, y)};
}

std::vector<Region> BinShape::regions(const PartPositions& positions) const {
  if (parts.empty()) return {region};
  std::vector<Region> squares;
  for (const std::size_t part : parts) {
    if (part >= positions.size() || !positions[part]) continue;
    QRectF square(0, 0, kPartSide, kPartSide);
    square.moveCenter(*positions[part]);
    square &= QRectF(0, 0, 1, 1);
    if (!square.isEmpty()) squares.push_back(regionOf(square));
  }
  return squares;
}

double BinShape::area(const PartPositions& positions) const {
  std::vector<QRectF> rects;
  std::vector<double> edges;
  for (const Region& member : regions(positions)) {
    rects.push_back(member.rect());
    edges.insert(edges.end(), {rects.back().left(), rects.back().right()});
  }
  if (rects.size() == 1) return rects[0].width() * rects[0].height();
  std::ranges::sort(edges);
  std::ranges::sort(rects, {}, &QRectF::top);
  double covered = 0;
  for (std::size_t strip = 1; strip < edges.size(); ++strip) {
    double reached = 0;
    for (const QRectF& rect : rects) {
      if (rect.left() > edges[strip - 1] || rect.right() < edges[strip]) continue;
      const double gained = rect.bottom() - std::max(reached, rect.top());
      covered += std::max(gained, 0.0) * (edges[strip] - edges[strip - 1]);
      reached = std::max(reached, rect.bottom());
    }
  }
  return covered;
}

std::vector<Bin> Layout::bins(int partCount) const {
  std::vector<Bin> all;
  for (int layer = 0; layer < std::ssize(layers); ++layer) {
    for (BinShape& shape : shapesOf(layers[layer], partCount)) {
      all.push_back({std::move(shape), layer, layers[layer].repeats});
    }
  }
  return all;
}

}  // namespace poolbench
