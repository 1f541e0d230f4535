#pragma once

#include <QWidget>

namespace poolbench {

class Session;

class CompareView : public QWidget {
  Q_OBJECT

 public:
  explicit CompareView(Session& session, QWidget* parent = nullptr);
};

}  // namespace poolbench
