#pragma once

#include <QPointF>
#include <QRectF>
#include <QString>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace poolbench {

inline constexpr int kMaxBins = 1024;
inline constexpr int kMaxGridSide = 32;

/// The range (low, high] of one axis, as exact fractions `low / whole` and `high / whole`.
struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 1;
  std::int64_t whole = 1;

  /// In lowest terms, so that equal ranges compare equal.
  static Interval reduced(std::int64_t low, std::int64_t high, std::int64_t whole);
  /// Whether `position / extent` lies inside, decided in integers.
  bool contains(std::int64_t position, std::int64_t extent) const {
    return low * extent < position * whole && position * whole <= high * extent;
  }
  auto operator<=>(const Interval&) const = default;
};

struct Region {
  Interval x;
  Interval y;

  /// In fractions of the picture.
  QRectF rect() const;
  auto operator<=>(const Region&) const = default;
};

/// Where each annotated part lies, in fractions of the picture; empty where it is hidden.
using PartPositions = std::vector<std::optional<QPointF>>;

/// What a bin pools: a fixed region, or the squares around some of an image's parts.
struct BinShape {
  Region region{};
  std::vector<int> parts{};  ///< Counted from 0.

  /// The regions whose union it is in one image; none if all its parts are hidden.
  std::vector<Region> regions(const PartPositions& positions) const;
  /// The union's share of the picture.
  double area(const PartPositions& positions) const;
  auto operator<=>(const BinShape&) const = default;
};

struct Bin {
  BinShape shape;
  int layer = 0;
  double repeats = 1;  ///< It counts as this many equal bins.
};

/// One term of a layout. Any of them may end in `*N`, which makes its bins count N times.
struct Layer {
  enum class Kind {
    Grid,       ///< `3x3@2x2`: `columns` x `rows` bins, each 1/`across` wide and 1/`down` high.
    Rectangle,  ///< `rect:X:Y:WIDTH:HEIGHT`, in fractions with up to four decimals.
    EachPart,   ///< `parts`: one bin around each annotated part.
    PartGroup,  ///< `part:1:2:5`: one bin over these parts together.
  };

  Kind kind = Kind::Grid;
  int columns = 1;
  int rows = 1;
  int across = 1;
  int down = 1;
  QRectF rectangle{};
  std::vector<int> parts{};  ///< Counted from 0; the notation counts from 1.
  double repeats = 1;

  QString text() const;
  bool operator==(const Layer&) const = default;
};

/// Layers joined by `+`, such as `1x1+3x3@2x2+1x3`.
struct Layout {
  std::vector<Layer> layers;

  /// Throws InputError, naming the term and the cause.
  static Layout parse(const QString& text);
  QString text() const;
  /// Layer by layer, and row by row within a grid. Throws InputError if the layout names a part
  /// beyond the dataset's `partCount`.
  std::vector<Bin> bins(int partCount = 0) const;
};

}  // namespace poolbench
