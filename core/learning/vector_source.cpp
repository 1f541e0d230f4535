#include "core/learning/vector_source.h"

#include "core/compute/vector_ops.h"
#include "core/pooling/rounding.h"

namespace poolbench {

VectorSource VectorSource::of(const Matrix& rows) {
  return {static_cast<std::size_t>(rows.cols()),
          [&rows](int row, std::size_t offset, std::size_t count, const Visitor& visitor) {
            visitor({offset, count, 1, nullptr, rows.row(row).data() + offset});
          }};
}

VectorSource VectorSource::select(const std::vector<int>& rows) const {
  return {length,
          [this, &rows](int row, std::size_t offset, std::size_t count, const Visitor& visitor) {
            visit(rows[row], offset, count, visitor);
          }};
}

void VectorSource::read(int row, std::size_t offset, std::span<float> values) const {
  visit(row, offset, values.size(), [&](const Stretch& part) {
    const std::span target = values.subspan(part.offset - offset, part.count);
    if (part.bytes != nullptr) return expandBytes(part.bytes, part.factor, target);
    scale(target.data(), part.factor, part.floats, part.count);
  });
}

std::vector<Stretch> VectorSource::stretchesOf(int row) const {
  std::vector<Stretch> parts;
  visit(row, 0, length, [&](const Stretch& part) { parts.push_back(part); });
  return parts;
}

float dot(std::span<const Stretch> vector, const float* weights) {
  float total = 0;
  for (const Stretch& part : vector) {
    total += part.factor * (part.bytes != nullptr
                                ? dotWithBytes(weights + part.offset, part.bytes, part.count)
                                : dot(weights + part.offset, part.floats, part.count));
  }
  return total;
}

void addScaled(float* weights, float factor, std::span<const Stretch> vector) {
  for (const Stretch& part : vector) {
    if (part.bytes != nullptr) {
      addScaledBytes(weights + part.offset, factor * part.factor, part.bytes, part.count);
    } else {
      addScaled(weights + part.offset, factor * part.factor, part.floats, part.count);
    }
  }
}

}  // namespace poolbench
