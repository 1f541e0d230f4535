#include <algorithm>

#include "app/commands/commands.h"
#include "app/terminal/output.h"
#include "core/dataset/units.h"
#include "core/report/run_facts.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

struct DuplicateGroup {
  QStringList paths;
  bool labelsDiffer = false;
};

std::vector<DuplicateGroup> namedDuplicates(const Dataset& dataset) {
  std::vector<DuplicateGroup> groups;
  for (const std::vector<int>& members : duplicateGroups(dataset)) {
    DuplicateGroup& group = groups.emplace_back();
    for (const int member : members) group.paths << dataset.samples[member].path;
    group.labelsDiffer = labelsDiffer(dataset, members);
    group.paths.sort();
  }
  std::ranges::sort(groups, {}, [](const DuplicateGroup& group) { return group.paths.first(); });
  return groups;
}

QString fileListText(const QString& heading, const std::vector<SkippedFile>& files) {
  QString text = QString("\n%1: %2\n").arg(heading).arg(files.size());
  for (const SkippedFile& file : files) text += "  " + file.path + ": " + file.reason + '\n';
  return text;
}

QString checkText(const Dataset& dataset, const std::vector<DuplicateGroup>& duplicates) {
  QString text = QString("%1: %2 in %3, layout %4\n")
                     .arg(datasetTitle(dataset.name, dataset.synthetic),
                          counted(dataset.samples.size(), "image"),
                          counted(dataset.classes.size(), "class", "classes"), dataset.layout);
  if (!dataset.benchmark.isEmpty()) text += "Recognized as " + dataset.benchmark + '\n';
  if (dataset.multiLabel) text += "Several labels an image: scored by mean average precision\n";
  if (!dataset.groupColumn.isEmpty()) {
    text += QString("Groups: %1, from the column \"%2\"\n")
                .arg(QString::number(distinctGroups(dataset)), dataset.groupColumn);
  }
  if (!dataset.ignoredColumns.isEmpty())
    text += "Ignored columns: " + dataset.ignoredColumns.join(", ") + '\n';
  if (const int boxes = boxCount(dataset); boxes > 0)
    text += "Boxes: " + counted(boxes, "image") + '\n';
  for (qsizetype part = 0; part < dataset.partNames.size(); ++part)
    text += QString("Part %1: %2\n").arg(QString::number(part + 1), dataset.partNames[part]);
  for (const Split& split : dataset.givenSplits) {
    text += QString("Given split: %1 training, %2 validation, %3 test\n")
                .arg(split.train.size())
                .arg(split.validation.size())
                .arg(split.test.size());
  }
  for (const QString& note : dataset.notes) text += note + '\n';
  Table table{.columns = {{"Class"}, {"Images", Column::Kind::Number}}};
  for (const int count : classCounts(dataset)) {
    table.rows.push_back({{dataset.classes[table.rows.size()]}, {QString::number(count)}});
  }
  text +=
      '\n' + formatTable(table, TableFormat::Text) + fileListText("Skipped files", dataset.skipped);
  if (!dataset.withheld.empty()) text += fileListText("Withheld from training", dataset.withheld);
  text += QString("\nGroups of identical pictures: %1\n").arg(duplicates.size());
  for (const DuplicateGroup& group : duplicates) {
    text += "  " + group.paths.join(" = ") + (group.labelsDiffer ? "  (labels differ)\n" : "\n");
  }
  return text;
}

QJsonObject checkJson(const Dataset& dataset, const std::vector<DuplicateGroup>& duplicates) {
  QJsonObject classes;
  const std::vector<int> counts = classCounts(dataset);
  for (qsizetype label = 0; label < dataset.classes.size(); ++label)
    classes[dataset.classes[label]] = counts[label];
  QJsonArray groups;
  QJsonArray conflicts;
  for (const DuplicateGroup& group : duplicates) {
    groups.append(QJsonArray::fromStringList(group.paths));
    if (group.labelsDiffer) conflicts.append(groups.last());
  }
  QJsonArray splits;
  for (const Split& split : dataset.givenSplits) {
    splits << QJsonObject{{"train", static_cast<qint64>(split.train.size())},
                          {"validation", static_cast<qint64>(split.validation.size())},
                          {"test", static_cast<qint64>(split.test.size())}};
  }
  return {{"name", dataset.name},
          {"source", dataset.source},
          {"layout", dataset.layout},
          {"benchmark", dataset.benchmark},
          {"synthetic", dataset.synthetic},
          {"multi_label", dataset.multiLabel},
          {"fingerprint", dataset.fingerprint.hex()},
          {"images", static_cast<qint64>(dataset.samples.size())},
          {"boxes", boxCount(dataset)},
          {"parts", QJsonArray::fromStringList(dataset.partNames)},
          {"groups", distinctGroups(dataset)},
          {"group_column", dataset.groupColumn},
          {"ignored_columns", QJsonArray::fromStringList(dataset.ignoredColumns)},
          {"notes", QJsonArray::fromStringList(dataset.notes)},
          {"classes", classes},
          {"given_splits", splits},
          {"skipped", skippedJson(dataset.skipped)},
          {"withheld", skippedJson(dataset.withheld)},
          {"duplicates", groups},
          {"conflicts", conflicts}};
}

void checkDataset(Invocation& invocation) {
  const auto dataset =
      invocation.workspace().open(invocation.arguments().text("DATASET"), invocation.job());
  const std::vector<DuplicateGroup> duplicates = namedDuplicates(*dataset);
  invocation.print(checkJson(*dataset, duplicates), checkText(*dataset, duplicates));
}

}  // namespace

Command checkCommand() {
  return {"check",
          "Show a dataset's classes, skipped files and duplicates",
          "It counts the images that are there and can be read.",
          {datasetOption()},
          checkDataset};
}

}  // namespace poolbench
