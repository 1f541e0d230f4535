#pragma once

#include <QWidget>
#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace poolbench {

/// What a view shows in place of its content: why it is empty, and what to do next.
class EmptyState : public QWidget {
  Q_OBJECT

 public:
  EmptyState(const QString& title, const QString& advice, QWidget* parent = nullptr);

  void setText(const QString& title, const QString& advice);
  QPushButton* addButton(const QString& text, const std::function<void()>& action);

 private:
  QLabel* title_;
  QLabel* advice_;
  QHBoxLayout* buttons_;
};

}  // namespace poolbench
