#include "core/dataset/layouts/list_file.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <set>

#include "core/compute/errors.h"
#include "core/dataset/layouts/list_table.h"

namespace poolbench {
namespace {

std::optional<QRectF> boxOfRow(TextRow row, const ListColumns& columns) {
  static const QRegularExpression between(R"([\s,;()\[\]]+)");
  QStringList cells = row.cell(columns.wholeBox).split(between, Qt::SkipEmptyParts);
  for (const int column : columns.box) {
    if (!row.cell(column).isEmpty()) cells.append(row.cell(column));
  }
  if (cells.isEmpty()) return std::nullopt;
  if (cells.size() != 4) row.fail(Text::tr("a box needs four numbers"));
  row.cells = cells;
  const QPointF corner(row.number(0), row.number(1));
  const QPointF last(row.number(2), row.number(3));
  const bool corners = columns.boxByCorners && columns.wholeBox < 0;
  const QRectF box(corner, corners ? last : corner + last);
  if (box.isEmpty()) row.fail(Text::tr("the box has no area"));
  if (box.width() <= 1 && box.height() <= 1) {
    row.fail(Text::tr("a box is given in pixels, not in fractions of the image"));
  }
  return box;
}

QStringList labelsOfRow(const TextRow& row, const ListColumns& columns) {
  QStringList labels;
  for (const int column : columns.labels) {
    QString cell = row.cell(column).replace('|', ';');
    if (columns.commasSeparateLabels) cell.replace(',', ';');
    for (const QString& label : cell.split(';')) {
      labels.append(label.simplified().normalized(QString::NormalizationForm_C));
    }
  }
  labels.removeAll("");
  return labels;
}

/// The commonest spelling of each label, by its key.
QHash<QString, QString> labelSpellings(const ListTable& table) {
  std::map<QString, int> uses;
  for (const TextRow& row : table.rows) {
    for (const QString& label : labelsOfRow(row, table.columns)) ++uses[label];
  }
  QHash<QString, QString> spellings;
  for (const auto& [label, count] : uses) {
    QString& best = spellings[labelKey(label)];
    if (best.isEmpty() || count >= uses.at(best)) best = label;
  }
  return spellings;
}

class ListImport {
 public:
  explicit ListImport(const QString& path)
      : listing(QFileInfo(path).path(), "list"),
        table_(readListTable(path)),
        spellings_(labelSpellings(table_)) {
    listing.skipsMisplacedBoxes = true;
    listing.dataset.groupColumn = table_.header.value(table_.columns.group);
    listing.dataset.ignoredColumns = ignoredColumns(table_);
    for (const TextRow& row : table_.rows) add(row);
    placeBlankRows();
    noteSeveralLabels();
  }

  Listing listing;

 private:
  QString pathOf(const TextRow& row) const {
    QString path = row.cell(table_.columns.path);
    if (path.contains('\\') && !QFileInfo::exists(listing.dataset.pathOf({path}))) {
      path.replace('\\', '/');
    }
    return QDir::cleanPath(path);
  }

  /// Rows with one path and one box are one sample.
  int sampleOf(const TextRow& row, const QString& path) {
    const std::optional<QRectF> box = boxOfRow(row, table_.columns);
    const QString group = row.cell(table_.columns.group).simplified().toCaseFolded();
    const QRectF area = box.value_or(QRectF());
    std::vector<Sample>& samples = listing.dataset.samples;
    const auto [entry, added] =
        known_.emplace(std::pair(path, std::array{area.x(), area.y(), area.width(), area.height()}),
                       samples.size());
    if (added) samples.push_back({.path = path, .group = group, .box = box});
    if (samples[entry->second].group != group) {
      row.fail(Text::tr("%1 is in another group on an earlier line").arg(path));
    }
    listing.dataset.paperCrops |= box.has_value();
    return entry->second;
  }

  void add(const TextRow& row) {
    Dataset& dataset = listing.dataset;
    const QString path = pathOf(row);
    const QStringList names = labelsOfRow(row, table_.columns);
    if (path.isEmpty() || names.isEmpty()) {
      const QString reason =
          path.isEmpty() ? Text::tr("line %1 gives no path") : Text::tr("line %1 gives no label");
      dataset.skipped.push_back(
          {path.isEmpty() ? QFileInfo(row.file).fileName() : path, reason.arg(row.line)});
      return;
    }
    const int sample = sampleOf(row, path);
    std::vector<int>& labels = dataset.samples[sample].labels;
    for (const QString& name : names) {
      const int label = listing.label(spellings_.value(labelKey(name)));
      if (std::ranges::count(labels, label) == 0) labels.push_back(label);
    }
    if (labels.size() > 1 && firstWithSeveral_ == nullptr) firstWithSeveral_ = &row;

    const QString split = row.cell(table_.columns.split);
    if (const std::optional<Role> role = roleNamed(split)) {
      listing.assign(sample, *role);
      roles_.insert(*role);
      placed_.insert(sample);
    } else if (split.isEmpty()) {
      blankRows_.emplace(sample, &row);
    } else {
      row.fail(Text::tr("the split \"%1\" is not train, val or test").arg(split));
    }
  }

  /// Beside held-out rows alone they train. Where other rows train, they have no role.
  void placeBlankRows() {
    if (roles_.empty()) return;
    for (const auto& [sample, row] : blankRows_) {
      if (placed_.contains(sample)) continue;
      if (!roles_.contains(Role::Train)) {
        listing.assign(sample, Role::Train);
      } else if (roles_.size() > 1) {
        listing.dataset.withheld.push_back(
            {pathOf(*row), Text::tr("line %1 gives no split").arg(row->line)});
      } else {
        row->fail(
            Text::tr("the split is blank, and no row is marked test. Mark the test rows, or "
                     "remove the column"));
      }
    }
  }

  void noteSeveralLabels() {
    if (firstWithSeveral_ == nullptr) return;
    Dataset& dataset = listing.dataset;
    dataset.multiLabel = true;
    const auto several = std::ranges::count_if(
        dataset.samples, [](const Sample& sample) { return sample.labels.size() > 1; });
    dataset.notes.append(
        Text::tr("The score is mean average precision, since line %1 gives %2 a second label. "
                 "Images with several labels: %3.")
            .arg(QString::number(firstWithSeveral_->line), pathOf(*firstWithSeveral_),
                 QString::number(several)));
  }

  ListTable table_;
  QHash<QString, QString> spellings_;
  std::map<std::pair<QString, std::array<double, 4>>, int> known_;
  std::set<Role> roles_;
  std::set<int> placed_;
  std::map<int, const TextRow*> blankRows_;  ///< By sample.
  const TextRow* firstWithSeveral_ = nullptr;
};

}  // namespace

Listing listFromFile(const QString& path) { return std::move(ListImport(path).listing); }

}  // namespace poolbench
