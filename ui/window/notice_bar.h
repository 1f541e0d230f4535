#pragma once

#include <QFrame>

class QLabel;

namespace poolbench {

/// An error, shown above the views until it is dismissed. It blocks nothing.
class NoticeBar : public QFrame {
  Q_OBJECT

 public:
  NoticeBar();

  void showNotice(const QString& text);

 private:
  QLabel* text_;
};

}  // namespace poolbench
