#pragma once

#include <QWidget>

namespace poolbench {

class Session;

class ResultsView : public QWidget {
  Q_OBJECT

 public:
  explicit ResultsView(Session& session, QWidget* parent = nullptr);
};

}  // namespace poolbench
