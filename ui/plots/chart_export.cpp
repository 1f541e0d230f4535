#include "ui/plots/chart_export.h"

#include "ui/common/figure.h"
#include "ui/common/theme.h"
#include "ui/plots/chart_canvas.h"

namespace poolbench {
namespace {

constexpr int kFigureMargin = 10;
constexpr int kMaxFigureSide = 3000;
constexpr int kWrapped = Qt::AlignLeft | Qt::TextWordWrap;

QFont figureFont(int pixels, bool bold = false) {
  // A generic family, so that an SVG file finds a font on any machine.
  QFont font("sans-serif");
  font.setPixelSize(pixels);
  font.setBold(bold);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

int wrappedHeight(const QString& text, const QFont& font, int width) {
  if (text.isEmpty()) return 0;
  return QFontMetrics(font).boundingRect(0, 0, width, 0, kWrapped, text).height() + kFigureMargin;
}

}  // namespace

void saveChart(const QString& path, const Chart& chart) {
  const QPalette paper = lightPalette();
  ChartCanvas canvas(chart, paper, figureFont(12));
  const bool heatMap = chart.kind == Chart::Kind::HeatMap;
  const bool rows = heatMap || chart.kind == Chart::Kind::Bars || chart.kind == Chart::Kind::Points;
  // 660 units are the 6.9 inches across a page of two columns.
  const int width =
      std::clamp<int>(heatMap ? 260 + 24 * std::ssize(chart.series) : 0, 660, kMaxFigureSide);
  const int height = std::clamp(canvas.neededHeight() + 30, rows ? 0 : 380, kMaxFigureSide);

  const int textWidth = width - 2 * kFigureMargin;
  const QString notes = chart.notes.join(' ');
  const QFont titleFont = figureFont(13, true);
  const QFont noteFont = figureFont(11);
  const int top = wrappedHeight(chart.title, titleFont, textWidth);
  const int bottom = wrappedHeight(notes, noteFont, textWidth);

  saveFigureOnDevice(path, {width, top + height + bottom}, [&](QPaintDevice& device) {
    QCPPainter painter;
    painter.begin(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    painter.fillRect(0, 0, width, top + height + bottom, Qt::white);
    painter.setFont(titleFont);
    painter.setPen(paper.color(QPalette::Text));
    painter.drawText(QRect(kFigureMargin, kFigureMargin, textWidth, top), kWrapped, chart.title);
    painter.setFont(noteFont);
    painter.setPen(mutedColour(paper));
    painter.drawText(QRect(kFigureMargin, top + height, textWidth, bottom), kWrapped, notes);
    painter.translate(0, top);
    canvas.setBackground(QBrush());
    canvas.toPainter(&painter, width, height);
  });
}

}  // namespace poolbench
