#include "core/dataset/splits.h"

#include <algorithm>

#include "core/compute/errors.h"
#include "core/dataset/selection.h"

namespace poolbench {
namespace {

std::uint64_t seedFor(const char* purpose, std::uint64_t seed, int number = 0) {
  return Hasher().add(purpose).add(seed).add(number).digest().low;
}

void requireTwoClasses(const Dataset& dataset) {
  if (dataset.samples.empty() && !dataset.skipped.empty()) {
    const SkippedFile& first = dataset.skipped.front();
    throw InputError(Text::tr("No image in %1 can be read. The first is %2: %3.")
                         .arg(dataset.source, first.path, first.reason));
  }
  if (dataset.classes.size() < 2) {
    throw InputError(Text::tr("%1 has only one class, \"%2\". At least two classes are needed, "
                              "such as one folder for each.")
                         .arg(dataset.source, dataset.classes.value(0)));
  }
}

std::vector<Split> officialSplits(const Dataset& dataset, int count) {
  if (dataset.givenSplits.empty()) {
    throw InputError(Text::tr("%1 gives no split of its own, so protocol.official cannot be true.")
                         .arg(dataset.source));
  }
  std::vector<Split> splits = dataset.givenSplits;
  splits.resize(std::min<std::size_t>(count, splits.size()));
  for (const Split& split : splits) {
    if (split.test.size() + split.validation.size() == dataset.samples.size() &&
        split.train.empty() && dataset.skipped.empty()) {
      throw InputError(Text::tr("%1 holds out every image, so none is left to train on. Mark some "
                                "as train, or set protocol.official=false to split them at random.")
                           .arg(dataset.source));
    }
    if (split.train.empty() || split.test.empty()) {
      throw InputError(Text::tr("The split that %1 gives is left without training or test images: "
                                "they are unreadable, or share their pictures or groups.")
                           .arg(dataset.source));
    }
    const std::vector<int> counts = labelCounts(dataset, split.train);
    if (const auto empty = std::ranges::find(counts, 0);
        empty != counts.end() && !dataset.multiLabel) {
      throw InputError(
          Text::tr("The split that %1 gives has no training image of the class \"%2\".")
              .arg(dataset.source, dataset.classes[empty - counts.begin()]));
    }
  }
  return splits;
}

std::vector<int> trainingQuotas(const Dataset& dataset, const std::vector<int>& totals,
                                const std::optional<int>& perClass) {
  const auto smallest = std::ranges::min_element(totals);
  const QString& name = dataset.classes[smallest - totals.begin()];
  if (*smallest < 2) {
    throw InputError(Text::tr("The class \"%1\" has only one image, and needs one to train on and "
                              "one to test. Add images or remove the class.")
                         .arg(name));
  }
  if (perClass && *perClass >= *smallest) {
    throw InputError(Text::tr("protocol.train asks for %1 training images a class, but the class "
                              "\"%2\" has only %3 images, and one must be left to test.")
                         .arg(QString::number(*perClass), name, QString::number(*smallest)));
  }
  std::vector<int> quotas = totals;
  for (int& quota : quotas) quota = perClass.value_or(quota / 2);
  return quotas;
}

/// Pins nothing unless at least half of the classes can spare an image.
UnitSelection pinImages(const UnitSelection& nothing, const UnitSelection::Order& order,
                        std::vector<int> quotas) {
  const int classes = static_cast<int>(quotas.size());
  for (int& quota : quotas) quota = std::min(quota / 5, std::max(3, 150 / classes));
  UnitSelection pinned = nothing;
  pinned.fillWithin(order, quotas);
  pinned.freeze();
  return 2 * std::ranges::count(pinned.counts(), 0) > classes ? nothing : pinned;
}

/// Each trains on its quotas of `images`, leaves one of each class's `totals`, and tests the rest.
std::vector<Split> drawSplits(const Dataset& dataset, const Protocol& protocol,
                              const std::vector<int>& images, const std::vector<int>& totals,
                              const std::vector<int>& quotas) {
  const std::vector<Unit> units = unitsOf(dataset, images);
  const UnitSelection pinned = pinImages(
      UnitSelection(units, totals), drawnOrder(units, seedFor("pinned", protocol.seed)), quotas);

  std::vector<Split> splits(protocol.splits, {.pinned = pinned.images()});
  for (int number = 0; number < protocol.splits; ++number) {
    const UnitSelection::Order order = drawnOrder(units, seedFor("split", protocol.seed, number));
    const auto fill = [&](UnitSelection selection) {
      if (dataset.multiLabel) {
        selection.fillByRarest(order, quotas);
      } else {
        selection.fillWithin(order, quotas);
      }
      selection.coverEveryClass(order);
      return selection;
    };
    UnitSelection training = fill(pinned);
    if (std::ranges::count(training.counts(), 0) > 0) {
      // Groups that span classes can crowd one out, unless every class is served first.
      training = pinned;
      training.coverEveryClass(order);
      training.freeze();
      training = fill(training);
    }
    const std::vector<int>& counts = training.counts();
    if (const auto empty = std::ranges::find(counts, 0); empty != counts.end()) {
      throw InputError(Text::tr("The class \"%1\" cannot be both trained and tested, because "
                                "identical pictures and the images of a group stay on one side.")
                           .arg(dataset.classes[empty - counts.begin()]));
    }
    splits[number].train = training.images();
    splits[number].test = imagesWithout(images, splits[number].train);
  }
  return splits;
}

std::vector<Split> randomSplits(const Dataset& dataset, const Protocol& protocol) {
  std::vector<int> images = allImages(dataset);
  if (protocol.imagesPerClass) {
    images = drawPerClass(dataset, images, *protocol.imagesPerClass, protocol.seed);
  }
  const std::vector<int> totals = labelCounts(dataset, images);
  return drawSplits(dataset, protocol, images, totals,
                    trainingQuotas(dataset, totals, trainingImagesPerClass(dataset, protocol)));
}

/// Each trains on a draw from the given training side, and holds out what the given split does.
std::vector<Split> splitsWithin(const Dataset& dataset, const Protocol& protocol, Split given) {
  const int perClass = protocol.trainPerClass.value_or(protocol.imagesPerClass.value_or(0) / 2);
  std::vector<int> totals = labelCounts(dataset, given.train);
  const auto smallest = std::ranges::min_element(totals);
  if (protocol.trainPerClass && perClass > *smallest) {
    throw InputError(Text::tr("protocol.train asks for %1 training images a class, but the given "
                              "split trains on only %2 of the class \"%3\".")
                         .arg(QString::number(perClass), QString::number(*smallest),
                              dataset.classes[smallest - totals.begin()]));
  }
  if (protocol.imagesPerClass) {
    if (*protocol.imagesPerClass <= perClass)
      throw InputError(Text::tr("protocol.images must be above protocol.train, to leave a test."));
    given.test =
        drawPerClass(dataset, given.test, *protocol.imagesPerClass - perClass, protocol.seed);
  }
  // The test lies elsewhere, so a class may train on all that it has here.
  for (int& total : totals) ++total;
  std::vector<Split> splits =
      drawSplits(dataset, protocol, given.train, totals, std::vector<int>(totals.size(), perClass));
  for (Split& split : splits) {
    split.validation = given.validation;
    split.test = given.test;
  }
  return splits;
}

}  // namespace

std::vector<Split> makeSplits(const Dataset& dataset, const Protocol& protocol) {
  requireTwoClasses(dataset);
  if (!protocol.official) return randomSplits(dataset, protocol);
  std::vector<Split> given = officialSplits(dataset, protocol.splits);
  if (!hasOwnSplit(dataset) || (!protocol.trainPerClass && !protocol.imagesPerClass)) return given;
  return splitsWithin(dataset, protocol, std::move(given.front()));
}

bool hasOwnSplit(const Dataset& dataset) {
  return !dataset.givenSplits.empty() && !dataset.paperTrainImages;
}

std::optional<int> trainingImagesPerClass(const Dataset& dataset, const Protocol& protocol) {
  if (protocol.official && !hasOwnSplit(dataset)) return std::nullopt;
  if (protocol.trainPerClass || !dataset.paperTrainImages) return protocol.trainPerClass;
  const auto leavesOneToTest = [&, paper = *dataset.paperTrainImages](int count) {
    return std::min(count, protocol.imagesPerClass.value_or(count)) > paper;
  };
  return std::ranges::all_of(classCounts(dataset), leavesOneToTest) ? dataset.paperTrainImages
                                                                    : std::nullopt;
}

Split wholeDataset(const Dataset& dataset) {
  requireTwoClasses(dataset);
  return {.train = allImages(dataset)};
}

std::vector<int> drawPerClass(const Dataset& dataset, const std::vector<int>& images, int perClass,
                              std::uint64_t seed) {
  seed = seedFor("draw", seed);
  std::vector<std::pair<std::uint64_t, int>> places;
  places.reserve(images.size());
  for (const int image : images) {
    places.emplace_back(drawnPlace(dataset.samples[image].picture, seed), image);
  }
  std::sort(places.begin(), places.end());
  std::vector<int> counts(dataset.classes.size());
  std::vector<int> drawn;
  for (const auto& [place, image] : places) {
    const std::vector<int>& labels = dataset.samples[image].labels;
    if (std::ranges::none_of(labels, [&](int label) { return counts[label] < perClass; })) continue;
    for (const int label : labels) ++counts[label];
    drawn.push_back(image);
  }
  std::ranges::sort(drawn);
  return drawn;
}

}  // namespace poolbench
