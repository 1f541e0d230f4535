#include "ui/start/start_view.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableView>

#include "ui/common/controls.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text_table.h"
#include "ui/start/recent_datasets.h"

namespace poolbench {
namespace {

QWidget* startCard(const QString& title, const QString& text,
                   std::initializer_list<QPushButton*> buttons) {
  auto* card = new QFrame;
  card->setFrameShape(QFrame::StyledPanel);
  card->setBackgroundRole(QPalette::Base);
  card->setAutoFillBackground(true);
  auto* row = new QHBoxLayout;
  for (QPushButton* button : buttons) row->addWidget(button);
  row->addStretch();
  QLabel* explanation = mutedLabel(text);
  explanation->setAlignment(Qt::AlignTop);
  auto* column = new QVBoxLayout(card);
  column->setContentsMargins(18, 16, 18, 16);
  column->setSpacing(10);
  column->addWidget(headingLabel(title, 1.2));
  column->addWidget(explanation, 1);
  column->addLayout(row);
  return card;
}

}  // namespace

void askForDatasetFolder(Session& session, QWidget* parent) {
  const QString folder = askFolder(parent, StartView::tr("Open a dataset"));
  if (!folder.isEmpty()) session.openDataset(folder);
}

void askForDatasetList(Session& session, QWidget* parent) {
  const QString list =
      askOpenPath(parent, StartView::tr("Open a list of images"),
                  {StartView::tr("Lists of paths and labels (*.csv *.tsv *.txt)")});
  if (!list.isEmpty()) session.openDataset(list);
}

StartView::StartView(Session& session) : session_(session) {
  QLabel* logo = plainLabel();
  logo->setPixmap(QIcon(":/poolbench.svg").pixmap(QSize(64, 64), devicePixelRatio()));
  auto* names = new QVBoxLayout;
  names->setSpacing(0);
  names->addWidget(headingLabel("Poolbench", 2.2));
  names->addWidget(mutedLabel(
      tr("Design pooling layouts, see them on your images, and measure what they change.")));
  auto* banner = new QHBoxLayout;
  banner->setSpacing(16);
  banner->addWidget(logo);
  banner->addLayout(names, 1);

  auto* cards = new QHBoxLayout;
  cards->addWidget(openCard(), 1);
  cards->addWidget(sampleCard(), 1);

  auto* page = new QWidget;
  page->setMaximumWidth(800);
  auto* column = new QVBoxLayout(page);
  column->setSpacing(18);
  column->addStretch(2);
  column->addLayout(banner);
  column->addLayout(cards);
  column->addWidget(recentList());
  column->addStretch(3);
  (new QHBoxLayout(this))->addWidget(page);
}

QWidget* StartView::openCard() {
  QPushButton* folder = makePrimary(pushButton(tr("Open a folder…"), "openFolder"));
  QPushButton* list = pushButton(tr("Open a list…"), "openList");
  connect(folder, &QPushButton::clicked, this, [this] { askForDatasetFolder(session_, this); });
  connect(list, &QPushButton::clicked, this, [this] { askForDatasetList(session_, this); });
  setFocusProxy(folder);
  return startCard(tr("Your images"),
                   tr("One folder a class, a benchmark as it unpacks, or a CSV file of paths and "
                      "labels. You can also drop it on this window."),
                   {folder, list});
}

QWidget* StartView::sampleCard() {
  QPushButton* sample = pushButton(tr("Try the sample"), "openSample");
  connect(sample, &QPushButton::clicked, &session_, &Session::openSample);
  return startCard(tr("The sample"),
                   tr("Small synthetic scenes. Some classes differ only in where things stand, so "
                      "the layout changes the accuracy."),
                   {sample});
}

QWidget* StartView::recentList() {
  auto* holder = new QWidget(this);
  auto* rows = new TextTable({{}, {}}, holder);
  QTableView* table = rowTable(rows, "recent", tr("Recent datasets"));
  table->horizontalHeader()->hide();
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  table->setTextElideMode(Qt::ElideMiddle);
  table->viewport()->setCursor(Qt::PointingHandCursor);
  auto* column = new QVBoxLayout(holder);
  column->setContentsMargins({});
  column->addWidget(headingLabel(tr("Recent datasets")));
  column->addWidget(table);

  const auto open = [this](const QModelIndex& index) {
    session_.openDataset(index.siblingAtColumn(1).data().toString());
  };
  connect(table, &QTableView::clicked, this, open);
  connect(table, &QTableView::activated, this, open);
  const auto list = [holder, rows, table] {
    std::vector<QStringList> recent;
    for (const QString& source : recentDatasets())
      recent.push_back({QFileInfo(source).fileName(), source});
    rows->setRows(std::move(recent));
    table->setColumnWidth(0, 200);
    table->setFixedHeight(table->verticalHeader()->length() + 2 * table->frameWidth());
    holder->setVisible(rows->rowCount() > 0);
  };
  connect(&session_, &Session::datasetChanged, holder, list);
  list();
  return holder;
}

}  // namespace poolbench
