#include "ui/editor/layer_panel.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>

#include "ui/common/controls.h"
#include "ui/common/labels.h"
#include "ui/editor/layer_properties.h"
#include "ui/editor/overlay_painter.h"

namespace poolbench {
namespace {

QIcon swatchOf(int layer) {
  QPixmap square(14, 14);
  square.fill(layerColour(layer));
  QIcon swatch(square);
  swatch.addPixmap(square, QIcon::Selected);  // Else the selection tints it.
  return swatch;
}

}  // namespace

LayerPanel::LayerPanel(Session& session, LayoutDocument& document)
    : session_(session),
      document_(document),
      list_(new QListWidget),
      remove_(toolButton(tr("Remove"), "removeLayer", tr("Remove the selected layer"))) {
  QToolButton* add = toolButton(tr("Add"), "addLayer", tr("Add a layer"));
  auto* menu = new QMenu(add);
  add->setMenu(menu);
  add->setPopupMode(QToolButton::InstantPopup);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
  connect(remove_, &QToolButton::clicked, &document, &LayoutDocument::removeSelected);

  list_->setObjectName("layers");
  list_->setAccessibleName(tr("Layers"));
  list_->setToolTip(plainToolTip(tr("Untick a layer to hide it. A hidden layer still pools.")));
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  list_->setMinimumHeight(4 * fontMetrics().height());
  new QShortcut(QKeySequence::Delete, list_, remove_, &QToolButton::click, Qt::WidgetShortcut);
  connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
    if (!following_) document_.select(row);
  });
  connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
    if (!following_) document_.setHidden(list_->row(item), item->checkState() == Qt::Unchecked);
  });

  auto* header = new QHBoxLayout;
  header->addWidget(headingLabel(tr("Layers")), 1);
  header->addWidget(add);
  header->addWidget(remove_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(header);
  column->addWidget(list_, 1);
  column->addWidget(new LayerProperties(session, document));

  connect(&document, &LayoutDocument::changed, this, &LayerPanel::follow);
  follow();
}

void LayerPanel::fillAddMenu(QMenu& menu) {
  menu.clear();
  const auto offer = [&](const QString& name, const QString& text) {
    return menu.addAction(name + '\t' + text, this,
                          [this, text] { document_.addLayer(Layout::parse(text).layers.front()); });
  };
  offer(tr("Grid"), "4x4");
  offer(tr("Overlapping grid"), "3x3@2x2");
  offer(tr("Horizontal stripes"), "1x3");
  offer(tr("Vertical stripes"), "3x1");
  offer(tr("Whole image"), "1x1");
  offer(tr("Rectangle"), "rect:0.25:0.25:0.5:0.5");
  menu.addSeparator();
  const bool annotated = !session_.dataset()->partNames.isEmpty();
  offer(tr("A bin for each part"), "parts")->setEnabled(annotated);
  offer(tr("Group of parts"), "part:1")->setEnabled(annotated);
}

void LayerPanel::follow() {
  const QScopedValueRollback quiet(following_, true);
  const std::vector<Layer>& layers = document_.layout().layers;
  const std::set<int> hidden = document_.hiddenLayers();
  while (list_->count() > std::ssize(layers)) delete list_->takeItem(list_->count() - 1);
  for (int layer = 0; layer < std::ssize(layers); ++layer) {
    QListWidgetItem* item =
        layer < list_->count() ? list_->item(layer) : new QListWidgetItem(list_);
    item->setText(layers[layer].text());
    item->setIcon(swatchOf(layer));
    item->setCheckState(hidden.contains(layer) ? Qt::Unchecked : Qt::Checked);
    item->setSizeHint({0, fontMetrics().height() + 8});
  }
  list_->setCurrentRow(document_.selected());
  remove_->setEnabled(layers.size() > 1);
}

}  // namespace poolbench
