#include "core/dataset/layouts/list_table.h"

#include <QDir>
#include <QRegularExpression>
#include <algorithm>

#include "core/compute/errors.h"
#include "core/dataset/image_formats.h"
#include "core/dataset/listing.h"

namespace poolbench {
namespace {

constexpr std::size_t kRowsSearchedForHeader = 50;
constexpr std::array kListSeparators{'\t', ',', ';', '|'};

/// The names of a column of groups, the likeliest first. A group's name or number may be that of a
/// cohort, so those yield to any column of individuals.
QString groupColumnNames() {
  QStringList names{"group", "groupid"};
  for (const QString& stem :
       QString("patient subject participant donor case specimen lesion slide group").split(' ')) {
    for (const char* ending : {"", "id", "s", "ids", "uid", "no", "nr", "num", "number", "code",
                               "key", "idx", "index", "identifier", "name", "names"}) {
      names.append(stem + ending);
    }
    names.append("id" + stem);
  }
  return names.join(' ');
}

class ListHeader {
 public:
  explicit ListHeader(const TextRow& row) : row_(row), names_(row.cells) {
    static const QRegularExpression decoration(R"(\(.*\)|\[.*\]|[^a-z0-9])");
    for (QString& name : names_) name = name.toLower().remove(decoration);
  }

  /// `path` is -1 unless this row is a header.
  ListColumns columns() const {
    ListColumns columns{
        find("path filepath imagepath file filename imagefile image imagename img")};
    const int label = find("label labels class classes classname category categories tags target");
    if (label >= 0) columns.labels = {label};
    for (int number = 1; find("label" + QString::number(number)) >= 0; ++number) {
      columns.labels.push_back(find("label" + QString::number(number)));
    }
    if (columns.path < 0 || columns.labels.empty()) return {};
    columns.commasSeparateLabels = label >= 0 && label == find("labels classes categories tags");
    columns.split = find("split set subset partition");
    columns.group = find(groupColumnNames());
    findBox(columns);
    return columns;
  }

 private:
  /// The column with the earliest of these names.
  int find(const QString& names) const {
    for (const QString& name : names.split(' ')) {
      if (names_.count(name) > 1) row_.fail(Text::tr("two columns are called \"%1\"").arg(name));
      if (names_.contains(name)) return names_.indexOf(name);
    }
    return -1;
  }

  void findBox(ListColumns& columns) const {
    columns.wholeBox = find("box bbox");
    const int x = find("xmin x1 left x boxx bboxx");
    const int y = find("ymin y1 top y boxy bboxy");
    const int right = find("xmax x2 right");
    const int bottom = find("ymax y2 bottom");
    columns.boxByCorners = right >= 0 || bottom >= 0;
    // A width and a height alone are the image's.
    if (columns.wholeBox >= 0 || (x < 0 && y < 0 && !columns.boxByCorners)) return;
    columns.box = {x, y, columns.boxByCorners ? right : find("boxwidth bboxwidth boxw w width"),
                   columns.boxByCorners ? bottom : find("boxheight bboxheight boxh h height")};
    if (std::ranges::count(columns.box, -1) > 0) {
      row_.fail(
          Text::tr("a box needs the columns x, y, width and height, or xmin, ymin, xmax and "
                   "ymax"));
    }
  }

  const TextRow& row_;
  QStringList names_;
};

/// Without quotation marks, which a wrong separator could leave open.
std::vector<TextRow> firstRows(const QString& path, const QString& text, QChar separator) {
  const QString start = text.first(std::min<qsizetype>(text.size(), 1 << 16)).remove('"');
  return parseDelimited(path, start, separator, kRowsSearchedForHeader);
}

std::optional<ListTable> tableWithHeader(const QString& path, const QString& text) {
  const auto isHeader = [](const TextRow& row) { return ListHeader(row).columns().path >= 0; };
  for (const char separator : kListSeparators) {
    if (std::ranges::none_of(firstRows(path, text, separator), isHeader)) continue;
    std::vector<TextRow> rows = parseDelimited(path, text, separator);
    const auto found = std::ranges::find_if(rows, isHeader);
    if (found == rows.end()) continue;
    const TextRow header = *found;
    rows.erase(rows.begin(), found + 1);
    std::erase_if(rows, [&](const TextRow& row) { return row.cells == header.cells; });
    for (const TextRow& row : rows) {
      if (row.cells.size() > header.cells.size()) {
        row.fail(
            Text::tr("there are more cells than the header has. Put quotation marks around "
                     "a cell that holds the separator"));
      }
    }
    return ListTable{ListHeader(header).columns(), std::move(rows), header.cells};
  }
  return std::nullopt;
}

/// A path, a label and perhaps a split on each line, below any lines that name no image.
std::optional<ListTable> tableWithoutHeader(const QString& path, const QString& text) {
  const auto isEntry = [](const TextRow& row) {
    return row.cells.size() > 1 && hasImageSuffix(row.cell(0));
  };
  const auto* separator = std::ranges::find_if(kListSeparators, [&](char candidate) {
    return std::ranges::any_of(firstRows(path, text, candidate), isEntry);
  });
  std::vector<TextRow> rows;
  if (separator != kListSeparators.end()) {
    rows = parseDelimited(path, text, *separator);
  } else {
    static const QRegularExpression blankAfterFile(R"(^(.*?\.\w{3,4}) +)",
                                                   QRegularExpression::MultilineOption);
    rows = parseDelimited(path, QString(text).replace(blankAfterFile, "\\1\t"), '\t');
  }
  const auto namesImage = [folder = QFileInfo(path).dir()](const TextRow& row) {
    return hasImageSuffix(row.cell(0)) || QFileInfo(folder, row.cell(0)).isFile();
  };
  if (std::ranges::none_of(rows, isEntry)) return std::nullopt;
  rows.erase(rows.begin(), std::ranges::find_if(rows, namesImage));
  const auto unexplained = [](const TextRow& row) {
    return row.cells.size() > 3 || (row.cells.size() == 3 && !roleNamed(row.cell(2)));
  };
  if (std::ranges::any_of(rows, unexplained)) return std::nullopt;
  return ListTable{{.path = 0, .labels = {1}, .split = 2}, std::move(rows)};
}

}  // namespace

QStringList ignoredColumns(const ListTable& table) {
  const ListColumns& columns = table.columns;
  std::vector<int> used{columns.path, columns.split, columns.group, columns.wholeBox};
  used.insert(used.end(), columns.labels.begin(), columns.labels.end());
  used.insert(used.end(), columns.box.begin(), columns.box.end());
  QStringList ignored;
  for (int column = 0; column < table.header.size(); ++column) {
    if (std::ranges::count(used, column) == 0) ignored.append(table.header[column].simplified());
  }
  ignored.removeAll("");
  return ignored;
}

ListTable readListTable(const QString& path) {
  const QString text = readTextFile(path);
  if (std::optional<ListTable> table = tableWithHeader(path, text)) return std::move(*table);
  if (std::optional<ListTable> table = tableWithoutHeader(path, text)) return std::move(*table);
  throw InputError(Text::tr("%1 is not a list of images. It needs a header that names the columns "
                            "path and label, separated by a comma, a semicolon or a tab.")
                       .arg(path));
}

}  // namespace poolbench
