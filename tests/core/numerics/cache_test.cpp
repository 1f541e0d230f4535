#include <QTemporaryDir>

#include "core/cache/archive.h"
#include "core/cache/cache.h"
#include "core/compute/parallel.h"
#include "tests/core/numerics/plain_math.h"
#include "tests/support/suite.h"

namespace poolbench::testing {
namespace {

CacheKey numberedKey(int number) { return {"codes", Hasher().add(number).digest()}; }

QString entryPath(const Cache& cache, int number) {
  return cache.folder() + "/codes/" + numberedKey(number).digest.hex();
}

}  // namespace

class CacheTest : public QObject {
  Q_OBJECT

 private slots:
  void aReaderSeesOneWholeWriteOrAnother() {
    const QTemporaryDir folder;
    const Cache cache(folder.filePath("new"));
    QVERIFY(!cache.read(numberedKey(1)));
    std::atomic<int> whole = 0;
    parallelFor({.threads = 4}, 200, [&](std::size_t index) {
      cache.write(numberedKey(1), QByteArray(50'000, static_cast<char>(index)));
      const QByteArray bytes = cache.read(numberedKey(1)).value_or("?");
      if (bytes == QByteArray(50'000, bytes[0])) ++whole;
    });
    QCOMPARE(whole.load(), 200);
    QCOMPARE(cache.usageByKind().at("codes").entries, 1U);
  }

  void anyDamageMakesAnEntryMissing() {
    const QTemporaryDir folder;
    const Cache cache(folder.path());
    for (int place = 0; place < 2 * 24; ++place) {
      cache.write(numberedKey(1), QByteArray("8 bytes."));
      QFile file(entryPath(cache, 1));
      QVERIFY(file.open(QIODevice::ReadWrite));
      QByteArray bytes = file.readAll();
      if (place < bytes.size())
        bytes[place] = static_cast<char>(bytes[place] ^ 1);
      else
        bytes.truncate(place - 24);
      QVERIFY(file.resize(0) && file.seek(0) && file.write(bytes) == bytes.size() && file.flush());
      QVERIFY(!cache.read(numberedKey(1)));
      QVERIFY(!cache.contains(numberedKey(1)));
    }
    cache.write(numberedKey(1), QByteArray("moved"));
    QVERIFY(QFile::rename(entryPath(cache, 1), entryPath(cache, 2)));
    QVERIFY(!cache.read(numberedKey(2)));
  }

  void theLeastRecentlyUsedGoFirstAndOtherFilesStay() {
    const QTemporaryDir folder;
    const Cache cache(folder.path(), 3500);
    for (int entry = 0; entry < 5; ++entry) {
      cache.write(numberedKey(entry), QByteArray(1000, 'x'));
      QFile file(entryPath(cache, entry));
      QVERIFY(file.open(QIODevice::ReadWrite));
      QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(entry - 10),
                               QFile::FileModificationTime));
    }
    QVERIFY(QFile::copy(entryPath(cache, 0), folder.filePath("codes/notes.txt")));
    QVERIFY(cache.read(numberedKey(0)));
    cache.trim();
    for (int entry = 0; entry < 5; ++entry)
      QCOMPARE(cache.contains(numberedKey(entry)), entry == 0 || entry > 2);
    cache.clear();
    QCOMPARE(QDir(folder.filePath("codes")).entryList(QDir::Files), QStringList{"notes.txt"});
  }

  void aFolderThatCannotBeMadeIsAnError() {
    const QTemporaryDir folder;
    QVERIFY(QFile(folder.filePath("file")).open(QIODevice::WriteOnly));
    QVERIFY_THROWS_EXCEPTION(Error,
                             Cache(folder.filePath("file")).write(numberedKey(1), QByteArray("x")));
  }

  void equalValuesHaveEqualBytes() {
    std::vector<std::optional<QPointF>> hiddenLater{QPointF(1, 2)};
    hiddenLater[0].reset();
    QCOMPARE(toBytes(hiddenLater), toBytes(std::vector<std::optional<QPointF>>(1)));
  }

  void alteredArchivesAreRefusedOrReadWhole() {
    Random random(1);
    const Matrix sample = uniformMatrix(50, 3, random);
    Vocabulary vocabulary = vocabularyOf(sample, 2, Encoding::Fisher);
    vocabulary.reduction.pca = fitPca(sample, 2, Job());
    vocabulary.passes = {{{0.5, 0.25}, {1}, {1, 0}}};
    const QByteArray bytes = toBytes(vocabulary);
    QCOMPARE(toBytes(fromBytes<Vocabulary>(bytes).value_or(Vocabulary())), bytes);
    QVERIFY(!fromBytes<Vocabulary>(bytes + 'x'));
    for (int size = 0; size < bytes.size(); ++size)
      QVERIFY(!fromBytes<Vocabulary>(bytes.left(size)));
    for (int trial = 0; trial < 3000; ++trial) {
      QByteArray altered = bytes;
      const auto byte = static_cast<char>(random.below(256));
      altered[random.below(bytes.size())] = byte;
      if (const std::optional read = fromBytes<Vocabulary>(altered))
        QCOMPARE(toBytes(*read).size(), bytes.size());
    }
  }
};

POOLBENCH_SUITE(CacheTest)

}  // namespace poolbench::testing

#include "cache_test.moc"
