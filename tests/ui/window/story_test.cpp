#include <QAbstractItemView>
#include <QMenu>
#include <QTableView>
#include <QTreeWidget>

#include "core/settings/setting_lookup.h"
#include "tests/ui/window/window_rig.h"
#include "ui/editor/bin_canvas.h"

namespace poolbench {

/// One afternoon's work, in order: each step goes on from the one before.
class StoryTest : public QObject {
  Q_OBJECT

  std::unique_ptr<testing::WindowRig> rig_;

  QueueDriver& queue() { return rig_->bench().queue; }
  int rows(const QString& view) { return rig_->get<QAbstractItemView>(view).model()->rowCount(); }
  bool scored() { return rig_->bench().live.state() == LiveScore::State::Done; }

  /// Such as "2 running, 3 queued".
  QString queueText() {
    QStringList runs;
    for (const RunRecord& run : queue().unfinished()) {
      runs.append(QString::number(run.id) + ' ' + statusKey(run.status));
    }
    return runs.join(", ");
  }

  void tick(const QString& key, const QString& value) {
    const auto rowOf = [&](const QString& view, const QString& text) {
      const QAbstractItemModel& model = *rig_->get<QAbstractItemView>(view).model();
      return model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly)
          .value(0)
          .row();
    };
    rig_->clickRow("sweepSettings", rowOf("sweepSettings", settingLabel(settingSpec(key))));
    rig_->clickRow("sweepValues", rowOf("sweepValues", value));
    rig_->press(Qt::Key_Space);
  }

 private slots:
  void initTestCase() { rig_ = std::make_unique<testing::WindowRig>(); }
  void cleanupTestCase() { rig_.reset(); }

  void open() {
    rig_->useSmallSettings();
    QVERIFY(!rig_->get("runButton").isEnabled());
    rig_->answerDialog(rig_->path("scenes"), [&] { rig_->click("openFolder"); });
    EVENTUALLY(scored());
    QCOMPARE(rig_->window().view(), View::Editor);
    QCOMPARE(rig_->text("datasetName"), "scenes (synthetic)");
  }

  void editBins() {
    auto& canvas = rig_->get<BinCanvas>("canvas");
    EVENTUALLY(!canvas.frame().isEmpty());
    const QPointF knob = canvas.handles().all()[1].area.center();
    rig_->drag(canvas, knob, knob + QPointF(canvas.frame().width() / 10, 0));
    QCOMPARE(rig_->text("pooling.layout"), "1x1+3x2@2x2+1x3");
    EVENTUALLY(scored());
    QVERIFY(rig_->text("verdict").contains("95% interval"));
  }

  void run() {
    rig_->click("keepRun");
    EVENTUALLY(rig_->find("lastResult"));
    const RunRecord run = rig_->storedRuns().at(0);
    QCOMPARE(run.settings.at("pooling.layout"), "1x1+3x2@2x2+1x3");
    QCOMPARE(run.tried, 2);
    const RunResult direct =
        evaluate(*rig_->bench().draft.experiment(), Scoring::Test, Cache(rig_->path("cold")), {});
    QCOMPARE(run.splitScores.at(2), direct.splits[2].accuracy);
    QVERIFY(rig_->text("lastResult").contains(QString::number(run.mean, 'f', 2)));
  }

  void cancel() {
    // Minutes of work, so that it cannot end before Cancel is pressed.
    rig_->type("image.side", "1200");
    rig_->type("descriptors.stride", "2");
    rig_->type("vocabulary.size", "1024");
    rig_->press(Qt::Key_R, Qt::ControlModifier);
    EVENTUALLY(queueText() == "2 running");
    rig_->click("cancelActivity");
    EVENTUALLY(queueText() == "2 interrupted" && !queue().worker().running());
    for (int edit = 0; edit < 3; ++edit) rig_->press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig_->text("image.side"), "64");
  }

  void sweep() {
    rig_->press(Qt::Key_4, Qt::ControlModifier);
    rig_->click("resumeInterrupted");
    EVENTUALLY(queueText() == "2 running");
    tick("pooling.layout", "1x1");
    tick("normalization.method", "separate");
    QCOMPARE(rig_->text("sweepCount"), "Runs: 4");
    EVENTUALLY(rig_->text("sweepCost").contains("Expected time"));
    QVERIFY(rig_->text("sweepCost").endsWith("Already under Results: 1"));
    rig_->click("queueSweep");
    EVENTUALLY(queueText() == "2 running, 3 queued, 4 queued, 5 queued");
    rig_->clickRow("queue", 3);
    rig_->click("runEarlier");
    EVENTUALLY(queueText() == "2 running, 3 queued, 5 queued, 4 queued");
  }

  void restart() {
    rig_->restart();
    EVENTUALLY(queueText() == "2 interrupted, 3 interrupted, 5 interrupted, 4 interrupted");
    rig_->press(Qt::Key_4, Qt::ControlModifier);
    rig_->clickRow("queue", 0);
    rig_->click("removeRuns");
    EVENTUALLY(rows("queue") == 3);
    rig_->click("resumeInterrupted");
    EVENTUALLY(queueText().isEmpty());
    QCOMPARE(std::ranges::count(rig_->storedRuns(), RunStatus::Done, &RunRecord::status), 4);
  }

  void compare() {
    rig_->press(Qt::Key_5, Qt::ControlModifier);
    EVENTUALLY(rig_->find("runs") && rows("runs") == 4);
    rig_->clickRow("runs", 0);
    rig_->clickRow("runs", 3, Qt::ControlModifier);
    rig_->click("compareRunsButton");
    QCOMPARE(rig_->window().view(), View::Compare);
    const Store store = rig_->session().workspace()->openStore();
    const auto [first, second] = rig_->session().comparedRuns();
    const QString points =
        QString::number(std::abs(store.run(second).mean - store.run(first).mean), 'f', 2);
    EVENTUALLY(rig_->text("verdict").contains(points + " points"));
  }

  void exportTable() {
    rig_->press(Qt::Key_5, Qt::ControlModifier);
    rig_->get<QTableView>("runs").clearSelection();
    QFile file(rig_->path("runs.csv"));
    rig_->answerDialog(file.fileName(),
                       [&] { rig_->get("exportResults").findChild<QAction*>("runs")->trigger(); });
    EVENTUALLY(file.exists());
    QVERIFY(file.open(QIODevice::ReadOnly));
    const QByteArray table = file.readAll();
    QCOMPARE(table.count("1x1+3x2@2x2+1x3"), 2);
    QCOMPARE(table.count("separate"), 2);
  }
};

POOLBENCH_SUITE(StoryTest)

}  // namespace poolbench

#include "story_test.moc"
