#include "core/dataset/image.h"

#include <QBuffer>
#include <QDataStream>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>
#include <cmath>

#include "core/compute/random.h"
#include "core/dataset/scenes.h"
#include "tests/support/dataset_fixtures.h"
#include "tests/support/suite.h"

namespace poolbench {

class ImageTest : public QObject {
  Q_OBJECT

  static QImage scene(int width = 96, int height = 64) {
    Random random(1);
    return drawScene(0, width, random).copy(0, width - height, width, height);
  }

  /// Over red, green and blue, out of 255.
  static double meanError(const Picture& picture, const QImage& expected) {
    if (QSize(picture.width, picture.height) != expected.size()) return 255;
    double sum = 0;
    for (int at = 0; at < picture.width * picture.height; ++at) {
      const QRgb pixel = expected.pixel(at % picture.width, at / picture.width);
      for (int channel = 0; channel < 3; ++channel) {
        const float value = picture.planes[channel % picture.planes.size()][at];
        sum += std::abs(255 * value - (pixel >> (16 - 8 * channel) & 255));
      }
    }
    return sum / (3.0 * picture.width * picture.height);
  }

  static QByteArray exif(int orientation) {
    return QByteArray::fromHex("4d4d002a00000008000101120003000000010000000000000000")
        .replace(19, 1, QByteArray(1, static_cast<char>(orientation)));
  }

  /// Big-endian, with one strip for each plane, which is given in hexadecimal.
  static QByteArray tiffOfTwoPixels(int bits, int photometric, bool floating,
                                    const QByteArrayList& planes) {
    const int count = planes.size();
    const int planeBytes = planes.front().size() / 2;
    constexpr int kTablesAt = 8 + 2 + 9 * 12 + 4;
    const int pixelsAt = kTablesAt + 8 * count;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << quint32{0x4d4d002a} << quint32{8} << quint16{9};
    const auto entry = [&](quint16 tag, int value, int values = 1) {
      out << tag << quint16{4} << values << value;
    };
    entry(256, 2);
    entry(257, 1);
    entry(258, bits);
    entry(262, photometric);
    entry(273, count == 1 ? pixelsAt : kTablesAt, count);
    entry(277, count);
    entry(279, count == 1 ? planeBytes : kTablesAt + 4 * count, count);
    entry(284, 2);
    entry(339, floating ? 3 : 1);
    out << 0;
    for (int plane = 0; plane < count; ++plane) out << pixelsAt + plane * planeBytes;
    for (int plane = 0; plane < count; ++plane) out << planeBytes;
    return bytes + QByteArray::fromHex(planes.join());
  }

  Picture read(const QByteArray& bytes, const ReadOptions& options = {}) const {
    folder_.write("image.jpg", bytes);
    return readPicture(folder_.path("image.jpg"), options);
  }

  QString failureOf(const QByteArray& bytes) const {
    return testing::inputErrorOf([&] { read(bytes); });
  }

  testing::DatasetFolder folder_;

 private slots:
  void readsEveryFormatWholeOrNotAtAll_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<double>("tolerance");
    for (const char* format : {"png", "bmp", "ppm", "tiff", "webp"}) {
      QTest::newRow(format) << testing::encodeImage(scene(), format, 100) << 0.001;
    }
    QTest::newRow("jpeg") << testing::encodeImage(scene(), "jpeg", 98) << 4.0;
    QBuffer progressive;
    QImageWriter writer(&progressive, "jpeg");
    writer.setProgressiveScanWrite(true);
    writer.setQuality(98);
    QVERIFY(writer.write(scene()));
    QTest::newRow("progressive") << progressive.data() << 4.0;
  }

  void readsEveryFormatWholeOrNotAtAll() {
    QFETCH(QByteArray, bytes);
    QFETCH(double, tolerance);
    QVERIFY(meanError(read(bytes), scene()) < tolerance);
    for (const double kept : {0.001, 0.3, 0.5, 0.7, 0.97}) {
      QVERIFY(failureOf(bytes.first(bytes.size() * kept)).contains("image.jpg"));
    }
    if (const qsizetype lastScan = bytes.lastIndexOf("\xff\xda"); bytes.startsWith("\xff\xd8")) {
      QVERIFY(failureOf(bytes.first(lastScan)).contains("cut short"));
    }
  }

  void acceptsAJpegThatLacksOnlyItsEndMarker() {
    const QByteArray bytes = testing::encodeImage(scene(), "jpeg");
    QCOMPARE(read(bytes.chopped(2)).planes, read(bytes).planes);
    QCOMPARE(read(bytes + "trailing bytes").planes, read(bytes).planes);
  }

  void readsEachKindOfPngAsQtDoes() {
    QImage palette = scene().convertToFormat(QImage::Format_Indexed8);
    palette.setColor(palette.pixelIndex(0, 0), qRgba(255, 255, 255, 0));
    for (const QImage& image : {palette, scene().convertToFormat(QImage::Format_Mono),
                                scene().convertToFormat(QImage::Format_Grayscale8)}) {
      const QByteArray bytes = testing::encodeImage(image, "png");
      QVERIFY(meanError(read(bytes), image) < 0.001);
      QCOMPARE(read(bytes.chopped(12)).planes, read(bytes).planes);  // Without its end marker.
    }
  }

  void turnsEachOrientationAsQtDoes() {
    for (int orientation = 1; orientation <= 8; ++orientation) {
      const QByteArray block = QByteArray(
                                   "\xff\xe1\0\x22"
                                   "Exif\0\0",
                                   10) +
                               exif(orientation);
      QByteArray jpeg = testing::encodeImage(scene(), "jpeg", 98).insert(2, block);
      QBuffer buffer(&jpeg);
      QImageReader reader(&buffer);
      reader.setAutoTransform(true);
      const QImage expected = reader.read();
      QCOMPARE(expected.width(), orientation > 4 ? 64 : 96);
      QVERIFY(meanError(read(jpeg), expected) < 0.5);

      QByteArray webp = testing::encodeImage(scene(), "webp", 100);
      webp += QByteArray("EXIF\x1a\0\0\0", 8) + exif(orientation);
      QVERIFY(meanError(read(webp), expected) < 4);
    }
  }

  void keepsGreyInOnePlane() {
    const QImage grey = scene().convertToFormat(QImage::Format_Grayscale8);
    const Picture picture =
        read(testing::encodeImage(grey.convertToFormat(QImage::Format_RGB32), "bmp"));
    QCOMPARE(picture.planes.size(), 1U);
    QCOMPARE(picture.toImage(), grey);
    const Picture colour = read(QByteArray("P6 1 1 255\n\xff\x33\x00", 14));
    QVERIFY(std::abs(colour.grey().at(0) - (0.299 + 0.587 * 0.2)) < 1e-6);
  }

  void compositesOnWhite() {
    for (const QImage::Format format : {QImage::Format_ARGB32, QImage::Format_RGBA64}) {
      QImage image(2, 1, format);
      image.setPixelColor(0, 0, QColor(255, 0, 102, 51));
      image.setPixelColor(1, 0, QColor(9, 200, 30, 0));
      const QImage flat = read(testing::encodeImage(image, "png")).toImage();
      QCOMPARE(flat.pixelColor(0, 0), QColor(255, 204, 224));
      QCOMPARE(flat.pixelColor(1, 0), QColor(Qt::white));
    }
  }

  void scalesDeepSamplesByTheirBitDepth() {
    QImage image(1, 1, QImage::Format_Grayscale16);
    *reinterpret_cast<quint16*>(image.bits()) = 2730;
    for (const QByteArray& bytes :
         {testing::encodeImage(image, "png"), testing::encodeImage(image, "tiff"),
          QByteArray("P5 1 1 65535\n\x0a\xaa"), QByteArray("P2\n# note\n1 1\n65535\n2730")}) {
      QCOMPARE(read(bytes).planes[0][0], 2730.F / 4095);
      QCOMPARE(read(bytes, {.whiteLevel = 16383}).planes[0][0], 2730.F / 16383);
      QCOMPARE(read(bytes, {.whiteLevel = 1023}).planes[0][0], 1.F);
    }
    QVERIFY(failureOf("P5 1 1 65535\n\x0a").contains("cut short"));
  }

  void readsDeepTiffInEveryForm() {
    using Values = std::vector<std::vector<float>>;
    const auto near = [&](const QByteArray& bytes, const Values& expected) {
      const Values planes = read(bytes).planes;
      return std::ranges::equal(planes, expected, [](const auto& left, const auto& right) {
        return std::ranges::equal(left, right,
                                  [](float a, float b) { return std::abs(a - b) < 1e-3; });
      });
    };
    QVERIFY(near(tiffOfTwoPixels(12, 1, false, {"333fff"}), {{0.2, 1}}));
    QVERIFY(near(tiffOfTwoPixels(32, 1, true, {"3e8000003f800000"}), {{0.25, 1}}));
    QVERIFY(near(tiffOfTwoPixels(16, 2, false, {"0fff0000", "03330666", "00000999"}),
                 {{1, 0}, {0.2, 0.4}, {0, 0.6}}));
    QVERIFY(near(tiffOfTwoPixels(16, 5, false, {"ffff0000", "00000000", "00000000", "00003333"}),
                 {{0, 0.8}, {1, 0.8}, {1, 0.8}}));
    QVERIFY(
        failureOf(tiffOfTwoPixels(32, 1, true, {"3e80000043800000"})).contains("outside 0 to 1"));
    QVERIFY(failureOf(tiffOfTwoPixels(12, 1, false, {"333fff"}).chopped(1)).contains("cut short"));
  }

  void cropsAndScales() {
    const QByteArray png = testing::encodeImage(scene(), "png");
    QVERIFY(meanError(read(png, {.crop = QRectF(70, 10.5, 90, 20)}), scene().copy(70, 10, 26, 21)) <
            0.001);
    QCOMPARE(read(png, {.crop = QRectF(200, 0, 5, 5)}).width, 96);
    QCOMPARE(read(png, {.side = 200, .enlarge = false}).width, 96);
    QCOMPARE(pictureSize({1000, 3}, {.side = 100}), QSize(100, 1));

    const Picture large = read(png, {.side = 200});
    QCOMPARE(QSize(large.width, large.height), QSize(200, 133));
    QVERIFY(std::ranges::min(large.planes[0]) >= 0 && std::ranges::max(large.planes[0]) <= 1);
    const std::vector<float> whole = read(png).planes[1];
    QCOMPARE(read(png, {.side = 48}).planes[1][0],
             (whole[0] + whole[1] + whole[96] + whole[97]) / 4);
  }

  void reducesALargeJpegToTheSamePicture() {
    const QByteArray jpeg = testing::encodeImage(scene(803, 601), "jpeg", 95);
    const QByteArray copy = testing::encodeImage(QImage::fromData(jpeg), "ppm");
    for (const ReadOptions& options :
         {ReadOptions{.side = 90}, ReadOptions{.side = 90, .crop = QRectF(96, 200, 400, 320)}}) {
      QVERIFY(meanError(read(jpeg, options), read(copy, options).toImage()) < 4);
    }
  }

  void namesTheCause() {
    QVERIFY(failureOf("").contains("empty"));
    QVERIFY(failureOf("<html>Not found</html>").contains("not an image"));
    QVERIFY(failureOf("P5 30000 30000 255\n").contains("limit of 200 megapixels"));
    QVERIFY(testing::inputErrorOf([] { readPicture("nowhere.png", {}); }).contains("missing"));
  }

  void survivesDamagedFiles() {
    Random random(7);
    int refused = 0;
    for (const char* format : {"jpeg", "bmp", "ppm"}) {
      const QByteArray sound = testing::encodeImage(scene(24, 16), format);
      for (int trial = 0; trial < 60; ++trial) {
        QByteArray bytes = sound;
        bytes[random.below(trial % 2 == 0 ? 16 : bytes.size())] = random.below(256);
        refused += failureOf(bytes).contains("image.jpg");
      }
    }
    QVERIFY(refused > 0 && refused < 180);
  }

  void readsTheOddImages() {
    SKIP_WITHOUT_REAL_DATA("odd-images");
    const auto files = [](const QString& kind) {
      return QDir(testing::realDataPath("odd-images/" + kind)).entryInfoList(QDir::Files);
    };
    QVERIFY(files("same").size() >= 23);
    for (const QFileInfo& file : files("same")) {
      const QString reference = file.path() + '/' + file.baseName().section('-', 0, 0) + ".png";
      const double error =
          meanError(readPicture(file.filePath(), {}), readPicture(reference, {}).toImage());
      QVERIFY2(error < 4, qPrintable(file.fileName()));
    }
    for (const QFileInfo& file : files("hard")) {
      const Picture picture = readPicture(file.filePath(), {.side = 64});
      QCOMPARE(std::max(picture.width, picture.height), 64);
      QVERIFY(std::ranges::all_of(picture.grey(), [](float v) { return v >= 0 && v < 1.001; }));
    }
    for (const QFileInfo& file : files("broken")) {
      const QString failure = testing::inputErrorOf([&] { readPicture(file.filePath(), {}); });
      QVERIFY2(failure.contains(file.fileName()), qPrintable(file.fileName()));
    }
    QFile gif(testing::realDataPath("odd-images/same/colour-really-gif.jpg"));
    QVERIFY(gif.open(QIODevice::ReadOnly));
    QVERIFY(failureOf(gif.read(gif.size() / 2)).contains("cut short"));
  }
};

POOLBENCH_SUITE(ImageTest)

}  // namespace poolbench

#include "image_test.moc"
