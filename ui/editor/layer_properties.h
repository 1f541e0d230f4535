#pragma once

#include <QWidget>

#include "ui/editor/layout_document.h"

class QDoubleSpinBox;
class QFormLayout;

namespace poolbench {

/// The selected layer's numbers: all that its handles do, for the keyboard.
class LayerProperties : public QWidget {
  Q_OBJECT

 public:
  LayerProperties(Session& session, LayoutDocument& document);

 private:
  using Getter = std::function<double(const Layer&)>;
  using Setter = std::function<void(Layer&, double)>;

  QDoubleSpinBox* field(const char* name, const QString& meaning, const Getter& get,
                        const Setter& set);
  QWidget* gridField(const char* name, const QString& meaning, int Layer::*member,
                     const QString& prefix = {});
  QWidget* fractionField(const char* name, const QString& meaning, const Getter& get,
                         const Setter& set);
  QWidget* partsButton();
  void addRow(Layer::Kind kind, const QString& label, std::initializer_list<QWidget*> fields);
  void follow();

  Session& session_;
  LayoutDocument& document_;
  QFormLayout* form_;
  std::vector<Layer::Kind> rowKinds_;
  std::vector<std::pair<QDoubleSpinBox*, Getter>> fields_;
};

}  // namespace poolbench
