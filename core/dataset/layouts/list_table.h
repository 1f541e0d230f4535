#pragma once

#include <array>

#include "core/dataset/text_files.h"

namespace poolbench {

/// Where a list file keeps each thing; -1 for what it does not give.
struct ListColumns {
  int path = -1;
  std::vector<int> labels{};
  bool commasSeparateLabels = false;
  int split = -1;
  int group = -1;
  int wholeBox = -1;  ///< One cell of x, y, width and height.
  std::array<int, 4> box{-1, -1, -1, -1};
  bool boxByCorners = false;
};

struct ListTable {
  ListColumns columns;
  std::vector<TextRow> rows;  ///< Without the header and whatever is above it.
  QStringList header{};
};

/// The names in the header that none of the columns stands for.
QStringList ignoredColumns(const ListTable& table);

/// Finds the separator and the header of a CSV or TSV file of images.
ListTable readListTable(const QString& path);

}  // namespace poolbench
