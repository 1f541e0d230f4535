#pragma once

#include <algorithm>
#include <set>

#include "core/pooling/layout.h"
#include "ui/common/draft.h"

namespace poolbench {

/// The session's layout as layers and bins, with the editor's selection. Each change is one step
/// of undo.
class LayoutDocument : public QObject {
  Q_OBJECT

 public:
  LayoutDocument(Session& session, const Draft& draft);

  const Layout& layout() const { return layout_; }
  /// None while the layout does not fit the dataset.
  const std::vector<Bin>& bins() const { return bins_; }

  int selected() const { return std::min(selected_, static_cast<int>(layout_.layers.size()) - 1); }
  const Layer& selectedLayer() const { return layout_.layers[selected()]; }
  void select(int layer);

  /// A hidden layer is not drawn, and still pools.
  std::set<int> hiddenLayers() const;
  void setHidden(int layer, bool hidden);

  // A layout beyond the limits is refused, with a note in the status bar.
  void setLayout(const Layout& layout, const QString& description, int gesture = 0);
  void addLayer(const Layer& layer, int gesture = 0);
  void replaceSelected(const Layer& layer, int gesture = 0);
  /// The last layer stays.
  void removeSelected();
  /// Adds the part to the selected group or takes it out; with no group selected, starts one.
  void togglePart(int part);

 signals:
  void changed();

 private:
  void follow();

  Session& session_;
  const Draft& draft_;
  Layout layout_;
  std::vector<Bin> bins_;
  /// It may lie beyond the layers, so that it survives while their text is typed anew.
  int selected_ = 1;
  /// By text, which follows a layer when those before it come and go.
  std::set<QString> hidden_;
};

}  // namespace poolbench
