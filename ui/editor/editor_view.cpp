#include "ui/editor/editor_view.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QShortcut>

#include "core/settings/setting_lookup.h"
#include "ui/common/controls.h"
#include "ui/common/figure.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/editor/bin_canvas.h"
#include "ui/editor/image_stepper.h"
#include "ui/editor/layer_panel.h"
#include "ui/editor/norm_chart.h"
#include "ui/editor/score_panel.h"
#include "ui/editor/suggestion_panel.h"
#include "ui/settings/setting_field.h"

namespace poolbench {
namespace {

/// Keys that press a button while the canvas has the focus.
void bindKeys(QWidget* canvas, const QList<QKeySequence>& keys, QToolButton* button) {
  auto* shortcut = new QShortcut(canvas);
  shortcut->setKeys(keys);
  shortcut->setContext(Qt::WidgetShortcut);
  QObject::connect(shortcut, &QShortcut::activated, button, &QToolButton::click);
}

}  // namespace

EditorView::EditorView(Session& session, const Draft& draft, LayoutDocument& document,
                       LiveScore& live)
    : session_(session),
      draft_(draft),
      document_(document),
      live_(live),
      bins_(new ImageBins(session, draft, document, this)),
      canvas_(new BinCanvas(session, document, *bins_)),
      suggestion_(new SuggestionPanel(session, draft, *bins_, live.tried())),
      export_(session.limits()) {
  connect(&export_, &Task::failed, &session, &Session::reportError);
  auto* chart = new NormChart(*bins_);
  chart->hide();
  connect(bins_, &ImageBins::changed, chart,
          [this, chart] { chart->setVisible(bins_->overlay().style == Overlay::Style::Values); });

  auto* column = new QVBoxLayout(this);
  column->addLayout(layoutRow());
  column->addWidget(problemLabel());
  auto* middle = new QHBoxLayout;
  middle->setSpacing(10);
  column->addLayout(middle, 1);
  middle->addWidget(sidePanel());
  auto* picture = new QVBoxLayout;
  picture->setSpacing(5);
  middle->addLayout(picture, 1);
  picture->addLayout(displayRow());
  auto* beside = new QHBoxLayout;
  picture->addLayout(beside, 1);
  beside->addWidget(canvas_, 1);
  beside->addWidget(suggestion_);
  picture->addWidget(chart);
  picture->addLayout(imageRow());
  column->addWidget(new ScorePanel(session, live));
  setFocusProxy(canvas_);
}

QLayout* EditorView::layoutRow() {
  auto* field = new SettingField(session_, settingSpec("pooling.layout"));
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setPointSizeF(1.15 * this->font().pointSizeF());
  field->focusProxy()->setFont(font);

  QLabel* length = headingLabel({});
  length->setObjectName("vectorLength");
  length->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  length->setToolTip(plainToolTip(tr("The length of an image's whole vector, over all channels.")));
  const auto showLength = [this, length] {
    const bool known = draft_.problem().isEmpty() && draft_.vectorLength() > 0;
    length->setText(tr("Bins: %1 · Vector length: %2")
                        .arg(document_.bins().size())
                        .arg(known ? locale().toString(qlonglong{draft_.vectorLength()}) : "–"));
  };
  connect(&document_, &LayoutDocument::changed, length, showLength);
  showLength();
  length->setMinimumWidth(length->sizeHint().width() + 30);

  auto* row = new QHBoxLayout;
  row->addWidget(headingLabel(tr("Layout")));
  row->addWidget(field, 1);
  row->addWidget(length);
  return row;
}

QWidget* EditorView::problemLabel() {
  QLabel* label = mutedLabel();
  label->setParent(this);
  label->setObjectName("problem");
  setTextColour(label, worseColour(palette()));
  const auto follow = [this, label] {
    label->setText(live_.problem());
    label->setVisible(!live_.problem().isEmpty());
  };
  connect(&live_, &LiveScore::changed, label, follow);
  follow();
  return label;
}

QWidget* EditorView::sidePanel() {
  auto* form = new QFormLayout;
  form->setVerticalSpacing(3);
  const auto addField = [&](const QString& label, const char* key) {
    form->addRow(label, new SettingField(session_, settingSpec(key)));
  };
  addField(tr("Method"), "normalization.method");
  addField("p", "normalization.p");
  addField("w", "normalization.w");
  QLabel* note = mutedLabel();
  const auto explainCoefficient = [this, note] {
    note->setText(session_.settings().is("classifier.cost", "auto")
                      ? tr("The cost is auto, which cancels w.")
                      : tr("w acts like the square root of the cost."));
  };
  connect(&session_, &Session::settingsChanged, note, explainCoefficient);
  explainCoefficient();

  auto* panel = new QWidget;
  panel->setFixedWidth(std::max(225, 14 * fontMetrics().height()));
  auto* column = new QVBoxLayout(panel);
  column->setContentsMargins({});
  column->addWidget(new LayerPanel(session_, document_), 1);
  QPushButton* suggest =
      pushButton(tr("Suggest a layout"), "suggestLayout",
                 tr("Choose bins and weights by cross-validation, within a budget of bins."));
  connect(suggest, &QPushButton::clicked, suggestion_, &SuggestionPanel::search);
  column->addWidget(suggest);
  column->addSpacing(6);
  column->addWidget(headingLabel(tr("Normalization")));
  column->addLayout(form);
  column->addWidget(note);
  return panel;
}

QLayout* EditorView::displayRow() {
  auto* row = new QHBoxLayout;
  row->setSpacing(2);
  auto* displays = new QButtonGroup(this);
  const auto offer = [&](BinDisplay display, const QString& text, const char* name,
                         const QString& tip) {
    const int id = static_cast<int>(display);
    QToolButton* button = toolButton(text, name, QString("%1 (%2)").arg(tip).arg(id + 1));
    button->setCheckable(true);
    button->setChecked(display == bins_->display());
    button->setAutoRaise(true);
    bindKeys(canvas_, {QKeySequence(Qt::Key_1 + id)}, button);
    displays->addButton(button, id);
    row->addWidget(button);
  };
  offer(BinDisplay::Outlines, tr("Outlines"), "showOutlines", tr("One colour a layer"));
  offer(BinDisplay::Coverage, tr("Coverage"), "showCoverage", tr("How many bins hold each pixel"));
  offer(BinDisplay::Weights, tr("Weights"), "showWeights",
        tr("The weight that normalization gives each bin"));
  offer(BinDisplay::Norms, tr("Norms"), "showNorms",
        tr("Each bin's norm before and after normalization"));
  connect(displays, &QButtonGroup::idClicked, this,
          [this](int id) { bins_->setDisplay(static_cast<BinDisplay>(id)); });

  QComboBox* channels = narrowComboBox("channel", tr("Descriptor channel"));
  row->addWidget(channels);
  channels->hide();
  connect(channels, &QComboBox::activated, bins_, &ImageBins::setChannel);
  connect(bins_, &ImageBins::changed, channels, [this, channels] {
    channels->setVisible(bins_->display() == BinDisplay::Norms && bins_->channels().size() > 1);
    if (!bins_->norms()) return;
    channels->clear();
    channels->addItems(bins_->channels());
    channels->setCurrentText(bins_->norms()->channel);
  });
  row->addStretch();

  QToolButton* draw =
      toolButton(tr("Draw a bin"), "drawBin", tr("Drag a free rectangle as an extra bin (R)"));
  draw->setCheckable(true);
  bindKeys(canvas_, {Qt::Key_R}, draw);
  connect(draw, &QToolButton::toggled, canvas_, &BinCanvas::setDrawing);
  connect(canvas_, &BinCanvas::drawingChanged, draw, &QToolButton::setChecked);
  row->addWidget(draw);
  QToolButton* save =
      toolButton(tr("Export…"), "exportOverlay", tr("Save this picture as SVG, PDF or PNG"));
  connect(save, &QToolButton::clicked, this, &EditorView::exportOverlay);
  row->addWidget(save);
  return row;
}

QLayout* EditorView::imageRow() {
  auto* stepper = new ImageStepper(session_);
  connect(canvas_, &BinCanvas::stepRequested, stepper, &ImageStepper::step);
  auto* row = new QHBoxLayout;
  row->setSpacing(2);
  row->addWidget(stepper, 1);
  const auto offer = [&](QToolButton* button, const QList<QKeySequence>& keys, const auto& action) {
    bindKeys(canvas_, keys, button);
    connect(button, &QToolButton::clicked, this, action);
    row->addWidget(button);
  };
  offer(toolButton("−", "zoomOut", tr("Zoom out (-)")), {Qt::Key_Minus},
        [this] { canvas_->zoomBy(1 / 1.5); });
  offer(toolButton("+", "zoomIn", tr("Zoom in (+)")), {Qt::Key_Plus, Qt::Key_Equal},
        [this] { canvas_->zoomBy(1.5); });
  offer(toolButton(tr("Fit"), "zoomFit", tr("Show the whole image (0)")), {Qt::Key_0},
        [this] { canvas_->fit(); });
  return row;
}

void EditorView::exportOverlay() {
  Overlay overlay = bins_->overlay();
  if (overlay.picture.isNull()) return;
  const QString path = askSavePath(this, tr("Export the overlay"), "bins", figureFilters());
  if (path.isEmpty()) return;
  overlay.emphasizedBin = -1;
  export_.start([path, overlay](const Job&) { saveOverlay(path, overlay); },
                [this, path] { session_.reportStatus(tr("Saved %1").arg(path)); });
}

}  // namespace poolbench
