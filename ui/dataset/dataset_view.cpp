#include "ui/dataset/dataset_view.h"

#include <QBoxLayout>
#include <QTabWidget>
#include <QTableView>
#include <algorithm>

#include "core/dataset/units.h"
#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/common/text_table.h"
#include "ui/dataset/image_browser.h"
#include "ui/dataset/image_grid.h"

namespace poolbench {
namespace {

enum DatasetTab { kImagesTab, kDuplicatesTab, kSkippedTab };

QWidget* pageWithNote(QLabel* note, QWidget* content) {
  auto* page = new QWidget;
  auto* column = new QVBoxLayout(page);
  column->addWidget(note);
  column->addWidget(content, 1);
  return page;
}

/// Sets whose labels disagree come first.
std::vector<GridImage> duplicateImages(const Dataset& dataset) {
  std::vector<std::vector<int>> sets = duplicateGroups(dataset);
  std::stable_partition(sets.begin(), sets.end(),
                        [&](const std::vector<int>& set) { return labelsDiffer(dataset, set); });
  std::vector<GridImage> images;
  for (int set = 0; set < std::ssize(sets); ++set) {
    const bool differ = labelsDiffer(dataset, sets[set]);
    for (const int sample : sets[set]) images.push_back({sample, set + 1, differ});
  }
  return images;
}

}  // namespace

DatasetView::DatasetView(Session& session, const Draft& draft)
    : session_(session),
      task_(session.limits()),
      title_(headingLabel({}, 1.4)),
      summary_(mutedLabel()),
      tabs_(new QTabWidget),
      duplicates_(new ImageGrid(session)),
      duplicatesNote_(mutedLabel()),
      skipped_(new TextTable({tr("File"), tr("Reason")}, this)),
      skippedNote_(mutedLabel()) {
  summary_->setObjectName("datasetSummary");
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  duplicates_->setObjectName("duplicates");
  duplicates_->setAccessibleName(tr("Duplicates"));
  QTableView* skipped = rowTable(skipped_, "skipped", tr("Skipped files"));
  skipped->setColumnWidth(0, 480);
  skipped->setTextElideMode(Qt::ElideMiddle);
  tabs_->setObjectName("datasetTabs");
  tabs_->addTab(new ImageBrowser(session, draft), tr("Images"));
  tabs_->addTab(pageWithNote(duplicatesNote_, duplicates_), tr("Duplicates"));
  tabs_->addTab(pageWithNote(skippedNote_, skipped), tr("Skipped files"));

  auto* column = new QVBoxLayout(this);
  column->addWidget(title_);
  column->addWidget(summary_);
  column->addWidget(tabs_, 1);

  const auto follow = [this] {
    describe();
    listDuplicates();
    listSkipped();
  };
  connect(&session, &Session::datasetChanged, this, follow);
  follow();
}

void DatasetView::describe() {
  const Dataset& dataset = *session_.dataset();
  QStringList facts{tr("Images: %L1").arg(dataset.samples.size()),
                    tr("Classes: %L1").arg(dataset.classes.size())};
  if (dataset.synthetic) facts.append(tr("Synthetic"));
  if (!dataset.benchmark.isEmpty()) facts.append(tr("Recognized as %1").arg(dataset.benchmark));
  if (dataset.multiLabel) facts.append(tr("Several labels an image"));
  if (!dataset.groupColumn.isEmpty()) {
    facts.append(tr("Groups: %1, from the column \"%2\"")
                     .arg(QString::number(distinctGroups(dataset)), dataset.groupColumn));
  }
  if (!dataset.ignoredColumns.isEmpty())
    facts.append(tr("Ignored columns: %1").arg(dataset.ignoredColumns.join(", ")));
  if (!dataset.partNames.isEmpty())
    facts.append(tr("Annotated parts: %1").arg(dataset.partNames.size()));
  if (!dataset.givenSplits.empty())
    facts.append(tr("Given splits: %1").arg(dataset.givenSplits.size()));
  facts.append(dataset.source);
  title_->setText(dataset.name);
  summary_->setText((QStringList{facts.join(" · ")} + dataset.notes).join('\n'));
}

void DatasetView::listDuplicates() {
  const auto dataset = session_.dataset();
  duplicates_->setImages({}, {});
  task_.start([dataset](const Job&) { return duplicateImages(*dataset); },
              [this, dataset](std::vector<GridImage> images) {
                const int sets = images.empty() ? 0 : images.back().duplicateSet;
                tabs_->setTabText(kDuplicatesTab, tr("Duplicates (%1)").arg(sets));
                duplicatesNote_->setText(
                    sets == 0 ? tr("No two pictures are identical.")
                              : tr("Identical pictures share a number, and stay on one side of "
                                   "every split. ≠ marks those whose labels disagree."));
                duplicates_->setImages(dataset, std::move(images));
              });
}

void DatasetView::listSkipped() {
  const Dataset& dataset = *session_.dataset();
  std::vector<QStringList> rows;
  for (const auto* files : {&dataset.skipped, &dataset.withheld}) {
    for (const SkippedFile& file : *files) rows.push_back({file.path, file.reason});
  }
  tabs_->setTabText(kSkippedTab, tr("Skipped files (%1)").arg(rows.size()));
  skippedNote_->setText(rows.empty()
                            ? tr("Every image could be read.")
                            : tr("No model learns from these. After you repair a file, choose "
                                 "File > Reload dataset."));
  skipped_->setRows(std::move(rows));
}

}  // namespace poolbench
