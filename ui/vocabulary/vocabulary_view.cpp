#include "ui/vocabulary/vocabulary_view.h"

#include <QAction>
#include <QHeaderView>
#include <QSpinBox>
#include <QStackedLayout>
#include <QTabWidget>

#include "core/experiment/features/feature_space.h"
#include "core/report/word_report.h"
#include "ui/common/controls.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/plots/chart_view.h"
#include "ui/results/export_button.h"
#include "ui/results/panels.h"
#include "ui/results/report_table_view.h"
#include "ui/results/task_strip.h"

namespace poolbench {
namespace {

constexpr int kGainColumn = 1;
constexpr int kClassColumn = 2;
constexpr int kPassesTab = 1;

/// Whether the two learn the same words: pooling and what follows it have no say in them.
bool shareWords(const Settings& one, const Settings& other) {
  return std::ranges::all_of(settingTable(), [&](const SettingSpec& spec) {
    const bool matters = spec.step <= Step::Vocabulary || spec.step == Step::Protocol;
    return !matters || one.text(spec.key) == other.text(spec.key);
  });
}

}  // namespace

VocabularyView::VocabularyView(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      measuring_(session.limits()),
      pages_(new QStackedLayout),
      empty_(new EmptyState({}, {})),
      start_(empty_->addButton(tr("Show the words"), [this] { measure(); })),
      openDataset_(
          empty_->addButton(tr("Open a dataset"), [&session] { session.showView(View::Start); })),
      channel_(choiceBox("wordChannel", 6)),
      split_(new QSpinBox),
      state_(mutedLabel()),
      exports_(new ExportButton(session)),
      tabs_(new QTabWidget),
      words_(new ReportTableView(tr("Words"))),
      passes_(new ReportTableView(tr("Selection passes"))),
      pass_(new ChartView) {
  makePrimary(start_)->setObjectName("showWords");
  setFocusProxy(start_);
  pages_->addWidget(empty_);
  pages_->addWidget(makeContent());
  auto* progress = new TaskStrip(measuring_);
  auto* column = new QVBoxLayout(this);
  column->addWidget(progress);
  column->addLayout(pages_, 1);

  connect(&session, &Session::datasetChanged, this, &VocabularyView::reset);
  connect(&session, &Session::settingsChanged, this, &VocabularyView::markIfStale);
  connect(progress, &TaskStrip::cancelled, this, &VocabularyView::reset);
  connect(&measuring_, &Task::runningChanged, start_, &QWidget::setDisabled);
  connect(&measuring_, &Task::failed, this, [this](const QString& message) {
    reset();
    empty_->setText(tr("Cannot show the words"), message);
  });
  connect(channel_, &QComboBox::activated, this, &VocabularyView::measure);
  connect(split_, &QSpinBox::valueChanged, this, &VocabularyView::measure);
  connect(words_, &ReportTableView::rowChosen, this,
          [this](int word) { word_->setWord(vocabulary_, word); });
  connect(passes_, &ReportTableView::rowChosen, this,
          [this](int pass) { pass_->setChart(passChart(vocabulary_->report, pass)); });
  reset();
}

QWidget* VocabularyView::makeContent() {
  exports_->addTable(tr("Table of words…"), "words", [this] { return words_->table(); });
  word_ = new WordPanel(session_, *exports_);
  passExport_ =
      exports_->addChart(tr("This selection pass…"), "pass", [this] { return pass_->chart(); });
  split_->setKeyboardTracking(false);
  state_->setObjectName("vocabularyState");
  words_->setObjectName("words");
  words_->setSortingEnabled(true);
  words_->sortByColumn(kGainColumn, Qt::DescendingOrder);
  passes_->setObjectName("passes");
  pass_->setObjectName("passChart");
  QPushButton* again = pushButton(tr("Update"), "updateWords",
                                  tr("Learn the words for the settings in the editor."));
  connect(again, &QPushButton::clicked, this, &VocabularyView::measure);

  auto* tools = new QHBoxLayout;
  addLabelled(tools, tr("Descriptors"), channel_);
  addLabelled(tools, tr("Split"), split_);
  tools->addSpacing(8);
  tools->addWidget(state_, 1);
  tools->addWidget(again);
  tools->addWidget(exports_);
  tabs_->setAccessibleName(tr("Vocabulary"));
  tabs_->addTab(paddedPage(rememberedSplitter("words", Qt::Horizontal, words_, 3, word_, 4)),
                tr("Words"));
  tabs_->addTab(paddedPage(rememberedSplitter("passes", Qt::Horizontal, passes_, 1, pass_, 2)),
                tr("Selection passes"));
  auto* column = new QVBoxLayout;
  column->addLayout(tools);
  column->addWidget(tabs_, 1);
  return panelOf(column);
}

void VocabularyView::reset() {
  measuring_.cancel();
  const bool open = session_.dataset() != nullptr;
  start_->setVisible(open);
  openDataset_->setVisible(!open);
  empty_->setText(open ? tr("The visual words") : tr("No dataset is open"),
                  tr("See each word's nearest patches, how well it tells the classes apart, and "
                     "where it fires, for the settings in the editor."));
  pages_->setCurrentWidget(empty_);
}

void VocabularyView::measure() {
  const Settings settings = session_.settings();
  measuring_.start(
      [dataset = session_.dataset(), settings, cache = session_.cache(),
       split = std::max(0, split_->value() - 1),
       channel = std::max(0, channel_->currentIndex())](const Job& job) {
        MeasuredVocabulary measured{prepareExperiment(dataset, settings), 0, 0, {}};
        const Experiment& experiment = measured.experiment;
        measured.split = split < std::ssize(experiment.splits) ? split : 0;
        const FeatureSpace space = spaceOf(experiment, experiment.splits[measured.split]);
        measured.channel = channel < std::ssize(space.channels) ? channel : 0;
        measured.report =
            reportVocabulary(experiment, measured.split, measured.channel, cache, job);
        return std::make_shared<const MeasuredVocabulary>(std::move(measured));
      },
      [this, settings](const std::shared_ptr<const MeasuredVocabulary>& vocabulary) {
        measuredSettings_ = settings;
        display(vocabulary);
      });
}

void VocabularyView::display(const std::shared_ptr<const MeasuredVocabulary>& vocabulary) {
  vocabulary_ = vocabulary;
  const VocabularyReport& report = vocabulary->report;
  channel_->clear();
  channel_->addItems(report.channels);
  channel_->setCurrentIndex(vocabulary->channel);
  const QSignalBlocker quiet(split_);
  split_->setRange(1, static_cast<int>(vocabulary->experiment.splits.size()));
  split_->setValue(vocabulary->split + 1);

  words_->setTable(wordTable(report, vocabulary->experiment.dataset->classes));
  // The numbers are shorter than their headings, and the class needs the room.
  for (int column = 0; column < words_->model()->columnCount(); ++column) {
    const QString& title = words_->table().columns[column].title;
    words_->setColumnWidth(column,
                           fontMetrics().horizontalAdvance(title) + 3 * fontMetrics().height() / 2);
  }
  words_->horizontalHeader()->setSectionResizeMode(kClassColumn, QHeaderView::Stretch);
  words_->selectRow(0);
  passes_->setTable(passTable(report));
  passes_->selectRow(0);
  const bool selected = !report.passes.empty();
  tabs_->setTabEnabled(kPassesTab, selected);
  tabs_->setTabToolTip(
      kPassesTab, selected ? QString() : tr("Set word selection to discriminative to see these."));
  passExport_->setEnabled(selected);
  markIfStale();
  if (pages_->currentIndex() == 1) return;
  pages_->setCurrentIndex(1);
  if (isVisible()) words_->setFocus();
}

void VocabularyView::markIfStale() {
  if (!vocabulary_) return;
  const std::vector<WordReport>& words = vocabulary_->report.words;
  const bool stale = !shareWords(measuredSettings_, session_.settings());
  const bool uninformative = std::ranges::all_of(words, [](auto& word) { return word.gain == 0; });
  state_->setText(
      stale ? tr("The settings have changed since these words were learnt.")
      : uninformative
          ? tr("Every word is in every image. Try more words, or a higher presence.")
          : tr("%1 words, measured on this split's training images.").arg(words.size()));
  setTextColour(state_, stale ? worseColour(palette()) : mutedColour(palette()));
}

}  // namespace poolbench
