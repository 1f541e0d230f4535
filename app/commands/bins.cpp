#include "app/commands/commands.h"
#include "core/experiment/options.h"
#include "core/report/table_formats.h"

namespace poolbench {
namespace {

void listBins(Invocation& invocation) {
  Settings settings = invocation.settings();
  if (invocation.arguments().has("LAYOUT"))
    settings.set("pooling.layout", invocation.arguments().text("LAYOUT"));
  const Layout layout = layoutOf(settings);
  const std::vector<Bin> bins = layout.bins();
  const std::vector<double> weights = normalizationOf(settings).weights(bins);

  Table table{.columns = {{"Bin", Column::Kind::Number}, {"Layer"}}};
  for (const char* title : {"x", "y", "Width", "Height", "Weight"})
    table.columns.push_back({title, Column::Kind::Number});
  QJsonArray json;
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const QRectF rect = bins[i].shape.region.rect();
    const QString layer = layout.layers[bins[i].layer].text();
    json << QJsonObject{{"layer", layer},        {"x", rect.x()},           {"y", rect.y()},
                        {"width", rect.width()}, {"height", rect.height()}, {"weight", weights[i]}};
    table.rows.push_back({{QString::number(i + 1)},
                          {layer},
                          {decimalText(rect.x(), 4)},
                          {decimalText(rect.y(), 4)},
                          {decimalText(rect.width(), 4)},
                          {decimalText(rect.height(), 4)},
                          {decimalText(weights[i], 3)}});
  }
  table.notes << QString("Weights under normalization.method=%1, p=%2, w=%3.")
                     .arg(settings.text("normalization.method"), settings.text("normalization.p"),
                          settings.text("normalization.w"));
  invocation.print({{"layout", layout.text()}, {"bins", json}},
                   formatTable(table, TableFormat::Text));
}

}  // namespace

Command binsCommand() {
  return {
      "bins", "Show each bin's rectangle and weight",
      "Rectangles are in fractions of the picture. A weight is the bin's norm after normalization, "
      "if all had norm 1 before.",
      withSettingOptions(
          {{"LAYOUT", "LAYOUT", "Such as 1x1+3x3@2x2+1x3. Default: that of the settings"}}),
      listBins};
}

}  // namespace poolbench
