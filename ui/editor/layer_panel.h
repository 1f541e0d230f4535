#pragma once

#include <QWidget>

#include "ui/editor/layout_document.h"

class QListWidget;
class QMenu;
class QToolButton;

namespace poolbench {

/// The list of layers: add, remove, select and hide.
class LayerPanel : public QWidget {
  Q_OBJECT

 public:
  LayerPanel(Session& session, LayoutDocument& document);

 private:
  void fillAddMenu(QMenu& menu);
  void follow();

  Session& session_;
  LayoutDocument& document_;
  QListWidget* list_;
  QToolButton* remove_;
  bool following_ = false;
};

}  // namespace poolbench
