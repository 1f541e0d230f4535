#include "core/dataset/layouts/benchmarks.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

#include "core/dataset/files.h"
#include "core/dataset/layouts/importers.h"

namespace poolbench {
namespace {

struct Benchmark {
  const char* name;
  int trainImages;  ///< Per class in the paper; 0 where it uses the given split.
  bool crops;
  int classes;
  /// What identifies it as plain class folders: their number, with these among their `plainName`s,
  /// or else the folder that its archive wraps them in.
  const char* someClasses = "";
  const char* wrapper = nullptr;
};

constexpr std::array kBenchmarks{
    Benchmark{"Sport-8", 70, false, 8, "bocce croquet polo rockclimbing snowboarding", "event_img"},
    Benchmark{"Scene-15", 100, false, 15, "coast insidecity opencountry suburb tallbuilding"},
    Benchmark{"LandUse-21", 80, false, 21, "agricultural chaparral mobilehomepark storagetanks",
              "UCMerced_LandUse"},
    Benchmark{"Indoor-67", 80, false, 67, "airportinside laboratorywet studiomusic winecellar"},
    Benchmark{"SUN-397", 50, false, 397},
    Benchmark{"Bird-6", 50, false, 6, "egret mandarin owl puffin toucan woodduck"},
    Benchmark{"Butterfly-7", 26, false, 7, "admiral machaon monarchclosed monarchopen zebra"},
    Benchmark{"Flower-17", 60, false, 17},
    Benchmark{"Caltech101", 30, false, 102, "backgroundgoogle faceseasy cougarbody yinyang"},
    Benchmark{"Caltech256", 60, false, 257, "001ak47 056dog 257clutter"},
    Benchmark{"VOC07", 0, false, 20},
    Benchmark{"Pet-37", 100, false, 37},
    Benchmark{"Aircraft", 67, true, 100},
    Benchmark{"Flower-102", 20, false, 102},
    Benchmark{"Dog-120", 100, true, 120},
    Benchmark{"Bird-200", 30, true, 200}};

void markBenchmark(Dataset& dataset, const Benchmark& benchmark) {
  dataset.benchmark = benchmark.name;
  dataset.paperCrops = benchmark.crops;
  if (benchmark.trainImages > 0) dataset.paperTrainImages = benchmark.trainImages;
}

/// Copies differ in case and punctuation, and Scene-15's original folders start with a source.
QString plainName(QString name) {
  static const QRegularExpression dropped("^(MIT|CAL|PAR)(?=[a-z])|[^A-Za-z0-9]");
  return name.remove(dropped).toLower();
}

/// Empty if it has none or several.
QString loneSubfolder(const QDir& folder) {
  QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted);
  names.removeIf([](const QString& name) { return !isVisibleName(name); });
  return names.size() == 1 ? names.front() : QString();
}

QString classByFolder(const QString& prefix, const QString& image) {
  return image.mid(prefix.size()).section('/', 0, -2);
}

}  // namespace

std::optional<Listing> listBenchmark(const QString& folder, const Job& job) {
  constexpr int kWrappingFolders = 4;
  QDir place(folder);
  for (int depth = 0; depth <= kWrappingFolders; ++depth) {
    for (const auto importer :
         {importIndoor67, importSun397, importBird6, importButterfly7, importBird200,
          importFlower102, importFlower17, importPet37, importDog120, importCaltech101,
          importCaltech256, importVoc, importAircraft}) {
      if (std::optional<Listing> listing = importer(place, job)) return listing;
    }
    const QString inner = loneSubfolder(place);
    if (inner.isEmpty() || !place.cd(inner)) break;
  }
  return std::nullopt;
}

void recognizeClassFolders(Dataset& dataset) {
  if (dataset.samples.empty()) return;
  QStringList names = dataset.classes;
  std::ranges::transform(names, names.begin(), plainName);
  const auto present = [&](const QString& name) { return names.contains(name); };
  const QStringList folders = dataset.pathOf(dataset.samples.front()).split('/');
  for (const Benchmark& benchmark : kBenchmarks) {
    const QStringList known = QString(benchmark.someClasses).split(' ', Qt::SkipEmptyParts);
    if (known.isEmpty()) continue;
    const bool wrapped =
        benchmark.wrapper && folders.contains(benchmark.wrapper) && names.size() > 1;
    if (wrapped || (names.size() == benchmark.classes && std::ranges::all_of(known, present))) {
      return markBenchmark(dataset, benchmark);
    }
  }
}

std::optional<PaperProtocol> paperProtocolOf(const QString& benchmark) {
  constexpr int kVocTrainval = 5011;
  constexpr int kVocTest = 4952;
  for (const Benchmark& known : kBenchmarks) {
    if (benchmark != known.name) continue;
    if (benchmark == "VOC07") return PaperProtocol{known.classes, 0, kVocTrainval, kVocTest};
    return PaperProtocol{known.classes, known.trainImages};
  }
  return std::nullopt;
}

Listing benchmarkListing(const QDir& root, const QString& benchmark) {
  Listing listing(root.path(), plainName(benchmark));
  for (const Benchmark& known : kBenchmarks) {
    if (benchmark == known.name) markBenchmark(listing.dataset, known);
  }
  return listing;
}

std::optional<QDir> placeHolding(const QDir& folder, const QStringList& places,
                                 const QString& name) {
  for (const QString& place : places) {
    const QString path = QDir::cleanPath(folder.filePath(place));
    if (QFileInfo::exists(path + '/' + name)) return QDir(path);
  }
  return std::nullopt;
}

void addByFolder(Listing& listing, const QString& prefix, const QStringList& images) {
  for (const QString& image : images) {
    const QString name = image.startsWith(prefix) ? classByFolder(prefix, image) : QString();
    if (name.isEmpty()) {
      listing.skipOutsideClasses(image);
    } else {
      listing.add(image, name);
    }
  }
}

void assignListed(Listing& listing, const QString& prefix, QString listed, Role role, int split) {
  listed.replace('\\', '/');
  const QString path = prefix + listed.mid(listed.startsWith('/') ? 1 : 0);
  const QString name = classByFolder(prefix, path);
  if (name.isEmpty()) return listing.skipOutsideClasses(path);
  listing.assign(listing.add(path, name), role, split);
}

}  // namespace poolbench
