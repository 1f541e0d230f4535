#include "ui/dataset/image_browser.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QSpinBox>
#include <QSplitter>
#include <QTableView>
#include <algorithm>

#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/common/text_table.h"
#include "ui/dataset/image_grid.h"

namespace poolbench {
namespace {

/// In the order of the combo box, after "All images".
constexpr std::array kSplitSides{&Split::train, &Split::validation, &Split::test, &Split::pinned};

struct ImageFilter {
  std::vector<int> classes{};                 ///< Ascending; none is all.
  QString name{};                             ///< Anywhere in the path, in any case.
  std::optional<std::vector<int>> members{};  ///< Ascending.

  bool passes(const Dataset& dataset, int index) const {
    const Sample& sample = dataset.samples[index];
    const auto chosen = [&](int label) { return std::ranges::binary_search(classes, label); };
    return (classes.empty() || std::ranges::any_of(sample.labels, chosen)) &&
           (!members || std::ranges::binary_search(*members, index)) &&
           sample.path.contains(name, Qt::CaseInsensitive);
  }
};

}  // namespace

ImageBrowser::ImageBrowser(Session& session, const Draft& draft)
    : session_(session),
      draft_(draft),
      task_(session.limits()),
      classRows_(new TextTable({tr("Class"), tr("Images")}, this)),
      classes_(rowTable(classRows_, "classes", tr("Classes"))),
      name_(new QLineEdit),
      side_(new QComboBox),
      split_(new QSpinBox),
      count_(mutedLabel()),
      grid_(new ImageGrid(session)) {
  classes_->horizontalHeader()->setStretchLastSection(false);
  classes_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  classes_->setColumnWidth(1, 70);
  name_->setObjectName("nameFilter");
  name_->setPlaceholderText(tr("Filter by file name"));
  name_->setAccessibleName(name_->placeholderText());
  name_->setClearButtonEnabled(true);
  new QShortcut(QKeySequence::Find, this, name_, [this] { name_->setFocus(); });
  side_->setObjectName("splitSide");
  side_->setAccessibleName(tr("Side of the split"));
  side_->addItems({tr("All images"), tr("Training images"), tr("Validation images"),
                   tr("Test images"), tr("Images of the shared vocabulary")});
  split_->setObjectName("splitNumber");
  split_->setPrefix(tr("Split") + ' ');
  split_->setAccessibleName(tr("Split"));
  split_->setMinimum(1);
  count_->setObjectName("imageCount");
  count_->setWordWrap(false);
  grid_->setObjectName("images");
  grid_->setAccessibleName(tr("Images"));

  auto* filters = new QHBoxLayout;
  filters->addWidget(name_, 1);
  filters->addWidget(side_);
  filters->addWidget(split_);
  auto* right = new QWidget;
  auto* column = new QVBoxLayout(right);
  column->setContentsMargins({});
  column->addLayout(filters);
  column->addWidget(grid_, 1);
  column->addWidget(count_);
  auto* splitter = new QSplitter;
  splitter->addWidget(classes_);
  splitter->addWidget(right);
  splitter->setStretchFactor(1, 1);
  splitter->setChildrenCollapsible(false);
  (new QVBoxLayout(this))->addWidget(splitter);

  connect(classes_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &ImageBrowser::filter);
  connect(name_, &QLineEdit::textChanged, this, &ImageBrowser::filter);
  connect(side_, &QComboBox::currentIndexChanged, this, &ImageBrowser::filter);
  connect(split_, &QSpinBox::valueChanged, this, &ImageBrowser::filter);
  connect(&session, &Session::datasetChanged, this, &ImageBrowser::listClasses);
  connect(&draft, &Draft::changed, this, &ImageBrowser::followDraft);
  listClasses();
  followDraft();
}

void ImageBrowser::listClasses() {
  const Dataset& dataset = *session_.dataset();
  const std::vector<int> counts = classCounts(dataset);
  std::vector<QStringList> rows{{tr("All classes"), QString("%L1").arg(dataset.samples.size())}};
  for (int label = 0; label < dataset.classes.size(); ++label) {
    rows.push_back({dataset.classes[label], locale().toString(counts[label])});
  }
  grid_->setImages({}, {});
  classRows_->setRows(std::move(rows));
  classes_->selectRow(0);
  name_->clear();
  side_->setCurrentIndex(0);
  filter();
}

void ImageBrowser::followDraft() {
  const auto& experiment = draft_.experiment();
  if (!experiment && draft_.problem().isEmpty()) return;
  const Digest digest = experiment ? experiment->splitsDigest : Digest();
  if (experiment) split_->setMaximum(static_cast<int>(experiment->splits.size()));
  if (std::exchange(splitsDigest_, digest) != digest && side_->currentIndex() > 0) filter();
}

void ImageBrowser::filter() {
  ImageFilter wanted{.name = name_->text().trimmed()};
  for (const QModelIndex& row : classes_->selectionModel()->selectedRows()) {
    wanted.classes.push_back(row.row() - 1);
  }
  std::ranges::sort(wanted.classes);
  if (!wanted.classes.empty() && wanted.classes.front() < 0) wanted.classes.clear();
  const int side = side_->currentIndex() - 1;
  split_->setEnabled(side >= 0);
  if (side >= 0) {
    const auto& experiment = draft_.experiment();
    const bool drawn = experiment && split_->value() <= std::ssize(experiment->splits);
    wanted.members =
        drawn ? experiment->splits[split_->value() - 1].*kSplitSides[side] : std::vector<int>();
  }

  const auto dataset = session_.dataset();
  task_.start(
      [dataset, wanted, order = session_.imageOrder()](const Job&) {
        std::vector<GridImage> images;
        for (const int sample : order) {
          if (wanted.passes(*dataset, sample)) images.push_back({sample});
        }
        return images;
      },
      [this, dataset, side](std::vector<GridImage> images) {
        count_->setText(tr("Images shown: %L1 of %L2. Double-click one to see the bins on it.")
                            .arg(images.size())
                            .arg(dataset->samples.size()));
        grid_->setEmptyText(side >= 0 && !draft_.problem().isEmpty()
                                ? draft_.problem()
                                : tr("No image passes these filters. Clear one of them."));
        grid_->setImages(dataset, std::move(images));
      });
}

}  // namespace poolbench
