#include "ui/editor/layout_document.h"

#include <algorithm>

#include "core/compute/errors.h"
#include "core/experiment/options.h"

namespace poolbench {

LayoutDocument::LayoutDocument(Session& session, const Draft& draft)
    : session_(session), draft_(draft) {
  connect(&session, &Session::settingsChanged, this, &LayoutDocument::follow);
  connect(&draft, &Draft::changed, this, &LayoutDocument::follow);
  follow();
}

void LayoutDocument::follow() {
  layout_ = layoutOf(session_.settings(), draft_.trainingImages());
  try {
    const auto& dataset = session_.dataset();
    bins_ = layout_.bins(dataset ? static_cast<int>(dataset->partNames.size()) : 0);
  } catch (const InputError&) {
    bins_.clear();  // The draft has the same problem, and the editor shows it.
  }
  emit changed();
}

void LayoutDocument::select(int layer) {
  if (layer < 0 || layer >= std::ssize(layout_.layers)) return;
  if (std::exchange(selected_, layer) != layer) emit changed();
}

std::set<int> LayoutDocument::hiddenLayers() const {
  std::set<int> layers;
  for (int layer = 0; !hidden_.empty() && layer < std::ssize(layout_.layers); ++layer) {
    if (hidden_.contains(layout_.layers[layer].text())) layers.insert(layer);
  }
  return layers;
}

void LayoutDocument::setHidden(int layer, bool hidden) {
  const QString text = layout_.layers[layer].text();
  if (hidden_.contains(text) == hidden) return;
  const auto toggle = [this, text] {
    if (hidden_.erase(text) == 0) hidden_.insert(text);
    emit changed();
  };
  session_.perform((hidden ? tr("Hide %1") : tr("Show %1")).arg(text), toggle, toggle);
}

void LayoutDocument::setLayout(const Layout& layout, const QString& description, int gesture) {
  try {
    session_.edit(Settings(session_.settings()).set("pooling.layout", layout.text()), description,
                  gesture);
  } catch (const InputError& error) {
    session_.reportStatus(error.message());
  }
}

void LayoutDocument::addLayer(const Layer& layer, int gesture) {
  Layout edited = layout_;
  edited.layers.push_back(layer);
  setLayout(edited, tr("Add a layer"), gesture);
  select(static_cast<int>(edited.layers.size()) - 1);
}

void LayoutDocument::replaceSelected(const Layer& layer, int gesture) {
  if (layer == selectedLayer()) return;
  Layout edited = layout_;
  edited.layers[selected()] = layer;
  setLayout(edited, tr("Change a layer"), gesture);
}

void LayoutDocument::removeSelected() {
  if (layout_.layers.size() < 2) return;
  Layout edited = layout_;
  edited.layers.erase(edited.layers.begin() + selected());
  setLayout(edited, tr("Remove %1").arg(selectedLayer().text()));
}

void LayoutDocument::togglePart(int part) {
  if (selectedLayer().kind != Layer::Kind::PartGroup) {
    return addLayer({.kind = Layer::Kind::PartGroup, .parts = {part}});
  }
  Layer group = selectedLayer();
  if (std::erase(group.parts, part) == 0) {
    group.parts.insert(std::ranges::lower_bound(group.parts, part), part);
  }
  if (group.parts.empty()) return removeSelected();
  replaceSelected(group);
}

}  // namespace poolbench
