#include "core/report/reproduction.h"

#include <limits>

#include "core/compute/errors.h"
#include "core/experiment/options.h"
#include "core/report/run_facts.h"
#include "core/settings/presets.h"
#include "core/settings/setting_lookup.h"
#include "core/settings/sweep.h"

namespace poolbench {
namespace {

/// The head, the body and the legs, among Bird-200's fifteen parts.
constexpr const char* kBirdPartGroups = "part:2:5:6:7:10:11:15+part:1:3:4:9:13+part:8:12";

const QStringList& paperEncodings() {
  static const QStringList encodings{"llc", "ifv"};
  return encodings;
}

Settings presetWith(const QString& name, const SettingValues& changes) {
  Settings settings = preset(name).settings;
  for (const auto& [key, value] : changes) settings.set(key, value);
  return settings;
}

/// Gives the last rows their printed figures.
void attachPrinted(Reproduction& plan, const std::vector<PrintedFigure>& figures) {
  auto row = plan.rows.end() - std::ssize(figures);
  for (const PrintedFigure& figure : figures) (row++)->printed = figure;
}

// Each of these fills in a plan's rows, and returns the keys of the settings that it varies.

QStringList planLayouts(Reproduction& plan, const Dataset& dataset) {
  plan.headings = {Text::tr("Encoding"), Text::tr("Layout")};
  for (const QString& encoding : paperEncodings()) {
    for (const QString& layout : paperLayouts(preset(encoding).settings)) {
      plan.rows.push_back(
          {{encoding.toUpper(), layout}, presetWith(encoding, {{"pooling.layout", layout}})});
    }
  }
  attachPrinted(plan, printedFigures(plan.table.key, dataset.benchmark));
  plan.notes.append(Text::tr("The length is that of one descriptor type, as in the paper."));
  return {"encoding.method", "pooling.layout"};
}

QStringList planNormalizations(Reproduction& plan, const Dataset& dataset) {
  plan.headings = {Text::tr("Encoding"), Text::tr("Normalization"), "p"};
  for (const QString& encoding : paperEncodings()) {
    plan.rows.push_back({{encoding.toUpper(), "none", ""},
                         presetWith(encoding, {{"normalization.method", "none"}})});
    for (const char* method : {"global", "separate", "hierarchical"}) {
      for (const char* p : {"1", "2", "inf"}) {
        plan.rows.push_back(
            {{encoding.toUpper(), method, p},
             presetWith(encoding, {{"normalization.method", method}, {"normalization.p", p}})});
      }
    }
  }
  attachPrinted(plan, printedFigures(plan.table.key, dataset.benchmark));
  plan.notes.append(
      Text::tr("At p = inf the formulas make hierarchical and separate normalization the same, "
               "although the paper prints different figures for them."));
  return {"encoding.method", "normalization.method", "normalization.p"};
}

/// Each row with the layout `auto` becomes two, for few and for many training images.
void runBothLayouts(Reproduction& plan) {
  for (const ReproductionRow& row : std::exchange(plan.rows, {})) {
    if (!row.settings || !row.settings->is("pooling.layout", "auto")) {
      plan.rows.push_back(row);
      continue;
    }
    for (const int trainingImages : {1, std::numeric_limits<int>::max()}) {
      const QString layout = layoutOf(*row.settings, trainingImages).text();
      plan.rows.push_back({{row.labels.first() + ", " + layout},
                           Settings(*row.settings).set("pooling.layout", layout),
                           row.printed});
    }
  }
  plan.notes.append(
      Text::tr("The paper is inconsistent on which GRSP layout Scene-15 uses, so both are run."));
}

void addPartRows(Reproduction& plan, const Dataset& dataset) {
  const bool birds = dataset.benchmark == "Bird-200";
  for (const QString& encoding : paperEncodings()) {
    const auto add = [&](const QString& label, const QString& layout) {
      const SettingValues changes{{"pooling.layout", layout},
                                  {"normalization.method", "hierarchical"}};
      plan.rows.push_back(
          {{label.arg(encoding.toUpper())}, presetWith(encoding, changes), std::nullopt, false});
    };
    add(Text::tr("%1 + parts"), "1x1+parts");
    if (birds) add(Text::tr("%1 + parts and groups"), QString("1x1+parts+") + kBirdPartGroups);
  }
  if (!birds) return;
  attachPrinted(plan, printedFigures("parts", dataset.benchmark));
  plan.notes.append(
      Text::tr("The paper detects parts and learns their groups. Ours are annotated, and grouped "
               "into head, body and legs, so those figures are not comparable."));
}

QStringList planMethods(Reproduction& plan, const Dataset& dataset) {
  plan.headings = {Text::tr("Method")};
  for (const CitedFigure& cited : citedFigures(plan.table.key, dataset.benchmark)) {
    plan.rows.push_back({{cited.authors}, std::nullopt, PrintedFigure{cited.mean}});
  }
  if (!plan.rows.empty()) {
    plan.notes.append(Text::tr("Other authors' figures are as the paper quotes them."));
  }
  const SettingValues::value_type grsp{"pooling.layout", "auto"};
  const SettingValues::value_type hfn{"normalization.method", "hierarchical"};
  for (const QString& encoding : paperEncodings()) {
    const QString name = encoding.toUpper();
    plan.rows.push_back({{name}, preset(encoding).settings});
    plan.rows.push_back({{name + " + GRSP"}, presetWith(encoding, {grsp})});
    plan.rows.push_back({{name + " + HFN"}, presetWith(encoding, {hfn})});
    plan.rows.push_back({{name + " + GRSP + HFN"}, presetWith(encoding, {grsp, hfn})});
  }
  attachPrinted(plan, printedFigures(plan.table.key, dataset.benchmark));
  if (dataset.benchmark == "Scene-15") runBothLayouts(plan);
  if (plan.table.key == "table7" && !dataset.partNames.isEmpty()) addPartRows(plan, dataset);
  return {"encoding.method", "pooling.layout", "normalization.method"};
}

QStringList planCoefficients(Reproduction& plan) {
  plan.headings = {Text::tr("Encoding"), "p", "w"};
  for (const QString& encoding : paperEncodings()) {
    for (const char* p : {"1", "2", "inf"}) {
      for (const char* w : {"1", "10", "100", "1000"}) {
        const SettingValues changes{
            {"normalization.method", "global"}, {"normalization.p", p}, {"normalization.w", w}};
        plan.rows.push_back({{encoding.toUpper(), p, w}, presetWith(encoding, changes)});
      }
    }
  }
  plan.notes.append(
      Text::tr("The paper draws this for Caltech101 and prints no values, so the grid is ours. "
               "The normalization is global."));
  return {"encoding.method", "normalization.p", "normalization.w"};
}

QStringList planDictionaries(Reproduction& plan, const Dataset& dataset) {
  plan.headings = {Text::tr("Method"), Text::tr("Words")};
  const auto add = [&](const QString& method, std::optional<Settings> settings) {
    for (const char* size : {"50", "100", "200", "400"}) {
      if (settings) settings->set("vocabulary.size", size);
      plan.rows.push_back({{method, size}, settings});
    }
  };
  const std::vector<PrintedFigure> printed = printedFigures(plan.table.source(), dataset.benchmark);
  add(Text::tr("Spatial pyramid (Lazebnik)"), preset("spm").settings);
  add(Text::tr("Soft assignment (Van Gemert)"), presetWith("spm", {{"encoding.method", "soft"}}));
  if (!printed.empty()) add("Zhen et al. [14]", std::nullopt);
  add(Text::tr("Discriminative dictionary"), preset("dictionary").settings);
  attachPrinted(plan, printed);
  plan.notes.append(Text::tr("Our soft assignment uses the same pyramid and kernel as the rest."));
  return {"encoding.method", "vocabulary.selection", "vocabulary.size"};
}

QStringList planIndoor(Reproduction& plan, const Dataset& dataset) {
  plan.headings = {Text::tr("Method")};
  const SettingValues size{{"vocabulary.size", "400"}};
  plan.rows.push_back({{Text::tr("Spatial pyramid (Lazebnik)")}, presetWith("spm", size)});
  plan.rows.push_back({{Text::tr("Discriminative dictionary")}, presetWith("dictionary", size)});
  attachPrinted(plan, printedFigures(plan.table.key, dataset.benchmark));
  plan.notes.append(
      Text::tr("The paper states no dictionary size here; 400 words is its best on Scene-15. Its "
               "text gives no values for the six other methods that it draws."));
  return {"vocabulary.selection"};
}

QStringList planRows(Reproduction& plan, const Dataset& dataset) {
  switch (plan.table.kind) {
    case PaperTable::Kind::Layouts:
      return planLayouts(plan, dataset);
    case PaperTable::Kind::Normalizations:
      return planNormalizations(plan, dataset);
    case PaperTable::Kind::Methods:
      return planMethods(plan, dataset);
    case PaperTable::Kind::Coefficients:
      return planCoefficients(plan);
    case PaperTable::Kind::Dictionaries:
      return planDictionaries(plan, dataset);
    case PaperTable::Kind::Indoor:
      break;
  }
  return planIndoor(plan, dataset);
}

void keepRowsWith(Reproduction& plan, const QString& key, const QString& value) {
  QStringList offered;
  for (const Settings& settings : plan.settings()) offered.append(settings.text(key));
  offered.removeDuplicates();
  if (!offered.contains(value)) {
    throw InputError(Text::tr("This table varies %1 itself, so it can only pick rows by it: %2.")
                         .arg(key, offered.join(", ")));
  }
  std::erase_if(plan.rows, [&](const ReproductionRow& row) {
    return row.settings && row.settings->text(key) != value;
  });
}

void applyOverrides(Reproduction& plan, const QStringList& overrides, const QStringList& varied) {
  QStringList changed;
  for (const QString& assignment : overrides) {
    const Sweep parsed = Sweep().assign(assignment);
    if (parsed.size() > 1) {
      throw InputError(
          Text::tr("%1: a paper's table takes one value of each setting.").arg(assignment));
    }
    const QString key = settingSpec(assignment.section('=', 0, 0).trimmed()).key;
    const QString& value = parsed.base().text(key);
    if (varied.contains(key)) {
      keepRowsWith(plan, key, value);
      continue;
    }
    for (ReproductionRow& row : plan.rows) {
      if (row.settings) row.settings->set(key, value);
    }
    changed.append(key + '=' + value);
  }
  if (changed.isEmpty()) return;
  plan.notes.prepend(Text::tr("Changed from the paper: %1.").arg(changed.join(", ")));
}

void noteWherePrinted(Reproduction& plan, const QString& benchmark) {
  const PaperTable& table = plan.table;
  if (table.prints(benchmark)) {
    if (benchmark.startsWith("Caltech") && (table.key == "table4" || table.key == "table6")) {
      plan.notes.append(
          Text::tr("Tables IV and VI disagree on one HFN figure here. Each shows its own."));
    }
    return;
  }
  if (table.kind == PaperTable::Kind::Coefficients) return;
  plan.notes.append(Text::tr("The paper prints no figures for this dataset in this table."));
  for (const PaperTable& other : paperTables()) {
    if (other.kind != table.kind || !other.prints(benchmark)) continue;
    plan.notes.append(Text::tr("They are in %1.").arg(other.key));
  }
}

}  // namespace

std::vector<Settings> Reproduction::settings() const {
  std::vector<Settings> all;
  for (const ReproductionRow& row : rows) {
    if (row.settings) all.push_back(*row.settings);
  }
  return all;
}

Reproduction planReproduction(const PaperTable& table, const Dataset& dataset,
                              const QStringList& overrides) {
  Reproduction plan{table, datasetTitle(dataset.name, dataset.synthetic), dataset.multiLabel};
  const QStringList varied = planRows(plan, dataset);
  applyOverrides(plan, overrides, varied);
  noteWherePrinted(plan, dataset.benchmark);
  return plan;
}

}  // namespace poolbench
