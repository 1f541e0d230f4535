#include "core/report/table.h"

namespace poolbench {

QString Cell::fullText() const { return deviation.isEmpty() ? text : text + " ± " + deviation; }

QString decimalText(double value, int decimals) {
  const QString text = QString::number(value, 'f', decimals);
  return text.toDouble() == 0 ? QString::number(0.0, 'f', decimals) : text;
}

QString signedText(double value, int decimals) {
  const QString text = decimalText(value, decimals);
  return (text.toDouble() > 0 ? "+" : "") + text;
}

}  // namespace poolbench
