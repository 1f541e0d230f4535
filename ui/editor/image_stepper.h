#pragma once

#include <QWidget>

#include "ui/common/session.h"

class QComboBox;
class QLabel;

namespace poolbench {

/// Names the current image, and moves to its neighbours or to another class.
class ImageStepper : public QWidget {
  Q_OBJECT

 public:
  explicit ImageStepper(Session& session);

  void step(int images);

 private:
  int position() const;
  void listClasses();
  void jumpToClass(int label);
  void follow();

  Session& session_;
  QComboBox* classes_;
  QLabel* name_;
};

}  // namespace poolbench
