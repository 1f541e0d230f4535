#include "ui/plots/chart_export.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "tests/support/suite.h"
#include "ui/common/theme.h"

namespace poolbench {

class ChartExportTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  static Chart chartOf(Chart::Kind kind) {
    return {.kind = kind,
            .title = "<b>Cats & dogs</b>",
            .yLabel = "Accuracy (%)",
            .categories = {"1e5", "a<b"},
            .series = {{"first", {{0, 20, 1}, {1, 80, 2}}}, {"second", {{1, 40, 0}}, 1}},
            .notes = {"A note."}};
  }

  QByteArray saved(const QString& name, const Chart& chart) {
    saveChart(folder_.filePath(name), chart);
    QFile file(folder_.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  }

  /// Empty if it is not well-formed.
  static QStringList textsOf(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
      if (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != u"text") continue;
      texts.append(reader.readElementText());
    }
    return reader.hasError() ? QStringList() : texts;
  }

 private slots:
  void ticksNeitherPassAHundredPercentNorRunTogether() {
    Chart chart{.kind = Chart::Kind::Lines, .series = {Series{}}};
    for (int step = 1; step <= 8; ++step) chart.series[0].points.push_back({8.4 * step, 100});
    const QByteArray svg = saved("flat.svg", chart);
    QVERIFY(svg.contains(">100<"));
    QVERIFY(!svg.contains(">101<") && !svg.contains(">100."));
    QVERIFY(!svg.contains(">16.8<"));
  }

  void everyKindIsVectorsAndText() {
    using enum Chart::Kind;
    for (const Chart::Kind kind : {Bars, Points, Lines, HeatMap, Scatter, Curves}) {
      const QByteArray svg = saved("a.svg", chartOf(kind));
      QVERIFY(!svg.contains("<image"));
      const QStringList texts = textsOf(svg);
      for (const char* text : {"<b>Cats & dogs</b>", "Accuracy (%)", "second", "A note."}) {
        QVERIFY2(texts.contains(text), text);
      }
      QVERIFY(kind == Curves || (texts.contains("1e5") && texts.contains("a<b")));
      const QByteArray pdf = saved("a.pdf", chartOf(kind));
      QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font") && !pdf.contains("/Subtype /Image"));
      QVERIFY(textsOf(saved("empty.svg", {.kind = kind, .title = "Empty"})).contains("Empty"));
    }
  }

  void barsAreTrueToScaleAndLightInAnyPalette() {
    const QPalette before = QApplication::palette();
    QApplication::setPalette(darkPalette());
    Chart chart = chartOf(Chart::Kind::Bars);
    chart.series = {{"", {{0, 20}, {1, 80}}}};
    const QImage image = QImage::fromData(saved("a.png", chart));
    QApplication::setPalette(before);
    QCOMPARE(image.width(), 1980);
    QCOMPARE(image.pixelColor(2, image.height() / 2), QColor(Qt::white));

    std::vector<int> lengths;
    for (int y = 0; y < image.height(); ++y) {
      int length = 0;
      for (int x = 0; x < image.width(); ++x)
        length += image.pixelColor(x, y) == seriesColour(0, false);
      if (length > 0) lengths.push_back(length);
    }
    QVERIFY(lengths.size() > 20);
    QVERIFY(std::abs(lengths.rbegin()[5] / static_cast<double>(lengths[5]) - 4) < 0.06);
  }
};

POOLBENCH_SUITE(ChartExportTest);

}  // namespace poolbench

#include "chart_export_test.moc"
