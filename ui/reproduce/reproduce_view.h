#pragma once

#include <QWidget>

namespace poolbench {

class Session;

class ReproduceView : public QWidget {
  Q_OBJECT

 public:
  explicit ReproduceView(Session& session, QWidget* parent = nullptr);
};

}  // namespace poolbench
