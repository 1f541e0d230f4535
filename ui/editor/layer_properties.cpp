#include "ui/editor/layer_properties.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QMenu>
#include <algorithm>

#include "ui/common/controls.h"
#include "ui/common/labels.h"

namespace poolbench {
namespace {

/// Shows 0.5 and 2 where a spin box would show 0.5000 and 2.0000.
class TerseSpinBox : public QDoubleSpinBox {
 public:
  QString textFromValue(double value) const override { return locale().toString(value); }
};

}  // namespace

LayerProperties::LayerProperties(Session& session, LayoutDocument& document)
    : session_(session), document_(document), form_(new QFormLayout(this)) {
  using enum Layer::Kind;
  form_->setContentsMargins({});
  form_->setVerticalSpacing(3);
  addRow(Grid, tr("Bins"),
         {gridField("columns", tr("Columns of bins"), &Layer::columns),
          gridField("rows", tr("Rows of bins"), &Layer::rows)});
  addRow(Grid, tr("Size"),
         {gridField("across", tr("A bin's share of the image's width"), &Layer::across, "1/"),
          gridField("down", tr("A bin's share of the image's height"), &Layer::down, "1/")});
  addRow(Rectangle, tr("Corner"),
         {fractionField(
              "left", tr("Left edge"), [](const Layer& layer) { return layer.rectangle.x(); },
              [](Layer& layer, double x) { layer.rectangle.moveLeft(x); }),
          fractionField(
              "top", tr("Top edge"), [](const Layer& layer) { return layer.rectangle.y(); },
              [](Layer& layer, double y) { layer.rectangle.moveTop(y); })});
  addRow(Rectangle, tr("Size"),
         {fractionField(
              "width", tr("A bin's share of the image's width"),
              [](const Layer& layer) { return layer.rectangle.width(); },
              [](Layer& layer, double width) { layer.rectangle.setWidth(width); }),
          fractionField(
              "height", tr("A bin's share of the image's height"),
              [](const Layer& layer) { return layer.rectangle.height(); },
              [](Layer& layer, double height) { layer.rectangle.setHeight(height); })});
  addRow(PartGroup, tr("Parts"), {partsButton()});

  QDoubleSpinBox* repeats = field(
      "repeats", tr("Each bin of the layer counts as this many equal bins."),
      [](const Layer& layer) { return layer.repeats; },
      [](Layer& layer, double times) { layer.repeats = times; });
  repeats->setRange(0, kMaxBins);
  repeats->setPrefix("× ");
  form_->addRow(tr("Counts"), repeats);

  connect(&document, &LayoutDocument::changed, this, &LayerProperties::follow);
  follow();
}

QDoubleSpinBox* LayerProperties::field(const char* name, const QString& meaning, const Getter& get,
                                       const Setter& set) {
  auto* box = new TerseSpinBox;
  box->setObjectName(name);
  box->setAccessibleName(meaning);
  box->setToolTip(plainToolTip(meaning));
  box->setKeyboardTracking(false);
  box->setDecimals(4);
  fields_.emplace_back(box, get);
  connect(box, &QDoubleSpinBox::valueChanged, this, [this, set](double value) {
    Layer layer = document_.selectedLayer();
    set(layer, value);
    document_.replaceSelected(layer);
    follow();  // The value may have been refused.
  });
  return box;
}

QWidget* LayerProperties::gridField(const char* name, const QString& meaning, int Layer::*member,
                                    const QString& prefix) {
  QDoubleSpinBox* box = field(
      name, meaning, [member](const Layer& layer) { return layer.*member; },
      [member](Layer& layer, double value) { layer.*member = qRound(value); });
  const QSignalBlocker quiet(box);
  box->setDecimals(0);
  box->setRange(1, kMaxGridSide);
  box->setPrefix(prefix);
  return box;
}

QWidget* LayerProperties::fractionField(const char* name, const QString& meaning, const Getter& get,
                                        const Setter& set) {
  QDoubleSpinBox* box = field(name, meaning, get, set);
  box->setRange(0, 1);
  box->setSingleStep(0.05);
  return box;
}

QWidget* LayerProperties::partsButton() {
  QPushButton* button =
      pushButton(tr("Choose"), "groupParts", tr("You can also click the parts on the image."));
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    const QStringList& names = session_.dataset()->partNames;
    for (int part = 0; part < names.size(); ++part) {
      QAction* action = menu->addAction(plainCaption(names[part]), this,
                                        [this, part] { document_.togglePart(part); });
      action->setCheckable(true);
      action->setChecked(std::ranges::count(document_.selectedLayer().parts, part) > 0);
    }
  });
  return button;
}

void LayerProperties::addRow(Layer::Kind kind, const QString& label,
                             std::initializer_list<QWidget*> fields) {
  auto* holder = new QWidget;
  auto* row = new QHBoxLayout(holder);
  row->setContentsMargins({});
  for (QWidget* widget : fields) row->addWidget(widget, 1);
  form_->addRow(label, holder);
  rowKinds_.push_back(kind);
}

void LayerProperties::follow() {
  const Layer& layer = document_.selectedLayer();
  for (int row = 0; row < std::ssize(rowKinds_); ++row) {
    const bool shown = rowKinds_[row] == layer.kind;
    if (form_->isRowVisible(row) != shown) form_->setRowVisible(row, shown);
  }
  for (const auto& [box, get] : fields_) {
    const QSignalBlocker quiet(box);
    box->setValue(get(layer));
  }
}

}  // namespace poolbench
