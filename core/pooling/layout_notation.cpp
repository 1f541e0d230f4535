#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <cmath>

#include "core/compute/errors.h"
#include "core/pooling/layout.h"

namespace poolbench {
namespace {

constexpr int kMaxPartNumber = 1000;
constexpr double kMaxRepeats = 1000;

[[noreturn]] void refuseLayer(const QString& term, const QString& cause) {
  throw InputError(Text::tr("Cannot read the layer \"%1\": %2").arg(term.left(60), cause));
}

double toFourDecimals(double value) { return std::round(value * 1e4) / 1e4; }

QString decimalText(double value) { return QString::number(toFourDecimals(value), 'g', 8); }

Layer parseGrid(const QString& term, const QString& body) {
  static const QRegularExpression pattern("^([0-9]+)x([0-9]+)(?:@([0-9]+)x([0-9]+))?$");
  const QRegularExpressionMatch match = pattern.match(body);
  if (!match.hasMatch()) {
    refuseLayer(term, Text::tr("expected a form such as 2x2, 3x3@2x2, rect:0.25:0.25:0.5:0.5, "
                               "parts or part:1:2."));
  }
  const auto count = [&](int group) {
    const int value = match.captured(match.hasCaptured(group) ? group : group - 2).toInt();
    if (value < 1 || value > kMaxGridSide) {
      refuseLayer(term, Text::tr("each number must be from 1 to %1.").arg(kMaxGridSide));
    }
    return value;
  };
  return {.columns = count(1), .rows = count(2), .across = count(3), .down = count(4)};
}

Layer parseRectangle(const QString& term, const QStringList& fields) {
  std::vector<double> numbers;
  for (const QString& field : fields) {
    bool valid = false;
    const double number = field.toDouble(&valid);
    if (valid && number >= 0 && number <= 1) numbers.push_back(toFourDecimals(std::abs(number)));
  }
  if (fields.size() != 4 || numbers.size() != 4) {
    refuseLayer(term, Text::tr("expected rect:X:Y:WIDTH:HEIGHT, with fractions from 0 to 1."));
  }
  const QRectF rect(numbers[0], numbers[1], numbers[2], numbers[3]);
  if (rect.isEmpty()) refuseLayer(term, Text::tr("the rectangle has no area."));
  if (toFourDecimals(std::max(rect.right(), rect.bottom())) > 1) {
    refuseLayer(term, Text::tr("the rectangle reaches beyond the image."));
  }
  return {.kind = Layer::Kind::Rectangle, .rectangle = rect};
}

Layer parsePartGroup(const QString& term, const QStringList& fields) {
  Layer layer{.kind = Layer::Kind::PartGroup};
  for (const QString& field : fields) layer.parts.push_back(std::max(field.toInt(), 0) - 1);
  std::ranges::sort(layer.parts);
  layer.parts.erase(std::unique(layer.parts.begin(), layer.parts.end()), layer.parts.end());
  if (layer.parts.empty() || layer.parts.front() < 0 || layer.parts.back() >= kMaxPartNumber) {
    refuseLayer(term, Text::tr("expected part numbers from 1, as in part:1:2."));
  }
  return layer;
}

Layer parseLayer(const QString& term) {
  const QString body = term.section('*', 0, 0);
  const QStringList fields = body.split(':');
  Layer layer = body == "parts"       ? Layer{.kind = Layer::Kind::EachPart}
                : fields[0] == "part" ? parsePartGroup(term, fields.mid(1))
                : fields[0] == "rect" ? parseRectangle(term, fields.mid(1))
                                      : parseGrid(term, body);
  if (term.contains('*')) layer.repeats = toFourDecimals(term.section('*', 1).toDouble());
  if (!(layer.repeats > 0 && layer.repeats <= kMaxRepeats)) {
    refuseLayer(term,
                Text::tr("the number after * must be above 0 and at most %1.").arg(kMaxRepeats));
  }
  return layer;
}

}  // namespace

Layout Layout::parse(const QString& text) {
  static const QRegularExpression spaceAroundSign(R"(\s*([+x@:*])\s*)");
  const QString plain = text.toLower().trimmed().replace(u'×', 'x').replace(spaceAroundSign, "\\1");
  Layout layout;
  int binCount = 0;
  for (const QString& term : plain.split('+')) {
    layout.layers.push_back(parseLayer(term));
    binCount += layout.layers.back().columns * layout.layers.back().rows;
    if (binCount > kMaxBins) {
      throw InputError(Text::tr("A layout may have at most %1 bins.").arg(kMaxBins));
    }
  }
  return layout;
}

QString Layer::text() const {
  QString body;
  switch (kind) {
    case Kind::Grid:
      body = QString("%1x%2").arg(columns).arg(rows);
      if (across != columns || down != rows) body += QString("@%1x%2").arg(across).arg(down);
      break;
    case Kind::Rectangle: {
      // Rounding the edges, not the sizes, keeps a rectangle that touches the border inside it.
      const double x = toFourDecimals(rectangle.x());
      const double y = toFourDecimals(rectangle.y());
      body = QString("rect:%1:%2:%3:%4")
                 .arg(decimalText(x), decimalText(y),
                      decimalText(toFourDecimals(rectangle.right()) - x),
                      decimalText(toFourDecimals(rectangle.bottom()) - y));
      break;
    }
    case Kind::EachPart:
      body = "parts";
      break;
    case Kind::PartGroup:
      body = "part";
      for (const int part : parts) body += ':' + QString::number(part + 1);
      break;
  }
  return repeats == 1 ? body : body + '*' + decimalText(repeats);
}

QString Layout::text() const {
  QStringList terms;
  for (const Layer& layer : layers) terms << layer.text();
  return terms.join('+');
}

}  // namespace poolbench
