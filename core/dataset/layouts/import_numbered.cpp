// Bird-6 and Butterfly-7: class folders of numbered files, and a list that orders each class.
#include <QRegularExpression>

#include "core/compute/errors.h"
#include "core/dataset/layouts/folders.h"
#include "core/dataset/layouts/importers.h"
#include "core/dataset/text_files.h"

namespace poolbench {
namespace {

/// The class whose every word is in the heading, as `wood_duck` is in "Wood duck".
QString classOfHeading(const TextRow& heading, const QStringList& classes) {
  // The authors also number the two monarchs.
  const QString text = heading.cell(0).toLower().replace('1', "closed").replace('2', "open");
  const auto mentioned = [&](const QString& word) { return text.contains(word); };
  for (const QString& name : classes) {
    if (std::ranges::all_of(name.split('_'), mentioned)) return name;
  }
  heading.fail(Text::tr("\"%1\" is neither a class nor a number").arg(heading.cell(0)));
}

/// The numbers under each class's heading.
std::map<QString, std::vector<int>> readFileOrders(const QString& list,
                                                   const QStringList& classes) {
  std::map<QString, std::vector<int>> orders;
  std::vector<int>* order = nullptr;
  for (TextRow& row : readFieldRows(list, 1)) {
    const QString line = row.cell(0).simplified();
    if (!order || line.isEmpty() || !line.front().isDigit()) {
      order = &orders[classOfHeading(row, classes)];
      continue;
    }
    row.cells = line.split(' ');
    for (int cell = 0; cell < row.cells.size(); ++cell) order->push_back(row.integer(cell));
  }
  return orders;
}

/// The first of each class's numbers train, as many as in the paper, and the rest test.
std::optional<Listing> importNumbered(const QDir& folder, const QString& benchmark,
                                      const QString& list, const QStringList& classes,
                                      const Job& job) {
  if (!folder.exists(list)) return std::nullopt;
  Listing listing = benchmarkListing(folder, benchmark);
  const QStringList images = listImages(folder.path(), listing.dataset.skipped, job);
  const QString prefix = wrappingFolders(images);
  addByFolder(listing, prefix, images);

  static const QRegularExpression numbered(R"(([^/]+)/([A-Za-z]+)\d+\.jpg$)");
  QHash<QString, QString> lettersOfClass;
  for (const QString& image : images) {
    if (const auto name = numbered.match(image); name.hasMatch())
      lettersOfClass.insert(name.captured(1), name.captured(2));
  }
  try {
    for (const auto& [name, numbers] : readFileOrders(folder.filePath(list), classes)) {
      int toTrain = listing.dataset.paperTrainImages.value_or(0);
      for (const int number : numbers) {
        const QString file = QString("%1.jpg").arg(number, 3, 10, QChar('0'));
        assignListed(listing, prefix, name + '/' + lettersOfClass.value(name) + file,
                     toTrain-- > 0 ? Role::Train : Role::Test);
      }
    }
  } catch (const InputError& cause) {
    // The folders hold the labels, so the paper's random splits can still be drawn.
    listing.dataset.skipped.push_back({list, cause.message()});
  }
  return listing;
}

}  // namespace

std::optional<Listing> importBird6(const QDir& folder, const Job& job) {
  return importNumbered(folder, "Bird-6", "birds_f_numbers.txt",
                        {"egret", "mandarin", "owl", "puffin", "toucan", "wood_duck"}, job);
}

std::optional<Listing> importButterfly7(const QDir& folder, const Job& job) {
  return importNumbered(folder, "Butterfly-7", "butterflies_f_order.txt",
                        {"admiral", "black_swallowtail", "machaon", "monarch_closed",
                         "monarch_open", "peacock", "zebra"},
                        job);
}

}  // namespace poolbench
