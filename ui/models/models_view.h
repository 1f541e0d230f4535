#pragma once

#include <QWidget>

namespace poolbench {

class Session;

class ModelsView : public QWidget {
  Q_OBJECT

 public:
  explicit ModelsView(Session& session, QWidget* parent = nullptr);
};

}  // namespace poolbench
