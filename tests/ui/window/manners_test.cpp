#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QMessageBox>
#include <QScopeGuard>
#include <QTabBar>

#include "core/compute/job.h"
#include "core/experiment/model.h"
#include "core/settings/setting_lookup.h"
#include "tests/ui/window/window_rig.h"
#include "ui/common/labels.h"
#include "ui/window/view_stack.h"

namespace poolbench {

class MannersTest : public QObject {
  Q_OBJECT

 private slots:
  void settingsTriedOutlastTheWindowAndIncludeSuggestions() {
    testing::WindowRig rig;
    const auto tried = [&] { return rig.bench().live.tried().count(*rig.session().dataset()); };
    QVERIFY(rig.openScenes());
    EVENTUALLY(tried() == 1);
    rig.click("suggestLayout");
    EVENTUALLY(rig.get("suggestionStep").property("maximum") == 8);
    rig.click("useSuggestion");
    EVENTUALLY(rig.bench().live.state() == LiveScore::State::Done && !rig.bench().live.stale());
    QCOMPARE(tried(), 9);
    rig.restart();
    QVERIFY(rig.openScenes());
    EVENTUALLY(rig.text("scoreStatus").endsWith("Settings tried: 9"));
  }

  void quittingAsksAboutAnUnsavedModel() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.press(Qt::Key_8, Qt::ControlModifier);
    rig.click("trainModel");
    EVENTUALLY(rig.find("modelSummary"));
    const auto quitAnswering = [&](QMessageBox::StandardButton answer) {
      QTimer::singleShot(0, [answer] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box) box->button(answer)->click();
      });
      rig.window().close();
    };
    quitAnswering(QMessageBox::Cancel);
    QVERIFY(rig.window().isVisible());
    rig.answerDialog(rig.path("kept.model"), [&] { quitAnswering(QMessageBox::Save); });
    EVENTUALLY(!rig.window().isVisible());
    QCOMPARE(Model::load(rig.path("kept.model")).classes(), rig.session().dataset()->classes);
  }

  void everySettingHasAFieldWithItsHelp() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    QVERIFY(!rig.find("protocol.seed"));
    QTest::keyClick(&rig.get("advanced"), Qt::Key_Space);
    for (const SettingSpec& spec : settingTable()) {
      QVERIFY2(rig.get(spec.key).toolTip().contains(settingHelp(spec).toHtmlEscaped()),
               qPrintable(spec.key));
    }
  }

  void numbersMayHaveADecimalComma() {
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale("de_DE"));
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.type("normalization.p", "1,5");
    QCOMPARE(rig.session().settings().text("normalization.p"), "1.5");
    rig.type("normalization.w", "2.5");
    QCOMPARE(rig.session().settings().text("normalization.w"), "2.5");
    rig.type("repeats", "0,5");
    QCOMPARE(rig.layout(), "1x1+2x2*0.5+1x3");
  }

  void everyViewFitsALaptopAndNamesItsControls() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    QStringList nameless;
    for (int view = 0; view < kViewCount; ++view) {
      rig.press(static_cast<Qt::Key>(Qt::Key_1 + view), Qt::ControlModifier);
      QCOMPARE(rig.get<QTabBar>("views").currentIndex(), view);
      // Room is left for a title bar and a panel.
      const QSize least = rig.window().minimumSizeHint();
      QVERIFY2(least.width() <= 1366 && least.height() <= 700,
               qPrintable(ViewStack::title(rig.window().view())));
      for (QWidget* widget : rig.window().findChildren<QWidget*>()) {
        const bool reached =
            widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
        if (!reached || widget->parent()->inherits("QTabWidget")) continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
          nameless.append(widget->metaObject()->className() + (' ' + widget->objectName()));
        }
      }
    }
    QCOMPARE(nameless.join(", "), "");
  }

  void languageAndPaletteChangeAtOnceAndKeepTheWork() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.type("pooling.layout", "2x2");
    rig.trigger("zh_CN");
    rig.trigger("darkTheme");
    QCOMPARE(rig.get<QTabBar>("views").tabText(1), "数据集");
    QCOMPARE(stageLabel(Stage::Features), "正在编码与池化");
    QCOMPARE(settingLabel(settingSpec("pooling.layout")), "布局");
    QVERIFY(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons()[0]->text().startsWith("取消"));
    QVERIFY(isDark(rig.get("canvas").palette()));
    QCOMPARE(rig.text("pooling.layout"), "2x2");
    rig.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.layout(), "1x1+2x2+1x3");

    rig.restart();
    QCOMPARE(rig.get<QTabBar>("views").tabText(1), "数据集");
    rig.trigger("en");
    QCOMPARE(rig.get<QTabBar>("views").tabText(1), "Dataset");
    QVERIFY(isDark(QApplication::palette()));
  }

  void typingSurvivesAChangeOfPalette() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    const auto halfType = [&](const QString& text) {
      rig.get("descriptors.window").setFocus();
      rig.press(Qt::Key_A, Qt::ControlModifier);
      QTest::keyClicks(&rig.get("descriptors.window"), text);
    };
    halfType("24");
    rig.trigger("darkTheme");
    QCOMPARE(rig.text("descriptors.window"), "24");
    halfType("32");  // For the sanitizers: the window ends in the middle of typing.
  }

  void eachViewRemembersItsDocks() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.get("settingsDock").close();
    rig.restart();
    QVERIFY(rig.openScenes());
    QVERIFY(!rig.find("settingsDock") && !rig.find("queueDock"));
    rig.press(Qt::Key_4, Qt::ControlModifier);
    QVERIFY(rig.find("queueDock"));
    rig.press(Qt::Key_3, Qt::ControlModifier);
    rig.trigger("resetDocks");
    QVERIFY(rig.find("settingsDock") && !rig.find("queueDock"));
  }

  void settingsAndSweepsGoThroughAFile() {
    testing::WindowRig rig;
    QVERIFY(rig.openScenes());
    rig.bench().sweep.setTicked("normalization.p", {"1", "inf"});
    const Sweep saved = rig.bench().sweep.sweep();
    rig.answerDialog(rig.path("mine"), [&] { rig.press(Qt::Key_S, Qt::ControlModifier); });
    EVENTUALLY(QFile::exists(rig.path("mine.toml")));
    rig.restart();
    rig.drop(rig.path("mine.toml"));
    EVENTUALLY(rig.bench().sweep.sweep() == saved);
    rig.press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(rig.bench().sweep.sweep() == Sweep());
  }

  void aWrappedLabelsHeightFollowsItsTextAndFont() {
    const std::unique_ptr<QLabel> label(mutedLabel("one"));
    const int line = label->heightForWidth(80);
    label->setText(QString("word ").repeated(30));
    const int lines = label->heightForWidth(80);
    QVERIFY(lines > 5 * line && label->heightForWidth(4000) == line);
    label->setFont(QFont(label->font().family(), 2 * label->font().pointSize()));
    QVERIFY(label->heightForWidth(80) > lines);
  }
};

POOLBENCH_SUITE(MannersTest)

}  // namespace poolbench

#include "manners_test.moc"
