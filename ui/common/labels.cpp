#include "ui/common/labels.h"

#include <QHash>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/compute/errors.h"

namespace poolbench {

namespace {

/// Any change of text makes the layouts ask every wrapped label for its height, many times over,
/// and QLabel would set its text again for each answer.
class PlainLabel : public QLabel {
 public:
  int heightForWidth(int width) const override {
    constexpr int kMostWidths = 64;
    const Look look{text(), font(), contentsMargins(), wordWrap()};
    if (std::exchange(look_, look) != look || heights_.size() > kMostWidths) heights_.clear();
    if (!heights_.contains(width)) heights_.insert(width, QLabel::heightForWidth(width));
    return heights_.value(width);
  }

 private:
  using Look = std::tuple<QString, QFont, QMargins, bool>;

  mutable Look look_;
  mutable QHash<int, int> heights_;
};

}  // namespace

QLabel* plainLabel(const QString& text) {
  auto* label = new PlainLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  return label;
}

QLabel* mutedLabel(const QString& text) {
  QLabel* label = plainLabel(text);
  label->setForegroundRole(QPalette::PlaceholderText);
  label->setWordWrap(true);
  return label;
}

QLabel* headingLabel(const QString& text, double scale) {
  QLabel* label = plainLabel(text);
  QFont font = label->font();
  font.setBold(true);
  font.setPointSizeF(font.pointSizeF() * scale);
  label->setFont(font);
  return label;
}

QString plainToolTip(const QString& text) {
  if (text.isEmpty()) return {};
  return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text) { return text.replace('&', "&&"); }

void setTextColour(QWidget* widget, const QColor& colour) {
  QPalette palette = widget->palette();
  palette.setColor(widget->foregroundRole(), colour);
  widget->setPalette(palette);
}

QString figureText(double value) {
  const bool whole = std::abs(value) >= 100 && std::abs(value) < 1e6;
  return whole ? QString::number(value, 'f', 0) : QString::number(value, 'g', 3);
}

QString durationText(double seconds) {
  const qint64 whole = std::max<qint64>(1, std::llround(seconds));
  if (whole < 90) return Text::tr("%1 s").arg(whole);
  const qint64 minutes = (whole + 30) / 60;
  if (minutes < 60) return Text::tr("%1 min").arg(minutes);
  return Text::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString progressText(Progress progress, std::optional<double> secondsLeft) {
  if (!secondsLeft) return stageLabel(progress.stage);
  return Text::tr("%1, %2 left").arg(stageLabel(progress.stage), durationText(*secondsLeft));
}

}  // namespace poolbench
