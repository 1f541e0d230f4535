#pragma once

#include <QStringList>
#include <vector>

namespace poolbench {

struct Cell {
  QString text{};
  QString deviation{};  ///< Follows a ± sign, or takes a column of its own in CSV.
  bool best = false;    ///< Bold where the format allows.

  QString fullText() const;
};

struct Column {
  enum class Kind { Text, Number };

  QString title;
  Kind kind = Kind::Text;
  QString key{};  ///< A setting's key, which heads the column in a terminal and in CSV.
};

struct Table {
  QString title{};
  std::vector<Column> columns{};
  std::vector<std::vector<Cell>> rows{};
  QStringList notes{};
};

/// With a decimal point in every locale, and never "-0.00".
QString decimalText(double value, int decimals = 2);
/// The same, with a sign unless it rounds to zero.
QString signedText(double value, int decimals = 2);

}  // namespace poolbench
