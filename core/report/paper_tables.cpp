#include <QRegularExpression>

#include "core/compute/errors.h"
#include "core/report/reproduction.h"

namespace poolbench {
namespace {

QString lettersAndDigits(const QString& name) {
  static const QRegularExpression punctuation("[^a-z0-9]");
  return name.toLower().remove(punctuation).replace("figure", "fig");
}

}  // namespace

bool PaperTable::prints(const QString& benchmark) const {
  return !printedFigures(source(), benchmark).empty();
}

std::vector<PaperTable> paperTables() {
  using enum PaperTable::Kind;
  return {
      {"table1", Text::tr("Xie et al., Table I: layouts, with few training images"), Layouts},
      {"table2", Text::tr("Xie et al., Table II: layouts, with many training images"), Layouts},
      {"table3", Text::tr("Xie et al., Table III: normalization, on scenes"), Normalizations},
      {"table4", Text::tr("Xie et al., Table IV: normalization, on objects"), Normalizations},
      {"table5", Text::tr("Xie et al., Table V: GRSP and HFN, on scenes"), Methods},
      {"table6", Text::tr("Xie et al., Table VI: GRSP and HFN, on objects"), Methods},
      {"table7", Text::tr("Xie et al., Table VII: GRSP and HFN, on fine-grained objects"), Methods},
      {"fig4", Text::tr("Xie et al., Fig. 4: the power p and the coefficient w"), Coefficients},
      {"dict-table2", Text::tr("Huang et al., Table 2: dictionaries of four sizes"), Dictionaries},
      {"dict-fig3", Text::tr("Huang et al., Fig. 3: accuracy against dictionary size"),
       Dictionaries},
      {"dict-fig4", Text::tr("Huang et al., Fig. 4: the dictionary on indoor scenes"), Indoor},
  };
}

PaperTable paperTable(const QString& name) {
  static const QStringList numerals{"i", "ii", "iii", "iv", "v", "vi", "vii"};
  const QString wanted = lettersAndDigits(name);
  const QString number = wanted.startsWith("table") ? wanted.sliced(5) : wanted;
  const qsizetype numeral = numerals.indexOf(number);
  const QString numbered = "table" + (numeral < 0 ? number : QString::number(numeral + 1));
  QStringList keys;
  for (const PaperTable& table : paperTables()) {
    if (table.key == numbered || lettersAndDigits(table.key) == wanted) return table;
    keys.append(table.key);
  }
  throw InputError(Text::tr("There is no table or figure \"%1\". Choose one of: %2.")
                       .arg(name, keys.join(", ")));
}

}  // namespace poolbench
