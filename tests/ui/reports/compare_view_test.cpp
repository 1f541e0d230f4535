#include <QComboBox>
#include <QTabBar>
#include <QTabWidget>

#include "tests/support/invented_runs.h"
#include "tests/ui/reports/view_helpers.h"
#include "ui/models/framed_picture.h"
#include "ui/plots/chart_view.h"

namespace poolbench {

class CompareViewTest : public QObject {
  Q_OBJECT

  static void openTab(testing::WindowRig& rig, int tab) {
    QTabBar* bar = rig.get<QTabWidget>("compareTabs").tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
  }

  static QList<QAbstractItemView*> contributionLists(testing::WindowRig& rig) {
    QList<QAbstractItemView*> lists =
        rig.window().findChildren<QAbstractItemView*>("contributions");
    lists.removeIf([](const QWidget* list) { return !list->isVisible(); });
    return lists;
  }

 private slots:
  void givesAVerdictOnlyOnTheSameSplits() {
    testing::WindowRig rig;
    Store store = rig.session().workspace()->openStore();
    const auto dataset = testing::labelledDataset({"<i>cat", "dog"}, 40);
    testing::storeInventedRun(store, dataset, {.splits = 3});
    testing::storeInventedRun(
        store, dataset, {{{"image.side", "99"}}, 4, [](int, int sample) { return sample < 5; }});
    testing::storeInventedRun(store, dataset, {.splits = 4});

    rig.session().showView(View::Compare);
    EVENTUALLY(rig.text("verdict") == "Run 3 is better than Run 2, by 6.25 points.");
    QVERIFY(rig.text("evidence").contains("Longer side: 99 → 280"));
    QCOMPARE(testing::cellIn(rig, "splitScores", 0, 3), "+7.50");
    rig.click("swapRuns");
    EVENTUALLY(rig.text("difference") == "-6.25");
    QVERIFY(testing::exported(rig, "classes", "a.csv").contains("<i>cat,100.00,87.50,-12.50"));

    openTab(rig, 1);
    QCOMPARE(testing::rowsIn(rig, "changedImages"), 0);
    QTest::keyClick(&rig.get("showBroken"), Qt::Key_Space);
    QCOMPARE(testing::rowsIn(rig, "changedImages"), 10);

    openTab(rig, 2);
    rig.clickRow("confusionMatrix", 0);
    QCOMPARE(testing::rowsIn(rig, "confusedImages"), 70);
    rig.press(Qt::Key_Right);
    QCOMPARE(testing::rowsIn(rig, "confusedImages"), 10);

    QTest::keyClick(&rig.get("firstRun"), Qt::Key_End);
    EVENTUALLY(rig.text("evidence").contains("protocol.splits is 3 and 4"));
    QVERIFY(rig.text("difference").isEmpty());
    QVERIFY(!rig.get<QTabWidget>("compareTabs").isTabVisible(0));
  }

  void theListsNameFirstWhatTellsThePairApart() {
    testing::WindowRig rig;
    Store store = rig.session().workspace()->openStore();
    const auto dataset = testing::labelledDataset({"cat", "dog"}, 4);
    testing::storeInventedRun(store, testing::labelledDataset({"bus", "car"}, 4),
                              {{{"encoding.method", "llc"}}});
    testing::storeInventedRun(store, dataset, {{{"image.side", "99"}}});
    testing::storeInventedRun(store, dataset, {});
    testing::storeInventedRun(store, dataset, {{{"normalization.method", "global"}}});
    rig.session().showView(View::Compare);
    EVENTUALLY(rig.find("secondRun"));
    QCOMPARE(rig.get<QComboBox>("secondRun").currentText(),
             "Run 4 · 100.00 · global, Longer side 280 · photos");
  }

  void aMultiLabelRunShowsItsCurves() {
    testing::WindowRig rig;
    Store store = rig.session().workspace()->openStore();
    const auto dataset = testing::labelledDataset({"bus", "car"}, 8);
    dataset->multiLabel = true;
    testing::storeInventedRun(
        store, dataset, {.splits = 1, .mistaken = [](int, int sample) { return sample == 0; }});
    rig.session().showView(View::Compare);
    EVENTUALLY(testing::cellIn(rig, "curveClasses", 0, 1) == "86.36");
    rig.clickRow("curveClasses", 1);
    const Chart& chart = rig.get<ChartView>("curves").chart();
    QCOMPARE(chart.title, "car");
    QCOMPARE(chart.series.at(0).name, "Run 1, AP 80.00");
  }

  void theBinsOfAFixedImageAddUpToItsLead() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    const Settings pyramid = rig.session().settings();
    rig.session().enqueue(
        {rig.session().dataset(), {Settings(pyramid).set("pooling.layout", "1x1"), pyramid}});
    rig.session().showView(View::Results);
    EVENTUALLY(testing::cellIn(rig, "runs", 0, 1).contains(u'±') &&
               testing::cellIn(rig, "runs", 1, 1).contains(u'±'));
    rig.clickRow("runs", 0);
    rig.clickRow("runs", 1, Qt::ControlModifier);
    rig.click("compareRunsButton");
    EVENTUALLY(rig.text("evidence").contains("Layout"));

    openTab(rig, 1);
    QVERIFY(testing::rowsIn(rig, "changedImages") > 0);
    rig.clickRow("changedImages", 0);
    EVENTUALLY(contributionLists(rig).size() == 2);
    const QAbstractItemView& before = *contributionLists(rig).first();
    QAbstractItemView& after = *contributionLists(rig).last();
    QCOMPARE(before.model()->rowCount(), 2 + 1);
    QCOMPARE(after.model()->rowCount(), 2 + 8);
    QVERIFY(before.model()->index(0, 0).data().toDouble() <= 0);
    QVERIFY(after.model()->index(0, 0).data().toDouble() >= 0);
    QVERIFY(testing::unexplainedShare(before) < 0.006 && testing::unexplainedShare(after) < 0.006);

    after.setCurrentIndex(after.model()->index(2, 0));
    const std::vector<Frame>& frames = after.parent()->findChild<FramedPicture*>()->frames();
    QVERIFY(frames.size() == 1 && frames[0].label == after.currentIndex().data());
  }
};

POOLBENCH_SUITE(CompareViewTest);

}  // namespace poolbench

#include "compare_view_test.moc"
