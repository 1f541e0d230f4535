#include "core/report/table_formats.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "tests/support/suite.h"

namespace poolbench {

class TableFormatsTest : public QObject {
  Q_OBJECT

  static Table scores() {
    return {"Scenes",
            {{"Layout", Column::Kind::Text, "pooling.layout"},
             {"Score (%)", Column::Kind::Number},
             {"Gain", Column::Kind::Number}},
            {{{"1x1"}, {"9.50", "0.25"}, {"-1.00"}}, {{"海边"}, {"80.00", "1.00", true}, {}}},
            {"A note."}};
  }

  static QString cellIn(TableFormat format, const QString& text) {
    const QString all = formatTable({.columns = {{"h"}}, .rows = {{{text}}}}, format);
    if (format == TableFormat::Csv) return all.sliced(2).chopped(1);
    if (format == TableFormat::Markdown) return all.section('\n', 2, 2).sliced(2).chopped(2);
    return all.section("\\midrule\n", 1).section(" \\\\\n", 0, 0);
  }

 private slots:
  void writesEachFormat() {
    QCOMPARE(formatTable(scores(), TableFormat::Text),
             "Scenes\n\n"
             "pooling.layout     Score (%)   Gain\n"
             "1x1              9.50 ± 0.25  -1.00\n"
             "海边            80.00 ± 1.00\n\n"
             "A note.\n");
    QCOMPARE(
        formatTable(scores(), TableFormat::Csv),
        "pooling.layout,Score (%),Score (%) std,Gain\n1x1,9.50,0.25,-1.00\n海边,80.00,1.00,\n");
    QCOMPARE(formatTable(scores(), TableFormat::Markdown),
             "**Scenes**\n\n"
             "| Layout |        Score (%) |  Gain |\n"
             "| ------ | ---------------: | ----: |\n"
             "| 1x1    |      9.50 ± 0.25 | -1.00 |\n"
             "| 海边   | **80.00 ± 1.00** |       |\n\n"
             "A note.\n");
    QCOMPARE(
        formatTable(scores(), TableFormat::Latex).simplified(),
        "% Needs XeLaTeX or LuaLaTeX, and a font with the letters that are not Latin "
        "% Needs \\usepackage{booktabs} \\begin{table} \\centering \\caption{Scenes. A note.} "
        "\\smallskip \\begin{tabular}{lrr} \\toprule Layout & Score (\\%) & Gain \\\\ \\midrule "
        "1x1 & 9.50 $\\pm$ 0.25 & $-$1.00 \\\\ 海边 & \\textbf{80.00 $\\pm$ 1.00} & \\\\ "
        "\\bottomrule \\end{tabular} \\end{table}");
  }

  void namesStayText() {
    QCOMPARE(cellIn(TableFormat::Csv, "=1+1"), "'=1+1");
    QCOMPARE(cellIn(TableFormat::Csv, "@a, \"b\"\nc"), "\"'@a, \"\"b\"\"\nc\"");
    QCOMPARE(cellIn(TableFormat::Markdown, "a|b_<i>\n*[c]"), "a\\|b\\_\\<i\\> \\*\\[c\\]");
    QCOMPARE(cellIn(TableFormat::Latex, "[a]_50% & $#{\\b}--~"),
             "{[}a{]}\\_50\\% \\& \\$\\#\\{\\textbackslash{}b\\}-{}-\\textasciitilde{}");
    QCOMPARE(formatTable({.columns = {{"a\x1b[2Jb"}}}, TableFormat::Text), "a [2Jb\n");
  }

  void numbersIgnoreTheLocale() {
    QLocale::setDefault(QLocale::German);
    const QStringList written{decimalText(1234.567), signedText(0.444), signedText(-0.001),
                              signedText(-2, 1)};
    QLocale::setDefault(QLocale::c());
    QCOMPARE(written, QStringList({"1234.57", "+0.44", "0.00", "-2.0"}));
  }

  void savesByTheExtension() {
    const QTemporaryDir folder;
    saveTable(folder.filePath("a.CSV"), scores());
    QFile file(folder.filePath("a.CSV"));
    QVERIFY(file.open(QIODevice::ReadOnly));
    QCOMPARE(file.readAll(), formatTable(scores(), TableFormat::Csv).toUtf8());
    QVERIFY(testing::inputErrorOf([&] {
              saveTable(folder.filePath("a.xls"), scores());
            }).contains(".tex"));
    QVERIFY_THROWS_EXCEPTION(Error, saveTable(folder.filePath("missing/a.md"), scores()));
  }

  void pdflatexCompilesAnyLatinName() {
    const QString pdflatex = QStandardPaths::findExecutable("pdflatex");
    if (pdflatex.isEmpty()) QSKIP("There is no pdflatex");
    Table table{"100% of #1_a", {{"[x] & y"}}, {}, {"$5 {"}};
    for (const char* name : {"\\input{gone}", "[1]", "*", "}} ^^5c ~", "\"ä\" ''ø'' <|>", "a\n\nb"})
      table.rows.push_back({{name, "1", true}});
    const QString text = formatTable(table, TableFormat::Latex);
    QVERIFY(!text.contains("XeLaTeX") && text.contains("'{}'ø'{}'"));
    const QTemporaryDir folder;
    saveTable(folder.filePath("table.tex"), table);
    QProcess latex;
    latex.setWorkingDirectory(folder.path());
    latex.start(pdflatex, {"-interaction=nonstopmode", "-draftmode",
                           R"(\documentclass{article}\usepackage{booktabs}\begin{document})"
                           R"(\input{table}\end{document})"});
    QVERIFY(latex.waitForFinished(60'000));
    const QByteArray log = latex.readAllStandardOutput();
    if (log.contains("booktabs.sty' not found")) QSKIP("There is no booktabs");
    QVERIFY2(latex.exitCode() == 0 && log.contains("table.tex"), log);
  }
};

POOLBENCH_SUITE(TableFormatsTest);

}  // namespace poolbench

#include "table_formats_test.moc"
