#include "ui/editor/coverage.h"

#include <algorithm>

namespace poolbench {
namespace {

/// Edges in millionths of the picture, so that those that meet are equal.
constexpr double kEdgeSteps = 1e6;

class Edges {
 public:
  void add(double edge) { edges_.push_back(qRound(edge * kEdgeSteps)); }
  void sort() {
    std::ranges::sort(edges_);
    edges_.erase(std::unique(edges_.begin(), edges_.end()), edges_.end());
  }
  int cells() const { return static_cast<int>(edges_.size()) - 1; }
  int indexOf(double edge) const {
    return std::ranges::lower_bound(edges_, qRound(edge * kEdgeSteps)) - edges_.begin();
  }
  double operator[](int index) const { return edges_[index] / kEdgeSteps; }

 private:
  std::vector<int> edges_{0, static_cast<int>(kEdgeSteps)};
};

}  // namespace

std::vector<CoverageCell> coverageCells(const Overlay& overlay) {
  std::vector<std::pair<const Bin*, QRectF>> pieces;
  Edges xs;
  Edges ys;
  for (const Bin& bin : overlay.bins) {
    if (overlay.hiddenLayers.contains(bin.layer)) continue;
    for (const Region& region : bin.shape.regions(overlay.parts)) {
      const QRectF rect = region.rect() & QRectF(0, 0, 1, 1);
      pieces.emplace_back(&bin, rect);
      for (const double x : {rect.left(), rect.right()}) xs.add(x);
      for (const double y : {rect.top(), rect.bottom()}) ys.add(y);
    }
  }
  xs.sort();
  ys.sort();

  std::vector<CoverageCell> cells;
  for (int y = 0; y < ys.cells(); ++y) {
    for (int x = 0; x < xs.cells(); ++x) {
      cells.push_back({QRectF(QPointF(xs[x], ys[y]), QPointF(xs[x + 1], ys[y + 1]))});
    }
  }
  // The squares of a group of parts may overlap, and still are one bin.
  std::vector<const Bin*> lastCounted(cells.size());
  for (const auto& [bin, rect] : pieces) {
    const int left = xs.indexOf(rect.left());
    const int right = xs.indexOf(rect.right());
    for (int y = ys.indexOf(rect.top()), end = ys.indexOf(rect.bottom()); y < end; ++y) {
      for (int cell = y * xs.cells() + left; cell < y * xs.cells() + right; ++cell) {
        if (std::exchange(lastCounted[cell], bin) != bin) ++cells[cell].bins;
      }
    }
  }
  return cells;
}

std::vector<int> binsAt(const Overlay& overlay, QPointF point) {
  std::vector<int> found;
  const auto holds = [&](const Region& region) { return region.rect().contains(point); };
  for (int index = 0; index < std::ssize(overlay.bins); ++index) {
    const Bin& bin = overlay.bins[index];
    if (overlay.hiddenLayers.contains(bin.layer)) continue;
    if (std::ranges::any_of(bin.shape.regions(overlay.parts), holds)) found.push_back(index);
  }
  return found;
}

QRectF boundsOf(const Bin& bin, const PartPositions& parts) {
  QRectF bounds;
  for (const Region& region : bin.shape.regions(parts)) bounds |= region.rect();
  return bounds;
}

QPointF intoFrame(const QRectF& frame, QPointF fraction) {
  return frame.topLeft() + QPointF(fraction.x() * frame.width(), fraction.y() * frame.height());
}

QRectF intoFrame(const QRectF& frame, const QRectF& fraction) {
  return {intoFrame(frame, fraction.topLeft()), intoFrame(frame, fraction.bottomRight())};
}

QPointF fractionOf(const QRectF& frame, QPointF point) {
  return {(point.x() - frame.x()) / frame.width(), (point.y() - frame.y()) / frame.height()};
}

}  // namespace poolbench
