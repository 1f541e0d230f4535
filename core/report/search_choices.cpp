#include "core/report/search_choices.h"

#include "core/compute/errors.h"
#include "core/report/run_facts.h"

namespace poolbench {
namespace {

bool searchedLayout(const RunRecord& run) {
  const QString search = settingOf(run, "pooling.search");
  return !search.isEmpty() && search != "none";
}

bool searchedCost(const RunRecord& run) { return settingOf(run, "classifier.cost") == "search"; }

}  // namespace

bool searched(const RunRecord& run) {
  return run.status == RunStatus::Done && (searchedLayout(run) || searchedCost(run));
}

QStringList choicesBySplit(const RunRecord& run, const RunResult& result) {
  QStringList choices;
  if (!searched(run)) return choices;
  for (const SplitResult& split : result.splits) {
    QStringList parts;
    for (const auto& [key, value] : split.chosen) {
      if (key == "pooling.layout") parts.prepend(value);
      if (key == "classifier.cost" && searchedCost(run))
        parts.append(Text::tr("cost %1").arg(value));
    }
    choices.append(parts.join(", "));
  }
  return choices;
}

QStringList choiceNotes(const RunRecord& run, const RunResult& result) {
  const QStringList choices = choicesBySplit(run, result);
  QStringList distinct = choices;
  distinct.removeDuplicates();
  QStringList notes;
  for (const QString& choice : std::as_const(distinct)) {
    QStringList splits;
    for (qsizetype split = 0; split < choices.size(); ++split) {
      if (choices[split] == choice) splits.append(QString::number(split + 1));
    }
    const QString sentence = splits.size() == 1 ? Text::tr("%1 chose %2 in split %3.")
                                                : Text::tr("%1 chose %2 in splits %3.");
    notes.append(sentence.arg(runTitle(run), choice, splits.join(", ")));
  }
  return notes;
}

}  // namespace poolbench
