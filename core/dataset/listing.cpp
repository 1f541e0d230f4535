#include "core/dataset/listing.h"

#include <QRegularExpression>
#include <algorithm>
#include <tuple>

#include "core/compute/errors.h"
#include "core/dataset/audit.h"
#include "core/dataset/units.h"

namespace poolbench {
namespace {

constexpr int kDropped = -1;

void renumber(std::vector<int>& indices, const std::vector<int>& newIndex) {
  for (int& index : indices) index = newIndex[index];
  std::erase(indices, kDropped);
  std::ranges::sort(indices);
  indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
}

/// Leaves `items` with those at `order`, and returns where each old item went.
template <class Items>
std::vector<int> reorder(Items& items, const std::vector<int>& order) {
  std::vector<int> newIndex(items.size(), kDropped);
  Items kept;
  kept.reserve(order.size());
  for (const int old : order) {
    newIndex[old] = kept.size();
    kept.push_back(std::move(items[old]));
  }
  items = std::move(kept);
  return newIndex;
}

void keepSamples(Dataset& dataset, const std::vector<int>& order) {
  const std::vector<int> newIndex = reorder(dataset.samples, order);
  for (Split& split : dataset.givenSplits) {
    for (auto* side : {&split.train, &split.validation, &split.test}) renumber(*side, newIndex);
  }
}

void orderClasses(Dataset& dataset) {
  const std::vector<int> counts = classCounts(dataset);
  std::vector<int> order;
  for (int label = 0; label < dataset.classes.size(); ++label) {
    if (counts[label] > 0) order.push_back(label);
  }
  std::ranges::sort(order, std::less(), [&](int label) { return dataset.classes.at(label); });
  const std::vector<int> newIndex = reorder(dataset.classes, order);
  for (Sample& sample : dataset.samples) {
    renumber(sample.labels, newIndex);
    renumber(sample.ignoredLabels, newIndex);
  }
}

Digest describeSample(const Sample& sample) {
  Hasher hasher;
  hasher.add(sample.content).add(sample.labels).add(sample.ignoredLabels).add(sample.group);
  const auto addPoint = [&](const std::optional<QPointF>& point) {
    hasher.add(point.has_value());
    if (point) hasher.add(point->x()).add(point->y());
  };
  addPoint(sample.box ? std::optional(sample.box->topLeft()) : std::nullopt);
  addPoint(sample.box ? std::optional(sample.box->bottomRight()) : std::nullopt);
  std::ranges::for_each(sample.parts, addPoint);
  return hasher.digest();
}

/// Orders them by all that is known of them but their names, and returns the digest of it all.
Digest orderSamples(Dataset& dataset) {
  std::vector<Digest> described(dataset.samples.size());
  std::ranges::transform(dataset.samples, described.begin(), describeSample);
  int place = 0;
  for (const Split& split : dataset.givenSplits) {
    for (const auto* side : {&split.train, &split.validation, &split.test}) {
      for (const int at : *side) described[at] = Hasher().add(described[at]).add(place).digest();
      ++place;
    }
  }
  std::vector<int> order = allImages(dataset);
  std::ranges::stable_sort(order, std::less(), [&](int index) {
    return std::tie(dataset.samples[index].content, described[index]);
  });
  keepSamples(dataset, order);
  reorder(described, order);
  return Hasher().add(described).digest();
}

void withholdLeaks(Dataset& dataset) {
  if (dataset.givenSplits.empty()) return;
  std::vector<int> unitOf(dataset.samples.size());
  for (const Unit& unit : unitsOf(dataset, allImages(dataset))) {
    for (const int image : unit.images) unitOf[image] = unit.images.front();
  }
  std::vector<bool> reported(unitOf.size());
  for (Split& split : dataset.givenSplits) {
    std::vector<int> heldOut(unitOf.size(), kDropped);
    const auto leaks = [&](int image) {
      const int twin = heldOut[unitOf[image]];
      if (twin != kDropped && !reported[image]) {
        reported[image] = true;
        dataset.withheld.push_back({dataset.samples[image].path,
                                    Text::tr("it shares its picture or group with %1, which is "
                                             "held out")
                                        .arg(dataset.samples[twin].path)});
      }
      return twin != kDropped;
    };
    for (const int image : split.test) heldOut[unitOf[image]] = image;
    std::erase_if(split.validation, leaks);
    for (const int image : split.validation) heldOut[unitOf[image]] = image;
    std::erase_if(split.train, leaks);
  }
}

void noteUntestedClasses(Dataset& dataset) {
  constexpr int kNamed = 5;
  if (dataset.givenSplits.empty()) return;
  const std::vector<int> counts = labelCounts(dataset, dataset.givenSplits.front().test);
  QStringList names;
  for (int label = 0; label < std::ssize(counts); ++label) {
    if (counts[label] == 0) names.append(dataset.classes[label]);
  }
  if (names.isEmpty()) return;
  dataset.notes.append(
      Text::tr("The given split tests no image of %1 of the %2 classes (%3), so its score is the "
               "mean over the others.")
          .arg(QString::number(names.size()), QString::number(counts.size()),
               names.mid(0, kNamed).join(", ") + (names.size() > kNamed ? ", …" : "")));
}

/// Decides what each given split tests, and drops those that are none.
void completeSplits(Dataset& dataset, const std::vector<int>& evaluated) {
  if (!evaluated.empty()) {
    Split& given = dataset.givenSplits.front();
    std::vector<int>& side = given.test.empty() ? given.test : given.validation;
    side.insert(side.end(), evaluated.begin(), evaluated.end());
  }
  // Where nothing else is held out, the validation images are the test.
  for (Split& split : dataset.givenSplits) {
    if (split.test.empty()) std::swap(split.test, split.validation);
  }
  // A list of test images alone keeps its split, so that no run trains on them.
  std::erase_if(dataset.givenSplits, [&](const Split& split) {
    return split.test.empty() || (split.train.empty() && dataset.layout != "list");
  });
}

}  // namespace

QString labelKey(const QString& label) {
  return label.size() > 1 ? label.normalized(QString::NormalizationForm_KC).toCaseFolded() : label;
}

std::optional<Role> roleNamed(const QString& name) {
  using enum Role;
  static const QHash<QString, Role> roles{
      {"train", Train},          {"training", Train},   {"trainval", Train},
      {"val", Validation},       {"valid", Validation}, {"validation", Validation},
      {"dev", Validation},       {"test", Test},        {"testing", Test},
      {"holdout", Test},         {"heldout", Test},     {"eval", Evaluation},
      {"evaluation", Evaluation}};
  static const QRegularExpression joiners("[-_ ]");
  const auto role = roles.find(name.toLower().remove(joiners));
  return role == roles.end() ? std::nullopt : std::optional(*role);
}

Listing::Listing(const QString& root, const QString& layout) {
  dataset.root = root;
  dataset.layout = layout;
}

int Listing::label(const QString& className) {
  if (!labels_.contains(className)) {
    labels_.insert(className, dataset.classes.size());
    dataset.classes.append(className);
  }
  return labels_.value(className);
}

int Listing::add(const QString& path) {
  if (const int known = samples_.value(path, -1); known >= 0) return known;
  dataset.samples.push_back({path});
  return *samples_.insert(path, dataset.samples.size() - 1);
}

int Listing::add(const QString& path, const QString& className) {
  const int index = add(path);
  std::vector<int>& labels = dataset.samples[index].labels;
  if (labels.empty()) labels.push_back(label(className));
  return index;
}

void Listing::skipOutsideClasses(const QString& path) {
  dataset.skipped.push_back({path, Text::tr("it is not inside a class's folder")});
}

void Listing::assign(int sample, Role role, int split) {
  if (split >= std::ssize(dataset.givenSplits)) dataset.givenSplits.resize(split + 1);
  Split& given = dataset.givenSplits[split];
  (role == Role::Train        ? given.train
   : role == Role::Evaluation ? evaluated
   : role == Role::Test       ? given.test
                              : given.validation)
      .push_back(sample);
}

Dataset auditListing(Listing listing, const Cache& cache, const Job& job) {
  Dataset dataset = std::move(listing.dataset);
  completeSplits(dataset, listing.evaluated);
  QStringList paths;
  for (const Sample& sample : dataset.samples) paths.append(dataset.pathOf(sample));
  const std::vector<AuditedImage> images =
      auditImages(paths, dataset.source.isEmpty() ? paths.join('\n') : dataset.source, cache, job);

  std::vector<bool> tested(images.size());
  for (const Split& split : dataset.givenSplits) {
    for (const int image : split.test) tested[image] = !split.train.empty();
  }
  std::vector<int> readable;
  for (int index = 0; index < std::ssize(images); ++index) {
    const auto& [facts, failure] = images[index];
    Sample& sample = dataset.samples[index];
    if (!failure.isEmpty()) {
      dataset.skipped.push_back({sample.path, failure});
      continue;
    }
    if (listing.skipsMisplacedBoxes && sample.box &&
        !sample.box->intersects(QRectF({0, 0}, facts.size))) {
      dataset.skipped.push_back({sample.path, Text::tr("its box lies outside the picture")});
      continue;
    }
    sample.content = facts.content;
    sample.picture = facts.picture;
    sample.size = facts.size;
    sample.colour = facts.colour != 0;
    if (!tested[index]) dataset.whiteLevel = std::max(dataset.whiteLevel, facts.whiteLevel);
    readable.push_back(index);
  }
  keepSamples(dataset, readable);
  return dataset;
}

void settleDataset(Dataset& dataset) {
  orderClasses(dataset);
  Hasher hasher;
  hasher.add(orderSamples(dataset)).add(dataset.multiLabel).add(dataset.whiteLevel);
  for (const QString& name : dataset.classes + dataset.partNames) hasher.add(name);
  dataset.fingerprint = hasher.digest();
  withholdLeaks(dataset);
  noteUntestedClasses(dataset);
  for (auto* files : {&dataset.skipped, &dataset.withheld}) {
    std::ranges::stable_sort(*files, std::less(), &SkippedFile::path);
  }
}

}  // namespace poolbench
