#include "core/dataset/splits.h"

#include <algorithm>
#include <set>

#include "core/compute/random.h"
#include "core/dataset/units.h"
#include "tests/support/suite.h"

namespace poolbench {

class SplitsTest : public QObject {
  Q_OBJECT

  static void addSamples(Dataset& dataset, int count, const std::vector<int>& labels,
                         const QString& group = {}) {
    for (const int label : labels) {
      while (dataset.classes.size() <= label) {
        dataset.classes.append(QString("class%1").arg(dataset.classes.size()));
      }
    }
    for (int added = 0; added < count; ++added) {
      const Digest digest = Hasher().add(dataset.samples.size()).digest();
      dataset.samples.push_back(
          {.path = {}, .labels = labels, .group = group, .content = digest, .picture = digest});
    }
  }

  static Dataset withCounts(const std::vector<int>& counts) {
    Dataset dataset;
    for (int label = 0; label < std::ssize(counts); ++label) {
      addSamples(dataset, counts[label], {label});
    }
    return dataset;
  }

  static bool keptApart(const Dataset& dataset, const Split& split) {
    std::set<QString> trained;
    for (const int image : split.train) {
      trained.insert({dataset.samples[image].picture.hex(), dataset.samples[image].group});
    }
    trained.erase("");
    return std::ranges::none_of(split.test, [&](int image) {
      return trained.contains(dataset.samples[image].picture.hex()) ||
             trained.contains(dataset.samples[image].group);
    });
  }

  static QString failureOf(const Dataset& dataset, const Protocol& protocol) {
    return testing::inputErrorOf([&] { makeSplits(dataset, protocol); });
  }

 private slots:
  void drawsTheAskedNumberFromTheSeed() {
    const Dataset dataset = withCounts({60, 45, 200});
    const std::vector<Split> splits = makeSplits(dataset, {.trainPerClass = 30});
    QCOMPARE(splits.size(), 10U);
    for (const Split& split : splits) {
      QCOMPARE(labelCounts(dataset, split.train), (std::vector{30, 30, 30}));
      QCOMPARE(labelCounts(dataset, split.test), (std::vector{30, 15, 170}));
      QCOMPARE(labelCounts(dataset, split.pinned), (std::vector{6, 6, 6}));
      QCOMPARE(split.pinned, splits[0].pinned);
      QVERIFY(std::ranges::includes(split.train, split.pinned));
    }
    QVERIFY(splits[0] != splits[1]);
    QCOMPARE(makeSplits(dataset, {.trainPerClass = 30, .splits = 2})[1], splits[1]);
    QVERIFY(makeSplits(dataset, {.trainPerClass = 30, .seed = 1})[0] != splits[0]);
  }

  void trainsOnEachImageEquallyOften() {
    std::vector<int> times(16);
    for (const Split& split : makeSplits(withCounts({8, 8}), {.splits = 400})) {
      for (const int image : split.train) ++times[image];
    }
    QVERIFY(std::ranges::min(times) > 160 && std::ranges::max(times) < 240);
  }

  void fitsItselfToTheDataset() {
    const auto trained = [](const Dataset& dataset, const Protocol& protocol = {}) {
      return labelCounts(dataset, makeSplits(dataset, protocol)[0].train);
    };
    QCOMPARE(trained(withCounts({2, 2})), (std::vector{1, 1}));
    QVERIFY(makeSplits(withCounts({2, 2}), {})[0].pinned.empty());
    Dataset dataset = withCounts({3, 1000, 41});
    QCOMPARE(trained(dataset), (std::vector{1, 500, 20}));
    QCOMPARE(labelCounts(dataset, makeSplits(dataset, {})[0].pinned), (std::vector{0, 50, 4}));
    QCOMPARE(trained(dataset, {.imagesPerClass = 10}), (std::vector{1, 5, 5}));
    dataset.paperTrainImages = 2;
    QCOMPARE(trained(dataset), (std::vector{2, 2, 2}));
    dataset.paperTrainImages = 3;
    QCOMPARE(trained(dataset), (std::vector{1, 500, 20}));
  }

  void drawsInsideAGivenSplit() {
    Dataset dataset = withCounts({20, 20});
    Split& given = dataset.givenSplits.emplace_back();
    for (const int image : allImages(dataset))
      (image % 20 < 12   ? given.train
       : image % 20 < 14 ? given.validation
                         : given.test)
          .push_back(image);
    const std::vector<Split> splits = makeSplits(dataset, {.trainPerClass = 5, .official = true});
    QVERIFY(splits.size() == 10 && splits[0].train != splits[1].train);
    for (const Split& split : splits) {
      QCOMPARE(labelCounts(dataset, split.train), (std::vector{5, 5}));
      QVERIFY(std::ranges::includes(given.train, split.train));
      QVERIFY(split.test == given.test && split.validation == given.validation);
    }
    QCOMPARE(makeSplits(dataset, {.trainPerClass = 12, .official = true})[0].train, given.train);
    QVERIFY(failureOf(dataset, {.trainPerClass = 13, .official = true}).contains("only 12"));
    const Split few = makeSplits(dataset, {.imagesPerClass = 7, .official = true})[0];
    QVERIFY(few.train.size() == 6 && few.test.size() == 8);
    QVERIFY(std::ranges::includes(given.test, few.test));

    dataset.paperTrainImages = 10;
    QCOMPARE(makeSplits(dataset, {.trainPerClass = 5, .official = true}), dataset.givenSplits);
  }

  void namesWhatCannotBeSplit() {
    QVERIFY(failureOf(withCounts({9}), {}).contains("one class"));
    QVERIFY(failureOf(withCounts({9, 1}), {}).contains("\"class1\" has only one image"));
    QVERIFY(failureOf(withCounts({9, 5}), {.trainPerClass = 5}).contains("\"class1\" has only 5"));
    QVERIFY(failureOf(withCounts({9, 5}), {.official = true}).contains("no split"));
    Dataset identical = withCounts({4, 4});
    for (Sample& sample : identical.samples) sample.picture = {};
    QVERIFY(failureOf(identical, {}).contains("identical pictures"));
  }

  void meetsTheNumberExactlyWhereGroupsAllow() {
    Dataset dataset = withCounts({20});
    for (const int size : {9, 7, 6, 5, 3}) addSamples(dataset, size, {1}, QString::number(size));
    for (const Split& split : makeSplits(dataset, {.trainPerClass = 13})) {
      QCOMPARE(labelCounts(dataset, split.train), (std::vector{13, 13}));
    }
  }

  void keepsGroupsAndTwinsOnOneSide() {
    Random random(3);
    for (int trial = 0; trial < 40; ++trial) {
      Dataset dataset = withCounts({6, 6, 6});
      dataset.multiLabel = trial % 2 == 1;
      for (int added = 0; added < 90; ++added) {
        std::vector labels{static_cast<int>(random.below(3))};
        if (dataset.multiLabel && labels[0] < 2 && added % 2 == 0) labels.push_back(2);
        addSamples(dataset, 1, labels, added % 3 == 0 ? "" : QString::number(random.below(25)));
        if (added % 15 == 0) dataset.samples.back().picture = dataset.samples[added].picture;
      }
      for (const Split& split : makeSplits(dataset, {.splits = 2, .seed = random.below(99)})) {
        QVERIFY(keptApart(dataset, split));
        QCOMPARE(imagesWithout(allImages(dataset), split.train), split.test);
        QVERIFY(std::ranges::min(labelCounts(dataset, split.train)) >= 8);
        QVERIFY(std::ranges::min(labelCounts(dataset, split.test)) >= 8);
        std::vector<int> seen = split.pinned;
        for (const Split& fold : validationFolds(dataset, split, 5)) {
          QVERIFY(keptApart(dataset, fold));
          QCOMPARE(imagesWithout(split.train, fold.test), fold.train);
          seen.insert(seen.end(), fold.test.begin(), fold.test.end());
        }
        std::ranges::sort(seen);
        QCOMPARE(seen, split.train);
      }
    }
  }

  void stratifiesFolds() {
    const Dataset dataset = withCounts({10, 25, 1});
    const std::vector<Split> folds = validationFolds(dataset, wholeDataset(dataset), 5);
    QCOMPARE(folds.size(), 5U);
    for (const Split& fold : folds)
      QCOMPARE(labelCounts(dataset, fold.test), (std::vector{2, 5, 0}));
    QVERIFY(validationFolds(dataset, {.train = {0, 10}}, 5).empty());
    QCOMPARE(validationFolds(dataset, {{0, 10}, {1, 11}, {2, 12}}, 5),
             (std::vector<Split>{{{0, 10}, {}, {1, 11}}}));
  }

  void drawsFromTheGivenImagesAlone() {
    const Dataset dataset = withCounts({30, 30});
    const Split split = makeSplits(dataset, {})[0];
    Dataset alone = withCounts({0, 0});
    for (const int image : split.train) alone.samples.push_back(dataset.samples[image]);
    const auto inWhole = [&](std::vector<int> images) {
      for (int& image : images) image = split.train[image];
      return images;
    };
    const std::vector<int> drawn = drawPerClass(dataset, split.train, 4, 9);
    QCOMPARE(labelCounts(dataset, drawn), (std::vector{4, 4}));
    QCOMPARE(inWhole(drawPerClass(alone, allImages(alone), 4, 9)), drawn);
    QCOMPARE(inWhole(validationFolds(alone, wholeDataset(alone), 3)[1].test),
             validationFolds(dataset, {.train = split.train}, 3)[1].test);
  }
};

POOLBENCH_SUITE(SplitsTest)

}  // namespace poolbench

#include "splits_test.moc"
