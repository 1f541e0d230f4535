#pragma once

#include <optional>
#include <vector>

#include "core/experiment/experiment.h"
#include "core/report/printed_figures.h"
#include "core/settings/settings.h"

namespace poolbench {

/// A table or figure of one of the papers.
struct PaperTable {
  enum class Kind { Layouts, Normalizations, Methods, Coefficients, Dictionaries, Indoor };

  QString key;    ///< "table1" to "table7", "fig4", "dict-table2", "dict-fig3" or "dict-fig4".
  QString title;  ///< Translated.
  Kind kind;

  /// Whether the paper gives figures in it for this dataset.
  bool prints(const QString& benchmark) const;
  /// The key of its printed figures: Fig. 3 of paper 2 draws its Table 2.
  QString source() const { return kind == Kind::Dictionaries ? "dict-table2" : key; }
};

std::vector<PaperTable> paperTables();
/// By key, in any letter case and with any punctuation; "III", "3" and "Table III" also name a
/// table of paper 1. Throws InputError that lists the keys.
PaperTable paperTable(const QString& name);

struct ReproductionRow {
  QStringList labels;                  ///< One for each of the plan's headings.
  std::optional<Settings> settings{};  ///< Empty for another author's method, which is not run.
  std::optional<PrintedFigure> printed{};
  bool comparable = true;  ///< Whether ours minus the printed figure means anything.
};

struct Reproduction {
  PaperTable table;
  QString dataset{};
  bool multiLabel = false;
  QStringList headings{};
  std::vector<ReproductionRow> rows{};
  QStringList notes{};

  /// What to run: the settings of the rows that have some, in order.
  std::vector<Settings> settings() const;
};

/// `overrides` are `KEY=VALUE`, and apply to every row. One for a setting that the table itself
/// varies keeps only the rows with that value. Throws InputError for a wrong one, or a list.
Reproduction planReproduction(const PaperTable& table, const Dataset& dataset,
                              const QStringList& overrides = {});

/// The experiments of `plan.settings()`. If their classes or numbers of images are not the paper's,
/// the plan gets a note with the counts, and none of its rows is comparable.
std::vector<Experiment> prepareReproduction(Reproduction& plan,
                                            const std::shared_ptr<const Dataset>& dataset,
                                            const Job& job);

}  // namespace poolbench
