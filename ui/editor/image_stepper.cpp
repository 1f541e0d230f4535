#include "ui/editor/image_stepper.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <algorithm>

#include "ui/common/controls.h"
#include "ui/common/labels.h"

namespace poolbench {

ImageStepper::ImageStepper(Session& session)
    : session_(session), classes_(narrowComboBox("imageClass", tr("Class"))), name_(mutedLabel()) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  const auto addArrow = [&](Qt::ArrowType arrow, const char* name, const QString& tip, int images) {
    QToolButton* button = toolButton({}, name, tip);
    button->setArrowType(arrow);
    button->setAutoRepeat(true);
    connect(button, &QToolButton::clicked, this, [this, images] { step(images); });
    row->addWidget(button);
  };
  addArrow(Qt::LeftArrow, "previousImage", tr("Previous image (Left)"), -1);
  addArrow(Qt::RightArrow, "nextImage", tr("Next image (Right)"), 1);
  classes_->setMinimumContentsLength(14);
  name_->setWordWrap(false);
  name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  row->addWidget(classes_);
  row->addWidget(name_, 1);

  connect(classes_, &QComboBox::activated, this, &ImageStepper::jumpToClass);
  connect(&session, &Session::datasetChanged, this, &ImageStepper::listClasses);
  connect(&session, &Session::currentImageChanged, this, &ImageStepper::follow);
  listClasses();
}

int ImageStepper::position() const {
  const std::vector<int>& order = session_.imageOrder();
  return std::ranges::find(order, session_.currentImage()) - order.begin();
}

void ImageStepper::step(int images) {
  const std::vector<int>& order = session_.imageOrder();
  session_.setCurrentImage(order[(position() + images + std::ssize(order)) % std::ssize(order)]);
}

void ImageStepper::listClasses() {
  classes_->clear();
  classes_->addItems(session_.dataset()->classes);
  follow();
}

void ImageStepper::jumpToClass(int label) {
  for (const int image : session_.imageOrder()) {
    if (std::ranges::count(session_.dataset()->samples[image].labels, label) > 0) {
      return session_.setCurrentImage(image);
    }
  }
}

void ImageStepper::follow() {
  const Sample& sample = session_.dataset()->samples[session_.currentImage()];
  if (std::ranges::count(sample.labels, classes_->currentIndex()) == 0) {
    classes_->setCurrentIndex(sample.labels.empty() ? -1 : sample.labels.front());
  }
  name_->setText(QString("%L1 / %L2 · %3")
                     .arg(position() + 1)
                     .arg(session_.imageOrder().size())
                     .arg(QFileInfo(sample.path).fileName()));
  name_->setToolTip(plainToolTip(sample.path));
}

}  // namespace poolbench
