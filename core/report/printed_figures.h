#pragma once

#include <QString>
#include <vector>

// The figures that the two papers print, digit for digit.
//
// L. Xie, Q. Tian and B. Zhang, "Simple Techniques Make Sense: Feature Pooling and Normalization
// for Image Classification", IEEE TCSVT, 2016: Tables I to VII and section V-D.
// Y. Huang, W. Wang and R. Wang, "Learning Discriminative Visual Dictionary for Natural Scene
// Categorization", 2015: Table 2 and section 5.
namespace poolbench {

struct PrintedFigure {
  QString mean{};
  QString deviation{};  ///< Empty where the paper gives none.
};

/// Another author's result, as a table of paper 1 quotes it.
struct CitedFigure {
  QString authors;  ///< With the number of the paper's reference.
  QString mean;
};

/// One dataset's column, from top to bottom; empty if the table has none for it. `table` is the
/// key of a PaperTable, or "parts" for LLC and IFV on parts, each without and with groups.
std::vector<PrintedFigure> printedFigures(const QString& table, const QString& benchmark);
std::vector<CitedFigure> citedFigures(const QString& table, const QString& benchmark);

}  // namespace poolbench
