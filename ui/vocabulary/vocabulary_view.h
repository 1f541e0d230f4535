#pragma once

#include <QWidget>

namespace poolbench {

class Session;

class VocabularyView : public QWidget {
  Q_OBJECT

 public:
  explicit VocabularyView(Session& session, QWidget* parent = nullptr);
};

}  // namespace poolbench
