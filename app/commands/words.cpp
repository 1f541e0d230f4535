#include "app/commands/commands.h"
#include "app/export.h"
#include "core/report/table_formats.h"
#include "core/report/word_report.h"

namespace poolbench {
namespace {

QJsonArray wordNumbersJson(const std::vector<int>& words) {
  QJsonArray json;
  for (const int word : words) json << word + 1;
  return json;
}

QJsonObject vocabularyJson(const VocabularyReport& report, int channel,
                           const QStringList& classes) {
  QJsonArray words;
  for (const WordReport& word : report.words) {
    QJsonObject chiSquare;
    for (qsizetype label = 0; label < classes.size(); ++label)
      chiSquare[classes[label]] = word.chiSquare[label];
    words << QJsonObject{{"gain", word.gain}, {"images", word.images}, {"chi_square", chiSquare}};
  }
  QJsonArray passes;
  for (const SelectionPass& pass : report.passes) {
    QJsonArray gains;
    for (const double gain : pass.gains) gains << gain;
    passes << QJsonObject{{"gains", gains},
                          {"passed", wordNumbersJson(pass.passed)},
                          {"kept", wordNumbersJson(pass.kept)}};
  }
  return {{"channel", report.channels[channel]},
          {"channels", QJsonArray::fromStringList(report.channels)},
          {"words", words},
          {"passes", passes}};
}

void checkWordsUsage(const Arguments& given, const Settings& settings) {
  const int charts = (given.has("--word") ? 1 : 0) + (given.has("--pass") ? 1 : 0);
  if (charts != (exportsFigure(given) ? 1 : 0))
    throw InputError("A chart takes --export with .svg, .pdf or .png, and --word or --pass.");
  if ((given.has("--pass") || given.has("--passes")) && settings.is("vocabulary.selection", "none"))
    throw InputError("There are no passes without vocabulary.selection=discriminative.");
}

void reportWords(Invocation& invocation) {
  const Arguments& given = invocation.arguments();
  const Settings settings = invocation.settings();
  checkExport(invocation);
  checkWordsUsage(given, settings);
  const int channel = given.has("--channel") ? given.integer("--channel", 1, 1000) - 1 : 0;
  const Experiment experiment = prepareExperiment(invocation.dataset(), settings);
  const QStringList& classes = experiment.dataset->classes;
  const VocabularyReport report =
      reportVocabulary(experiment, invocation.split(experiment), channel,
                       invocation.workspace().cache(), invocation.job());

  Table words = wordTable(report, classes);
  words.title += QString(" of %1 (channel %2 of %3)")
                     .arg(report.channels[channel], QString::number(channel + 1),
                          QString::number(report.channels.size()));
  const auto chosen = [&](const char* option, std::size_t count) {
    return given.integer(option, 1, static_cast<int>(count)) - 1;
  };
  exportResult(
      invocation, [&] { return given.has("--passes") ? passTable(report) : words; },
      [&] {
        return given.has("--word")
                   ? chiSquareChart(report, chosen("--word", report.words.size()), classes)
                   : passChart(report, chosen("--pass", report.passes.size()));
      });
  QString text = formatTable(words, TableFormat::Text);
  if (!report.passes.empty()) text += '\n' + formatTable(passTable(report), TableFormat::Text);
  invocation.print(vocabularyJson(report, channel, classes), text);
}

}  // namespace

Command wordsCommand() {
  return {"words",
          "Show each word's gain and chi-square, and the selection's passes",
          "They are measured on one split's training images. Everything is counted from 1.",
          withSettingOptions({datasetOption()},
                             {{"--split", "N", "Default: 1"},
                              {"--channel", "N", "The descriptor channel. Default: 1"},
                              exportOption(),
                              {"--passes", "", "Export the table of passes, and not of words"},
                              {"--word", "N", "Chart this word's chi-square by class"},
                              {"--pass", "N", "Chart the words that this pass kept and dropped"}}),
          reportWords,
          exportsFigure};
}

}  // namespace poolbench
