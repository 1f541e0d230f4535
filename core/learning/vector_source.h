#pragma once

#include <functional>
#include <span>

#include "core/compute/matrix.h"

namespace poolbench {

/// Part of a vector as it is stored: `factor` times either rounded bytes or floats.
struct Stretch {
  std::size_t offset;
  std::size_t count;
  float factor;
  const std::uint8_t* bytes;
  const float* floats;
};

/// One long vector an image, which need not be in memory. Threads may use it at once.
struct VectorSource {
  using Visitor = std::function<void(const Stretch&)>;

  std::size_t length = 0;
  /// Hands over the stretches that make up `count` of a row's values from `offset` on. They last
  /// until this thread's next visit.
  std::function<void(int row, std::size_t offset, std::size_t count, const Visitor&)> visit;

  /// It refers to the matrix.
  static VectorSource of(const Matrix& rows);
  /// Row i of the result is row `rows[i]` of this. It refers to both.
  VectorSource select(const std::vector<int>& rows) const;

  void read(int row, std::size_t offset, std::span<float> values) const;
  std::vector<Stretch> stretchesOf(int row) const;
};

float dot(std::span<const Stretch> vector, const float* weights);
/// `weights += factor * vector`
void addScaled(float* weights, float factor, std::span<const Stretch> vector);

}  // namespace poolbench
