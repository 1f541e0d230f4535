#pragma once

#include <QStringList>
#include <vector>

namespace poolbench {

struct ChartPoint {
  double x = 0;  ///< An index into the categories, if the chart has any.
  double y = 0;
  double error = 0;  ///< The length of its error bar on each side.
  QString label{};   ///< Says which it is, under the pointer.
};

struct Series {
  QString name{};
  std::vector<ChartPoint> points{};
  int colour = 0;
  bool reference = false;  ///< Others' figures, or what was dropped: dashed and hollow.
};

/// What a figure shows, apart from how it is drawn.
struct Chart {
  enum class Kind {
    Bars,     ///< From zero, a row for each category.
    Points,   ///< The same rows with a point in place of each bar, on the range of the values.
    Lines,    ///< With a marker at each point.
    HeatMap,  ///< A row for each category, and a column for each series.
    Scatter,
    Curves,  ///< Steps without markers, from 0 to 1 on both axes.
  };

  Kind kind = Kind::Bars;
  QString title{};
  QString xLabel{};  ///< Of the categories, wherever they are drawn.
  QString yLabel{};  ///< Of the values.
  QStringList categories{};
  bool logarithmicX = false;
  bool zeroLine = false;  ///< The values are differences.
  bool shares = false;    ///< The values are from 0 to 100, and one that is missing is 0.
  std::vector<Series> series{};
  QStringList notes{};
};

}  // namespace poolbench
